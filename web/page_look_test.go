//go:build !js

package web

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tingpai/tingpai/internal/game"
)

// sees checks that some elements exist, and are wholly inside the screen and uncovered.
func (b *tab) sees(selector string) {
	b.t.Helper()
	b.until(`all(` + quoted(selector) + `).length`)
	b.findsNo("hidden part of "+selector, `all(`+quoted(selector)+`).filter((e) => {
		const box = e.getBoundingClientRect();
		return !(box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight &&
			[box.top + 3, box.bottom - 3].every((y) => e.contains(document.elementFromPoint(box.x + box.width / 2, y))));
	}).map((e) => (e.ariaLabel ?? e.textContent) + ", ending at " + ["right", "bottom"].map((side) => Math.round(e.getBoundingClientRect()[side])))`)
}

// findsNo reports what a search of the drawn page lists, and lets the test go on.
func (b *tab) findsNo(fault, search string) {
	b.t.Helper()
	b.until(isDrawn)
	if found := evaluate[[]string](b, "(async () => [...new Set(await ("+search+"))])()"); len(found) > 0 {
		b.t.Errorf("%s: %q at %s", fault, found, evaluate[string](b, `screen.width + "×" + screen.height + " " + document.documentElement.lang + " " + location.hash`))
	}
}

func TestEverythingFitsAndTheKeypadStaysPut(t *testing.T) {
	b, _ := visit(t, "")
	const keypad = `JSON.stringify(all('[data-key="1m"], [data-key="*"]').map((e) => e.getBoundingClientRect()))`
	for _, size := range [][2]int64{{360, 560}, {360, 640}, {390, 844}, {320, 568}, {640, 360}, {1280, 800}} {
		b.resize(size[0], size[1])
		b.expect("innerWidth", fmt.Sprint(size[0]))
		place := evaluate[string](b, keypad)
		for _, link := range []struct{ fragment, rules string }{
			{"hand=1112345678999m&lang=en", "Family"},
			{"hand=1122m3344p556677s11z&rules=taiwan&lang=zh-Hans", "台湾"},
			{"hand=123456789m123p*&lang=zh-Hant", "通用"},
			{"hand=2345m11z[789s][1111p][555z]12f&rules=taiwan&seen=9m", "Taiwan"},
			{"hand=23m11z[789s][1111p][555z]&wild=9m&lang=en", "Family"},
		} {
			b.run("location.hash = " + quoted(link.fragment))
			b.expect("field.value", game.ParseQuery(link.fragment)[game.KeyHand])
			b.says(".rules-button", link.rules)
			b.expect(keypad, place)
			b.sees("[data-key], [data-tile], .headline, .toolbar button, .deal button, [data-wait]:first-child")
			b.until("document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth")
		}
	}
}

// TestTheBitmapIsTheSprite compares the two cell by cell, so that the bitmap
// cannot be left behind when the sprite is redrawn.
func TestTheBitmapIsTheSprite(t *testing.T) {
	b, _ := visit(t, "")
	sprite := evaluate[string](b, `performance.getEntriesByType("resource").find((e) => /tiles.*svg$/.test(e.name)).name`)
	b.until(`layers(all(".tile")[0]).at(-1).endsWith(".png")`)
	worst := evaluate[float64](b, `(async () => {
		const draw = async (src) => {
			const image = Object.assign(new Image(), {src}), canvas = new OffscreenCanvas(1080, 800).getContext("2d");
			await image.decode();
			canvas.fillRect(0, 0, 1080, 800);
			canvas.drawImage(image, 0, 0, 1080, 800);
			return canvas;
		};
		const vector = await draw(`+quoted(sprite)+`), bitmap = await draw(layers(all(".tile")[0]).at(-1));
		return Math.max(...Array.from({length: 45}, (_, cell) => {
			const [a, b] = [vector, bitmap].map((canvas) => canvas.getImageData(cell % 9 * 120, Math.floor(cell / 9) * 160, 120, 160).data);
			return a.filter((value, i) => Math.abs(value - b[i]) > 100).length;
		}));
	})()`)
	if worst > 20 {
		t.Errorf("a cell differs in %v samples; run go generate ./static", worst)
	}
}

