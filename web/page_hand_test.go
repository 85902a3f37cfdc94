//go:build !js

package web

import (
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTappedHands(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	for _, c := range []struct{ hand, waits string }{
		{"1112345678999m", "123456789m"},
		{"1122334455667m", "147m"},
		{"119m19p19s123456z", "7z"},
		{"19m19p19s1234567z", "19m19p19s1234567z"},
	} {
		b.tapKeys(c.hand)
		b.holds(c.hand)
		b.waitsFor(c.waits)
		b.press("Next deal")
		b.holds("")
	}
}

func TestWildcardsAndRemovalFromTheMiddle(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.press("Wild")
	b.tapKeys("9m")
	b.tapKeys("1122233344m99m78p")
	b.shanten("-1")
	b.expect(`values("data-key", ".keypad").split(" ").filter((k, i) => all("[data-key] .tile")[i].matches(".wild")).join()`, "9m")
	b.expect(`all("[data-hand] .wild").length`, "2")
	b.expect(`values("data-as")`, "1m 9p")
	b.says(".swaps", "2 wildcards as 1 of Characters and 9 of Dots")
	b.press("11 other readings")
	b.expect(`[".answer", ".details"].map((place) => all(place + " .reading").length)`, "1,12")

	// Each removal shifts the tiles after it, which is where handlers go stale.
	b.tap(`[data-hand] [data-tile="3m"]`)
	b.holds("11222334499m78p")
	b.waitsFor("123459m6789p")
	b.tap(`[data-hand] [data-tile="4m"]`)
	b.holds("1122233499m78p")
	b.shanten("")
	b.says(".headline", "12 of 13 tiles")
	b.tap(`[data-hand] [data-tile="9m"]`)
	b.holds("112223349m78p")
	b.shanten("0")
}

func TestAWaitOpensItsWinningHand(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.press("With a wildcard")
	b.waitsFor("58p")
	b.says(".headline", "Waiting for 5 or 8 of Dots 8 left")
	b.tap(`[data-wait="5p"]`)
	b.expect(`values("aria-label", ".details-body > :first-child .groups")`, "run: 2 of Characters, 3 of Characters, 4 of Characters run: 1 of Dots, 2 of Dots, 3 of Dots "+
		"run: 4 of Dots, 5 of Dots (the winning tile), 6 of Dots run: 7 of Dots, Joker as 8 of Dots, 9 of Dots pair: 5 of Characters, 5 of Characters")
	b.says(".details", "Joker as 8 of Dots")
	b.press("Pure straight")
	b.says("dialog", "The runs 123, 456 and 789")
	b.expect(`all("dialog .tile").length`, "14")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.press("Self-draw")
	b.shanten("-1")
	b.says(".headline", "Self-draw: a win!")
}

func TestAnyTileAndDeadWaits(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "hand=123456789m123p*")
	b.says(".headline", "any tile")
	b.expect(`all("[data-wait]").length`, "34")
	b.open(h.URL + "/#hand=123456789m1111p")
	b.shanten("1")
	b.says(".why", "1 of Dots would complete the shape, but you hold all four")
}

func TestKeysStopAtFourAndUndo(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.tapKeys("55555p")
	b.holds("5555p")
	b.expect(`all('[data-key="5p"]')[0].ariaLabel`, "5 of Dots, 4 used")
	b.says(".toast", "There is no further 5 of Dots")
	b.tapKeys("1234567891m2p")
	b.holds("1123456789m5555p")
	b.says(".toast", "Your hand is full")
	b.press("Next deal")
	b.holds("")
	b.press("Undo")
	b.holds("1123456789m5555p")
	b.press("Undo")
	b.holds("123456789m5555p")
}

func TestFastTapsAreAllTaken(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	east, south := b.aim(`all('[data-key="1z"]')[0]`), b.aim(`all('[data-key="2z"]')[0]`)
	for _, at := range []point{east, east, east, south, south} {
		b.do(chromedp.TapXY(at.X, at.Y))
	}
	b.holds("11122z")
	b.expect("visualViewport.scale", "1")
	b.expect(`all(".key, .hand .tile").every((e) => getComputedStyle(e).touchAction == "manipulation")`, "true")
}

