package web

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/tingpai/tingpai/internal/text"
	"github.com/tingpai/tingpai/static"
)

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
		if strings.HasPrefix(name, "icons/") || name == "manifest.webmanifest" || strings.HasSuffix(name, "-NOTICE.txt") || name == moduleTypesName {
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
	source := bundler{assets: assets, runtime: built[runtimeName], art: map[string]string{}}
	for _, name := range []string{"tiles.svg", "tiles.png", "labels.png"} {
		source.art[name] = stamp(name, assets[name])
	}
	page := indexData{Wasm: stamp(wasmName, built[wasmName]), WasmSize: len(built[wasmName]), Bitmap: source.art["tiles.png"]}
	reader := map[string]any{"name": stamp(readerName, assets[readerName]), "size": len(assets[readerName])}
	words := map[string]string{}
	for _, lang := range text.Languages[1:] {
		words[lang.String()] = stamp(wordsName(lang), built[wordsName(lang)])
	}
	seals := map[string]string{}
	for _, part := range []struct {
		bundle
		name    string
		stamped *string
	}{
		{bundle{entry: "style/main.css"}, "app.css", &page.Style},
		{bundle{entry: "script/main.js", constants: constants{"LANGUAGES": languageSelectors(), "WORDS": words, "READER": reader}, notice: licenceNotice(source.runtime)}, "app.js", &page.Script},
		{bundle{entry: "script/background.js", notice: licenceNotice(source.runtime)}, "background.js", &page.Background},
		{bundle{entry: "script/rescue.js", forAnyBrowser: true}, "rescue.js", &page.RescueScript},
	} {
		content, err := source.join(part.bundle)
		if err != nil {
			return nil, err
		}
		content, seal := sealed(part.name, content)
		*part.stamped = stamp(part.name, content)
		seals[*part.stamped] = seal
	}
	files[moduleName], err = source.join(bundle{entry: "script/module/tingpai.js", asModule: true, constants: constants{
		"WORDS": words, "PARTS": moduleParts{page.Wasm, page.WasmSize, page.Background, source.art["tiles.svg"]},
	}})
	if err != nil {
		return nil, err
	}
	// The version covers the page and the worker too, which in turn have to carry it.
	finish := func() (err error) {
		if files[indexName], err = page.render(assets[indexName]); err != nil {
			return err
		}
		seals[indexName] = page.Version
		files[workerName], err = source.join(bundle{entry: "script/worker.js", constants: constants{"SITE": listing(files, seals, &page)}})
		return err
	}
	if err := finish(); err != nil {
		return nil, err
	}
	page.Version = fingerprint(files)
	if err := finish(); err != nil {
		return nil, err
	}

	for _, name := range sortedNames(files) {
		if name == page.Wasm {
			for _, encoding := range encodings {
				files[name+encoding.suffix] = built[wasmName+encoding.suffix]
			}
		} else if compressible(name) {
			if err := addCompressed(files, name); err != nil {
				return nil, err
			}
		}
	}
	return &Site{files}, nil
}

// Other sites' pages import these, so their names are fixed.
const moduleName, moduleTypesName = "tingpai.js", "tingpai.d.ts"

// moduleParts are the files that the module loads.
type moduleParts struct {
	Wasm       string `json:"wasm"`
	WasmSize   int    `json:"wasmSize"`
	Background string `json:"background"`
	Sprite     string `json:"sprite"`
}

// readerName is the photo reader's weights.
const readerName = "reader.bin"

func isReader(name string) bool { return path.Ext(name) == path.Ext(readerName) }

func compressible(name string) bool { return path.Ext(name) != ".png" && !isReader(name) }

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
