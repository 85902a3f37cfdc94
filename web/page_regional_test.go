//go:build !js

package web

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// fill types into a text box, in place of what it holds, and presses Enter.
func (b *tab) fill(selector, typed string) {
	b.t.Helper()
	b.tap(selector)
	b.run(`document.activeElement.select()`)
	command(b, input.InsertText, input.InsertTextParams{Text: typed})
	b.do(chromedp.KeyEvent(kb.Enter))
}

func (b *tab) openHouseRules() {
	b.t.Helper()
	b.tap(".rules-button")
	b.tap(".in-force .button")
}

func TestAWuhanDealFromTheFlipToAWin(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("wuhan")
	b.says(".prompt", "Tap the tile that was flipped")
	b.tapKeys("1s")
	b.press("Seat: East")
	b.expect(`values("aria-label", ".facts")`, "Flip: 1 of Bamboo. Change Wild: 2 of Bamboo. Change Seat: East")
	b.tapKeys("12355m23499p45s7z")
	b.press("Lay aside Red dragon")
	b.tapKeys("9p")
	b.waitsFor("236s")
	b.says(`[data-wait="3s"]`, "no call yet")
	b.says(".headline", "cannot win")

	b.press("Pung")
	b.tapKeys("9p")
	b.reload()
	b.says(".headline", "Waiting for")
	b.tap(`[data-wait="3s"]`)
	b.press("Self-draw")
	b.says(".good .headline", "16 pts")
	b.expect(`values("data-item").split(" ").sort().join()`, "called,hard,laid-tile,self-draw")

	b.press("Next deal")
	b.says(".prompt", "Tap the tile that was flipped")
}

func TestANanchangHandWithAnHonourRun(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("nanchang")
	b.tapKeys("8s")
	b.press("Chow")
	b.tap(`[data-run="124z"]`)
	b.tapKeys("123m456p55s56z")
	b.expect(`values("data-meld")`, "[124z]")
	b.waitsFor("89s7z")
	b.tap(`[data-wait="7z"]`)
	b.says(".details", "7 pts")
	b.until(`values("aria-label", ".details").includes("run: White dragon, Green dragon, Red dragon (the winning tile)")`)
}

func TestATableEditedSavedSharedAndReopened(t *testing.T) {
	t.Parallel()
	const name = "外婆家 <b>&"
	b, h := visit(t, "")
	b.adopt(h, "hand=1233455678889p&rules=sichuan&void=s")
	b.says(`[data-wait="9p"]`, "2 fan")
	b.openHouseRules()
	b.press("What scores")
	b.tap(`dialog [data-item="full-flush"]`)
	b.fill("dialog .number-box", "three")
	b.says(".toast", "“three” is no value")
	b.expect(`all("dialog .number-box")[0].value`, "2")
	b.fill("dialog .number-box", "3")
	b.says(`dialog [data-item="full-flush"]`, "3 fan")
	b.press("Back")
	b.fill(`dialog [aria-label="Name"]`, name)
	b.says(".toast", "Saved as “"+name+"”")
	b.press("Share these rules")
	b.until(`all("dialog .qr path")[0].getBBox().width > 20`)
	link := evaluate[string](b, `all("dialog .code")[0].innerText`)
	if strings.Contains(link, "hand=") || strings.Contains(link, "void=") {
		t.Errorf("the link gives the deal away: %s", link)
	}
	b.press("Close")
	b.says(`[data-wait="9p"]`, "3 fan")

	b.chooseRules("sichuan")
	b.says(`[data-wait="9p"]`, "2 fan")
	b.open(h.URL)
	b.tap(".rules-button")
	b.tap("dialog .form .rule-set")
	b.says(".rules-button", name)
	b.says(`[data-wait="9p"]`, "3 fan")

	friend := privateTab(t)
	friend.open(link)
	friend.press("Keep this one")
	friend.tapKeys("1233455678889p")
	friend.says(`[data-wait="9p"]`, "3 fan")
	friend.tap(".rules-button")
	friend.says("dialog .form", name)
	friend.expect(`all("dialog .form b b").length`, "0")
}

func TestValuesStayOutOfTheWayWhereTheySayNothing(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "hand=123456789m23s55p")
	b.waitsFor("14s")
	b.expect(`all(".worth, .winds").length`, "0")
	b.tap(`[data-wait="1s"]`)
	b.says(".details", "only our suggestion")
	b.open(h.URL + "/#hand=123456789m23s55p&rules=hongzhong")
	b.expect(`all('[data-wait="1s"] .worth').map((e) => e.innerText).join()`, "self-draw only")
}
