//go:build !js

package web

import (
	"net/http"
	"strings"
	"testing"
)

// watchWorkers notes each Web Worker that the page starts. While window.holding
// is set, jobs are kept back, as if they were taking long; letGo sends them.
const watchWorkers = `
	window.workers = [];
	window.held = [];
	window.letGo = () => (window.holding = false, held.splice(0).forEach((send) => send()));
	window.Worker = class extends Worker {
		constructor(...given) {
			super(...given);
			workers.push(Object.assign(this, {done: 0, memory: 0, stopped: false}));
			this.addEventListener("message", ({data}) => data.kind == "done" && (this.done++, this.memory = data.memory));
		}
		postMessage(message) {
			if (window.holding && message.input) held.push(() => super.postMessage(message));
			else super.postMessage(message);
		}
		terminate() {
			this.stopped = true;
			super.terminate();
		}
	};`

// jobsDone has the count of each worker.
const jobsDone = `workers.map((worker) => worker.done).join(" ")`

// By tile counts this hand throws the 5 of Bamboo, but only the 6 leaves a wait that has 3 faan.
const steeredHand = "hand=556s33z[222m][888p][999m]&rules=hongkong&seat=S"

const eightWildcards = "rules=hongkong&wild=19s&hand=1111s9999s45637m&draws=40"

func (b *tab) isSteered() {
	b.t.Helper()
	b.says(".headline", "Discard 6 of Bamboo")
}

func visitWatchingWorkers(t *testing.T, handler http.Handler, fragment string) (*tab, *host) {
	t.Helper()
	b, h := privateTab(t), newHost(t, handler)
	b.beforeScripts(watchWorkers)
	b.open(h.URL + "/#" + fragment)
	return b, h
}

func TestWorkerStartsWithTheFirstLongJob(t *testing.T) {
	t.Parallel()
	b, h := visitWatchingWorkers(t, withPolicy(realSite(t).Handler()), "hand=123m456p789s2355s&rules=mcr")
	b.waitsFor("14s")
	b.expect("workers.length", "0")
	b.follow(steeredHand)
	b.isSteered()
	b.expect(jobsDone, "1")
	b.follow("hand=777z123m456p2399s&rules=hongzhong")
	b.tap(`[data-wait="1s"]`)
	b.says(".details", "Self-draw")
	b.expect(jobsDone, "2")
	if fetches := h.fetches(".wasm"); fetches != 1 {
		t.Errorf("the wasm was fetched %d times", fetches)
	}

	b.open(h.URL + "/#embed=1&view=hand&" + steeredHand)
	b.until(`all(".article .tile").length`)
	b.expect("workers.length", "0")
}

func TestWorkerStuckOnAnOldQuestionIsReplaced(t *testing.T) {
	t.Parallel()
	b, _ := visitWatchingWorkers(t, realSite(t).Handler(), "")
	b.run("window.holding = true")
	b.follow(eightWildcards)
	b.until("held.length == 1")
	b.run("window.holding = false")
	b.follow(steeredHand)
	b.isSteered()
	b.expect(jobsDone, "0 1")
	b.expect("workers.map((worker) => worker.stopped)", "true,false")
}

func TestWorkerSkipsToTheNewestQuestionAndNoStaleAnswerIsShown(t *testing.T) {
	t.Parallel()
	b, _ := visitWatchingWorkers(t, realSite(t).Handler(), steeredHand+"&draws=5")
	b.isSteered()
	const chance = `all("[data-chance]")[0].dataset.chance`
	b.press("All discards")
	want := evaluate[string](b, chance)
	// The page has no end of patience here, so that the stale answer does arrive.
	b.run(`window.holding = true;
		window.shown = new Set();
		const wait = setTimeout;
		window.setTimeout = (action, time, ...rest) => wait(action, time == 250 ? 1e6 : time, ...rest)`)
	b.press("One draw more")
	b.until("held.length == 1")
	b.run(`new MutationObserver(() => all("[data-chance]").length && shown.add(` + chance + `)).observe(document.body, {subtree: true, childList: true, attributes: true})`)
	b.press("One draw more")
	b.press("One draw fewer")
	b.press("One draw fewer")
	b.until(`location.hash.includes("draws=5")`)
	b.run("letGo()")
	b.expect(chance, want)
	b.expect("[...shown]", want)
	b.expect(jobsDone, "3") // the first, the stale one and the newest
}

func TestWorkerThatCannotStartLeavesTheJobToThePage(t *testing.T) {
	t.Parallel()
	site := realSite(t).Handler()
	forbidding := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", strings.Replace(strictPolicy, "worker-src 'self'", "worker-src 'none'", 1))
		site.ServeHTTP(w, r)
	})
	for name, handler := range map[string]http.Handler{
		"forbidden": forbidding,
		"missing":   interceptFiles("background.*", http.NotFound, site),
	} {
		t.Run(name, func(t *testing.T) {
			b, _ := visitWatchingWorkers(t, handler, steeredHand)
			b.isSteered()
			b.expect("workers.some((worker) => worker.done)", "false")
		})
	}
}

func TestWorkerIsNotNeededInASandboxedFrame(t *testing.T) {
	t.Parallel()
	b, site := framingTab(t), newHost(t, realSite(t).Handler())
	b.beforeScripts(`if (parent != window) setInterval(() => parent.postMessage({headline: all(".headline")[0]?.innerText}, "*"), 20)`)
	openBlog(t, b, `<iframe sandbox="allow-scripts" width="360" height="560" src="`+site.URL+`/#embed=1&lang=en&`+steeredHand+`"></iframe>
		<script>addEventListener("message", ({data}) => window.headline = data.headline ?? window.headline)</script>`)
	b.until(`window.headline?.includes("Discard 6 of Bamboo")`)
}

func TestWorkerThatDiesIsStoodInForAndReplaced(t *testing.T) {
	t.Parallel()
	b, _ := visitWatchingWorkers(t, realSite(t).Handler(), "")
	b.run("window.holding = true")
	b.follow(steeredHand)
	b.until("held.length == 1")
	b.run(`window.holding = false; workers[0].postMessage({name: "find", input: new Uint8Array(1)})`) // a stump, at which Go panics
	b.isSteered()
	b.expect(jobsDone, "0")
	b.follow(steeredHand + "&draws=9")
	b.isSteered()
	b.expect(jobsDone, "0 1")
}

func TestWorkerStartsOfflineInBothTabsOfAnUpdate(t *testing.T) {
	older, newer := updateOneOfTwoTabs(t)
	for _, b := range []*tab{newer, older} {
		b.toFront()
		b.run(watchWorkers)
		b.follow(steeredHand)
		b.isSteered()
		b.expect(jobsDone, "1")
	}
	older.expect("window.release", "undefined")
}
