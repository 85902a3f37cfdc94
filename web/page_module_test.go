//go:build !js

package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
)

// importing opens a bare page of another origin than the site's, with the module as window.module.
func importing(t *testing.T, site http.Handler, markup string) (*tab, *host) {
	t.Helper()
	b, h := privateTab(t), newHost(t, site)
	openBlog(t, b, markup)
	b.until(`location.port && document.readyState == "complete"`)
	b.run(`window.module = window.globals = undefined; globals = Object.keys(window).length;
		import("` + h.URL + `/tingpai.js").then((loaded) => void (module = loaded))`)
	return b, h
}

// commandOutput builds the command, and returns a way to run it.
func commandOutput(t *testing.T) func(arguments ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "tingpai")
	must(t, exec.Command("go", "build", "-o", program, "..").Run())
	return func(arguments ...string) string {
		run := exec.Command(program, arguments...)
		run.Env = []string{"LANG=C"}
		output, _ := run.Output() // a refused hand has a status of 1
		return strings.TrimSpace(string(output))
	}
}

// asCall turns the arguments of a released call into the module's. It is nil for those that have no hand.
func asCall(arguments []string, isSwitch func(flag string) bool) (hand []string, options map[string]string) {
	options = map[string]string{}
	for i := 0; i < len(arguments); i++ {
		flag, isFlag := strings.CutPrefix(arguments[i], "--")
		key, value, valued := strings.Cut(flag, "=")
		switch {
		case !isFlag:
			hand = append(hand, arguments[i])
			continue
		case valued:
		case isSwitch(key):
			value = "true"
		case i+1 < len(arguments):
			i++
			value = arguments[i]
		}
		options[key] = strings.TrimSpace(options[key] + " " + value)
	}
	return hand, options
}

func TestTheModuleAnswersAsTheCommandDoes(t *testing.T) {
	t.Parallel()
	command := commandOutput(t)
	help := command("analyze", "--help")
	isSwitch := func(flag string) bool { return strings.Contains(help, "--"+flag+"  ") }
	b, h := importing(t, realSite(t).Handler(), "")
	b.until("module")
	if h.fetches(".wasm") != 0 {
		t.Error("the wasm was fetched before its first use")
	}
	released, err := os.ReadFile("../internal/cli/testdata/released.jsonl")
	must(t, err)
	compared := 0
	for line := range bytes.Lines(released) {
		var call struct{ Arguments string }
		must(t, json.Unmarshal(line, &call))
		hand, options := asCall(strings.Fields(call.Arguments), isSwitch)
		if hand == nil {
			continue
		}
		want := command(append([]string{"analyze", "--json"}, strings.Fields(call.Arguments)...)...)
		literal, _ := json.Marshal(options)
		got := evaluate[string](b, fmt.Sprintf("module.analyze(%s, %s).then(JSON.stringify)", quoted(strings.Join(hand, " ")), literal))
		switch {
		case want == "" && strings.Contains(got, `"error"`): // the command refuses a bad flag before any JSON
		case want == "" || got != evaluate[string](b, "JSON.stringify("+want+")"):
			t.Errorf("%s:\n got %s\nwant %s", call.Arguments, got, want)
		}
		compared++
	}
	if t.Logf("compared %d calls", compared); compared < 100 {
		t.Error("too few")
	}
	b.expect(`module.draw("23m55p[789s]", {waits: true, lang: "ja", rules: "riichi"})`, command("draw", "--waits", "--lang=ja", "--rules=riichi", "23m55p[789s]"))
	b.expect(`module.draw(["1m", "0p 東"], {inline: true}).then((all) => all[1])`, command("draw", "--inline", "0p 東"))
	b.expect(`module.draw("12x").catch((error) => error.message.includes("is not a tile"))`, "true")
	b.expect(`module.analyze("1m", {selfDraw: true}).then((a) => a.error.message)`, "There is no option “selfDraw”.")
	b.expect(`module.analyze("1x", {lang: "zh"}).then((a) => a.error.message.includes("不是一张牌"))`, "true")
	b.expect(`module.analyze("123456789m234p55s", {"self-draw": true, "seven-pairs": false, draws: 3}).then((a) => a.score.total)`, "2")
	b.expect(`Promise.all([Object.keys(window).length - globals, localStorage.length, sessionStorage.length, document.cookie,
		caches.keys(), indexedDB.databases(), navigator.serviceWorker.getRegistrations()])`, "0,0,0,,,,")
	if n := h.fetches(".wasm"); n != 1 {
		t.Errorf("the wasm was fetched %d times", n)
	}
}

func TestTheModuleTriesAgainAfterAFailedDownload(t *testing.T) {
	t.Parallel()
	var back atomic.Bool
	site := realSite(t).Handler()
	b, _ := importing(t, intercept(".wasm", func(w http.ResponseWriter, r *http.Request) {
		if back.Load() {
			site.ServeHTTP(w, r)
		} else {
			unavailable(w, r)
		}
	}, site), "<tingpai-tiles>1m</tingpai-tiles>")
	b.expect(`module.analyze("1m").then(() => "answered", () => "failed")`, "failed")
	b.says("tingpai-tiles", "1m")
	back.Store(true)
	b.expect(`module.analyze("1m").then((a) => a.shanten)`, "0")
}

const drawnTiles = `all("tingpai-tiles").map((e) => e.shadowRoot?.querySelector("title")?.textContent ?? e.innerText).join("|")`

func TestTilesInASentence(t *testing.T) {
	t.Parallel()
	site := realSite(t).Handler()
	page := func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><meta charset="utf-8"><script type="module" src="tingpai.js"></script><h1 lang="fr"><tingpai-tiles>321m 東</tingpai-tiles></h1>
			<p lang="ja"><tingpai-tiles>0p[1111s]</tingpai-tiles> <tingpai-tiles>12x &lt;b></tingpai-tiles>`)
	}
	b := privateTab(t)
	b.beforeScripts(countViolations)
	b.begin(newHost(t, withPolicy(interceptFiles("post", page, site))).URL + "/post")
	b.expect(drawnTiles, "3, 2, 1 of Characters; East wind|赤五筒；暗槓：一、一、一、一索|12x <b>")
	b.expect(`all("tingpai-tiles").slice(0, 2).map((e) =>
		(e.shadowRoot.firstChild.getBoundingClientRect().height / parseFloat(getComputedStyle(e).fontSize)).toFixed(1)) + "," + violations`, "1.4,1.4,0")
	b.run(`all("tingpai-tiles").forEach((e, i) => e.textContent = ["oops", "7z", "9s"][i])`)
	b.expect(drawnTiles, "oops|中|九索")
}

func hostingDoc(t *testing.T) string {
	t.Helper()
	doc, err := os.ReadFile("../docs/hosting.md")
	must(t, err)
	return string(doc)
}

// documented returns the blocks of code in one language that docs/hosting.md has.
func documented(t *testing.T, language string) (blocks [][]byte) {
	t.Helper()
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(hostingDoc(t), -1) {
		blocks = append(blocks, []byte(block[1]))
	}
	return blocks
}
