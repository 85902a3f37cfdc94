package web

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/tingpai/tingpai/web/internal/slim"
)

// program is the compiled page: the wasm, its compressed copies, its languages, and the
// script that the same Go toolchain supplies to run it.
type program map[string][]byte

const (
	wasmName    = "app.wasm"
	runtimeName = "wasm_exec.js"
)

// wasmSources are the parts of the module that the wasm is built from.
var wasmSources = []string{"go.mod", "go.sum", "app", "engine", "internal"}

// nativeFolders are the folders among those that the wasm never links.
var nativeFolders = []string{"internal/cli/", "/classic/", "/gen/", "/phototest/", "/source/", "/testdata/"}

func cachedProgram(module fs.FS, say func(string)) (program, error) {
	sources, err := readSources(module)
	if err != nil {
		return nil, err
	}
	key, err := cacheKey(sources, trimming)
	if err != nil {
		return nil, err
	}
	cache, cacheErr := os.UserCacheDir()
	cache = filepath.Join(cache, "tingpai")
	if cacheErr == nil {
		if cached := retrieve(cache, key); cached != nil {
			return cached, nil
		}
	}

	say("Building the page's WebAssembly. This takes a minute, once; the result is cached.")
	built, err := compilePage(sources)
	if err != nil {
		return nil, err
	}
	say("Compressing it.")
	if built[wasmName], err = slim.Wasm(built[wasmName], slim.BareTraces); err != nil {
		return nil, err
	}
	if err := addCompressed(built, wasmName); err != nil {
		return nil, err
	}
	if cacheErr == nil {
		cacheErr = store(cache, key, built)
		prune(cache)
	}
	if cacheErr != nil {
		say("It could not be cached, so the next start builds it again: " + cacheErr.Error())
	}
	return built, nil
}

// cacheKey changes with whatever changes the wasm. go.sum stands for the dependencies.
func cacheKey(sources map[string][]byte, trimming fs.FS) (string, error) {
	recipe, err := readTree(trimming, ".")
	return runtime.Version() + "-" + fingerprint(sources) + "-" + fingerprint(recipe), err
}

func readSources(module fs.FS) (map[string][]byte, error) {
	sources := map[string][]byte{}
	for _, root := range wasmSources {
		files, err := readTree(module, root)
		if err != nil {
			return nil, fmt.Errorf("reading the page's sources: %w", err)
		}
		for name, content := range files {
			native := slices.ContainsFunc(nativeFolders, func(folder string) bool { return strings.Contains(name, folder) })
			if !native && !strings.HasSuffix(name, "_test.go") {
				sources[name] = content
			}
		}
	}
	return sources, nil
}

func compilePage(sources map[string][]byte) (program, error) {
	words, err := takeWordsOut(sources)
	if err != nil {
		return nil, err
	}
	built, err := compile(sources, "./app/wasm", trimmedGoApp)
	if err == nil {
		maps.Copy(built, words)
	}
	return built, err
}

// goApp says which go-app a program is built against.
type goApp int

const (
	stockGoApp goApp = iota
	trimmedGoApp
)

// compile builds a main package of the given module for the browser.
func compile(sources map[string][]byte, mainPackage string, library goApp) (program, error) {
	work, err := os.MkdirTemp("", "tingpai-build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	if err := writeTree(work, sources); err != nil {
		return nil, err
	}
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", wasmName}
	if library == trimmedGoApp {
		if err := useTrimmedGoApp(work, sources); err != nil {
			return nil, err
		}
		for _, packages := range withoutInlining {
			build = append(build, "-gcflags="+packages+"=-l")
		}
	}
	if _, err := runGo(work, append(build, mainPackage)...); err != nil {
		return nil, err
	}
	goroot, err := runGo(work, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	built := program{}
	if built[wasmName], err = os.ReadFile(filepath.Join(work, wasmName)); err != nil {
		return nil, err
	}
	built[runtimeName], err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", runtimeName))
	return built, err
}

func runGo(folder string, arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Dir = folder
	// The user's flags and workspace are meant for their own, native code.
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=readonly")
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", errors.New(`this binary needs the go command once, to build the page, and it is not on the PATH; a binary from "make dist" does not need it`)
	case err != nil:
		return "", fmt.Errorf("go %s: %w\n%s", arguments[0], err, complaints.String())
	}
	return strings.TrimSpace(string(output)), nil
}

func writeTree(folder string, files map[string][]byte) error {
	for name, content := range files {
		target := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
