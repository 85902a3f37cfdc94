//go:build !js

package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/tingpai/tingpai/engine"
)

// otherMachine is a name that the browser resolves to loopback but does not trust as it.
const otherMachine = "tingpai.test"

// lacking skips a test for want of a tool, or fails it where skipping is not allowed.
func lacking(t testing.TB, tool string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is missing; run make test", tool)
	}
	t.Skipf("%s is missing; run make test", tool)
}

func findChrome(t testing.TB) string {
	t.Helper()
	for _, name := range []string{os.Getenv("TINGPAI_CHROME"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	lacking(t, "Chrome or Chromium")
	return ""
}

// tab is a phone's browser, with a profile of its own.
type tab struct {
	t     testing.TB
	ctx   context.Context
	close func()

	// expectedError, if set, is the one uncaught error that is no fault.
	expectedError string
}

// helpers is run in every document before its own scripts.
const helpers = `
	window.all = (selector) => [...document.querySelectorAll(selector)];
	window.values = (name, within = "") => all(within + " [" + name + "]").map((e) => e.getAttribute(name)).join(" ");
	window.layers = (tile) => [...getComputedStyle(tile).backgroundImage.matchAll(/url\("(.*?)"\)/g)].map((match) => match[1]);
	window.clicks = 0;
	addEventListener("click", (event) => {
		clicks++;
		window.lastClick = event;
		window.lastRepeater = event.target.closest("[data-repeats]");
	}, true);
	// The page answers a tap at once and draws it in a later frame, after which it settles.
	window.undrawn = false;
	let host;
	Object.defineProperty(window, "tingpaiHost", {configurable: true, get: () => host, set(real) {
		const {setAddress, settle} = host = real;
		host.setAddress = (...given) => (undrawn = true, setAddress(...given));
		host.settle = (...given) => (undrawn = false, settle(...given));
	}});`

func newTab(t testing.TB, flags ...chromedp.ExecAllocatorOption) *tab {
	t.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], flags, []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findChrome(t)),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP "+otherMachine+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	})
	ctx, cancelTimeout := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, cancelBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, cancelTab := chromedp.NewContext(ctx)
	b := &tab{t: t, ctx: ctx, close: func() { cancelTab(); cancelBrowser(); cancelTimeout() }}
	t.Cleanup(b.close)
	b.watchForFaults()
	b.resize(360, 560)
	b.speak("en-US")
	b.beforeScripts(helpers)
	return b
}

// watchForFaults fails any test in which the page throws or contacts another host.
func (b *tab) watchForFaults() {
	var mutex sync.Mutex
	var faults []string
	must(b.t, chromedp.Listen(b.ctx, func(event any) {
		mutex.Lock()
		defer mutex.Unlock()
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			if thrown := event.ExceptionDetails; thrown.Exception != nil {
				faults = append(faults, "uncaught: "+thrown.Exception.Description)
			}
		case *network.EventRequestWillBeSent:
			if u, err := url.Parse(event.Request.URL); err == nil && !slices.Contains([]string{"", "127.0.0.1", otherMachine}, u.Hostname()) {
				faults = append(faults, "contacted "+u.Host)
			}
		}
	}))
	b.t.Cleanup(func() {
		mutex.Lock()
		defer mutex.Unlock()
		for _, fault := range faults {
			if b.expectedError == "" || !strings.Contains(fault, b.expectedError) {
				b.t.Error(fault)
			}
		}
	})
}

// visit serves the real site and opens it with a fragment.
func visit(t *testing.T, fragment string) (*tab, *host) {
	t.Helper()
	b := newTab(t)
	h := newHost(t, realSite(t).Handler())
	b.open(h.URL + "/#" + fragment)
	return b, h
}

func command[P, R any](b *tab, c cdp.Command[P, R], parameters P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, c, parameters)
	must(b.t, err)
	return result
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, actions...))
}

func (b *tab) resize(width, height int64) {
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

const androidChrome = "Mozilla/5.0 (Linux; Android 10; CUBOT X30) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0 Mobile Safari/537.36"

// speak sets the browser's language. The phone is a CUBOT, which go-app's own
// loader takes for a robot.
func (b *tab) speak(language string) {
	command(b, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: androidChrome, AcceptLanguage: language})
}

