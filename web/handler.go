package web

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

// contentTypes does not rely on the system's table, which often lacks the wasm
// and the manifest.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".ts":          "text/plain; charset=utf-8",
	".json":        "application/json",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	".gz":          "application/gzip",
}

// Handler serves the site from memory, compressed where the client accepts it.
func (s *Site) Handler() http.Handler {
	etags := map[string]string{}
	for name, content := range s.files {
		etags[name] = strconv.Quote(digest(content)[:16])
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			header.Set("Allow", "GET, HEAD")
			http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
			return
		}
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), indexName)
		if s.files[name] == nil {
			http.NotFound(w, r)
			return
		}
		header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Access-Control-Allow-Origin", "*") // a sandboxed frame fetches the wasm from no origin
		header.Set("Vary", "Accept-Encoding")
		header.Set("Cache-Control", "no-cache")
		if stamped.MatchString(name) {
			header.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		response := fileResponse{ResponseWriter: w}
		// Several ranges come in a multipart body, which is not itself compressed.
		multipart := strings.Contains(r.Header.Get("Range"), ",")
		for _, encoding := range encodings {
			if !multipart && s.files[name+encoding.suffix] != nil && accepts(r, encoding.name) {
				name += encoding.suffix
				response.encoding = encoding.name
				break
			}
		}
		header.Set("ETag", etags[name])
		http.ServeContent(response, r, "", time.Time{}, bytes.NewReader(s.files[name]))
	})
}

// fileResponse settles the headers that depend on the status. ServeContent is
// not told of the encoding, or it would leave the length out.
type fileResponse struct {
	http.ResponseWriter
	encoding string
}

func (f fileResponse) WriteHeader(status int) {
	switch {
	case status >= http.StatusBadRequest:
		f.Header().Set("Cache-Control", "no-store") // a refusal must not be kept in the file's place
	case status != http.StatusNotModified && f.encoding != "":
		f.Header().Set("Content-Encoding", f.encoding)
	}
	f.ResponseWriter.WriteHeader(status)
}

func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(strings.Join(r.Header.Values("Accept-Encoding"), ","), ",") {
		name, weight, weighted := strings.Cut(strings.ToLower(strings.ReplaceAll(offer, " ", "")), ";q=")
		if name == encoding {
			q, err := strconv.ParseFloat(weight, 64)
			return !weighted || err == nil && q > 0
		}
	}
	return false
}
