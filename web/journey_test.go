//go:build browsers && linux

package web

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestJourneyInFirefox(t *testing.T) { takeJourney(t, startFirefox) }
func TestJourneyInWebKit(t *testing.T)  { takeJourney(t, startWebKit) }

// journey is one player's visit. Each stage starts where the last one ended.
type journey struct {
	visitor
	site *host
}

func takeJourney(t *testing.T, start func(*testing.T) driver) {
	uncaught := &transcript{}
	site := newHost(t, reportingSite(t, uncaught).Handler())
	j := journey{visitor{start(t), t}, site}
	defer func() {
		for line := range strings.Lines(uncaught.String()) {
			if !strings.Contains(line, deliberateError) {
				t.Error("uncaught", line)
			}
		}
		if t.Failed() {
			j.keepScreenshot("failure")
		}
	}()
	j.resize(360, 640)
	for i, stage := range []struct {
		name string
		play func()
	}{
		{"welcome", func() { j.open(site.URL) }},
		{"waits", j.tapInAHand},
		{"details", j.openAWait},
		{"rules", j.chooseOtherRules},
		{"chance", j.goBackAndDraw},
		{"undo", j.discardAndUndo},
		{"typed", j.typeAHand},
		{"kept", j.findItKept},
		{"link", j.openAFriendsLink},
		{"practice", j.solveAPuzzle},
		{"ledger", j.recordAWin},
		{"quiz", j.answerAQuiz},
		{"offline", j.reloadOffline},
	} {
		stage.play()
		j.fits()
		j.keepScreenshot(fmt.Sprintf("%02d-%s", i+1, stage.name))
	}

	// Silence proves something only if an error would have been heard.
	j.expect(`Boolean(document.head.appendChild(Object.assign(document.createElement("script"), {
		text: 'Promise.reject(new Error("`+deliberateError+`")); throw new Error("`+deliberateError+`")'})))`, "true")
	uncaught.await(t, "error: .*"+deliberateError)
	uncaught.await(t, "unhandledrejection: .*"+deliberateError)
}

const deliberateError = "the journey is over"

// errorReporter's request is synchronous, so that leaving the page cannot lose it.
const errorReporter = `
	for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, (event) => {
		const request = new XMLHttpRequest(), error = event.error ?? event.reason ?? event.message;
		request.open("POST", %q, false);
		request.send(kind + ": " + JSON.stringify([String(error), error?.stack, location.href]));
	});`

// reportingSite is the real site, but that its script reports uncaught errors,
// which WebKit's driver does not. The script is changed before assembly, so
// that the offline copy has the same one.
func reportingSite(t *testing.T, uncaught io.Writer) *Site {
	listener := newHost(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		report, _ := io.ReadAll(r.Body) // even a part of it fails the test
		fmt.Fprintf(uncaught, "%s\n", report)
		w.Header().Set("Access-Control-Allow-Origin", "*")
	}))
	built, err := buildOnce()
	must(t, err)
	built = maps.Clone(built)
	built[runtimeName] = fmt.Appendf(slices.Clone(built[runtimeName]), errorReporter, listener.URL)
	site, err := assemble(built)
	must(t, err)
	return site
}

const (
	journeyTapped = "1m 2m 3m 4m 5m 6m 7m 8m 9m 5p 5p 2s 3s"
	journeyTyped  = "2m 3m 4m 5m 6m 7p 8p 9p 1s 2s 3s 7z 7z"
)

func (j journey) tapInAHand() {
	for tile := range strings.FieldsSeq(journeyTapped) {
		j.click(`[data-key="` + tile + `"]`)
	}
	j.holds(journeyTapped)
	j.waitsFor("1s 4s")
	j.seesRedOnIvory(`[data-hand] [data-tile="5m"]`)
	j.seesRedOnIvory(`[data-key="5m"]`)
}

func (j journey) openAWait() {
	j.click(`[data-wait="4s"]`)
	j.expect(`shown(".details .groups")[0].querySelectorAll(".tile").length`, "14")
}

