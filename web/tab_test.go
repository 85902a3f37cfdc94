//go:build !js

package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/tingpai/tingpai/engine"
)

// tab is a phone's browser.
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
	window.arrivals = 0;
	window.goingBack = false;
	addEventListener("popstate", () => (arrivals++, goingBack = false));
	history.back = () => (goingBack = true, History.prototype.back.call(history));
	// The page sets its address when it takes an action, and settles once that is drawn.
	window.undrawn = false;
	let host;
	Object.defineProperty(window, "tingpaiHost", {configurable: true, get: () => host, set(real) {
		const {setAddress, settle} = host = real;
		host.setAddress = (...given) => (undrawn = true, setAddress(...given));
		host.settle = (...given) => (undrawn = false, settle(...given));
	}});`

// newTab starts a browser for one test. That is needed for flags, to install
// the page, to read the clipboard and to time anything; otherwise see privateTab.
func newTab(t testing.TB, flags ...chromedp.ExecAllocatorOption) *tab {
	t.Helper()
	if _, timed := t.(*testing.B); !timed {
		flags = slices.Concat(thrift, flags)
	}
	ctx, quit := newBrowser(findChrome(t), flags)
	return asPhone(ctx, t, quit)
}

// privateTab has storage, caches and workers of its own in a browser that tests share.
func privateTab(t testing.TB) *tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(sharedBrowser(t), chromedp.WithNewBrowserContext())
	return asPhone(ctx, t, cancel)
}

func asPhone(ctx context.Context, t testing.TB, closeTab func()) *tab {
	t.Helper()
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	b := &tab{t: t, ctx: ctx, close: func() { closeTab(); cancel() }}
	t.Cleanup(b.close)
	b.watchForFaults()
	command(b, css.Disable, cdp.Empty{}) // chromedp has every style sheet parsed again for it
	// Otherwise another test's window would take the focus.
	command(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.emulate(360, 560)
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
	b := privateTab(t)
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

func (b *tab) emulate(width, height int64) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// resize waits for the next frame too, which is when a page hears of its new size.
func (b *tab) resize(width, height int64) {
	b.t.Helper()
	b.emulate(width, height)
	b.until(fmt.Sprintf("screen.width == %d && screen.height == %d && new Promise(requestAnimationFrame)", width, height))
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

// untilHistoryRests waits for the step back that shuts a layer, which would cancel another navigation.
func (b *tab) untilHistoryRests() {
	b.t.Helper()
	b.until("!window.goingBack")
}

// arrive waits until the page has heard of a move in the history, or another page has come.
func (b *tab) arrive(move func()) {
	b.t.Helper()
	const mark = `performance.timeOrigin + "/" + window.arrivals`
	b.untilHistoryRests()
	before := evaluate[string](b, mark)
	move()
	b.until(mark + " != " + quoted(before))
}

// follow opens a link in the page that is already running.
func (b *tab) follow(fragment string) {
	b.t.Helper()
	b.arrive(func() { b.run("location.hash = " + quoted(fragment)) })
}

// begin starts loading a page afresh, even if only the fragment differs.
func (b *tab) begin(address string) {
	b.t.Helper()
	if evaluate[bool](b, `location.href != "about:blank"`) {
		b.untilHistoryRests()
		b.do(chromedp.Navigate("about:blank"))
	}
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
	b.untilHistoryRests()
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
func patience() time.Duration {
	if testing.Short() {
		return 20 * time.Second
	}
	return time.Minute
}

// poll tries a condition until it holds, or until patience runs out.
func (b *tab) poll(holds func(context.Context) bool) bool {
	ctx, cancel := context.WithTimeout(b.ctx, patience())
	defer cancel()
	ticker := time.NewTicker(20 * time.Millisecond)
	defer ticker.Stop()
	for !holds(ctx) {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return false
		}
	}
	return true
}

// isDrawn is true once the page shows every action that it has taken, or has stopped.
const isDrawn = `(!window.undrawn || !` + isReady + `)`

// await polls an expression, as a string, until it is accepted. It reads only a
// page that is drawn, so that the frame before an action cannot satisfy it.
func (b *tab) await(expression, wanted string, accept func(string) bool) {
	b.t.Helper()
	read := chromedp.Evaluate[[]string]("(async () => "+isDrawn+" ? [String(await ("+expression+"))] : [])()", chromedp.EvalAwaitPromise)
	last := "unanswered (is the page frozen?)"
	if !b.poll(func(ctx context.Context) bool {
		got, err := chromedp.Run(ctx, read)
		switch {
		case err == nil && len(got) == 0:
			last = "not drawn"
		case err == nil:
			last = strconv.Quote(got[0])
			return accept(got[0])
		case ctx.Err() == nil:
			last = "an error (" + err.Error() + ")"
		}
		return false
	}) {
		b.t.Fatalf("%s is %s, want %s", expression, last, wanted)
	}
}

// isFinished is true once the scores and chances have come, which may revise the first answer.
const isFinished = `!document.querySelector('[aria-busy="true"]')`

func onceFinished(expression string) string {
	return isFinished + " ? (" + expression + `) : Promise.reject("the page is still working")`
}

// expect waits for a value on the finished page.
func (b *tab) expect(expression, want string) {
	b.t.Helper()
	b.await(onceFinished(expression), strconv.Quote(want), func(got string) bool { return got == want })
}

func (b *tab) until(condition string) {
	b.t.Helper()
	b.await("Boolean(await ("+condition+"))", "true", func(got string) bool { return got == "true" })
}

func quoted(text string) string {
	literal, _ := json.Marshal(text)
	return string(literal)
}

// says waits for an element of the finished page to show some text.
func (b *tab) says(selector, part string) {
	b.t.Helper()
	b.await(onceFinished("all("+quoted(selector)+").filter((e) => e.checkVisibility()).map((e) => e.innerText).join(' | ')"),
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
