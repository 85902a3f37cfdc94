//go:build !js

package web

import (
	"net/http"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

// inFrame is the document of one of a post's frames, which are of its own origin.
const inFrame = `window.frame = (n) => all("iframe")[n].contentDocument;
	window.results = [];
	addEventListener("message", ({data}) => data.type == "tingpai:quiz" && results.push(data.result + ":" + data.picked));`

// openPost serves a folder under a sub-path, and waits until a page of it has its tiles, and frames that fit.
func openPost(t *testing.T, folder, page, tiles string) *tab {
	t.Helper()
	b := privateTab(t)
	b.beforeScripts(inFrame)
	b.resize(390, 1400)
	b.begin(newHost(t, http.StripPrefix("/blog", http.FileServer(http.Dir(folder)))).URL + "/blog/" + page)
	b.expect(drawnTiles, tiles)
	b.until(`all("iframe").every((f, n) => frame(n).querySelector("[data-ready] [data-tile]") && f.height == Math.ceil(frame(n).documentElement.getBoundingClientRect().height))`)
	return b
}

func TestTheDocumentedPost(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	must(t, realSite(t).Export(filepath.Join(folder, "mahjong")))
	must(t, writeTree(folder, map[string][]byte{"post.html": documented(t, "html")[0]}))
	b := openPost(t, folder, "post.html", "2, 2, 2, 3 of Characters")
	const paper = `getComputedStyle(frame(1).querySelector(".article")).backgroundColor`
	light := evaluate[string](b, paper)
	command(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	b.until(paper + " != " + quoted(light))

	click := func(selector string) {
		t.Helper()
		b.until(`frame(1).querySelector(` + quoted(selector) + `)`)
		b.run(`frame(1).querySelector(` + quoted(selector) + `).click()`)
	}
	b.expect(`frame(1).documentElement.outerHTML.includes("22 and 23")`, "false")
	for _, selector := range []string{`[data-option="1m"]`, "[data-check]:not([aria-disabled=true])", ".outcome + .buttons button", "[data-reveal]"} {
		click(selector)
	}
	b.expect(`frame(1).querySelector("[data-explanation]").innerText + results.join(" ")`, "Try it as 22 and 23.wrong:1m shown:")
}

func TestAnAuthorsQuizIsTextAndMarksByTheirAnswer(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "embed=1&view=quiz&hand=123m456p789s11235z&answer=1z&explanation=%3Cimg+src%3Dx%3E%0Aso")
	b.tap(`[data-option="1z"]`)
	b.tap("[data-check]")
	b.says(".marking", "Right")
	b.expect(`all("[data-explanation]")[0].innerText + all("img").length`, "<img src=x>\nso0")
	b.follow("embed=1&view=quiz&hand=123m456p789s11235z&answer=7z")
	b.says(".problem", "cannot pick")
}
