//go:build !js

package web

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
)

// tapGap is the time between the halves of a double tap.
const tapGap = 180 * time.Millisecond

// tapTwice taps a point twice, and lets the page draw in between. The touches
// carry their times, so that a slow machine cannot stretch them apart.
func (b *tab) tapTwice(at point) {
	b.t.Helper()
	b.untilSingle(at)
	first := time.Now()
	for _, when := range []time.Time{first, first.Add(tapGap)} {
		stamp := input.TimeSinceEpoch(float64(when.UnixMicro()) / 1e6)
		b.until(fmt.Sprintf("Date.now() > %d", when.UnixMilli()))
		before := evaluate[int](b, "clicks")
		command(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}, Timestamp: stamp,
		})
		command(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}, Timestamp: stamp,
		})
		b.until(fmt.Sprint("clicks > ", before))
	}
}

// spot is the middle of the first element that matches.
func (b *tab) spot(selector string) point {
	b.t.Helper()
	return b.aim("all(" + quoted(selector) + ")[0]")
}

// hasUnder makes sure that a second tap had something to land on, without which a test would prove nothing.
func (b *tab) hasUnder(at point, selector string) {
	b.t.Helper()
	b.until(fmt.Sprintf("document.elementFromPoint(%f, %f).closest(%s)", at.X, at.Y, quoted(selector)))
}

// ownGame starts from a link's game as the player's own, so that no bar moves the controls.
func ownGame(t *testing.T, fragment string) *tab {
	t.Helper()
	b, _ := visit(t, fragment)
	b.press("Keep this one")
	return b
}

func TestADoubleTapOnAWaitOnlyOpensIt(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=1112345678999m")
	b.tapTwice(b.spot(`[data-wait="2m"]`))
	b.expect(`values("data-draw", ".details")`, "2m")
	b.waitsFor("123456789m")
}

func TestADoubleTapOnSelfDrawPressesNoKey(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=1112345678999m&rules=free")
	b.tap(`[data-wait="2m"]`)
	at := b.spot(".details [data-draw]")
	b.tapTwice(at)
	b.says(".headline", "Self-draw: a win!")
	b.holds("11122345678999m")
	b.hasUnder(at, ".key")
}

func TestADoubleTapOnCloseTouchesNothingBeneath(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=123456789m2355p1z")
	for _, sheet := range []string{"Help", "Settings"} {
		b.press(sheet)
		at := b.spot(`dialog [aria-label="Close"]`)
		b.tapTwice(at)
		b.expect(`all("dialog[open], .details").length`, "0")
		b.holds("123456789m2355p1z")
		b.hasUnder(at, "main button, header button")
	}
}

func TestADoubleTapOnDoneOnlyEndsThePrompt(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=123456789m2355p1z")
	b.press("Seen")
	at := b.spot(".prompt button")
	b.tapTwice(at)
	b.expect(`all(".prompt, .typing").length`, "0")
	b.holds("123456789m2355p1z")
	b.hasUnder(at, ".toolbar button")
}

func TestADoubleTapOnAHeldTileTakesOne(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=123456789m2355p")
	at := b.spot(`[data-hand] [data-tile="3m"]`)
	b.tapTwice(at)
	b.holds("12456789m2355p")
	b.hasUnder(at, "[data-tile]")
}

func TestADoubleTapNamesTheWildKindAndAddsNoTile(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=123m")
	b.press("Wild")
	b.tapTwice(b.spot(`[data-key="5p"]`))
	b.expect("location.hash", "#hand=123m&rules=family&wild=5p")
}

func TestADoubleTapOnSettingsLeavesThemOpen(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.tapTwice(b.spot(`[aria-label="Settings"]`))
	b.says("dialog[open]", "Large print")
}

func TestADoubleTapLeavesTheFieldOpen(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=123m")
	b.tapTwice(b.spot(`[data-task="type"]`))
	b.expect("document.activeElement.id", "field")
}

func TestTheKeypadAndUndoTakeBothTaps(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=123m")
	b.tapTwice(b.spot(`[data-key="5p"]`))
	b.holds("123m55p")
	b.tapTwice(b.spot(".edits [data-repeats]"))
	b.holds("123m")
}

func TestEnterHeldDownPressesOnce(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=11123m")
	b.run(`all('[data-hand] [data-tile="1m"]')[0].focus()`)
	for _, repeat := range []bool{false, true} {
		command(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: input.DispatchKeyEventTypeKeyDown, Key: "Enter", Text: "\r", WindowsVirtualKeyCode: '\r', AutoRepeat: &repeat,
		})
		b.until(isDrawn)
	}
	b.holds("1123m")
}

func TestADoubleTapNeitherDiscardsADrawNorDrawsADiscard(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=123456789m2355p")
	key := b.spot(`[data-key="1z"]`)
	b.tapTwice(key)
	b.holds("123456789m2355p1z")
	b.expect(`all(".river .tile").length`, "0")
	b.tapTwice(key)
	b.holds("123456789m2355p")
	b.expect("location.hash", "#hand=123456789m2355p&rules=family&discarded=1z")
}

func TestADiscardIsInSightAndCanBeASlip(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=123456789m2355p")
	b.resize(360, 560)
	b.tapKeys("1z")
	b.tap(`[data-hand] [data-tile="2p"]`)
	b.sees(".river .latest.p.r2, .river .fact, [data-key], .headline")
	b.press("Just remove it")
	b.expect("location.hash", "#hand=123456789m355p1z&rules=family")
	b.expect(`all(".river *").length`, "0")
}

func TestARedFiveIsEnteredAndDiscarded(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=234m567p2346788s&rules=riichi&seat=S")
	b.press("Add a red five")
	b.tapKeys("5p")
	b.expect(`all("#field")[0].value`, "234m0567p2346788s")
	b.tap(`[data-hand] .red`)
	b.sees(".river .latest.red")
	b.expect("location.hash", "#hand=234m567p2346788s&rules=riichi&discarded=5p&seat=S")
}

func TestBackLeavesTheRulesOneLevelAtATime(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=123m&rules=hongkong&cap=8")
	b.openHouseRules()
	b.press("What scores")
	b.travel(-1)
	b.says("dialog[open]", "Share these rules")
	b.travel(-1)
	b.tap(`[data-preset="hongkong"]`)
	b.expect("location.hash", "#hand=123m&rules=hongkong")
	b.tap(".rules-button")
	b.says("dialog[open]", "Not saved")
	b.tap(".presets .rule-set:not([data-preset])")
	b.expect("location.hash", "#hand=123m&rules=hongkong&cap=8")
}
