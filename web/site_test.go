//go:build !js

package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/andybalholm/brotli"
)

// download is the bytes of the wasm, of its languages, and of all else that the page fetches, to a client that takes brotli.
func (s *Site) download() (wasm, words, rest int) {
	for name, content := range s.files {
		if strings.HasSuffix(name, ".br") || strings.HasSuffix(name, ".gz") || name == moduleName || name == moduleTypesName || isReader(name) {
			continue
		}
		if compressed := s.files[name+".br"]; compressed != nil {
			content = compressed
		}
		switch path.Ext(name) {
		case ".wasm":
			wasm += len(content)
		case ".json":
			words += len(content)
		default:
			rest += len(content)
		}
	}
	return wasm, words, rest
}

func skipIfQuicklyCompressed(t *testing.T) {
	if testing.Short() {
		t.Skip("with -short the wasm is hardly compressed")
	}
}

func TestDownloadBudget(t *testing.T) {
	skipIfQuicklyCompressed(t)
	wasm, words, rest := realSite(t).download()
	t.Logf("the wasm is %d bytes, its languages %d and the rest %d", wasm, words, rest)
	if wasm == 0 || wasm+words > 1_350_000 || rest > 150_000 {
		t.Error("the budget is 1,350,000 for the first two, and 150,000 for the rest")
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

func TestExportRemovesAbandonedDrafts(t *testing.T) {
	finished := exec.Command(os.Args[0], "-test.run=^$")
	must(t, finished.Run())
	dead, alive := finished.Process.Pid, os.Getppid()

	folder := t.TempDir()
	must(t, siteOf(map[string]string{"index.html": "1", "old/a.js": "1"}).Export(folder))
	site := map[string]string{"index.html": "2", "icons/a.png": "2"}
	want, stale := maps.Clone(site), draftName("icons/a.png", alive)
	for name, stays := range map[string]bool{
		draftName("index.html", dead):          false,
		draftName("icons/a.png", dead):         false,
		draftName("old/a.js", dead):            false,
		draftName("old/a.js", os.Getpid()):     false,
		draftName("app.0123456789.wasm", dead): false,
		draftName(ledgerName, dead):            false,
		stale:                                  false,

		draftName("index.html", alive):             true,
		draftName("diary", dead):                   true,
		draftName("other/app.0123456789.js", dead): true,
		draftName("old/a.js", 1<<30) + "/mine":     true,
		"index.html" + draftSuffix:                 true,
		"index.html.mine" + draftSuffix:            true,
		"index.html.20240101":                      true,
	} {
		must(t, writeTree(folder, map[string][]byte{name: []byte("half")}))
		if stays {
			want[name] = "half"
		}
	}
	longAgo := time.Now().Add(-2 * draftLifetime)
	must(t, os.Chtimes(filepath.Join(folder, stale), longAgo, longAgo))
	must(t, siteOf(site).Export(folder))
	wantFolder(t, folder, want)
}

func TestADamagedCacheIsNotUsed(t *testing.T) {
	built := program{wasmName: []byte("wasm"), wasmName + ".br": []byte("br"), wasmName + ".gz": []byte("gz"), runtimeName: []byte("js")}
	for damage, inflict := range map[string]func(file string) error{
		"emptied":   func(file string) error { return os.Truncate(file, 0) },
		"cut short": func(file string) error { return os.Truncate(file, 1) },
		"changed":   func(file string) error { return os.WriteFile(file, bytes.ToUpper(built[filepath.Base(file)]), 0o644) },
		"renamed":   func(file string) error { return os.Rename(file, file+"~") },
		"removed":   os.Remove,
	} {
		for name := range built {
			cache := filepath.Join(t.TempDir(), "a [cache]")
			must(t, store(cache, "key", built))
			must(t, inflict(filepath.Join(cache, cacheEntry("key", built), name)))
			if retrieve(cache, "key") != nil {
				t.Errorf("the program is used with %s %s", name, damage)
			}
			must(t, store(cache, "key", built))
			if !maps.EqualFunc(retrieve(cache, "key"), built, bytes.Equal) || retrieve(cache, "k") != nil {
				t.Errorf("with %s %s, a new build is not found under its own key alone", name, damage)
			}
		}
	}
}

func TestConditionalAndPartialResponsesAreWhole(t *testing.T) {
	const name, plain, packed = "app.0123456789.js", "the plain content", "packed"
	server := newHost(t, siteOf(map[string]string{name: plain, name + ".br": packed, name + ".gz": packed}).Handler())
	for encoding, content := range map[string]string{"": plain, "br": packed, "gzip": packed} {
		fetch := func(headers ...string) (status int, header http.Header, content string) {
			request, err := http.NewRequest(http.MethodGet, server.URL+"/"+name, nil)
			must(t, err)
			request.Header.Set("Accept-Encoding", cmp.Or(encoding, "identity"))
			for pair := range slices.Chunk(headers, 2) {
				request.Header.Set(pair[0], pair[1])
			}
			response, err := server.Client().Do(request)
			must(t, err)
			defer response.Body.Close()
			body, err := io.ReadAll(response.Body)
			if err != nil || response.ContentLength != int64(len(body)) {
				t.Errorf("%s %q: %d bytes of %d (%v)", encoding, headers, len(body), response.ContentLength, err)
			}
			return response.StatusCode, response.Header, string(body)
		}
		_, first, _ := fetch()
		etag := first.Get("ETag")
		for _, c := range []struct {
			headers        []string
			status         int
			encoding, part string
		}{
			{[]string{"If-Match", etag}, http.StatusOK, encoding, content},
			{[]string{"If-Match", `"old"`}, http.StatusPreconditionFailed, "", ""},
			{[]string{"If-Match", `"old"`, "Range", "bytes=1-3"}, http.StatusPreconditionFailed, "", ""},
			{[]string{"If-None-Match", etag}, http.StatusNotModified, "", ""},
			{[]string{"Range", "bytes=1-3"}, http.StatusPartialContent, encoding, content[1:4]},
			{[]string{"Range", "bytes=2-", "If-Range", etag}, http.StatusPartialContent, encoding, content[2:]},
			{[]string{"Range", "bytes=2-", "If-Range", `"old"`}, http.StatusOK, encoding, content},
			{[]string{"Range", "bytes=0-2,4-8"}, http.StatusPartialContent, "", "\r\nplain\r\n"},
			{[]string{"Range", "bytes=99-"}, http.StatusRequestedRangeNotSatisfiable, "", ""},
			{[]string{"Range", "bytes=x"}, http.StatusRequestedRangeNotSatisfiable, "", ""},
		} {
			status, header, body := fetch(c.headers...)
			kept := strings.Contains(header.Get("Cache-Control"), "immutable")
			if status != c.status || header.Get("Content-Encoding") != c.encoding ||
				!strings.Contains(body, c.part) || kept != (c.status < http.StatusBadRequest) {
				t.Errorf("%s %q: status %d with %v and %q", encoding, c.headers, status, header, body)
			}
		}
	}
}
