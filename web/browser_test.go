//go:build !js

package web

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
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

// thrift spares the work that no page sees: an emulated graphics card, and the
// renderers that Chromium starts for each window's own toolbar or to have one in hand.
var thrift = []chromedp.ExecAllocatorOption{
	chromedp.DisableGPU,
	chromedp.Flag("disable-software-rasterizer", true),
	chromedp.Flag("disable-features", "Translate,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"+
		"WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton"),
}

// newBrowser is a process with an empty profile. It starts with the first command.
func newBrowser(chrome string, flags []chromedp.ExecAllocatorOption) (ctx context.Context, quit func()) {
	ctx, cancelProcess := chromedp.NewExecAllocator(context.Background(), slices.Concat(
		chromedp.DefaultExecAllocatorOptions[:],
		[]chromedp.ExecAllocatorOption{
			chromedp.ExecPath(chrome),
			chromedp.Flag("no-sandbox", os.Geteuid() == 0),
			chromedp.Flag("disable-component-update", true),
			chromedp.Flag("host-resolver-rules", "MAP "+otherMachine+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		},
		flags)...)
	ctx, cancelTab := chromedp.NewContext(ctx)
	return ctx, func() { cancelTab(); cancelProcess() }
}

// shared is the browser that private tabs open in, since starting one costs more than most tests.
var shared struct {
	start sync.Once
	ctx   context.Context
	quit  func()
	err   error
}

func sharedBrowser(t testing.TB) context.Context {
	t.Helper()
	chrome := findChrome(t)
	shared.start.Do(func() {
		shared.ctx, shared.quit = newBrowser(chrome, thrift)
		shared.err = chromedp.Do(shared.ctx)
	})
	must(t, shared.err)
	return shared.ctx
}

func TestMain(m *testing.M) {
	m.Run()
	if shared.quit != nil {
		shared.quit()
	}
}
