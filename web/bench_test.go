//go:build !js

package web

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// stopwatch notes when the page became ready, and how long each tap took from
// its click to the end of the first frame that shows a change.
const stopwatch = `
	window.latencies = [];
	let tappedAt;
	addEventListener("click", () => tappedAt = window.untimed ? undefined : performance.now(), true);
	new MutationObserver(() => {
		if (document.documentElement.hasAttribute("data-ready")) window.readyAt ??= performance.now();
		if (tappedAt === undefined) return;
		const start = tappedAt, painted = new MessageChannel();
		tappedAt = undefined;
		painted.port1.onmessage = () => {
			latencies.push(performance.now() - start);
			painted.port1.close(); // an open port is never collected
		};
		requestAnimationFrame(() => painted.port2.postMessage(0));
	}).observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
	const instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = async (...given) => {
		const result = await instantiate(...given);
		window.goMemory = result.instance.exports.mem;
		return result;
	};`

// startTime is longer than either page should need to start.
const startTime = 3 * time.Second

// emptyPage serves the yardstick as go-app does, but with the same compression as ours.
func emptyPage(b *testing.B) (handler http.Handler, wasmSize int) {
	sources, err := readSources(os.DirFS(".."))
	must(b, err)
	sources["empty/main.go"], err = os.ReadFile("testdata/empty/main.go")
	must(b, err)
	built, err := compile(sources, "./empty", stockGoApp)
	must(b, err)
	must(b, addCompressed(built, wasmName))
	app.Route("/", func() app.Composer { return &app.Compo{} })
	const icon = "/icon.png" // the default is on another host
	stock := &app.Handler{Icon: app.Icon{Default: icon, Large: icon, SVG: icon, Maskable: icon}, WasmContentLength: strconv.Itoa(len(built[wasmName]))}
	wasm := http.StripPrefix("/web", (&Site{built}).Handler())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case icon:
		case "/web/" + wasmName:
			wasm.ServeHTTP(w, r)
		case "/app-worker.js":
			// Held back until the page has loaded: a worker's fetches escape the
			// throttle, and it would download the wasm a second time meanwhile.
			time.Sleep(startTime)
			fallthrough
		default:
			stock.ServeHTTP(w, r)
		}
	}), len(built[wasmName+".br"])
}

// cheapPhone has a CPU slowed four times and a 9 Mbit/s link.
func cheapPhone(b *testing.B) *tab {
	phone := newTab(b)
	command(phone, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Mozilla/5.0 (Linux; Android 10) Mobile", AcceptLanguage: "en"})
	phone.beforeScripts(stopwatch)
	command(phone, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	command(phone, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 40, DownloadThroughput: 9e6 / 8, UploadThroughput: -1}},
	})
	return phone
}

type milliseconds []float64

func (m milliseconds) percentile(p int) float64 {
	return slices.Sorted(slices.Values(m))[(len(m)-1)*p/100]
}

// rounds has the times of each turn that a page takes.
type rounds []milliseconds

func (r rounds) percentile(p int) float64 { return slices.Concat(r...).percentile(p) }

// contender is one of the two pages and its times.
type contender struct {
	handler            http.Handler
	play               func(phone *tab, tap func(selector string))
	cold, cached, taps rounds
}

func (c *contender) measure(b *testing.B) {
	phone, h := cheapPhone(b), newHost(b, c.handler)
	defer phone.close()
	start := func() float64 {
		time.Sleep(time.Second) // let the browser's own start-up work end
		phone.begin(h.URL)
		time.Sleep(startTime) // polling would compete with the page
		phone.until(isReady)
		return evaluate[float64](phone, "readyAt")
	}
	c.cold = append(c.cold, milliseconds{start()})
	phone.until("navigator.serviceWorker.ready")
	time.Sleep(2 * time.Second) // go-app's worker is active before its cache is full
	c.cached = append(c.cached, milliseconds{start(), start()})

	taps := 0
	c.play(phone, func(selector string) {
		at := phone.aim("all(" + quoted(selector) + ")[0]")
		phone.untilSingle(at)
		phone.do(chromedp.TapXY(at.X, at.Y))
		taps++
		time.Sleep(100 * time.Millisecond)
		phone.expect("latencies.length", strconv.Itoa(taps))
	})
	c.taps = append(c.taps, evaluate[milliseconds](phone, "latencies"))
}

