//go:build !js

package web

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tingpai/tingpai/internal/game"
)

// onScreen is true if the elements exist, are inside the screen and are uncovered.
const onScreen = `(elements) => elements.length > 0 && elements.every((e) => {
	const box = e.getBoundingClientRect();
	return box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight &&
		[box.top + 3, box.bottom - 3].every((y) => e.contains(document.elementFromPoint(box.x + box.width / 2, y)));
})`

func TestEverythingFitsAndTheKeypadStaysPut(t *testing.T) {
	b, _ := visit(t, "")
	const keypad = `JSON.stringify(all('[data-key="1m"], [data-key="*"]').map((e) => e.getBoundingClientRect()))`
	for _, size := range [][2]int64{{360, 640}, {390, 844}, {320, 568}, {640, 360}, {1280, 800}} {
		b.resize(size[0], size[1])
		b.expect("innerWidth", fmt.Sprint(size[0]))
		place := evaluate[string](b, keypad)
		for _, link := range []struct{ fragment, count string }{
			{"hand=1112345678999m&lang=en", "13/14"},
			{"hand=1122m3344p556677s11z&rules=taiwan&lang=zh-Hans", "16/17"},
			{"hand=123456789m123p*&lang=zh-Hant", "13/14"},
			{"hand=2345m11z[789s][1111p][555z]12f&rules=taiwan&seen=9m", "15/17"},
			{"hand=23m11z[789s][1111p][555z]&wild=9m&lang=en", "13/14"},
		} {
			b.run("location.hash = " + quoted(link.fragment))
			b.expect("field.value", game.ParseQuery(link.fragment)[game.KeyHand])
			b.says(".count", link.count)
			b.expect(keypad, place)
			b.until(`(` + onScreen + `)([...all("[data-key], [data-tile], .headline, .toolbar button"), ...all("[data-wait]").slice(0, 1)])`)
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
	b.run(`all("[data-tile]")[0].focus()`)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.holds("")
	b.expect("document.activeElement.className", "answer")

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

func TestNoAxeViolation(t *testing.T) {
	axe, err := os.ReadFile(os.Getenv("TINGPAI_AXE"))
	if err != nil {
		lacking(t, "axe-core")
	}
	b, h := visit(t, "")
	for _, theme := range []string{"light", "dark"} {
		for _, scene := range []struct{ fragment, tap string }{
			{"hand=", ".toolbar .star"},
			{"hand=23455m1234679p*&lang=zh-Hans", "[data-wait]"},
			{"hand=1122233344m99m78p&wild=9m", ".chip"},
			{"hand=1358m2479p112z[234s]12f&seen=115m&indicator=3p", "[aria-expanded]"},
			{"hand=123456m789p2344s&rules=changsha&seen=2222m", `[data-key="1m"]`},
			{"hand=1z&rules=sichuan&void=x&lang=zh-Hant", `[data-key="1m"]`},
			{"hand=23m55p", ".rules-button"},
			{"hand=23m55p", `[aria-label="Settings"]`},
			{"hand=23m55p&embed=1", "[data-wait]"},
		} {
			b.open(h.URL + "/#" + scene.fragment + "&theme=" + theme)
			b.run(string(axe))
			b.run(`all(".answer")[0].style.background = "none"`) // axe does not judge contrast over a gradient
			const violations = `axe.run().then((r) => r.violations.map((v) => v.id + ": " + v.nodes.map((n) => n.html)).join("\n"))`
			before := evaluate[string](b, violations)
			b.tap(scene.tap)
			if found := before + evaluate[string](b, violations); found != "" {
				t.Errorf("%s, %s: %s", scene.fragment, theme, found)
			}
		}
	}
}
