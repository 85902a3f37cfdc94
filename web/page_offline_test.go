//go:build !js

package web

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	esbuild "github.com/evanw/esbuild/pkg/api"
)

// install visits the site on a plain host and waits for the offline copy.
func install(t *testing.T) (*tab, *host) {
	t.Helper()
	b := newTab(t)
	h := newHost(t, plainHost(t, realSite(t)))
	b.open(h.URL + subPath)
	b.says(".offline", "Works offline")
	return b, h
}

const comeBack = `document.dispatchEvent(new Event("visibilitychange"))`

func TestOfflineAfterOneVisit(t *testing.T) {
	b, h := install(t)
	if fetches := h.fetches(".wasm") + h.fetches(".wasm.gz"); fetches != 1 {
		t.Errorf("the wasm was fetched %d times", fetches)
	}
	b.expect(`all(".notice").length`, "0") // a first visit is no update
	if faults := command(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors; len(faults) > 0 {
		t.Errorf("not installable: %s", faults[0].ErrorID)
	}
	b.expect(`fetch("manifest.webmanifest").then(async (r) => new URL((await r.json()).scope, r.url).pathname)`, subPath)

	h.stop()
	for _, link := range []string{"?q=23m55p", "index.html#hand=23m55p&rules=mcr&lang=zh-Hant", "index.html?utm=1&q=23m55p", "#hand=23m55p&embed=1"} {
		b.open(h.URL + subPath + link)
		b.waitsFor("14m")
		b.tapKeys("1m")
		b.shanten("-1")
		b.expect(`Promise.all(layers(all(".tile")[0]).map(async (url) => (await fetch(url)).status)).then((codes) => [...new Set(codes)])`, "200")
	}
}

func TestUpdatesAndTheOriginsOtherData(t *testing.T) {
	b := newTab(t)
	h := newHost(t, plainHost(t, realSite(t)))
	const theirs = `{"Value":1,"ExpiresAt":"2001-01-01T00:00:00Z"}` // go-app would delete this as expired
	b.begin(h.URL + "/blog.html")
	b.expect("document.title", "Blog")
	b.run(`localStorage.blog = ` + quoted(theirs) + `; caches.open("blog").then((c) => c.put("/post", new Response("kept")))`)
	b.open(h.URL + subPath)
	b.says(".offline", "Works offline")
	b.tapKeys("23m55p")

	next := plainHost(t, nextVersion(t))
	script, _ := nextVersion(t).fileEnding(t, ".js")
	for _, broken := range []http.Handler{
		interceptFiles(script, unavailable, next),
		interceptFiles(script, errorPage, next),
		interceptFiles(script, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(nextVersion(t).files[script][:9000]) }, next),
		interceptFiles("*.wasm*", errorPage, next),
	} {
		h.serve(broken)
		b.run(`window.attempt = undefined; navigator.serviceWorker.getRegistration().then((r) => {
			r.onupdatefound = () => { window.attempt = r.installing };
			` + comeBack + `
		})`)
		b.expect("window.attempt?.state", "redundant")
		b.expect(`all(".notice").length`, "0")
		b.run(`caches.keys().then((names) => caches.delete(names[2]))`) // what it did get, so that the next try needs every file
	}
	h.serve(intercept("", unavailable, intercept(".wasm", unavailable, intercept(".js", unavailable, next))))
	b.reload()
	b.waitsFor("14m")
	b.says(".offline", "Works offline")
	b.expect("window.release", "undefined")

	h.serve(next)
	h.sent.Store(0)
	b.run(comeBack)
	b.press("Later")
	b.expect(`all(".notice").length`, "0")
	if sent := h.sent.Load(); sent > mostSent {
		t.Errorf("the update took %d bytes", sent)
	}
	b.press("Settings")
	b.press("Update")
	b.expect("window.release", "2")
	b.waitsFor("14m")
	b.says(".offline", "Works offline")
	b.expect(`caches.keys().then((names) => names.map((name) => name.split(" ")[0]).sort())`, "blog,tingpai")
	b.expect(`caches.match("/post").then((r) => r.text())`, "kept")
	b.expect("localStorage.blog", theirs)
	h.stop()
	b.reload()
	b.expect("window.release", "2")
}

