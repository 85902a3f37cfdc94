package web

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A draft is a file that an export is still writing. Its name is that of the
// file it will become, the id of the process, and draftSuffix.
const draftSuffix = ".tingpai-draft"

// draftLifetime is far longer than one file takes to write. The process id of
// an older draft may have passed to another program.
const draftLifetime = time.Hour

func draftName(target string, pid int) string { return target + "." + strconv.Itoa(pid) + draftSuffix }

func parseDraftName(name string) (target string, pid int, ok bool) {
	rest := strings.TrimSuffix(name, draftSuffix)
	id := path.Ext(rest)
	target = strings.TrimSuffix(rest, id)
	pid, err := strconv.Atoi(strings.TrimPrefix(id, "."))
	return target, pid, err == nil && pid > 0 && name == draftName(target, pid)
}

// replace writes a file in one step, so that a host never serves half of it.
func replace(root *os.Root, name string, content []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	draft := draftName(name, os.Getpid())
	err := root.WriteFile(draft, content, 0o644)
	if err == nil {
		err = root.Rename(draft, name)
	}
	if err != nil {
		_ = root.Remove(draft) // or else the next export does
	}
	return err
}

// removeAbandonedDrafts removes what interrupted exports left of the named
// files, and of other versions' stamped files beside them.
func removeAbandonedDrafts(root *os.Root, names []string) error {
	folders := map[string]bool{}
	for _, name := range names {
		folders[path.Dir(name)] = true
	}
	for folder := range folders {
		entries, _ := fs.ReadDir(root.FS(), folder) // it may not have been made yet
		for _, entry := range entries {
			name := path.Join(folder, entry.Name())
			target, pid, isDraft := parseDraftName(name)
			ours := isDraft && (slices.Contains(names, target) || stamped.MatchString(target))
			if !ours || !abandoned(entry, pid) {
				continue
			}
			if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}

func abandoned(draft fs.DirEntry, pid int) bool {
	info, err := draft.Info()
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	return pid == os.Getpid() || !processExists(pid) || time.Since(info.ModTime()) > draftLifetime
}

func processExists(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return errors.Is(err, fs.ErrPermission)
	}
	defer func() { _ = process.Release() }()
	// Windows finds only processes that exist. Elsewhere the null signal asks, and delivers nothing.
	return runtime.GOOS == "windows" || !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
