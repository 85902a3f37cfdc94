//go:build !js

package web

import (
	"fmt"
	"html"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// strictPolicy is the Content-Security-Policy that docs/hosting.md gives.
const strictPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; worker-src 'self'"

func TestThePolicyIsTheDocumentedOne(t *testing.T) {
	if !strings.Contains(strings.Join(strings.Fields(hostingDoc(t)), " "), strictPolicy+" Safari") {
		t.Error("docs/hosting.md gives another policy")
	}
}

func withPolicy(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", strictPolicy)
		handler.ServeHTTP(w, r)
	})
}

const countViolations = `window.violations = 0; addEventListener("securitypolicyviolation", () => violations++);`

// frameReporter runs in the frame and tells the parent what it shows, since a
// test cannot look into another origin.
const frameReporter = `if (parent != window) setInterval(() => {
	const root = document.documentElement, box = all('[data-key="1m"]')[0]?.getBoundingClientRect();
	if (root.hasAttribute("data-ready")) parent.postMessage({
		shanten: values("data-shanten"), look: root.lang + " " + root.dataset.theme, violations,
		fits: root.scrollWidth <= innerWidth && root.scrollHeight <= innerHeight, key: {X: box.x + 15, Y: box.y + 15},
	}, "*");
}, 20)`

const blog = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">%s<script>
	addEventListener("message", ({data}) => {
		if (data.type == "tingpai:height") window.told = data.height;
		else window.frame = data;
	});
</script>`

// openBlog shows markup on another origin than the site's.
func openBlog(t *testing.T, b *tab, markup string) {
	t.Helper()
	h := newHost(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		fmt.Fprintf(w, blog, markup)
	}))
	b.begin(h.URL)
}

func framingTab(t *testing.T) *tab {
	t.Helper()
	// Frames stay in the tab's process, where the reporter can be put into them.
	b := newTab(t, chromedp.Flag("disable-site-isolation-trials", true))
	b.beforeScripts(countViolations + frameReporter)
	return b
}

func TestEmbedded(t *testing.T) {
	t.Parallel()
	b := framingTab(t)
	site := newHost(t, withPolicy(realSite(t).Handler()))
	address := html.EscapeString(site.URL + "/#hand=23m55p&rules=sichuan&lang=zh-Hant&theme=dark&embed=1")
	for _, attributes := range []string{"", `sandbox="allow-scripts"`} {
		openBlog(t, b, `<iframe src="`+address+`" width="320" height="200" style="border:0" `+attributes+`></iframe>
			<script>addEventListener("message", ({data}) => data.height && (document.querySelector("iframe").height = data.height))</script>`)
		b.expect("window.frame?.shanten", "0")
		b.expect("frame.look", "zh-Hant dark")
		b.until("told > 400 && frame.fits")
		height, key := evaluate[int](b, "told"), evaluate[point](b, "frame.key")
		b.do(chromedp.TapXY(key.X, key.Y))
		b.expect("frame.shanten", "-1")
		b.until(fmt.Sprintf("told != %d && frame.fits && frame.key.Y == %v", height, key.Y))
		b.expect("frame.violations", "0")
	}
}

func TestTheSnippetWorksAndLeavesSavedStateAlone(t *testing.T) {
	t.Parallel()
	b := framingTab(t)
	site := newHost(t, realSite(t).Handler())
	b.open(site.URL)
	b.tapKeys("23m55p")
	b.press("Settings")
	b.press("Put this hand on your site")
	b.says("dialog", "Copy the code")
	snippet := evaluate[string](b, `all("dialog .code")[0].innerText`)
	if !strings.HasPrefix(snippet, "<iframe ") {
		t.Fatalf("the snippet is %q", snippet)
	}
	b.press("Close")
	b.tapKeys("7z")
	saved := evaluate[string](b, "JSON.stringify(localStorage)")

	openBlog(t, b, snippet)
	b.expect("window.frame?.shanten", "0")
	b.until(`all("iframe")[0].height == told && frame.fits`)
	b.open(site.URL + "/#embed=1")
	b.holds("")
	b.tapKeys("1s")
	b.waitsFor("1s")
	b.expect("JSON.stringify(localStorage)", saved)
}

func TestStrictPolicyAndBlockedStorage(t *testing.T) {
	t.Parallel()
	b := privateTab(t)
	b.beforeScripts(countViolations + `Object.defineProperty(window, "localStorage", {
		configurable: true, get() { throw new DOMException("blocked", "SecurityError") },
	})`)
	b.open(newHost(t, withPolicy(realSite(t).Handler())).URL)
	b.tapKeys("23m55p")
	b.says(".notice", "not saving your game")
	b.tap("[data-wait]")
	b.says(".offline", "Works offline")
	b.reload()
	b.waitsFor("14m")
	b.expect("violations", "0")
}
