package web

import (
	"bytes"
	"embed"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// go-app keeps its server in the same package as its renderer, and the linker
// cannot drop the initialisers of what that imports: net/http, crypto, JSON and
// more, nearly half of the download. So the wasm is built against a temporary
// copy of go-app that lacks the cuts below and has the stand-ins of the folder
// trim. Mounting, diffing, events and the update loop are go-app's own.

const (
	goAppModule = "github.com/maxence-charriere/go-app/v10"
	// goAppFingerprint is of the files of v10.1.11, which the cuts were chosen for.
	goAppFingerprint = "90cb3674d1c6bd91"
)

// cuts are what go-app loses: a whole file, or the listed declarations of one.
var cuts = map[string][]string{
	// The server, and rendering to a string.
	"app/http.go":     nil,
	"app/resource.go": nil,
	"app/static.go":   nil,
	"app/testing.go":  nil,
	"app/wasm.go":     nil,
	"app/node.go": {
		"HTMLString", "nodeManager.Encode", "nodeManager.encode", "nodeManager.encodeText",
		"nodeManager.encodeHTML", "nodeManager.encodeComponent",
		"canUpdateValue", // names time.Time, and so keeps its formatting
	},

	// What needs JSON, crypto or uuid. The page saves its state by itself.
	"app/crypto.go":       nil,
	"app/notification.go": nil,
	"app/state.go":        nil,
	"app/storage.go":      nil,
	"app/context.go": {
		"Context.DeviceID", "Context.Encrypt", "Context.Decrypt", "Context.cryptoKey", "Context.Notifications",
		"Context.LocalStorage", "Context.SessionStorage",
		"Context.ObserveState", "Context.GetState", "Context.SetState", "Context.DelState",
		"Context.Navigate", "Context.NavigateTo", "Context.Page", // these go with routing
	},

	// Routing, which needs regexp. There is one page, and it follows the address by itself.
	"app/app.go":      {"RunWhenOnBrowser", "Route", "displayLoadError", "Getenv"},
	"app/browser.go":  nil,
	"app/engine.go":   {"engineX.Navigate", "engineX.internalURL", "engineX.page", "engineX.Encode"},
	"app/notfound.go": nil,
	"app/route.go":    nil,

	// What keeps fmt or JSON alive for the sake of a message.
	"app/action.go":    {"actionHandlerKey"},
	"app/component.go": {"Compo.Render", "Compo.ValueTo"},
	"app/log.go":       nil,
	"app/text.go":      {"Textf"},
	"app/strings.go":   {"toString", "FormatString", "jsonString"},
	"errors/errors.go": {
		"New", "Newf", "makeError", "Error.Error", "Error.MarshalJSON",
		"Encoder", "init", "SetInlineEncoder", "SetIndentEncoder",
	},
}

// standIns are the files that go-app's packages gain.
var standIns = map[string]string{
	"app": "trim/app.go", "context": "trim/context.go", "errors": "trim/errors.go", "url": "internal/url/url.go",
}

// withoutInlining is the code that inlining makes larger and hardly faster. The
// engine, the scoring and the standard library keep it.
var withoutInlining = []string{"./app/...", "./internal/...", goAppModule + "/..."}

// trimming is all that decides the result besides the sources, for the cache's key.
//
//go:embed trim.go trim internal/url/url.go internal/slim/*.go program.go
var trimming embed.FS

// useTrimmedGoApp points the module in the given folder, which holds the given
// sources, at a trimmed copy of go-app.
func useTrimmedGoApp(work string, sources map[string][]byte) error {
	if err := writeTree(work, redirect(sources, "net/url")); err != nil {
		return err
	}
	files, err := readGoApp(work)
	if err != nil {
		return err
	}
	if err := trimGoApp(files); err != nil {
		return err
	}
	if err := writeTree(filepath.Join(work, "go-app"), redirect(files, "net/url", "context")); err != nil {
		return err
	}
	// The path is relative because it is written into the wasm.
	_, err = runGo(work, "mod", "edit", "-replace", goAppModule+"=./go-app")
	return err
}

// trimGoApp changes go-app's files in place.
func trimGoApp(files map[string][]byte) error {
	if found := fingerprint(files); found != goAppFingerprint {
		return fmt.Errorf("go-app's files are not the ones that web/trim.go was written for: "+
			"after an upgrade, check its cuts and stand-ins against the new code, then set goAppFingerprint to %q; "+
			`otherwise "go mod verify" tells whether the module cache is damaged`, found)
	}
	for file, declarations := range cuts {
		name := "pkg/" + file
		var err error
		if declarations == nil {
			delete(files, name)
		} else if files[name], err = withoutDeclarations(files[name], declarations); err != nil {
			return fmt.Errorf("trimming go-app's %s: %w", name, err)
		}
	}
	const loop = "pkg/app/engine.go"
	files[loop] = bytes.Replace(files[loop], []byte("time.NewTicker("), []byte("newFrameTimer("), 1)
	for pkg, name := range standIns {
		standIn, err := trimming.ReadFile(name)
		if err != nil {
			return err
		}
		files["pkg/"+pkg+"/standin.go"] = bytes.Replace(standIn, []byte("//go:build ignore"), nil, 1)
	}
	return nil
}

// redirect returns the files with stand-ins imported in place of the given standard packages.
func redirect(files map[string][]byte, packages ...string) map[string][]byte {
	changed := map[string][]byte{}
	for name, content := range files {
		for _, pkg := range packages {
			content = bytes.Replace(content, []byte(`"`+pkg+`"`), []byte(`"`+goAppModule+"/pkg/"+path.Base(pkg)+`"`), 1)
		}
		changed[name] = content
	}
	return changed
}

// readGoApp reads the go-app that the module in the given folder requires.
func readGoApp(module string) (map[string][]byte, error) {
	// Listing a package, unlike listing a module, downloads it if need be.
	stock, err := runGo(module, "list", "-find", "-f", "{{.Module.Dir}}", goAppModule+"/pkg/app")
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, root := range []string{"go.mod", "pkg/app", "pkg/errors"} {
		tree, err := readTree(os.DirFS(stock), root)
		if err != nil {
			return nil, fmt.Errorf("reading go-app: %w", err)
		}
		maps.Copy(files, tree)
	}
	return files, nil
}

// withoutDeclarations removes functions, methods ("Type.Method") and lone
// variables from a Go file, and the imports that only they used.
func withoutDeclarations(source []byte, names []string) ([]byte, error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		at := slices.IndexFunc(file.Decls, func(d ast.Decl) bool { return declaredName(d) == name })
		if at < 0 {
			return nil, fmt.Errorf("it does not declare %s", name)
		}
		file.Decls = slices.Delete(file.Decls, at, at+1)
	}

	used := map[string]bool{}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			used[types.ExprString(selector.X)] = true
		}
	}
	for _, declaration := range file.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.IMPORT {
			group.Specs = slices.DeleteFunc(group.Specs, func(spec ast.Spec) bool {
				return !used[path.Base(strings.Trim(spec.(*ast.ImportSpec).Path.Value, `"`))]
			})
		}
	}
	var trimmed bytes.Buffer
	err = format.Node(&trimmed, positions, file)
	return trimmed.Bytes(), err
}

func declaredName(declaration ast.Decl) string {
	switch d := declaration.(type) {
	case *ast.FuncDecl:
		if d.Recv == nil {
			return d.Name.Name
		}
		return strings.TrimPrefix(types.ExprString(d.Recv.List[0].Type), "*") + "." + d.Name.Name
	case *ast.GenDecl:
		if d.Tok == token.VAR && len(d.Specs) == 1 {
			return d.Specs[0].(*ast.ValueSpec).Names[0].Name
		}
	}
	return ""
}
