//go:build !js

package web

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	myTiles = "1234567m234p55s7z"
	myGame  = "#hand=" + myTiles + "&rules=hongzhong&fifth-copy=1"

	friendsTiles = "147m258p3s123456z"
	friendsGame  = "#hand=" + friendsTiles + "&rules=mcr"

	// allStored is every entry of the storage, in order.
	allStored = `JSON.stringify(Object.entries(localStorage).sort())`
)

// playMine taps in a game with a house rule, and returns the page's bare address.
func playMine(t *testing.T) (b *tab, home string) {
	t.Helper()
	b, h := visit(t, "")
	b.chooseRules("hongzhong")
	b.openHouseRules()
	b.press("A wildcard may be a fifth copy")
	b.press("Close")
	b.tapKeys(myTiles)
	b.showsMine()
	return b, h.URL + "/"
}

func (b *tab) showsMine() {
	b.t.Helper()
	b.holds(myTiles)
	b.expect("location.hash", myGame)
	b.expect(`all(".guest").length`, "0")
}

func (b *tab) showsGuest(notation string) {
	b.t.Helper()
	b.holds(notation)
	b.says(".guest", "From a link")
}

// openBeside opens an address in a new tab of the same browser.
func (b *tab) openBeside(address string) *tab {
	b.t.Helper()
	ctx, cancel := chromedp.NewContext(b.ctx)
	other := asPhone(ctx, b.t, cancel)
	other.toFront()
	other.open(address)
	return other
}

// toFront switches to the tab.
func (b *tab) toFront() { command(b, page.BringToFront, cdp.Empty{}) }

// goTo enters an address in the address bar, so a new fragment loads no new page.
func (b *tab) goTo(address string) {
	b.t.Helper()
	b.arrive(func() { command(b, page.Navigate, page.NavigateParams{URL: address}) })
}

// travel presses the browser's Back (-1) or Forward (1).
func (b *tab) travel(step int64) {
	b.t.Helper()
	b.untilHistoryRests()
	history := command(b, page.GetNavigationHistory, cdp.Empty{})
	to := history.CurrentIndex + step
	if to < 0 || to >= int64(len(history.Entries)) {
		b.t.Fatalf("the history has no entry %d steps away", step)
	}
	b.arrive(func() {
		command(b, page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[to].ID})
	})
}

// pasteAndEnter puts text in the field all at once.
func (b *tab) pasteAndEnter(text string) {
	b.t.Helper()
	b.press("Type or paste a hand")
	command(b, input.InsertText, input.InsertTextParams{Text: text})
	b.do(chromedp.KeyEvent(kb.Enter))
}

// visitWithStored opens the page for the first time since another release wrote its storage.
func visitWithStored(t *testing.T, entries map[string]string) (b *tab, home string) {
	t.Helper()
	b, h := visit(t, "embed=1") // which has the site's storage, and leaves it alone
	for key, value := range entries {
		b.run(fmt.Sprintf("localStorage.setItem(%s, %s)", quoted(key), quoted(value)))
	}
	b.open(h.URL)
	return b, h.URL
}

func TestPlayingWithALinkLeavesMyGameAlone(t *testing.T) {
	t.Parallel()
	b, home := playMine(t)
	stored := evaluate[string](b, allStored)

	b.open(home + friendsGame)
	b.tap(`[data-hand] [data-tile="1m"]`)
	b.showsGuest("47m258p3s123456z")
	b.reload()
	b.press("Undo")
	b.showsGuest(friendsTiles)
	b.press("Next deal")
	b.showsGuest("")
	b.open(home)
	b.showsMine()

	b.pasteAndEnter(home + friendsGame)
	b.showsGuest(friendsTiles)
	b.press("Back to my hand")
	b.showsMine()
	b.expect(allStored, stored)
}

func TestKeepingALinksGameCanBeUndone(t *testing.T) {
	t.Parallel()
	b, home := playMine(t)
	b.open(home + friendsGame)
	b.press("Keep this one")
	b.open(home)
	b.holds(friendsTiles)
	b.press("Undo")
	b.showsMine()
}

func TestBackAndForwardBetweenMyGameAndALink(t *testing.T) {
	t.Parallel()
	b, home := playMine(t)
	b.goTo(home + friendsGame)
	b.showsGuest(friendsTiles)
	b.tapKeys("7z")
	b.travel(-1)
	b.showsMine()
	b.travel(1)
	b.showsGuest(friendsTiles + "7z")
	b.press("Undo")
	b.showsGuest(friendsTiles)
}

func TestChangesInTwoTabsBothLast(t *testing.T) {
	t.Parallel()
	a, home := playMine(t)
	b := a.openBeside(home + friendsGame)
	a.toFront()
	a.tap(`[data-hand] [data-tile="1m"]`)
	b.toFront()
	b.press("Settings")
	b.press("Dark")
	b.press("Close")
	b.showsGuest(friendsTiles)
	a.toFront()
	a.expect("document.documentElement.dataset.theme", "dark")
	a.tapKeys("8m")

	b.toFront()
	b.press("Back to my hand")
	b.holds("2345678m234p55s7z")
	b.open(home)
	b.holds("2345678m234p55s7z")
	b.expect("document.documentElement.dataset.theme", "dark")
}

func TestTwoTabsShareOneGameAndItsUndo(t *testing.T) {
	t.Parallel()
	a, home := playMine(t)
	b := a.openBeside(home)
	b.showsMine()
	b.press("Next deal")
	a.toFront()
	a.holds("")
	a.press("Undo")
	b.toFront()
	b.showsMine()
}