func TestSafeAreaIsKeptClear(t *testing.T) {
	b, _ := visit(t, "")
	command(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
		Insets: &emulation.SafeAreaInsets{Top: new(int64(40)), Bottom: new(int64(30))},
	})
	b.until(`all("header button").every((e) => e.getBoundingClientRect().top >= 40)`)
	b.until(`all("[data-key]").every((e) => e.getBoundingClientRect().bottom <= innerHeight - 30)`)
}

func TestKeyboard(t *testing.T) {
	b, _ := visit(t, "")
	b.run(`all('[data-key="1m"]')[0].focus()`)
	b.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowRight + kb.Enter))
	b.holds("2p")
	b.expect(`all("[data-shanten]")[0].ariaLive`, "polite")
	b.run(`all("[data-wait]")[0].focus()`)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.expect("document.activeElement.ariaExpanded", "true")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.expect("document.activeElement.ariaExpanded", "false")
	b.run(`all("[data-tile]")[0].focus()`)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.holds("")
	b.expect(`document.activeElement.matches(".answer")`, "true")

	b.run(`all(".rules-button")[0].focus()`)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.until(`document.activeElement.closest("dialog")`)
	b.do(chromedp.KeyEvent(kb.Escape))
	b.expect("document.activeElement.className", "rules-button")
}

func TestADismissedSheetStaysShut(t *testing.T) {
	b, _ := visit(t, "")
	// The close event comes late, and news may redraw the page before it. Here it always does.
	b.run(`addEventListener("close", (event) => event.stopPropagation(), true)`)
	for _, dismiss := range []chromedp.Action[chromedp.Void]{chromedp.KeyEvent(kb.Escape), chromedp.TapXY(2, 2)} {
		b.tap(".rules-button")
		b.until(`all("dialog")[0].open`)
		b.do(dismiss)
		b.run(`dispatchEvent(new Event("appinstalled"))`)
		b.expect(`all("dialog[open], dialog > *").length`, "0")
	}
}

// scene is a view of the page: a link, and the taps that lead on from it.
type scene struct {
	name, fragment string
	taps           []string
	typed          string
	shows          string // what proves that the view was reached
}

const (
	nineGates = "hand=1112345678999m"
	midGame   = "hand=1358m2479p112z[234s]12f&seen=115m&discarded=9s&indicator=3p"

	seenTool     = ".toolbar .tool:nth-last-child(2)"
	helpButton   = ".bar > .icon-button:nth-last-child(3)"
	settingsGear = ".bar > .icon-button:last-child"
)

// scenes has every view. Its taps name no label, so that they serve in any language.
const ledgerButton = ".bar .icon-button"

