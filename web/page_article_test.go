//go:build !js

package web

import (
	"fmt"
	"html"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// articleReporter tells the parent what each frame shows and where its buttons are, under the frame's name.
const articleReporter = `if (parent != window) setInterval(() => {
	if (!document.body) return;
	const root = document.documentElement, buttons = {};
	for (const button of all("button")) {
		const box = button.getBoundingClientRect();
		buttons[button.dataset.option ?? button.innerText] = {X: box.x + box.width / 2, Y: box.y + box.height / 2};
	}
	parent.postMessage({
		name, buttons, violations, ready: root.hasAttribute("data-ready"), text: document.body.innerText,
		tiles: all(".laid .tile").length, waits: values("data-wait"), picked: all("[aria-pressed=true]").length, keys: all(".key").length,
		fits: root.scrollWidth <= innerWidth && Math.ceil(root.getBoundingClientRect().height) == innerHeight,
	}, "*");
}, 20)`

const articleListener = `<script>window.seen = {}; addEventListener("message", ({data, source}) => {
	if (data.type == "tingpai:height") all("iframe").find((f) => f.contentWindow == source).height = data.height;
	else seen[data.name] = data;
})</script>`

func TestAnArticleWithThreeFrames(t *testing.T) {
	t.Parallel()
	b := newTab(t, chromedp.Flag("disable-site-isolation-trials", true))
	b.beforeScripts(countViolations + articleReporter)
	b.resize(320, 900)
	release, handler := make(chan struct{}), withPolicy(realSite(t).Handler())
	site := newHost(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			select {
			case <-release:
			case <-r.Context().Done():
			}
		}
		handler.ServeHTTP(w, r)
	}))
	address := func(view, hand string) string { return site.URL + "/#hand=" + hand + "&lang=en&embed=1&view=" + view }
	markup := articleListener
	for _, f := range [][2]string{{"hand", "23m55p789s[123s][777z]"}, {"answer", "1112345678999m"}, {"quiz", "2223m"}} {
		markup += fmt.Sprintf(`<iframe name="%s" src="%s" sandbox="allow-scripts" width="320" height="600" style="border:0;display:block"></iframe>`,
			f[0], html.EscapeString(address(f[0], f[1])))
	}
	openBlog(t, b, markup)
	const everyFrameFits = `[seen.hand, seen.answer, seen.quiz].every((f) => f?.fits && f.keys + f.violations == 0)`
	height := func(frame int) int { return evaluate[int](b, fmt.Sprintf(`all("iframe")[%d].offsetHeight`, frame)) }

	b.until(everyFrameFits + " && seen.hand.tiles == 0 && !seen.hand.ready")
	standIn := height(0)
	close(release)
	b.until(everyFrameFits + " && seen.hand.ready && seen.answer.ready && seen.quiz.ready")
	b.expect("[seen.hand.tiles, seen.hand.waits, seen.answer.waits, seen.quiz.waits]", "13,,1m 2m 3m 4m 5m 6m 7m 8m 9m,")
	if height(0) != standIn || height(0) > 60 || height(1) > 220 || height(2) > 300 {
		t.Errorf("the frames are %d (%d while loading), %d and %d tall", height(0), standIn, height(1), height(2))
	}

	tap := func(button, outcome string) {
		t.Helper()
		at := evaluate[point](b, `seen.quiz.buttons[`+quoted(button)+`]`)
		at.Y += float64(height(0) + height(1))
		b.do(chromedp.TapXY(at.X, at.Y))
		b.until(outcome + " && " + everyFrameFits)
	}
	asking := height(2)
	tap("1m", "seen.quiz.picked == 1")
	tap("5m", `seen.quiz.picked == 2 && seen.quiz.waits == ""`)
	tap("Check", `seen.quiz.waits == "1m 3m 4m" && /Not quite.*Missed.*Wrong/s.test(seen.quiz.text)`)
	marked := height(2)

	b.run(`all("iframe")[2].src = ` + quoted(address("quiz", "2345m")))
	b.until(`seen.quiz.waits == "" && seen.quiz.picked === 0 && ` + everyFrameFits)
	if height(2) != asking || marked <= asking {
		t.Errorf("the quiz was %d tall, then %d, and is %d", asking, marked, height(2))
	}
	tap("Show the answer", `seen.quiz.waits == "2m 5m"`)

	b.run(`all("iframe")[2].src = ` + quoted(address("", "2345m")))
	b.until(`seen.quiz.ready && seen.quiz.keys > 30`)
}

