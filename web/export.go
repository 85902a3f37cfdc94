package web

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
)

// ledgerName is the file in which an export notes what it wrote: a header,
// then a SHA-256 and a path on each line. A later export replaces or removes
// only files that are listed there and have not been changed since.
const (
	ledgerName   = ".tingpai-export"
	ledgerHeader = "tingpai export 1\n"
)

// ledger is a set of lines, since a path has two while it is being replaced.
type ledger map[string]bool

func ledgerLine(name string, content []byte) string { return digest(content) + " " + name }

// exporting lets one export run at a time, so that a draft with this process's
// id is known to be from an earlier process. In a container the id is often the same.
var exporting sync.Mutex

// Export writes the site into a folder, which it creates if need be. If a file
// that it did not write is in the way, it writes nothing and names the file.
func (s *Site) Export(folder string) error {
	exporting.Lock()
	defer exporting.Unlock()
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder) // no link and no line of the ledger can lead outside
	if err != nil {
		return err
	}
	defer root.Close()
	old, err := readLedger(root)
	if err != nil {
		return err
	}

	current := ledger{}
	var pending, foreign []string
	for _, name := range s.writingOrder() {
		line := ledgerLine(name, s.files[name])
		switch content, err := readRegular(root, name); {
		case err == nil && bytes.Equal(content, s.files[name]):
			// The same bytes from another hand are left in place, and stay theirs.
			if old[line] {
				current[line] = true
			}
		case errors.Is(err, fs.ErrNotExist), err == nil && old[ledgerLine(name, content)]:
			pending = append(pending, name)
			current[line] = true
		default:
			foreign = append(foreign, name)
		}
	}
	if foreign != nil {
		return fmt.Errorf("%s has files that export did not write, or that were changed since: %s; move them or choose another folder",
			folder, strings.Join(foreign, ", "))
	}

	// Noting both versions first lets an export that was cut short be run again.
	both := maps.Clone(old)
	maps.Copy(both, current)
	if err := removeAbandonedDrafts(root, both.names()); err != nil {
		return err
	}
	if err := both.write(root); err != nil {
		return err
	}
	for _, name := range pending {
		if err := replace(root, name, s.files[name]); err != nil {
			return err
		}
	}
	if err := s.removeOutdated(root, old); err != nil {
		return err
	}
	return current.write(root)
}

// writingOrder puts the module and the page after the files that they name, and the worker
// last, so that a live site is whole at every moment.
func (s *Site) writingOrder() []string {
	rank := func(name string) int {
		return slices.IndexFunc([]string{moduleName, indexName, workerName}, func(late string) bool { return strings.HasPrefix(name, late) })
	}
	names := sortedNames(s.files)
	slices.SortStableFunc(names, func(a, b string) int { return rank(a) - rank(b) })
	return names
}

func (s *Site) removeOutdated(root *os.Root, old ledger) error {
	for line := range old {
		_, name, _ := strings.Cut(line, " ")
		if content, err := readRegular(root, name); s.files[name] == nil && err == nil && ledgerLine(name, content) == line {
			if err := root.Remove(name); err != nil {
				return err
			}
		}
	}
	return nil
}

func readRegular(root *os.Root, name string) ([]byte, error) {
	info, err := root.Lstat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	return root.ReadFile(name)
}

func readLedger(root *os.Root) (ledger, error) {
	lines := ledger{}
	content, err := readRegular(root, ledgerName)
	if errors.Is(err, fs.ErrNotExist) {
		return lines, nil
	} else if err != nil {
		return nil, err
	}
	listing, ours := strings.CutPrefix(strings.ReplaceAll(string(content), "\r\n", "\n"), ledgerHeader)
	if !ours {
		return nil, fmt.Errorf("%s in %s was not written by this version of export; move it or choose another folder", ledgerName, root.Name())
	}
	for line := range strings.Lines(listing) {
		lines[strings.TrimSuffix(line, "\n")] = true
	}
	return lines, nil
}

// names are the paths that the ledger lists, and its own.
func (l ledger) names() []string {
	names := []string{ledgerName}
	for line := range l {
		_, name, _ := strings.Cut(line, " ")
		names = append(names, name)
	}
	return names
}

func (l ledger) write(root *os.Root) error {
	listing := ledgerHeader
	for _, line := range slices.Sorted(maps.Keys(l)) {
		listing += line + "\n"
	}
	return replace(root, ledgerName, []byte(listing))
}