func TestTypedHands(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=1z")
	b.press("Type or paste a hand")
	b.expect(`field.value`, "1z")
	b.do(chromedp.KeyEvent("23m55" + kb.Enter))
	b.says(".problem", "“55” needs a suit")
	b.do(chromedp.KeyEvent("p"))
	b.waitsFor("14m")
	command(b, input.InsertText, input.InsertTextParams{Text: "<b>x"})
	b.says(".problem", "At character 7: “<” is not a tile.")
	b.holds("1z")
	b.expect(`field.value`, "23m55p<b>x")

	b.run(`field.select()`)
	command(b, input.InsertText, input.InsertTextParams{Text: "三万 一万 红中 中"})
	b.waitsFor("2m")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.expect(`field.value`, "13m77z")
	b.until(`!field.checkVisibility()`)
	b.press("Undo")
	b.holds("1z")
}

func TestLinksAndSavedState(t *testing.T) {
	t.Parallel()
	b, h := newTab(t), newHost(t, realSite(t).Handler())
	b.open(h.URL)
	b.chooseRules("sichuan")
	b.tapKeys("23m55p")
	b.expect("location.hash", "#hand=23m55p&rules=sichuan")
	_, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	})
	must(t, err)
	b.run(`navigator.share = undefined`)
	b.press("Share")
	b.says(".toast", "copied")
	b.expect("navigator.clipboard.readText()", h.URL+"/#hand=23m55p&rules=sichuan")
	b.press("Settings")
	b.press("Dark")
	b.press("繁體中文")
	b.reload()
	b.waitsFor("14m")

	// Looking at someone else's link leaves the saved hand alone.
	b.open(h.URL + "/?q=1122334455667m")
	b.waitsFor("147m")
	b.says(".guest", "來自連結")
	b.expect("location.search + location.hash", "#hand=1122334455667m&rules=family")
	b.open(h.URL)
	b.holds("23m55p")
	b.says(".rules-button", "四川")
	b.expect(`document.documentElement.lang + " " + document.documentElement.dataset.theme`, "zh-Hant dark")

	// go-app's router would miss the return to the first fragment.
	b.follow("hand=5z")
	b.waitsFor("5z")
	b.run(`history.back()`)
	b.waitsFor("14m")
}

func TestShareUsesTheSystemsSheet(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "hand=23m55p")
	// A headless browser has no such sheet. This one is shut once, then used, then broken.
	b.run(`window.shared = [];
		navigator.share = async ({url}) => {
			const failure = ["AbortError", "", "NotAllowedError"][shared.push(url) - 1];
			if (failure == "AbortError") await new Promise((shut) => setTimeout(shut, 350)); // no player shuts it at once
			if (failure) throw new DOMException("", failure);
		};
		window.copies = 0;
		navigator.clipboard.writeText = async () => copies++`)
	b.press("Share")
	b.expect("shared", h.URL+"/#hand=23m55p&rules=family")
	b.press("Share")
	b.expect("[shared.length, copies]", "2,0")
	b.press("Share")
	b.says(".toast", "copied")
	b.expect("copies", "1")
}

func TestBrokenLinks(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.tapKeys("5z")
	// Where only an option is broken, the link's hand is still shown, as a guest.
	for _, link := range []struct{ fragment, message, shown string }{
		{"100%", "“#100%” names no hand", "5z"},
		{"hand=123", "“123” needs a suit", "5z"},
		{"hand=%E0%A4%A", "is not a tile", "5z"},
		{"hand=6z&rules=<img%20src=x>", "rules cannot be “<img src=x>”", "6z"},
		{"hand=6z&wild=1234m&pair-258=yes", "At most 3 kinds can be wild", "6z"},
	} {
		b.open(h.URL + "/#" + link.fragment)
		b.says(".problem", link.message)
		b.holds(link.shown)
		b.tapKeys(link.shown)
		b.shanten("-1")
		b.press("Undo")

		b.follow(link.fragment)
		b.says(".problem", link.message)
		b.holds(link.shown)
	}
}

func TestLanguageComesFromTheBrowser(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	for language, want := range map[string]struct{ headline, labelled string }{
		"zh-CN":       {"听一万、四万", "false"},
		"zh-HK":       {"聽一萬、四萬", "false"},
		"fr-FR,zh-TW": {"聽一萬、四萬", "false"},
		"de":          {"Waiting for 1 or 4 of Characters", "true"},
	} {
		b.speak(language)
		b.open(h.URL + "/#hand=23m55p123456789s")
		b.says(".headline", want.headline)
		b.expect(`layers(all("[data-tile]")[0])[0].includes("/labels.")`, want.labelled)
	}
}
