//go:build !js

package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"
)

// download is the bytes of the wasm, and of all the rest, to a client that takes brotli.
func (s *Site) download() (wasm, rest int) {
	for name, content := range s.files {
		if strings.HasSuffix(name, ".br") || strings.HasSuffix(name, ".gz") {
			continue
		}
		if compressed := s.files[name+".br"]; compressed != nil {
			content = compressed
		}
		if strings.HasSuffix(name, ".wasm") {
			wasm += len(content)
		} else {
			rest += len(content)
		}
	}
	return wasm, rest
}

func TestDownloadBudget(t *testing.T) {
	wasm, rest := realSite(t).download()
	if wasm == 0 || wasm > 1_350_000 || rest > 150_000 {
		t.Errorf("the wasm is %d bytes and the rest %d; the budget is 1,350,000 and 150,000", wasm, rest)
	}
}

func TestSourcesAreAllThatTheWasmMayLink(t *testing.T) {
	want := []string{"app/app.go", "engine/internal/table/table.bin", "go.mod", "go.sum", "internal/client/a.go", "internal/new/a.go"}
	module := fstest.MapFS{}
	for _, name := range append([]string{
		"app/app_test.go", "engine/classic/a.go", "engine/internal/table/gen/main.go", "engine/testdata/a.tsv", "internal/cli/cli.go", "web/site.go",
	}, want...) {
		module[name] = &fstest.MapFile{}
	}
	sources, err := readSources(module)
	must(t, err)
	if got := sortedNames(sources); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAssemblyIsRepeatable(t *testing.T) {
	built, err := buildOnce()
	must(t, err)
	again, err := assemble(built)
	must(t, err)
	if !maps.EqualFunc(again.files, realSite(t).files, bytes.Equal) {
		t.Error("two assemblies differ, so an unchanged site would offer an update")
	}
}

func get(handler http.Handler, method, target string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	handler.ServeHTTP(response, request)
	return response
}

func TestTheServerServesWhatExportWrites(t *testing.T) {
	site, folder := realSite(t), t.TempDir()
	must(t, site.Export(folder))
	exported, err := readTree(os.DirFS(folder), ".")
	must(t, err)
	delete(exported, ledgerName)
	if len(exported) != len(site.files) {
		t.Fatalf("exported %d files of %d", len(exported), len(site.files))
	}
	handler := site.Handler()
	for name, content := range exported {
		response := get(handler, http.MethodGet, "/"+name, "Accept-Encoding", "gzip, br")
		var body io.Reader = response.Body
		if response.Header().Get("Content-Encoding") == "br" {
			body = brotli.NewReader(body)
		} else if exported[name+".br"] != nil {
			t.Errorf("%s is not compressed", name)
		}
		if got, err := io.ReadAll(body); err != nil || !bytes.Equal(got, content) {
			t.Errorf("%s is served with other content (%v)", name, err)
		}
	}
}

func TestHeaders(t *testing.T) {
	site := realSite(t)
	handler := site.Handler()
	wasmPath, wasm := site.fileEnding(t, ".wasm")
	for target, want := range map[string]string{
		"/":                     "text/html; charset=utf-8 | no-cache",
		"/" + workerName:        "text/javascript; charset=utf-8 | no-cache",
		"/manifest.webmanifest": "application/manifest+json | no-cache",
		"/" + wasmPath:          "application/wasm | public, max-age=31536000, immutable",
	} {
		header := get(handler, http.MethodGet, target).Header()
		if got := header.Get("Content-Type") + " | " + header.Get("Cache-Control"); got != want {
			t.Errorf("%s: %q, want %q", target, got, want)
		}
		if code := get(handler, http.MethodGet, target, "If-None-Match", header.Get("ETag")).Code; code != http.StatusNotModified {
			t.Errorf("%s: status %d with its own ETag", target, code)
		}
	}

	response := get(handler, http.MethodGet, "/"+wasmPath, "Accept-Encoding", "br;q=0, GZIP;q=0.5")
	reader, err := gzip.NewReader(response.Body)
	must(t, err)
	if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, wasm) {
		t.Errorf("the gzip copy is not the wasm (%v)", err)
	}
	if response.Header().Get("ETag") == get(handler, http.MethodHead, "/"+wasmPath).Header().Get("ETag") {
		t.Error("two encodings share an ETag")
	}
	for _, target := range []string{"/robots.txt", "/icons/", "/../go.mod"} {
		if code := get(handler, http.MethodGet, target).Code; code != http.StatusNotFound {
			t.Errorf("%s: status %d", target, code)
		}
	}
	if code := get(handler, http.MethodPost, "/").Code; code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", code)
	}
}

func siteOf(files map[string]string) *Site {
	site := &Site{map[string][]byte{}}
	for name, content := range files {
		site.files[name] = []byte(content)
	}
	return site
}

func wantFolder(t *testing.T, folder string, want map[string]string) {
	t.Helper()
	got, err := readTree(os.DirFS(folder), ".")
	must(t, err)
	delete(got, ledgerName)
	if !maps.EqualFunc(got, siteOf(want).files, bytes.Equal) {
		t.Errorf("the folder has %q, want %q", got, want)
	}
}

func TestExportReplacesOnlyItsOwnFiles(t *testing.T) {
	folder := t.TempDir()
	write := func(name, content string) { must(t, writeTree(folder, map[string][]byte{name: []byte(content)})) }
	write("CNAME", "mine")
	write("icons/same.png", "same")
	must(t, siteOf(map[string]string{"index.html": "1", "old.js": "1", "edited.js": "1", "icons/same.png": "same"}).Export(folder))
	write("edited.js", "mine now")
	must(t, siteOf(map[string]string{"index.html": "2", "new.js": "2"}).Export(folder))
	after := map[string]string{"CNAME": "mine", "icons/same.png": "same", "edited.js": "mine now", "index.html": "2", "new.js": "2"}
	wantFolder(t, folder, after)

	write("index.html", "my home page")
	after["index.html"] = "my home page"
	err := siteOf(map[string]string{"a.js": "3", "CNAME": "3", "index.html": "3"}).Export(folder)
	if err == nil || !strings.Contains(err.Error(), "CNAME, index.html") {
		t.Errorf("got %v, want both files named", err)
	}
	wantFolder(t, folder, after)
}

func TestExportStaysInsideItsFolder(t *testing.T) {
	outer := t.TempDir()
	folder := filepath.Join(outer, "site")
	must(t, writeTree(outer, map[string][]byte{
		"diary":              []byte("mine"),
		"site/" + ledgerName: []byte(ledgerHeader + ledgerLine("../diary", []byte("mine")) + "\n"),
	}))
	must(t, siteOf(map[string]string{"a.js": "1"}).Export(folder))
	must(t, os.Symlink("../diary", filepath.Join(folder, "index.html")))
	if siteOf(map[string]string{"index.html": "1"}).Export(folder) == nil {
		t.Error("a link was taken for a file of the export")
	}
	if diary, err := os.ReadFile(filepath.Join(outer, "diary")); err != nil || string(diary) != "mine" {
		t.Errorf("the file outside is now %q (%v)", diary, err)
	}
}
