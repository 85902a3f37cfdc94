//go:build !js

package web

import (
	"bytes"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// oldestScripting takes away what Safari 15.0 or Chromium 90 lacks, of all that a page like this might use.
const oldestScripting = `
	for (const [owner, names] of [
		[window, "structuredClone DecompressionStream BroadcastChannel requestIdleCallback reportError HTMLDialogElement"],
		[HTMLDialogElement.prototype, "show showModal close open"], [HTMLElement.prototype, "inert"],
		[Array.prototype, "at findLast findLastIndex toSorted toReversed with"], [String.prototype, "at"],
		[Object, "hasOwn groupBy"], [Promise, "withResolvers"], [AbortSignal, "timeout any"], [URL, "canParse"],
		[URLSearchParams.prototype, "size"], [Navigator.prototype, "wakeLock storage locks"], [Crypto.prototype, "randomUUID"],
		[ReadableStream.prototype, "pipeThrough pipeTo values"], [PerformanceResourceTiming.prototype, "encodedBodySize decodedBodySize"],
		[WebAssembly, "instantiateStreaming"],
	]) for (const name of names.split(" ")) delete owner[name];
	const supports = CSS.supports;
	CSS.supports = (...query) => !/dvh|cqw|:has|focus-visible/.test(query) && supports(...query);
	delete InputEvent.prototype.isComposing;`

// oldestStyling spoils what those browsers would not understand.
var oldestStyling = strings.NewReplacer("dvh", "unknown", "cqw", "unknown", "container-type", "unknown", "overscroll-behavior", "unknown",
	":has(", ":unknown(", ":focus-visible", ":unknown", "::backdrop", "::unknown", "aspect-ratio", "unknown", "accent-color", "unknown")

// oldestBrowser opens the page under the policy that docs/hosting.md gives, less the word that they do not know.
func oldestBrowser(t *testing.T) *tab {
	t.Helper()
	site := realSite(t)
	_, style := site.fileEnding(t, ".css")
	handler := intercept(".css", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/css")
		_, _ = oldestStyling.WriteString(w, string(style))
	}, site.Handler())
	b := newTab(t)
	b.beforeScripts(countViolations + "{" + oldestScripting + "}")
	b.open(newHost(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", strings.Replace(strictPolicy, "'wasm-unsafe-eval'", "'unsafe-eval'", 1))
		handler.ServeHTTP(w, r)
	})).URL)
	b.expect(`fetch("").then((r) => r.headers.get("Content-Security-Policy").slice(0, 18))`, "default-src 'none'")
	return b
}

func TestTheOldestBrowsersPlay(t *testing.T) {
	b := oldestBrowser(t)
	b.expect(`document.documentElement.style.getPropertyValue("--screen")`, "560px")
	b.tapKeys("23m55p")
	b.waitsFor("14m")
	b.chooseRules("mcr")
	b.says(".offline", "Works offline")
	b.until("!history.state.layer")
	b.reload()
	b.holds("23m55p")
	b.expect("violations", "0")

	const sheetIsOpen, focused = `all("dialog[open]").length == 1`, "document.activeElement.ariaLabel"
	b.run(`all("[aria-label=Settings]")[0].focus()`)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.expect(focused, "Close")
	b.expect(`all("dialog")[0].getBoundingClientRect().bottom + " " + all("main")[0].ariaHidden`, "560 true")
	b.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift)))
	b.expect("document.activeElement.innerText", "Save as a picture")
	b.do(chromedp.KeyEvent(kb.Tab))
	b.expect(focused, "Close")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.expect(sheetIsOpen, "false")
	b.expect(focused, "Settings")

	b.until("!history.state.layer")
	b.press("Settings")
	b.until(sheetIsOpen)
	b.do(chromedp.TapXY(150, 20)) // the backdrop, over the button for the rules
	b.expect(sheetIsOpen, "false")
	b.expect(`all("main")[0].ariaHidden`, "null")
}

func TestSafarisInputMethodAndTouches(t *testing.T) {
	b := newTab(t)
	b.beforeScripts(`delete InputEvent.prototype.isComposing;
		const listen = document.addEventListener;
		document.addEventListener = (type, ...rest) => (window.feelsTouches ||= type == "touchstart", listen.call(document, type, ...rest))`)
	b.open(newHost(t, realSite(t).Handler()).URL)
	b.expect("feelsTouches", "true") // or iOS never applies :active
	b.do(chromedp.KeyEvent("23m"))
	b.holds("23m")
	command(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "wu", SelectionStart: 2, SelectionEnd: 2})
	b.expect(`all("#field")[0].value + " " + undrawn + " " + all("#complaint")[0].innerText`, "23mwu false ")
	command(b, input.InsertText, input.InsertTextParams{Text: "五筒"})
	b.holds("23m5p")
	b.run(`all("#field")[0].dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", keyCode: 229, bubbles: true}))`)
	b.expect(`!undrawn && all("#field")[0].checkVisibility()`, "true")
}

func TestAnOlderBrowserIsToldSo(t *testing.T) {
	for name, lack := range map[string]string{
		"no WebAssembly": `delete window.WebAssembly`,
		"Safari 14":      `WebAssembly.validate = () => false`,
		"Chromium 85":    `delete Element.prototype.replaceChildren`,
	} {
		t.Run(name, func(t *testing.T) {
			b, h := newTab(t), newHost(t, withPolicy(realSite(t).Handler()))
			b.beforeScripts(lack)
			b.begin(h.URL)
			b.says("body", "This browser is too old")
			b.says("body", "浏览器版本太旧")
			b.expect(`all("button").some((e) => e.checkVisibility())`, "false")
		})
	}
}

// These cannot be taken from Chromium: the tests themselves use one, and the others change only the look.
func TestTheSiteAvoidsWhatTheOldestBrowsersLack(t *testing.T) {
	_, script := realSite(t).fileEnding(t, ".js")
	if bytes.Contains(script, []byte("checkVisibility")) {
		t.Error("the script uses checkVisibility")
	}
	_, style := realSite(t).fileEnding(t, ".css")
	for _, found := range regexp.MustCompile(`:has\(|aspect-ratio|accent-color|color-mix|light-dark|@container|@layer|subgrid|\d[sl]vh`).FindAll(style, -1) {
		t.Errorf("the stylesheet uses %s", found)
	}
	for _, list := range regexp.MustCompile(`[^{}]*:focus-visible[^{}]*`).FindAllString(string(style), -1) {
		if strings.Count(list, ":focus-visible") <= strings.Count(list, ",") {
			t.Errorf("all of %q is dropped without :focus-visible", list)
		}
	}
}

func TestTheScriptKeepsGosNotice(t *testing.T) {
	if _, script := realSite(t).fileEnding(t, ".js"); !bytes.Contains(script, []byte("The Go Authors. All rights reserved.")) {
		t.Error("it does not")
	}
}
