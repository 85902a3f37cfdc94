//go:build !js

package web

import (
	"net/http"
	"testing"
)

func TestTapsBeforeTheWasmAreKept(t *testing.T) {
	b, site := newTab(t), realSite(t)
	_, wasm := site.fileEnding(t, ".wasm")
	rest := make(chan struct{})
	h := newHost(t, intercept(".wasm", func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(wasm[:len(wasm)/2+1])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-rest:
			_, _ = w.Write(wasm[len(wasm)/2+1:])
		case <-r.Context().Done():
		}
	}, site.Handler()))

	b.begin(h.URL + "/#hand=55p123456789s&rules=sichuan&lang=zh-Hans")
	b.expect(`all("progress")[0].value.toFixed(2)`, "0.50")
	b.says(".loading", "正在加载")
	const key = `JSON.stringify(all('[data-key="5s"]')[0].getBoundingClientRect())`
	place := evaluate[string](b, key)
	b.expect(`all("[data-key]").length`, "28")
	b.tapKeys("3927p") // one too many
	b.tap(`[data-tile="9p"]`)
	b.holds("2355p123456789s")
	b.expect(isReady, "false")

	close(rest)
	b.waitsFor("14p")
	b.expect(key, place)
	b.reload()
	b.holds("2355p123456789s")
}

func TestAFailedLoadCanBeRetried(t *testing.T) {
	b, site := newTab(t), realSite(t)
	for _, failures := range []int{1, 2} {
		h := newHost(t, intercept(".wasm", unavailable, site.Handler()))
		b.begin(h.URL)
		b.says(".load-failed", "could not be loaded")
		b.tapKeys("5z")
		if failures == 2 {
			b.press("Try again")
			b.until(`performance.getEntriesByType("resource").filter((e) => e.name.endsWith(".wasm")).length == 2`)
			b.says(".load-failed", "could not be loaded")
		}
		h.serve(site.Handler())
		b.press("Try again")
		b.waitsFor("5z")
	}
}

func TestACrashIsShown(t *testing.T) {
	const broken = `() => { throw new Error("broken") }`
	for when, crash := range map[string]func(b *tab){
		"while drawing": func(b *tab) {
			b.run(`tingpaiHost.settle = ` + broken)
			b.tapKeys("5z")
		},
		// Both clicks are in one script, so the timer for the first one's frame outlives the program.
		"with a timer pending": func(b *tab) {
			b.run(`all('[data-key="5z"]')[0].click(); tingpaiHost.setAddress = ` + broken + `; all('[data-key="1m"]')[0].click()`)
		},
		"under an open sheet": func(b *tab) {
			b.tapKeys("5z")
			b.tap(".rules-button")
			b.run(`tingpaiHost.settle = ` + broken)
			b.tap(`[data-preset="mcr"]`)
		},
	} {
		t.Run(when, func(t *testing.T) {
			b, _ := visit(t, "hand=5z")
			b.expectedError = "Go program has already exited"
			b.says(".offline", "Works offline")
			crash(b)
			b.says(".load-failed", "could not be loaded")
			b.tapKeys("9s") // goes nowhere, and must do no harm
			b.press("Try again")
			b.until(isReady)
			b.holds("55z")
		})
	}
}
