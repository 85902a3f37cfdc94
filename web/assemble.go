package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tingpai/tingpai/static"
)

const workerName = "tingpai-worker.js"

// assemble makes the site from a compiled program and package static. Every
// URL in it is relative, so it runs at any sub-path. go-app's Handler is not
// used: its URLs, worker and loader all assume that they own the host.
func assemble(built program) (*Site, error) {
	assets, err := readTree(static.Files, ".")
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for name, content := range assets {
		if strings.HasPrefix(name, "icons/") || name == "manifest.webmanifest" || name == "FONT-NOTICE.txt" {
			files[name] = content
		}
	}
	// A name that changes with the content lets hosts cache these for ever, and
	// keeps a page from ever meeting another version's files.
	stamp := func(name string, content []byte) string {
		name = strings.Replace(name, ".", "."+digest(content)[:stampLength]+".", 1)
		files[name] = content
		return name
	}
	style, art := string(joined(assets, "style")), map[string]string{}
	for _, name := range []string{"tiles.svg", "tiles.png", "labels.png"} {
		art[name] = stamp(name, assets[name])
		style = strings.ReplaceAll(style, "url("+name+")", "url("+art[name]+")")
	}
	page := indexData{
		Wasm:     stamp(wasmName, built[wasmName]),
		WasmSize: len(built[wasmName]),
		Bitmap:   art["tiles.png"],
		Style:    stamp("app.css", []byte(style)),
		Script:   stamp("app.js", slices.Concat(built[runtimeName], []byte("\n(() => {\n\"use strict\";\n"), joined(assets, "script"), []byte("})();\n"))),
	}
	// The version covers the page too, which in turn has to carry the version.
	if files[indexName], err = page.render(assets[indexName]); err != nil {
		return nil, err
	}
	files[workerName] = assets["worker.js"]
	page.Version = fingerprint(files)
	if files[indexName], err = page.render(assets[indexName]); err != nil {
		return nil, err
	}
	if files[workerName], err = worker(files, page.Version, page.Wasm); err != nil {
		return nil, err
	}

	for _, name := range sortedNames(files) {
		if name == page.Wasm {
			for _, encoding := range encodings {
				files[name+encoding.suffix] = built[wasmName+encoding.suffix]
			}
		} else if path.Ext(name) != ".png" {
			if err := addCompressed(files, name); err != nil {
				return nil, err
			}
		}
	}
	return &Site{files}, nil
}

const stampLength = 10

var stamped = regexp.MustCompile(fmt.Sprintf(`\.[0-9a-f]{%d}\.`, stampLength))

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// fingerprint names a set of files by their paths and contents.
func fingerprint(files map[string][]byte) string {
	var listing []byte
	for _, name := range sortedNames(files) {
		listing = fmt.Appendln(listing, name, digest(files[name]))
	}
	return digest(listing)[:16]
}

// joined is the files of a folder, one after another in name order.
func joined(assets map[string][]byte, folder string) []byte {
	var all []byte
	for _, name := range sortedNames(assets) {
		if path.Dir(name) == folder {
			all = append(append(all, assets[name]...), '\n')
		}
	}
	return all
}

// worker fills the list of files into the service worker.
func worker(files map[string][]byte, version, wasm string) ([]byte, error) {
	type file struct {
		Name      string `json:"name"`
		Integrity string `json:"integrity,omitempty"`
	}
	site := struct {
		Version string `json:"version"`
		Files   []file `json:"files"`
	}{Version: version}
	for _, name := range sortedNames(files) {
		if name == workerName {
			continue
		}
		entry := file{Name: name}
		// Hosts may minify or recompress the rest, but a wrong wasm is a dead page.
		if name == wasm {
			sum := sha256.Sum256(files[name])
			entry.Integrity = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
		site.Files = append(site.Files, entry)
	}
	listing, err := json.Marshal(site)
	return bytes.Replace(files[workerName], []byte("SITE"), listing, 1), err
}