func TestTheEmbedDialogPreviewsEachView(t *testing.T) {
	t.Parallel()
	b := privateTab(t)
	b.beforeScripts(countViolations)
	b.open(newHost(t, withPolicy(realSite(t).Handler())).URL + "/#hand=1112345678999m")
	b.press("Settings")
	b.press("Put this hand on your site")
	b.until(`all(".whole")[0].shadowRoot.querySelector(".key").checkVisibility() && !all(".whole")[0].shadowRoot.querySelector("[data-wait], [data-key]")`)
	codes := map[string]string{}
	for _, c := range []struct{ label, view, shows string }{{"Tiles", "hand", ""}, {"Answer", "answer", "Waiting for 9 kinds"}, {"Quiz", "quiz", "waiting for?"}} {
		b.press(c.label)
		b.says("dialog .code", "view="+c.view+`" title="Mahjong `)
		b.says("dialog .code", `loading="lazy"`)
		b.says(".specimen", c.shows)
		b.expect(`all(".specimen .laid .tile").length`, "13")
		b.holds("1112345678999m")
		b.waitsFor("123456789m")
		codes[c.view] = evaluate[string](b, `all("dialog .code")[0].innerText`)
	}
	b.press("Show the answer")
	b.says(".specimen", "Waiting for 9 kinds")
	b.expect("violations", "0")

	b.resize(480, 560)
	for view, code := range codes {
		_, address, _ := strings.Cut(code, `src="`)
		address, _, _ = strings.Cut(address, `"`)
		b.open(html.UnescapeString(address))
		if off := evaluate[float64](b, quoted(code)+`.match(/height="(\d+)/)[1] - document.documentElement.offsetHeight`); off < -12 || off > 12 {
			t.Errorf("the code for %s starts %v px off", view, off)
		}
	}
}

func TestAPictureIsSavedOrShared(t *testing.T) {
	t.Parallel()
	b := privateTab(t)
	b.beforeScripts(countViolations)
	h := newHost(t, withPolicy(realSite(t).Handler()))
	b.open(h.URL + "/#hand=1112345678999m")
	b.says(".offline", "Works offline")
	h.stop()
	b.reload()
	b.says(".offline", "Works offline") // Settings says so too, which moves its buttons
	b.press("Settings")
	saved := func() (width, height int) {
		t.Helper()
		picture, err := png.Decode(strings.NewReader(b.download("Save as a picture", "tingpai.png")))
		must(t, err)
		size, ivory, red := picture.Bounds().Size(), 0, 0
		for i := range size.X * size.Y {
			if r, g, _, _ := picture.At(i%size.X, i/size.X).RGBA(); r > 0xf000 && g > 0xf000 {
				ivory++
			} else if r > 0xb000 && g < 0x4000 {
				red++
			}
		}
		if ivory < size.X*size.Y/8 || red < size.X*size.Y/100 {
			t.Errorf("a picture of %v has %d pixels of tile and %d of red characters", size, ivory, red)
		}
		return size.X, size.Y
	}
	width, answered := saved()
	b.press("Put this hand on your site")
	b.press("Quiz")
	if _, bare := saved(); width < 1200 || 2*bare > answered {
		t.Errorf("the picture is %d wide and %d tall, and %d without its answer", width, answered, bare)
	}
	b.run(`navigator.canShare = () => true; navigator.share = async ({files}) => { window.shared = files[0].type }; 0`)
	b.press("Save as a picture")
	b.expect("[window.shared, violations]", "image/png,0")
}

func TestArticlesPassAxe(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	const frame = "embed=1&hand=23455m1234679p9m"
	for _, s := range []scene{
		{name: "tiles", fragment: frame + "&view=hand&theme=light", shows: ".laid"},
		{name: "quiz", fragment: frame + "&wild=9m&view=quiz&theme=dark", taps: []string{".option"}, shows: ".riddle"},
		{name: "marked", fragment: frame + "&wild=9m&view=quiz&theme=dark&lang=zh", taps: []string{".option", "[data-check]"}, shows: ".marking"},
		{name: "discard", fragment: frame + "1z&view=quiz&theme=light", taps: []string{".option", "[data-check]"}, shows: ".throw"},
		{name: "preview", fragment: nineGates, taps: []string{settingsGear, "dialog .section:last-child .button", ".embedding .choice:last-child"}, shows: ".riddle"},
	} {
		b.stage(h, s, "")
		b.passesAxe(s.name)
	}
}
