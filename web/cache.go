package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const cachePrefix = "wasm-"

// cacheEntry names a program's folder by its content as well as its key, so
// that a folder whose files are not as they were stored no longer fits its name.
func cacheEntry(key string, built program) string {
	return cachePrefix + key + "-" + fingerprint(built)
}

// retrieve returns the program stored under a key, or nil if none is intact.
func retrieve(cache, key string) program {
	for _, folder := range cacheFolders(cache, cachePrefix+key) {
		if cached, err := readTree(os.DirFS(folder), "."); err == nil && cacheEntry(key, cached) == filepath.Base(folder) {
			now := time.Now()
			_ = os.Chtimes(folder, now, now) // at worst it is pruned and built again
			return cached
		}
	}
	return nil
}

// store fills a folder in one step, so that an interrupted run or a second
// process never leaves half a program there.
func store(cache, key string, built program) error {
	folder := filepath.Join(cache, cacheEntry(key, built))
	draft := fmt.Sprintf("%s.%d", folder, os.Getpid())
	defer os.RemoveAll(draft)
	if err := writeTree(draft, built); err != nil {
		return err
	}
	if os.Rename(draft, folder) == nil {
		return nil
	}
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	return os.Rename(draft, folder)
}

// prune removes the programs that have not been used for a month.
func prune(cache string) {
	for _, folder := range cacheFolders(cache, cachePrefix) {
		if info, err := os.Stat(folder); err == nil && time.Since(info.ModTime()) > 30*24*time.Hour {
			_ = os.RemoveAll(folder) // the next build tries again
		}
	}
}

func cacheFolders(cache, prefix string) (folders []string) {
	entries, _ := os.ReadDir(cache) // a cache that cannot be read is an empty one
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			folders = append(folders, filepath.Join(cache, entry.Name()))
		}
	}
	return folders
}
