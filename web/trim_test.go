//go:build !js

package web

import (
	"bytes"
	"maps"
	"os"
	"strings"
	"testing"
)

func TestTrimmingRefusesAnotherGoApp(t *testing.T) {
	stock, err := readGoApp("..")
	must(t, err)
	must(t, trimGoApp(maps.Clone(stock)))
	for change, apply := range map[string]func(map[string][]byte){
		"edited":  func(files map[string][]byte) { files["pkg/app/raw.go"] = []byte("package app") },
		"added":   func(files map[string][]byte) { files["pkg/errors/new.go"] = []byte("package errors") },
		"missing": func(files map[string][]byte) { delete(files, "pkg/app/http.go") },
	} {
		files := maps.Clone(stock)
		apply(files)
		advice := `set goAppFingerprint to "` + fingerprint(files)
		if err := trimGoApp(files); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("with a file %s: got %v, want an error that says %s", change, err, advice)
		}
	}
}

func TestACutMustFindItsDeclaration(t *testing.T) {
	_, err := withoutDeclarations([]byte("package p\nfunc (*A) Run() {}\nfunc Run() {}"), []string{"A.Run", "B.Run"})
	if err == nil || !strings.Contains(err.Error(), "B.Run") {
		t.Errorf("got %v, want B.Run named", err)
	}
}

// The budget has room for any one of these, so it would not notice them.
func TestTheWasmLinksNoHeavyPackage(t *testing.T) {
	built, err := compileOnce()
	must(t, err)
	// Until it is slimmed, a program has the names of its functions, for stack traces.
	links := func(pkg string) bool { return bytes.Contains(built[wasmName], []byte("\x00"+pkg+".")) }
	if !links("syscall/js") {
		t.Fatal("this test can no longer see what is linked")
	}
	for _, pkg := range []string{"net/http", "crypto/rand", "encoding/json", "regexp", "net/url", "os", "fmt", "context"} {
		if links(pkg) {
			t.Errorf("the wasm links %s", pkg)
		}
	}
	if bytes.Contains(built[wasmName], []byte("time.Time.appendFormat")) {
		t.Error("the wasm links time's formatting, as it does once a time.Time is reachable from an interface")
	}
}

func TestTheCacheKeyCoversTheTrimming(t *testing.T) {
	key, err := cacheKey(nil, trimming)
	must(t, err)
	for _, name := range []string{"trim.go", "trim/app.go", "internal/url/url.go", "program.go", "internal/slim/code.go"} {
		edited := t.TempDir()
		must(t, os.CopyFS(edited, trimming))
		content, err := trimming.ReadFile(name)
		must(t, err)
		must(t, writeTree(edited, map[string][]byte{name: append(content, '\n')}))
		if other, err := cacheKey(nil, os.DirFS(edited)); err != nil || other == key {
			t.Errorf("editing %s keeps the key %s (%v)", name, key, err)
		}
	}
}