func TestAHangingNetworkDoesNotHideTheOfflineCopy(t *testing.T) {
	b, h := install(t)
	h.serve(http.HandlerFunc(hang))
	// Each visit leaves an update check unanswered for the next to meet.
	for range 3 {
		b.open(h.URL + subPath)
		b.says(".offline", "Works offline")
	}
	b.close() // the host cannot stop while the browser may still call it
}

func TestAnEmptiedCacheIsRefilled(t *testing.T) {
	b, h := install(t)
	b.run(`caches.keys().then((names) => caches.delete(names[0]))`)
	b.reload()
	b.says(".offline", "Works offline")
	h.stop()
	b.reload()
	b.tapKeys("5z")
	b.waitsFor("5z")
}

func TestBadCopiesMendThemselves(t *testing.T) {
	b, h := install(t)
	const eachFile = `caches.keys().then(([name]) => caches.open(name)).then(async (cache) => Promise.all((await cache.keys()).map(%s)))`
	b.run(fmt.Sprintf(eachFile, `(file) => cache.put(file, new Response("<!doctype html><title>Back soon</title>"))`))
	b.reload()
	b.says(".offline", "Works offline")
	b.expect(fmt.Sprintf(eachFile, `async (file) => (await (await cache.match(file)).text()).includes("Back soon") ? [file.url] : []`)+`.then((bad) => bad.flat())`, "")
	h.stop()
	b.reload()
	b.tapKeys("5z")
	b.waitsFor("5z")
}

func TestAHostMayMinifyAndRecompress(t *testing.T) {
	site := &Site{map[string][]byte{}}
	for name, content := range realSite(t).files {
		switch kind := path.Ext(name); kind {
		case ".br", ".gz":
		case ".wasm":
			site.files[name] = content
		case ".js", ".css":
			loader := map[string]esbuild.Loader{".js": esbuild.LoaderJS, ".css": esbuild.LoaderCSS}[kind]
			site.files[name] = esbuild.Transform(string(content), esbuild.TransformOptions{Loader: loader, MinifySyntax: true}).Code
		default:
			site.files[name] = slices.Concat(content, []byte("\n"))
		}
	}
	b := newTab(t)
	b.open(newHost(t, site.Handler()).URL)
	b.says(".offline", "Works offline")
}

func TestPlainHTTPFromAnotherMachine(t *testing.T) {
	b := newTab(t)
	h := newHost(t, realSite(t).Handler())
	b.open(strings.Replace(h.URL, "127.0.0.1", otherMachine, 1))
	b.says(".answer", "opened over plain HTTP from another machine")
	b.says(".offline", "Online only")
	b.run(`addEventListener("copy", (e) => setTimeout(() => window.copied = e.defaultPrevented))`)
	b.expect("navigator.share ?? navigator.clipboard", "undefined")
	b.press("Share")
	b.says(".toast", "copied")
	b.until("window.copied")
}

const iPhone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"

func (b *tab) callItself(agent string) {
	command(b, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent, AcceptLanguage: "en"})
}

