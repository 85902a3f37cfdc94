//go:build !js

package web

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/tingpai/tingpai/web/internal/slim"
)

var buildOnce = sync.OnceValues(func() (program, error) {
	if testing.Short() {
		return quickProgram()
	}
	return cachedProgram(os.DirFS(".."), func(step string) { fmt.Println(step) })
})

// compileOnce is the page as the linker leaves it.
var compileOnce = sync.OnceValues(func() (program, error) {
	sources, err := readSources(os.DirFS(".."))
	if err != nil {
		return nil, err
	}
	return compilePage(sources)
})

// quickProgram spares the half minute that the best compression takes, and keeps stack traces readable.
func quickProgram() (program, error) {
	encodings[0].writer = func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, brotli.BestSpeed) }
	encodings[1].writer = func(w io.Writer) io.WriteCloser {
		writer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // the level is valid
		return writer
	}
	built, err := compileOnce()
	if err != nil {
		return nil, err
	}
	built = maps.Clone(built)
	if built[wasmName], err = slim.Wasm(built[wasmName], slim.ReadableTraces); err != nil {
		return nil, err
	}
	return built, addCompressed(built, wasmName)
}

var assembleOnce = sync.OnceValues(func() (*Site, error) {
	built, err := buildOnce()
	if err != nil {
		return nil, err
	}
	return assemble(built)
})

// realSite is the site with the real wasm.
func realSite(t testing.TB) *Site {
	t.Helper()
	site, err := assembleOnce()
	must(t, err)
	return site
}

var assembleNextOnce = sync.OnceValues(func() (*Site, error) {
	built, err := buildOnce()
	if err != nil {
		return nil, err
	}
	built = maps.Clone(built)
	built[runtimeName] = slices.Concat(built[runtimeName], []byte("self.release = 2;\n"))
	built[wasmName] = slices.Concat(built[wasmName], []byte{0, 2, 1, '2'}) // an empty custom section
	if built[wasmName+".gz"], err = gzipped(built[wasmName]); err != nil {
		return nil, err
	}
	delete(built, wasmName+".br") // too slow to make again
	return assemble(built)
})

func gzipped(content []byte) ([]byte, error) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(content)
	err = errors.Join(err, writer.Close())
	return packed.Bytes(), err
}

// nextVersion is the same site as a later release, with another wasm. Its script also sets window.release.
func nextVersion(t testing.TB) *Site {
	t.Helper()
	site, err := assembleNextOnce()
	must(t, err)
	return site
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// host is a loopback server that logs its requests and whose content can be swapped.
type host struct {
	*httptest.Server
	mutex    sync.Mutex
	handler  http.Handler
	requests []string
	sent     atomic.Int64 // bytes of all the bodies
}

type countingWriter struct {
	http.ResponseWriter
	count *atomic.Int64
}

func (w countingWriter) Write(part []byte) (int, error) {
	n, err := w.ResponseWriter.Write(part)
	w.count.Add(int64(n))
	return n, err
}

func (w countingWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func newHost(t testing.TB, handler http.Handler) *host {
	h := &host{handler: handler}
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mutex.Lock()
		h.requests = append(h.requests, r.URL.Path)
		handler := h.handler
		h.mutex.Unlock()
		handler.ServeHTTP(countingWriter{w, &h.sent}, r)
	}))
	t.Cleanup(h.stop)
	return h
}

func (h *host) stop() {
	h.CloseClientConnections()
	h.Close()
}

func (h *host) serve(handler http.Handler) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.handler = handler
}

// fetches counts the requests for paths with the given ending.
func (h *host) fetches(suffix string) (count int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, request := range h.requests {
		if strings.HasSuffix(request, suffix) {
			count++
		}
	}
	return count
}

// subPath is where plainHost puts the site.
const subPath = "/some/one's%20site/mahjong/"

// plainHost exports the site and serves it like the worst static host: at a
// sub-path, uncompressed, uncacheable, with a wrong type for the wasm, and with
// index.html redirected to its folder.
func plainHost(t testing.TB, site *Site) http.Handler {
	t.Helper()
	folder := t.TempDir()
	must(t, site.Export(path.Join(folder, strings.ReplaceAll(subPath, "%20", " "))))
	must(t, os.WriteFile(path.Join(folder, "blog.html"), []byte("<!doctype html><title>Blog</title>"), 0o644))
	files := http.FileServer(http.Dir(folder))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if path.Ext(r.URL.Path) == ".wasm" {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		files.ServeHTTP(w, r)
	})
}

// intercept answers the requests for one kind of file itself.
func intercept(extension string, special http.HandlerFunc, rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == extension {
			special(w, r)
		} else {
			rest.ServeHTTP(w, r)
		}
	})
}

// interceptFiles answers the requests for the files whose names fit a pattern itself.
func interceptFiles(pattern string, special http.HandlerFunc, rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fits, _ := path.Match(pattern, path.Base(r.URL.Path)); fits {
			special(w, r)
		} else {
			rest.ServeHTTP(w, r)
		}
	})
}

// errorPage is what some hosts send for any file that they lack, and let the browser keep.
func errorPage(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	fmt.Fprint(w, "<!doctype html><title>Back soon</title>")
}

func hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func unavailable(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "down", http.StatusServiceUnavailable)
}

// fileEnding returns the name and content of the site's one file with that ending.
func (s *Site) fileEnding(t testing.TB, suffix string) (string, []byte) {
	t.Helper()
	for _, name := range sortedNames(s.files) {
		if strings.HasSuffix(name, suffix) {
			return name, bytes.Clone(s.files[name])
		}
	}
	t.Fatalf("the site has no %s", suffix)
	return "", nil
}
