//go:build blogs && !js

package web

import (
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// The snippets and posts are those of docs/hosting.md. "make blogs" runs this.
func TestBlogs(t *testing.T) {
	shortcodes, posts := documented(t, "go-html-template"), documented(t, "markdown")
	const head = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">`
	for _, c := range []struct {
		command              []string
		files                map[string][]byte
		export, output, page string
	}{
		{[]string{"hugo"}, map[string][]byte{
			"config.toml":                     []byte(`baseURL = "https://example.org/blog/"`),
			"layouts/_default/single.html":    []byte(head + "{{ .Content }}"),
			"layouts/shortcodes/tingpai.html": shortcodes[0],
			"layouts/shortcodes/tiles.html":   shortcodes[1],
			"content/posts/waits.md":          slices.Concat([]byte("---\ntitle: Waits\n---\n"), posts[0]),
		}, "static/mahjong", "public", "posts/waits/"},
		{[]string{"jekyll", "build"}, map[string][]byte{
			"_config.yml":                []byte("baseurl: /blog"),
			"_layouts/post.html":         []byte(head + "{{ content }}"),
			"_includes/tingpai.html":     documented(t, "liquid")[0],
			"_posts/2020-01-02-waits.md": slices.Concat([]byte("---\nlayout: post\n---\n"), posts[1]),
		}, "mahjong", "_site", "2020/01/02/waits.html"},
	} {
		t.Run(c.command[0], func(t *testing.T) {
			folder := t.TempDir()
			must(t, writeTree(folder, c.files))
			must(t, realSite(t).Export(filepath.Join(folder, c.export)))
			build := exec.Command(c.command[0], c.command[1:]...)
			build.Dir = folder
			if output, err := build.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
			b := openPost(t, filepath.Join(folder, c.output), c.page, "2, 3 of Characters; East wind")
			b.expect(`[frame(0).querySelectorAll(".laid .tile").length, frame(1).querySelectorAll("[data-wait]").length]`, "13,2")
			b.run(`frame(2).querySelector('[data-option="5z"]').click()`)
			b.run(`frame(2).querySelector("[data-check]").click()`)
			b.expect(`frame(2).querySelector("[data-explanation]").innerText + results`, "Winds & dragons: I'd let the white go.right:5z")
			must(t, writeTree(t.ArtifactDir(), map[string][]byte{"post.png": b.screenshot()}))
		})
	}
}
