//go:build !js

package web

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// slowHost sends half of the wasm, and the rest when that is called for.
func slowHost(t *testing.T) (h *host, finish func()) {
	site, rest := realSite(t), make(chan struct{})
	_, wasm := site.fileEnding(t, ".wasm")
	return newHost(t, intercept(".wasm", func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(wasm[:len(wasm)/2+1])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-rest:
			_, _ = w.Write(wasm[len(wasm)/2+1:])
		case <-r.Context().Done():
		}
	}, intercept(".gz", http.NotFound, site.Handler()))), func() { close(rest) }
}

func TestTapsBeforeTheWasmAreKept(t *testing.T) {
	b := newTab(t)
	h, finish := slowHost(t)
	b.speak("fr,zh-HK,en")
	b.begin(h.URL)
	b.expect(`all("progress")[0].value.toFixed(2)`, "0.50")
	b.says(".loading", "正在載入")
	const key = `JSON.stringify(all('[data-key="5s"]')[0].getBoundingClientRect())`
	place := evaluate[string](b, key)
	b.tapKeys("55555s239p1234567z1m") // a fifth copy, and a fifteenth tile
	b.tap(`[data-tile="9p"]`)
	b.holds("23p5555s1234567z")
	b.expect(isReady, "false")

	finish()
	b.until(isReady)
	b.holds("23p5555s1234567z")
	b.expect("document.documentElement.lang", "zh-Hant")
	b.expect(key, place)
	b.reload()
	b.holds("23p5555s1234567z")
}

func TestTheShellShowsNothingOfAGameThatItHasNotRead(t *testing.T) {
	const game = "hand=55p123456s[777s]&rules=sichuan&wild=9m&void=m"
	for name, c := range map[string]struct{ link, saved string }{
		"linked": {link: "/#" + game},
		"saved":  {saved: `if (location.host) localStorage.tingpai ??= "v=1&` + game + `"`},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			h, finish := slowHost(t)
			b.beforeScripts(c.saved)
			b.begin(h.URL + c.link)
			b.says(".loading", "Loading")
			b.expect(`all(".rules-button, .hand, .facts *, .tool").some((e) => e.checkVisibility({visibilityProperty: true}))`, "false")
			b.tapKeys("239p")
			b.tap(`.tapped [data-tile="9p"]`)
			b.expect(`values("data-tile")`, "2p 3p")
			finish()
			b.waitsFor("14p9m")
			b.says(".rules-button", "Sichuan")
		})
	}
}

func TestTypingBeforeTheWasmIsKept(t *testing.T) {
	b := newTab(t)
	for _, typed := range [][2]string{{"23m5", "5p" + kb.Enter}, {"23m55p" + kb.Enter, ""}} {
		h, finish := slowHost(t)
		b.begin(h.URL)
		b.says(".loading", "Loading")
		b.do(chromedp.KeyEvent(typed[0]))
		b.until(`all("#field")[0].checkVisibility()`)
		finish()
		b.until(isReady)
		b.do(chromedp.KeyEvent(typed[1]))
		b.until(`!all("#field")[0].checkVisibility()`)
		b.waitsFor("14m")
	}
}

func TestATapAfterTypingBeforeTheWasmIsKept(t *testing.T) {
	b := newTab(t)
	h, finish := slowHost(t)
	b.begin(h.URL)
	b.says(".loading", "Loading")
	b.do(chromedp.KeyEvent("23m5p" + kb.Enter))
	b.tapKeys("5p")
	finish()
	b.until(isReady)
	b.holds("23m55p")
}

func TestAMissingScriptOrStylesheetCanBeRetried(t *testing.T) {
	b, site := newTab(t), withPolicy(realSite(t).Handler())
	b.beforeScripts(countViolations)
	for _, c := range []struct {
		files  string
		answer http.HandlerFunc
	}{{"app.*.js", errorPage}, {"app.*.js", hang}, {"*.js", unavailable}, {"*.css", unavailable}} {
		b.expectedError = "Unexpected token '<'"
		h := newHost(t, withPolicy(interceptFiles(c.files, c.answer, site)))
		b.begin(h.URL + "/#hand=23m55p")
		b.says("#rescue", "has not loaded")
		b.says("#rescue", "还没加载")
		b.expect("violations", "0")
		h.serve(site)
		b.press("重试 Try again")
		b.waitsFor("14m")
		b.until(`!all("#rescue")[0].checkVisibility()`)
	}
}

func TestAStalledWasmCanBeRetried(t *testing.T) {
	b, site := newTab(t), withPolicy(realSite(t).Handler())
	// The test says when the page's patience has run out.
	b.beforeScripts(`const wait = setTimeout;
		window.setTimeout = (action, time, ...rest) => (time == 15000 && (window.tire = action), wait(action, time, ...rest))`)
	h := newHost(t, intercept(".wasm", hang, site))
	b.begin(h.URL)
	b.tapKeys("5z")
	b.run("tire()")
	b.says(".load-failed", "could not be loaded")
	h.serve(site)
	b.press("Try again")
	b.waitsFor("5z")

	h, finish := slowHost(t)
	b.begin(h.URL)
	b.expect(`all("progress")[0].value.toFixed(2)`, "0.50")
	b.run("tire()")
	b.says(".load-failed", "could not be loaded")
	finish() // it was only slow
	b.until(isReady + ` && !all(".failed").length`)
}

func TestLinksAsTheyArePassedAround(t *testing.T) {
	b := newTab(t)
	h := newHost(t, realSite(t).Handler())
	b.beforeScripts(`navigator.share = async ({url}) => { window.shared = url }`)
	b.open(h.URL + "/?fbclid=x#hand=23m55p&amp;rules=sichuan&amp;void=s")
	b.says(".rules-button", "Sichuan")
	b.press("Share")
	b.expect(`window.shared?.split("#")[0]`, h.URL+"/")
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
