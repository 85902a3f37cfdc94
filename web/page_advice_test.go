//go:build !js

package web

import "testing"

func TestASuggestedCallIsPlayedWithOneTap(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("riichi")
	b.tapKeys("234m567p2399s155z")
	b.says(".claims", "A call gives up: Riichi")
	b.press("Should I call?")
	b.says(`[data-call="9s[999s]"]`, "not worth it")
	b.expect(`all("[data-call]")[0].dataset.call`, "5z[555z]")
	b.tap(`[data-call="5z[555z]"]`)
	b.holds("234m567p2399s")
	b.expect(`values("data-meld")`, "[555z]")
	b.waitsFor("14s")
	b.press("Undo")
	b.holds("234m567p2399s155z")
}

func TestACallThatCostsTheWinSaysWhy(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "rules=riichi&hand=123m456p7899s133z&draws=12")
	b.press("Should I call?")
	b.says(`[data-call="9s[999s]"]`, "no yaku")
}

// noteDiscards keeps every tile that the headline, the card or the hand ever advises.
const noteDiscards = `
	window.advised = new Set();
	new MutationObserver(() => {
		for (const e of [...all("[data-discard]").slice(0, 1), ...all(".tile.best")]) advised.add(e.dataset.discard ?? e.dataset.tile);
		for (const [, rank] of all(".headline")[0].innerText.matchAll(/Discard (\d) of Bamboo/g)) advised.add(rank + "s");
	}).observe(document.body, {subtree: true, childList: true, attributes: true});`

func TestOnlyOneDiscardIsEverAdvised(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	for _, size := range [][2]int64{{360, 560}, {1280, 800}} {
		b.resize(size[0], size[1])
		b.open(h.URL + "/#hand=56s33z[222m][888p][999m]&rules=hongkong&seat=S")
		b.run(noteDiscards)
		b.tapKeys("5s") // by tile counts it would go again
		b.says(".headline", "Discard 6 of Bamboo")
		b.expect("[...advised]", "6s")
	}
	b.says(".details", "an estimate")
	const figures = `all(".details .odds").filter((e) => e.innerText.includes("estimate")).map((e) => parseFloat(e.innerText.slice(1)))`
	b.expect(figures+`.every((figure, i, list) => list.length > 1 && (i == 0 || figure <= list[i - 1]))`, "true")
	b.run(`window.figure = ` + figures + `[0]`)
	b.press("One draw fewer")
	b.until(figures + `[0] < figure && location.hash.includes("draws=")`)
	b.tap(`.answer [data-discard="6s"]`)
	b.holds("55s33z")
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