func TestInstallOffers(t *testing.T) {
	b, h := newTab(t), newHost(t, realSite(t).Handler())
	// Chromium's own offer comes at any moment and would replace the test's. Safari makes none.
	b.beforeScripts(`addEventListener("beforeinstallprompt", (e) => e.isTrusted && e.stopImmediatePropagation())`)
	b.open(h.URL)
	b.run(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt() { window.prompted = true }}))`)
	b.press("Install")
	b.until("window.prompted")

	b.press("Settings")
	b.says("dialog", "offline use")
	b.expect(`all("dialog")[0].innerText.includes("seven days")`, "false")

	b.callItself(iPhone + " Version/18.0 Safari/604.1")
	b.open(h.URL)
	b.says(".answer", "Add to Home Screen")
	b.press("Settings")
	b.says("dialog", "after seven days")
	b.says("dialog", "Keep the screen awake")

	for _, app := range []string{iPhone + " MicroMessenger/8.0.50", androidChrome + " MicroMessenger/8.0.50", iPhone} {
		b.callItself(app)
		b.open(h.URL)
		b.says(".answer", "open it in your browser")
		b.says(".offline", "Online only")
		b.expect(`document.body.innerText.includes("Home Screen")`, "false")
	}

	b.beforeScripts(`navigator.standalone = true; if (location.host) localStorage.clear()`)
	b.open(h.URL)
	b.says(".answer", "The installed app starts empty")
	b.press("Settings")
	b.says("dialog", "Ready for offline use")
	b.expect(`/seven days|Home Screen|awake/.test(all("dialog")[0].innerText)`, "false")
}

func TestKeepingTheScreenAwake(t *testing.T) {
	b := newTab(t)
	// A headless browser has no screen, so the locks are counted instead. Like Safari, it grants one only after a tap.
	b.beforeScripts(`window.locks = window.refusals = 0;
		if (navigator.wakeLock) navigator.wakeLock.request = async () => {
			if (clicks == 0) throw refusals++;
			locks++;
			return window.lock = {release() { locks--; this.released = true }};
		}`)
	b.open(newHost(t, realSite(t).Handler()).URL)
	b.press("Settings")
	b.press("Keep the screen awake")
	b.expect("locks", "1")
	b.reload()
	b.until("refusals > 0")
	b.tapKeys("12m")
	b.expect("locks", "1")
	b.run(`lock.release(); ` + comeBack)
	b.expect("locks", "1")
	b.press("Settings")
	b.press("Keep the screen awake")
	b.expect("locks", "0")
}

func TestAnInstalledIPadIsOfferedOnlyAWakeLockThatWorks(t *testing.T) {
	t.Parallel()
	b, h := privateTab(t), newHost(t, realSite(t).Handler())
	b.beforeScripts(`navigator.standalone = true; Object.defineProperty(navigator, "maxTouchPoints", {value: 5})`)
	const iPad = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
	for version, offered := range map[string]string{"": "false", " Version/18.3 Safari/605.1.15": "false", " Version/18.4 Safari/605.1.15": "true"} {
		b.callItself(iPad + version)
		b.open(h.URL)
		b.press("Settings")
		b.says("dialog", "Large print")
		b.expect(`all("dialog")[0].innerText.includes("Keep the screen awake")`, offered)
	}
}

// updateOneOfTwoTabs leaves both offline.
func updateOneOfTwoTabs(t *testing.T) (older, newer *tab) {
	t.Helper()
	older, h := install(t)
	newer = older.openBeside(h.URL + subPath)
	h.serve(plainHost(t, nextVersion(t)))
	newer.says(".offline", "Works offline")
	newer.run(comeBack)
	newer.press("Update")
	newer.expect("window.release", "2")
	newer.says(".offline", "Works offline")
	h.stop()
	return older, newer
}

func TestAnOlderTabKeepsItsFilesThroughAnUpdate(t *testing.T) {
	older, _ := updateOneOfTwoTabs(t)
	older.toFront()
	for _, ending := range []string{".js", ".wasm"} {
		name, content := realSite(t).fileEnding(t, ending)
		older.expect(`fetch(`+quoted(name)+`).then((r) => r.blob()).then((file) => file.size)`, fmt.Sprint(len(content)))
	}
	const versions = `caches.keys().then((names) => names.length)`
	older.expect(versions, "2")
	older.press("Update")
	older.expect("window.release", "2")
	older.expect(versions, "1")
}
