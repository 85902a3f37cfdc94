package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers are those whose syntax the scripts and styles are kept to.
var oldestBrowsers = []esbuild.Engine{{Name: esbuild.EngineSafari, Version: "15"}, {Name: esbuild.EngineChrome, Version: "90"}}

// runtimeImport is how a script imports Go's runtime, which is not among the assets.
const runtimeImport = "go:" + runtimeName

// bundler joins and minifies the modules or the stylesheets of package static.
type bundler struct {
	assets  map[string][]byte
	runtime []byte
	art     map[string]string // the site's name for each picture that a stylesheet uses
}

// constants are global names in a script, and the values that replace them as JSON.
type constants map[string]any

// bundle is one file to be made.
type bundle struct {
	entry         string
	constants     constants
	notice        string // a comment to begin a script with
	asModule      bool   // it keeps its exports
	forAnyBrowser bool   // syntax newer than ES5 is an error
}

func (b bundler) join(wanted bundle) ([]byte, error) {
	options := esbuild.BuildOptions{
		EntryPoints: []string{wanted.entry}, Bundle: true, Format: esbuild.FormatIIFE, Engines: oldestBrowsers,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Banner: map[string]string{"js": wanted.notice}, Define: map[string]string{},
		Plugins: []esbuild.Plugin{{Name: "static", Setup: func(build esbuild.PluginBuild) {
			build.OnResolve(esbuild.OnResolveOptions{Filter: "."}, b.resolve)
			build.OnLoad(esbuild.OnLoadOptions{Filter: "."}, b.load)
		}}},
	}
	if wanted.forAnyBrowser {
		options.Target = esbuild.ES5
	}
	if wanted.asModule {
		options.Format = esbuild.FormatESModule
	}
	for name, value := range wanted.constants {
		literal, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		options.Define[name] = string(literal)
	}
	result := esbuild.Build(options)
	if faults := slices.Concat(result.Errors, result.Warnings); len(faults) > 0 {
		return nil, fmt.Errorf("joining %s:\n%s", wanted.entry, strings.Join(esbuild.FormatMessages(faults, esbuild.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

func (b bundler) resolve(found esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
	if name, ok := b.art[found.Path]; ok {
		return esbuild.OnResolveResult{Path: name, External: true}, nil
	}
	if found.Path == runtimeImport {
		return esbuild.OnResolveResult{Path: runtimeImport, Namespace: "static"}, nil
	}
	return esbuild.OnResolveResult{Path: path.Join(path.Dir(found.Importer), found.Path), Namespace: "static"}, nil
}

func (b bundler) load(file esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
	content, loader := string(b.assets[file.Path]), esbuild.LoaderJS
	switch {
	case file.Path == runtimeImport:
		content = keepingByteOrderMarks(string(b.runtime))
	case content == "":
		return esbuild.OnLoadResult{}, fmt.Errorf("%s: %w", file.Path, fs.ErrNotExist)
	case path.Ext(file.Path) == ".css":
		loader = esbuild.LoaderCSS
	}
	return esbuild.OnLoadResult{Contents: &content, Loader: loader}, nil
}

// keepingByteOrderMarks mends Go's runtime, which drops one from the start of a
// string that it hands to a script. Excel needs the mark to read a CSV as UTF-8.
func keepingByteOrderMarks(runtime string) string {
	return strings.Replace(runtime, `new TextDecoder("utf-8")`, `new TextDecoder("utf-8", { ignoreBOM: true })`, 1)
}

// licenceNotice is the comment that Go's runtime begins with, which minifying would drop.
func licenceNotice(runtime []byte) string {
	notice, _, _ := bytes.Cut(runtime, []byte("\n\n"))
	return "/*! Includes " + runtimeName + ":\n" + string(notice) + "\n*/"
}