func TestABookmarkOfTheEmptyPageOpensMyGame(t *testing.T) {
	t.Parallel()
	b, home := playMine(t)
	b.open(home + "#hand=&rules=family")
	b.showsMine()
	b.goTo(home + "#hand=&rules=family")
	b.showsMine()
}

func TestUnreadableTextNeverChangesTheHand(t *testing.T) {
	t.Parallel()
	b, home := playMine(t)
	b.do(chromedp.KeyEvent("123m"))
	b.holds("123m") // only a preview
	b.do(chromedp.KeyEvent("456x789s" + kb.Enter))
	b.says("#complaint", "x")
	b.says(".headline", "Your hand is unchanged")
	b.showsMine()
	b.press("Cancel")

	b.pasteAndEnter("123456789m1234567p")
	b.says("#complaint", "at most 14")
	b.showsMine()
	b.open(home)
	b.showsMine()
}

func TestTypedTilesAnswerTheSeenPrompt(t *testing.T) {
	t.Parallel()
	b, _ := playMine(t)
	b.press("Seen")
	b.do(chromedp.KeyEvent("5s" + kb.Enter))
	b.press("List (1)")
	b.until(`all('.details [aria-label="Remove 5 of Bamboo"]').length == 1`)
	b.holds(myTiles)
}

func TestNextDealCanBeUndoneAfterAReload(t *testing.T) {
	t.Parallel()
	b, _ := playMine(t)
	b.press("Next deal")
	b.reload()
	b.holds("")
	b.press("Undo")
	b.showsMine()
}

func TestAReloadKeepsTheOpenPrompt(t *testing.T) {
	t.Parallel()
	b, _ := playMine(t)
	b.press("Pung")
	b.reload()
	b.tapKeys("5s")
	b.expect(`values("data-meld")`, "[555s]")
}

func TestANewerFormatIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	const newer = "v=99&hand=19m&ledger=east:12"
	for _, key := range []string{"tingpai.settings", "tingpai.tables", "tingpai.game"} {
		t.Run(key, func(t *testing.T) {
			t.Parallel()
			b, _ := visitWithStored(t, map[string]string{key: newer})
			b.says(".notices", "A newer Tingpai saved your game")
			b.press("OK")
			b.tapKeys("5p")
			b.reload()
			b.holds("5p")
			b.expect(allStored, evaluate[string](b, "JSON.stringify([["+quoted(key)+", "+quoted(newer)+"]])"))
		})
	}
}

func TestAnUnknownFormatUnderTheOldKeyIsLeftAlone(t *testing.T) {
	t.Parallel()
	const unknown = "v=2&hand=19m&ledger=east:12"
	b, home := visitWithStored(t, map[string]string{"tingpai": unknown})
	b.tapKeys("5p")
	b.open(home)
	b.holds("5p")
	b.expect(`localStorage.getItem("tingpai")`, unknown)
}

func TestFormatOneIsBroughtOverOnce(t *testing.T) {
	t.Parallel()
	b, home := visitWithStored(t, map[string]string{"tingpai": "v=1&" + myGame[1:] + "&theme=dark"})
	b.showsMine()
	b.tap(`[data-hand] [data-tile="1m"]`)
	b.open(home)
	b.expect("location.hash", "#hand=234567m234p55s7z&rules=hongzhong&fifth-copy=1")
	b.expect("document.documentElement.dataset.theme", "dark")
}

func TestRefusedStorageIsToldAndTheTabKeepsTheGame(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	// Another page of the site uses up the whole quota.
	b.run(`for (let size = 1 << 23, filler = ""; size > 0; size >>= 1) {
		try {
			localStorage.setItem("filler", filler + "x".repeat(size));
			filler += "x".repeat(size);
		} catch {}
	}`)
	b.tapKeys("123m")
	b.says(".notices", "This browser is not saving your game")
	b.reload()
	b.holds("123m")

	b.run(`localStorage.removeItem("filler")`)
	b.tapKeys("4m")
	b.expect(`all(".notice").length`, "0")
	b.open(evaluate[string](b, "location.origin"))
	b.holds("1234m")
}

func TestBackFromAnEmbeddedAddressIsTheFullPage(t *testing.T) {
	t.Parallel()
	b, home := playMine(t)
	b.goTo(home + friendsGame + "&embed=1")
	b.says(".full-page", "Open in Tingpai")
	b.holds(friendsTiles)
	b.travel(-1)
	b.until(isReady + ` && !all(".full-page").length`)
	b.showsMine()
	b.tapKeys("8m")
	b.open(home)
	b.holds("12345678m234p55s7z")
}

func TestBackClosesWhatIsOpenAndThenLeaves(t *testing.T) {
	t.Parallel()
	b, _ := playMine(t)
	b.openHouseRules()
	b.press("At most two suits")
	b.travel(-1)
	b.says("dialog[open]", "House rules and values")
	b.travel(-1)
	b.expect(`all("dialog[open]").length`, "0")
	b.expect("location.hash", "#hand="+myTiles+"&rules=hongzhong&fifth-copy=1&two-suits=1") // Back is not Undo
	b.press("Undo")

	b.tap("[data-wait]")
	b.says(".details", "Self-draw")
	b.travel(-1)
	b.expect(`all(".details").length`, "0")
	b.showsMine()

	// A sheet that was shut by hand, or by a reload, leaves no step behind.
	const noLayer = "!history.state.layer"
	b.press("Help")
	b.press("Close")
	b.until(noLayer)
	b.press("Help")
	b.reload()
	b.until(noLayer)
	b.travel(-1)
	b.expect("location.href", "about:blank")
	b.travel(1)
	b.until(isReady)
	b.showsMine()
}