// playGames enters hands with four wildcards, with none, under the 2-5-8 rule
// and under two scored tables, and follows the advice for some turns in each.
func playGames(phone *tab, tap func(string)) {
	for _, g := range []struct{ rules, hand string }{
		{"hongzhong", "7777z1479m25p369s"},
		{"family", "****258m13p47s15z"},
		{"family", "1358m2479p2356s11z"},
		{"changsha", "13346m24779p1358s"},
		{"mcr", "123m345p245699s17z"},
		{"nanchang", "3p" + "2356m3348p479s125z"}, // the flip comes first
	} {
		// The player's own game, since a guest's is not saved. These taps are not timed.
		phone.run(`window.untimed = true`)
		phone.press("Next deal")
		phone.chooseRules(g.rules)
		phone.until(`!history.state.layer`)
		phone.run(`window.untimed = false`)
		for _, id := range tilesOf(phone.t, g.hand) {
			tap(`[data-key="` + id + `"]`)
		}
		for range 10 {
			const advice = "[data-discard], [data-draw], [data-wait][aria-expanded=false]"
			phone.until(`!document.querySelector('[aria-busy="true"]')`)
			// Beside a plan the useful tiles are hidden, so one is drawn on the keypad.
			hidden := evaluate[string](phone, "all("+quoted(advice)+`).slice(0, 1).find((e) => !e.checkVisibility())?.dataset.draw ?? ""`)
			switch {
			case evaluate[bool](phone, `all(".details [data-draw]").length > 0`):
				tap(".details [data-draw]")
			case hidden != "":
				tap(`[data-key="` + hidden + `"]`)
			case evaluate[bool](phone, "all("+quoted(advice)+").length > 0"):
				tap(advice)
			}
		}
	}
}

func tapCounter(_ *tab, tap func(string)) {
	for i := range 80 {
		tap(fmt.Sprintf(`[data-key="%d"]`, i%34))
	}
}

// compare fails if the ratio of the median round misses its target.
func compare(b *testing.B, name string, mine, yardstick rounds, percentile int, target float64) {
	each := make([]float64, len(mine))
	for i := range mine {
		each[i] = mine[i].percentile(percentile) / yardstick[i].percentile(percentile)
	}
	slices.Sort(each)
	median := each[len(each)/2]
	b.Logf("%-12s %5.0f ms against %5.0f ms, ratio %.2f in the median round, by round %.2f to %.2f, target %.2f",
		name, mine.percentile(percentile), yardstick.percentile(percentile), median, each[0], each[len(each)-1], target)
	b.ReportMetric(median, name+"-ratio")
	if median > target {
		b.Errorf("%s misses its target", name)
	}
}

// BenchmarkPage measures the page beside an empty go-app page, in turns.
func BenchmarkPage(b *testing.B) {
	site := realSite(b)
	handler, emptyWasm := emptyPage(b)
	ours, empty := &contender{handler: site.Handler(), play: playGames}, &contender{handler: handler, play: tapCounter}
	for b.Loop() {
		ours.measure(b)
		empty.measure(b)
	}
	wasm, words, rest := site.download()
	b.Logf("download: wasm %d bytes (empty page %d), languages %d, the rest %d", wasm, emptyWasm, words, rest)
	compare(b, "cold", ours.cold, empty.cold, 50, 0.9)
	compare(b, "cached", ours.cached, empty.cached, 50, 1.1)
	compare(b, "tap-p95", ours.taps, empty.taps, 95, 2.2)
	b.Logf("median of %d taps: %.0f ms, empty page %.0f ms", len(slices.Concat(ours.taps...)), ours.taps.percentile(50), empty.taps.percentile(50))
}

// BenchmarkPageMemory compares the memory in use after 500 random taps with
// that after 2,000 more. With the largest that any worker's wasm became, it may be 50 MB.
func BenchmarkPageMemory(b *testing.B) {
	phone := newTab(b)
	phone.beforeScripts(stopwatch + watchWorkers)
	phone.open(newHost(b, realSite(b).Handler()).URL + "/#rules=hongzhong")
	phone.press("Keep this one")
	random := rand.New(rand.NewPCG(1, 2))
	after := func(taps int) (megabytes float64, listeners int64) {
		for range taps {
			phone.run(fmt.Sprintf(`{
				const full = all("[data-tile]").length == 14;
				const choices = all(full ? "[data-tile]" : "[data-key]:not([aria-disabled]), [data-wait]");
				choices[%d %% choices.length].click();
				new Promise((done) => setTimeout(done, 15));
			}`, random.Uint32()))
		}
		phone.run("latencies.length = 0")
		command(phone, heapprofiler.CollectGarbage, cdp.Empty{})
		heap, dom := command(phone, runtime.GetHeapUsage, cdp.Empty{}), command(phone, memory.GetDOMCounters, cdp.Empty{})
		wasm := evaluate[float64](phone, "goMemory.buffer.byteLength")
		b.Logf("after %d more taps: wasm %.1f MB, JavaScript %.1f MB, %d nodes, %d listeners", taps, wasm/1e6, heap.UsedSize/1e6, dom.Nodes, dom.JsEventListeners)
		return (wasm + heap.UsedSize) / 1e6, dom.JsEventListeners
	}
	warm, warmListeners := after(500)
	for b.Loop() {
		used, listeners := after(2000)
		b.ReportMetric(used/warm, "memory-ratio")
		if used > 1.1*warm || listeners > warmListeners {
			b.Error("memory grows")
		}
		worker := evaluate[float64](phone, "Math.max(...workers.map((worker) => worker.memory))") / 1e6
		b.ReportMetric(used+worker, "MB")
		if worker <= 0 || used+worker > 50 {
			b.Errorf("the page has %.1f MB and its worker %.1f MB", used, worker)
		}
	}
}
