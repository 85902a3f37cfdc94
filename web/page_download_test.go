//go:build !js

package web

import (
	"net/http"
	"strings"
	"testing"
)

// The budget of a first visit or an update, on any host that has the .gz. One that compresses nothing sends the page's own text whole.
const mostSent, mostSentPlain = 2_000_000, 2_200_000

func TestDownloadBudgetOnEveryKindOfHost(t *testing.T) {
	skipIfQuicklyCompressed(t)
	site := realSite(t)
	ours, atSubPath := site.Handler(), plainHost(t, site)
	plain := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.URL.Path = strings.ReplaceAll(subPath, "%20", " ") + r.URL.Path[1:]
		atSubPath.ServeHTTP(w, r)
	})
	gzipOnly := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set("Accept-Encoding", "gzip")
		ours.ServeHTTP(w, r)
	})
	labelled := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		plain.ServeHTTP(w, r)
	}
	// It stands for a link that is too slow to bring much before the page changes its mind.
	headersOnly := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/wasm")
		_ = http.NewResponseController(w).Flush()
		hang(w, r)
	}
	b := newTab(t)
	for _, c := range []struct {
		name          string
		handler       http.Handler
		whole, packed int // requests
		compressed    bool
	}{
		{"brotli", ours, 1, 0, true},
		{"gzip, as GitHub Pages", gzipOnly, 1, 0, true},
		{"nothing", plain, 0, 1, true},
		{"nothing, and calls .gz an encoding", intercept(".gz", labelled, plain), 0, 1, true},
		{"only text", intercept(".wasm", headersOnly, gzipOnly), 1, 1, true},
		{"nothing, and lacks the .gz", intercept(".gz", http.NotFound, plain), 1, 1, false},
		{"nothing, and has a page for the .gz", intercept(".gz", errorPage, plain), 1, 1, false},
	} {
		h := newHost(t, c.handler)
		b.open(h.URL)
		b.says(".offline", "Works offline")
		whole, packed, sent := h.fetches(".wasm"), h.fetches(".wasm.gz"), h.sent.Load()
		t.Logf("a host that compresses %s sent %d bytes", c.name, sent)
		most := int64(mostSent)
		if c.whole == 0 { // the page saw that nothing is compressed
			most = mostSentPlain
		}
		if whole != c.whole || packed != c.packed || c.compressed && sent > most {
			t.Errorf("a host that compresses %s was asked %d times for the wasm and %d for its .gz, and sent %d bytes", c.name, whole, packed, sent)
		}
	}
}
