package web

import (
	"fmt"
	"path"
)

const workerName = "tingpai-worker.js"

// workerListing is what the service worker knows of the site.
type workerListing struct {
	Version string       `json:"version"`
	Wasm    listedFile   `json:"wasm"`
	Reader  listedFile   `json:"reader"` // it is fetched on first use
	Files   []listedFile `json:"files"`  // the rest
}

// listedFile is how static/script/verify.js knows a right copy.
type listedFile struct {
	Name    string `json:"name"`
	Hash    string `json:"hash"`
	Size    int    `json:"size"`
	Type    string `json:"type"`
	Gzipped bool   `json:"gzipped"` // a .gz stands beside it
	Seal    string `json:"seal,omitempty"`
}

func listing(files map[string][]byte, seals map[string]string, page *indexData) workerListing {
	site := workerListing{Version: page.Version}
	for _, name := range sortedNames(files) {
		file := listedFile{name, digest(files[name]), len(files[name]), contentTypes[path.Ext(name)], compressible(name), seals[name]}
		switch {
		case name == page.Wasm:
			site.Wasm = file
		case isReader(name):
			site.Reader = file
		case name != workerName && name != moduleName && name != moduleTypesName:
			site.Files = append(site.Files, file)
		}
	}
	return site
}

// sealed ends a script or a stylesheet with a word that is in no other file. It is
// written as code, so a host's minifier keeps it, and a copy that is cut short lacks it.
func sealed(name string, content []byte) (whole []byte, seal string) {
	seal = "seal-" + digest(content)[:stampLength]
	if path.Ext(name) == ".css" {
		return fmt.Appendf(content, "#%s{order:1}\n", seal), seal
	}
	return fmt.Appendf(content, "self.hasOwnProperty(%q);\n", seal), seal
}
