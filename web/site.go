// Package web assembles the site, serves it and exports it. It is the plumbing
// of the tingpai command, and its tests drive the page in a real browser.
package web

import (
	"io/fs"
	"maps"
	"slices"
)

// Site is every file of the page by its path, the .br and .gz copies included.
// The server and the export are two ways to hand out the same Site.
type Site struct {
	files map[string][]byte
}

const indexName = "index.html"

// Load returns the site. A binary from "make dist" has it built in. Any other
// builds the wasm from sources, the files of this module, with the Go
// toolchain, and keeps the result in the user's cache folder. Slow steps are
// announced through say.
func Load(sources fs.FS, say func(string)) (*Site, error) {
	if built := builtIn(); built != nil {
		files, err := readTree(built, ".")
		return &Site{files}, err
	}
	program, err := cachedProgram(sources, say)
	if err != nil {
		return nil, err
	}
	return assemble(program)
}

// readTree returns the files below root by their paths.
func readTree(folder fs.FS, root string) (map[string][]byte, error) {
	files := map[string][]byte{}
	return files, fs.WalkDir(folder, root, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
}

func sortedNames(files map[string][]byte) []string { return slices.Sorted(maps.Keys(files)) }