var scenes = []scene{
	{name: "welcome", fragment: "hand=", shows: ".examples"},
	{name: "short hand", fragment: "hand=23m55p", shows: ".provisional"},
	{name: "guest", fragment: nineGates, shows: ".guest"},
	{name: "any tile", fragment: "hand=123456789m123p*", shows: ".waits.crowded"},
	{name: "wait", fragment: "hand=23455m1234679p*", taps: []string{"[data-wait]"}, shows: ".details .winning"},
	{name: "values", fragment: "hand=123m406p789s2223z&rules=riichi&dora=1m", taps: []string{"[data-wait]"}, shows: ".details .card"},
	{name: "facts", fragment: "hand=123567m456p78999s&rules=riichi&riichi=1&ura=1z", taps: []string{".won-on", ".fold"}, shows: ".number"},
	{name: "readings", fragment: "hand=1122233344m99m78p&wild=9m", taps: []string{".answer [aria-expanded]"}, shows: ".details .reading"},
	{name: "term", fragment: "hand=1122233344m99m78p&wild=9m", taps: []string{".chip"}, shows: "dialog .meaning"},
	{name: "marks", fragment: "hand=1379m2468p2359s1z", taps: []string{`[data-draw="2m"]`}, shows: ".drawn"},
	{name: "discards", fragment: midGame, taps: []string{".answer [aria-expanded]"}, shows: ".details .discard"},
	{name: "better discard", fragment: "hand=12m345p345569s[678m]&rules=mcr", shows: ".better"},
	{name: "calls", fragment: "hand=234m567p2399s155z&rules=riichi", taps: []string{".question:last-child"}, shows: ".losing"},
	{name: "ways", fragment: "hand=2223456777m123s", taps: []string{".question"}, shows: ".partial"},
	{name: "seen prompt", fragment: midGame, taps: []string{seenTool}, shows: ".prompt"},
	{name: "seen list", fragment: midGame, taps: []string{seenTool, ".prompt .button"}, shows: ".details .table"},
	{name: "wild prompt", fragment: "hand=23m55p&wild=9m", taps: []string{".fact"}, shows: ".prompt .choices"},
	{name: "void prompt", fragment: "hand=23m55p&rules=sichuan", taps: []string{".edit:last-child"}, shows: ".prompt .choices"},
	{name: "honour runs", fragment: "hand=23m55p&rules=nanchang&indicator=1p", taps: []string{".tool"}, shows: ".runs"},
	{name: "flowers", fragment: "hand=1122m3344p556677s11z12345678f&rules=taiwan", taps: []string{".key.more"}, shows: `[data-key="1f"]`},
	{name: "toast", fragment: "hand=123456m789p2344s&rules=changsha&seen=222m", taps: []string{`[data-key="2m"]`}, shows: ".toast"},
	{name: "misfit", fragment: "hand=1z&rules=sichuan", shows: ".misfit"},
	{name: "broken link", fragment: "hand=23m55p&rules=sichuan&void=x", shows: ".notice.problem"},
	{name: "field", fragment: nineGates, taps: []string{`[data-task="type"]`}, typed: "12x", shows: ".entry .problem:not(:empty)"},
	{name: "rules", fragment: "hand=23m55p&pair-258=1", taps: []string{".rules-button"}, shows: ".presets"},
	{name: "house rules", fragment: "hand=23m55p&rules=taiwan&name=x", taps: []string{".rules-button", ".in-force .button"}, shows: "dialog .box"},
	{name: "ledger", fragment: "hand=23m55p", taps: []string{ledgerButton, "dialog .primary", "[data-answer]"}, shows: ".sheet-foot"},
	{name: "settings", fragment: "hand=23m55p", taps: []string{settingsGear}, shows: "dialog .switch"},
	{name: "embed code", fragment: "hand=23m55p", taps: []string{settingsGear, "dialog .section:last-child .button"}, shows: "dialog .code"},
	{name: "help", fragment: "hand=23m55p", taps: []string{helpButton}, shows: "dialog .help"},
	{name: "embedded", fragment: nineGates + "&embed=1", taps: []string{"[data-wait]"}, shows: ".details .reading"},
}

// stage brings a phone to a scene. Look is more of the link, such as its theme.
func (b *tab) stage(h *host, s scene, look string) {
	b.t.Helper()
	b.resize(360, 560)
	b.open(h.URL + "/#" + s.fragment + "&" + look)
	for _, selector := range s.taps {
		b.tap(selector)
	}
	if s.typed != "" {
		b.do(chromedp.KeyEvent(s.typed))
	}
	b.until(`all(` + quoted(s.shows) + `)[0]?.checkVisibility()`)
}

// turnToDesktop widens the screen, and waits for the details that it has room for.
func (b *tab) turnToDesktop() {
	b.t.Helper()
	b.resize(1280, 800)
	b.until(`innerWidth == 1280 && (all(".embedded").length || all(".details").length && !all(".details .back.button").length)`)
}

func TestNoAxeViolation(t *testing.T) {
	axe, err := os.ReadFile(os.Getenv("TINGPAI_AXE"))
	if err != nil {
		lacking(t, "axe-core")
	}
	const violations = `axe.run().then((r) => r.violations.map((v) => v.id + ": " + v.nodes.map((n) => n.html)))`
	for _, look := range []string{"theme=light&lang=en", "theme=dark&lang=zh-Hans"} {
		t.Run(look, func(t *testing.T) {
			b, h := visit(t, "")
			for _, s := range scenes {
				b.stage(h, s, look)
				b.run(string(axe))
				// axe does not judge contrast over a gradient.
				b.run(`document.head.append(Object.assign(document.createElement("style"), {textContent: ".answer { background: none }"}))`)
				b.findsNo("violation in "+s.name, violations)
				if strings.Contains(look, "light") && !evaluate[bool](b, `all("dialog")[0].open`) { // a sheet is the same on both
					b.turnToDesktop()
					b.findsNo("violation in "+s.name, violations)
				}
			}
		})
	}
}