func (b *tab) beforeScripts(source string) {
	command(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
}

// begin starts loading a page afresh, even if only the fragment differs.
func (b *tab) begin(address string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"))
	if result := command(b, page.Navigate, page.NavigateParams{URL: address}); result.ErrorText != "" {
		b.t.Fatalf("opening %s: %s", address, result.ErrorText)
	}
}

const isReady = `document.documentElement.hasAttribute("data-ready")`

func (b *tab) open(address string) {
	b.t.Helper()
	b.begin(address)
	b.until(isReady)
}

func (b *tab) reload() {
	b.t.Helper()
	b.do(chromedp.Reload())
	b.until(isReady)
}

func evaluate[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (b *tab) run(script string) {
	b.t.Helper()
	evaluate[chromedp.Void](b, script)
}

// patience is how long the page may take over one step on a busy machine.
const patience = 30 * time.Second

// await polls an expression, as a string, until it is accepted.
func (b *tab) await(expression, wanted string, accept func(string) bool) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	last := "unanswered (is the page frozen?)"
	for ; ctx.Err() == nil; time.Sleep(15 * time.Millisecond) {
		got, err := chromedp.Run(ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
		switch {
		case err == nil && accept(got):
			return
		case err == nil:
			last = strconv.Quote(got)
		case ctx.Err() == nil:
			last = "an error (" + err.Error() + ")"
		}
	}
	b.t.Fatalf("%s is %s, want %s", expression, last, wanted)
}

func (b *tab) expect(expression, want string) {
	b.t.Helper()
	b.await(expression, fmt.Sprintf("%q", want), func(got string) bool { return got == want })
}

func (b *tab) until(condition string) {
	b.t.Helper()
	b.expect("Boolean(await ("+condition+"))", "true")
}

func quoted(text string) string {
	literal, _ := json.Marshal(text)
	return string(literal)
}

// says waits for an element to show some text.
func (b *tab) says(selector, part string) {
	b.t.Helper()
	b.await("all("+quoted(selector)+").filter((e) => e.checkVisibility()).map((e) => e.innerText).join(' | ')",
		fmt.Sprintf("it to contain %q", part), func(got string) bool { return strings.Contains(got, part) })
}

func tilesOf(t testing.TB, notation string) (ids []string) {
	t.Helper()
	tiles, err := engine.ParseTiles(notation)
	must(t, err)
	for _, tile := range tiles {
		ids = append(ids, tile.String())
	}
	return ids
}

func (b *tab) holds(notation string) {
	b.t.Helper()
	b.expect(`values("data-tile", "[data-hand]")`, strings.Join(tilesOf(b.t, notation), " "))
}

func (b *tab) shanten(want string) {
	b.t.Helper()
	b.expect(`values("data-shanten")`, want)
}

func (b *tab) waitsFor(notation string) {
	b.t.Helper()
	b.shanten("0")
	b.expect(`values("data-wait").split(" ").sort().join(" ")`, strings.Join(slices.Sorted(slices.Values(tilesOf(b.t, notation))), " "))
}

type point struct{ X, Y float64 }

// aim finds where to touch an element, and makes sure that nothing covers it.
func (b *tab) aim(element string) point {
	b.t.Helper()
	b.until(element)
	return evaluate[point](b, `(() => {
		const element = `+element+`;
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect(), X = box.x + box.width / 2, Y = box.y + box.height / 2;
		if (!element.contains(document.elementFromPoint(X, Y))) throw new Error("it is covered");
		return {X, Y};
	})()`)
}

// touch taps an element with a finger and lets the page draw. It waits out the
// guard against double taps, except on a control that takes them.
func (b *tab) touch(element string) {
	b.t.Helper()
	// A tap that reloads the page restarts the count, so the document is part of the mark.
	const mark = `performance.timeOrigin + "/" + window.clicks`
	at, before := b.aim(element), evaluate[string](b, mark)
	if !evaluate[bool](b, `(`+element+`).closest("[data-repeats]") === (window.lastRepeater ?? false)`) {
		b.untilSingle(at)
	}
	b.do(chromedp.TapXY(at.X, at.Y))
	b.until(mark + " != " + quoted(before) + " && " + isDrawn)
}

// isDrawn is true once the page shows every action that it has taken, or has stopped.
const isDrawn = `(!undrawn || !` + isReady + `)`

// untilSingle waits until a tap at a point would not be the second half of a double tap.
func (b *tab) untilSingle(at point) {
	b.t.Helper()
	b.until(fmt.Sprintf(`!window.lastClick || performance.now() - lastClick.timeStamp >
		(document.elementFromPoint(%[1]f, %[2]f)?.closest(".danger, .careful") ? 920 : 420) ||
		Math.hypot(lastClick.clientX - %[1]f, lastClick.clientY - %[2]f) > 26`, at.X, at.Y))
}

func (b *tab) tap(selector string) {
	b.t.Helper()
	b.touch("all(" + quoted(selector) + ")[0]")
}

// press taps the visible button that has the given text or name.
func (b *tab) press(label string) {
	b.t.Helper()
	b.touch(`all(all("dialog[open]").length ? "dialog button" : "button")
		.find((e) => e.checkVisibility({visibilityProperty: true}) && [e.innerText.trim(), e.ariaLabel].includes(` + quoted(label) + `))`)
}

func (b *tab) tapKeys(notation string) {
	b.t.Helper()
	for _, id := range tilesOf(b.t, notation) {
		b.tap(`[data-key="` + id + `"]`)
	}
}

func (b *tab) chooseRules(id string) {
	b.t.Helper()
	b.tap(".rules-button")
	b.tap(`[data-preset="` + id + `"]`)
}
