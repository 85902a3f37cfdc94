//go:build !js

package web

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) pressByKeyboard(selector string) {
	b.t.Helper()
	b.until(isFinished + " && all(" + quoted(selector) + ").length")
	b.run("all(" + quoted(selector) + ")[0].focus()")
	b.do(chromedp.KeyEvent(kb.Enter))
}

func (b *tab) hasFocusOn(selector string) {
	b.t.Helper()
	b.expect("document.activeElement.matches("+quoted(selector)+") || document.activeElement.cloneNode().outerHTML", "true")
}

func TestTheFocusGoesIntoAPanelAndBack(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.adopt(h, "hand=123456789m23s55p&rules=hongkong")
	const wait = `[data-wait="4s"]`
	b.pressByKeyboard(wait)
	b.hasFocusOn(".details-body")
	b.pressByKeyboard(".details .back")
	b.hasFocusOn(wait)

	b.turnToDesktop()
	for _, opener := range []string{wait, ".ask"} {
		b.pressByKeyboard(opener)
		b.hasFocusOn(".details-body")
		b.do(chromedp.KeyEvent(kb.Escape))
		b.hasFocusOn(opener)
	}
	// A tile changes the panel too, but the player is still at the keypad.
	b.pressByKeyboard(`[data-key="1z"]`)
	b.holds("123456789m55p23s1z")
	b.hasFocusOn(`[data-key="1z"]`)
}

func TestTheFocusOutlastsLoading(t *testing.T) {
	t.Parallel()
	for pressed, focused := range map[string]string{`[data-key="5p"]`: `[data-key="5p"]`, `[data-task="type"]`: "#field"} {
		b := privateTab(t)
		h, finish := slowHost(t)
		b.begin(h.URL)
		b.pressByKeyboard(pressed)
		b.hasFocusOn("#shell " + focused)
		finish()
		b.until(isReady)
		b.hasFocusOn(focused)
	}
}

func TestALiveBoxReportsAsItIsTypedIn(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=1m&rules=wuhan")
	b.openHouseRules()
	b.tap(".number-box")
	b.run(`window.box = document.activeElement; box.dataset.live = 1`)
	const state = `[document.activeElement.dataset.value, document.activeElement.value, document.activeElement.selectionEnd]`
	b.do(chromedp.KeyEvent("02"))
	b.expect(state, "2,02,2")
	b.do(chromedp.KeyEvent(kb.ArrowLeft + "1"))
	b.expect(state, "12,012,2")

	command(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "3", SelectionStart: 1, SelectionEnd: 1})
	b.expect(state, "12,0132,3")
	command(b, input.InsertText, input.InsertTextParams{Text: "0"})
	b.expect(state, "102,0102,3")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.expect("box.value", "102")
}
