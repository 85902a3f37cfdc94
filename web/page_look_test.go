//go:build !js

package web

import (
	"fmt"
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

// findsNo reports what a search of the finished page lists, and lets the test go on.
func (b *tab) findsNo(fault, search string) {
	b.t.Helper()
	b.until(isFinished)
	if found := evaluate[[]string](b, "(async () => [...new Set(await ("+search+"))])()"); len(found) > 0 {
		b.t.Errorf("%s: %q at %s", fault, found, evaluate[string](b, `screen.width + "×" + screen.height + " " + document.documentElement.lang + " " + location.hash`))
	}
}

func TestEverythingFitsAndTheKeypadStaysPut(t *testing.T) {
	t.Parallel()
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
			b.follow(link.fragment)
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
	t.Parallel()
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
	t.Parallel()
	b, _ := visit(t, "")
	command(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
		Insets: &emulation.SafeAreaInsets{Top: new(int64(40)), Bottom: new(int64(30))},
	})
	b.until(`all("header button").every((e) => e.getBoundingClientRect().top >= 40)`)
	b.until(`all("[data-key]").every((e) => e.getBoundingClientRect().bottom <= innerHeight - 30)`)
}

func TestKeyboard(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.run(`all('[data-key="1m"]')[0].focus()`)
	b.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowRight + kb.Enter))
	b.holds("2p")
	b.expect(`all("[data-shanten]")[0].ariaLive`, "polite")
	b.run(`all("[data-wait]")[0].focus()`)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.expect("document.activeElement.className", "details-body")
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
	t.Parallel()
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