func (j journey) chooseOtherRules() {
	j.click(".rules-button")
	j.click(`[data-preset="mcr"]`)
	j.says(".rules-button", "MCR")
	j.expect(`shown("dialog[open]").length`, "0")
	j.click(".rules-button")
	j.sees(`dialog[open] [data-preset="mcr"]`)
}

func (j journey) goBackAndDraw() {
	j.must(driverBack, jsonObject{})
	j.expect(`shown("dialog[open]").length`, "0")
	j.says(".rules-button", "MCR")
	j.holds(journeyTapped)
	j.click(`[data-key="1z"]`)
	j.holds(journeyTapped + " 1z")
	j.expect(`values("data-chance").some((chance) => chance > 0)`, "true")
}

func (j journey) discardAndUndo() {
	j.click(`[data-discard="1z"]`)
	j.holds(journeyTapped)
	j.waitsFor("1s 4s")
	j.press("Undo")
	j.holds(journeyTapped + " 1z")
}

func (j journey) typeAHand() {
	j.press("Type or paste a hand")
	var length int
	j.scan("document.activeElement.value.length", &length)
	j.typeKeys(strings.Repeat(driverBackspace, length) + "23456m789p123s77z" + driverEnter)
	j.holds(journeyTyped)
	j.waitsFor("1m 4m 7m")
}

func (j journey) findItKept() {
	j.reload()
	j.holds(journeyTyped)
	j.open(j.site.URL) // with no hand in the address
	j.holds(journeyTyped)
	j.says(".rules-button", "MCR")
}

func (j journey) openAFriendsLink() {
	j.open(j.site.URL + "/#hand=1112345678999m&rules=sichuan")
	j.sees(".guest")
	j.says(".rules-button", "Sichuan")
	j.waitsFor("1m 2m 3m 4m 5m 6m 7m 8m 9m")
}

func (j journey) solveAPuzzle() {
	j.open(j.site.URL + "/#puzzle=2223m&rules=family")
	for _, tile := range []string{"1m", "3m", "4m"} {
		j.click(`[data-guess="` + tile + `"]`)
		j.sees(`[data-guess="` + tile + `"][aria-pressed="true"]`)
	}
	j.press("Check")
	j.says(".asking", "Right!")
}

func (j journey) recordAWin() {
	j.open(j.site.URL)
	j.holds(journeyTyped)
	j.press("Scores")
	j.press("Start")
	j.click(`[data-field="winner"] [data-answer="0"]`)
	j.click(`[data-field="from"] [data-answer="1"]`)
	j.click(`[data-field="value"] [data-answer="8"]`)
	j.press("Done")
	j.expect(`shown(".totals .points").map((e) => Number(e.innerText))`, "32,-16,-8,-8")
}

func (j journey) answerAQuiz() {
	blog := newHost(j.t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><body style="margin:0">
			<iframe src="%s/#hand=2223m&amp;lang=en&amp;embed=1&amp;view=quiz" style="border:0;width:100%%"></iframe>
			<script>onmessage = ({data}) => document.querySelector("iframe").height = data.height</script>`, j.site.URL)
	}))
	j.load(blog.URL)
	j.must(driverFrame, jsonObject{"id": 0})
	j.sees("html[data-ready]")
	j.click(`[data-option="1m"]`)
	j.sees(`[data-option="1m"][aria-pressed="true"]`)
	j.waitsFor("")
	j.click("[data-check]")
	j.waitsFor("1m 3m 4m")
	j.expect("Math.abs(root.offsetHeight - innerHeight) <= 1", "true")
	j.fits()
	j.must(driverFrame, jsonObject{"id": nil})
}

func (j journey) reloadOffline() {
	j.open(j.site.URL)
	var hasWorker bool
	if j.scan(`"serviceWorker" in navigator`, &hasWorker); !hasWorker {
		j.t.Log("this browser has no service worker, so the page is not tried offline")
		return
	}
	j.expect(`document.querySelector(".offline").textContent.includes("Works offline")`, "true")
	j.site.stop()
	j.reload()
	j.holds(journeyTyped)
	j.seesRedOnIvory(`[data-hand] [data-tile="5m"]`)
	j.click(`[data-key="7m"]`)
	j.expect(`values("data-shanten")`, "-1")
}
