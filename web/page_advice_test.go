//go:build !js

package web

import "testing"

func TestASuggestedCallIsPlayedWithOneTap(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("riichi")
	b.tapKeys("234m567p2399s155z")
	b.press("Should I call?")
	b.says(`[data-call="9s[999s]"].losing`, "no yaku")
	b.expect(`all("[data-call]")[0].dataset.call`, "5z[555z]")
	b.tap(`[data-call="5z[555z]"]`)
	b.holds("234m567p2399s")
	b.expect(`values("data-meld")`, "[555z]")
	b.waitsFor("14s")
	b.press("Undo")
	b.holds("234m567p2399s155z")
}

// noteRows keeps the place of every discard and button as they were when the tile counts were first drawn.
const noteRows = `
	window.places = () => all(".discard, .answer .button:not(.better)").map((e) => e.dataset.discard + "@" + e.getBoundingClientRect().top).join();
	new MutationObserver(() => {
		if (window.before || all("[data-tile]").length < 11 || !all(".discard").length) return;
		window.before = {places: places(), chances: all("[data-chance]").length};
	}).observe(document.body, {subtree: true, childList: true, attributes: true});`

func TestChancesFollowTheCountsAndMoveNoRow(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	for _, size := range [][2]int64{{360, 560}, {1280, 800}} {
		b.resize(size[0], size[1])
		b.open(h.URL + "/#hand=12m345p34556s[678m]&rules=mcr")
		b.run(noteRows)
		b.tapKeys("9s")
		b.says(".headline", "Discard 6 of Bamboo")
		b.expect(`before.chances + " " + (before.places === places() || before.places + " became " + places())`, "0 true")
		b.expect(`values("data-discard", ".answer")`, "9s 6s")
	}
	b.press("Sort by chance")
	b.expect(`values("data-discard", ".answer")`, "6s")
	b.until(`all("[data-chance]").length`)
	b.run(`window.chance = +all("[data-chance]")[0].dataset.chance`)
	b.press("One draw fewer")
	b.until(`all("[data-chance]")[0].dataset.chance < chance && location.hash.includes("draws=")`)
	b.tap(`.answer [data-discard="6s"]`)
	b.holds("12m345p34559s")
}

func TestWhyTheseTiles(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=2223456777m123s")
	b.press("Why these tiles?")
	b.says(".details", "The hand splits in 7 ways")
	b.expect(`all(".partial")[0].ariaLabel`, "two-sided: 2, 3 of Characters; needs 1 or 4 of Characters")
	b.tap(`[data-wait="3m"]`)
	b.says(".details", "Shape: single wait")

	b.tap(`[data-tile="2s"]`)
	b.tapKeys("9p")
	b.press("Why these tiles?")
	b.expect(`all(".details .kind").slice(-2).map((e) => e.innerText)`, "closed,loose")
}

func TestATileThatWinsIsNoCall(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=123m456p789s1155z")
	b.press("Should I call?")
	b.says(".details", "It wins: no need to call")
	b.expect(`values("data-win") + " " + all('[data-call^="1z"]').length`, "1z 5z 0")
	b.tap(`[data-win="1z"]`)
	b.says(".headline", "A winning hand!")
}

func TestACallSaysWhatIsLaidAside(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=123m456p2278s337z&rules=wuhan&indicator=5m&seat=S")
	b.press("Should I call?")
	b.says(`[data-call="3z[333z]"]`, "then lay aside")
}
