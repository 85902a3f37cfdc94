//go:build !js

package web

import "testing"

// hasFacts waits for the names of this deal's flip and wild kind, as they stand under the hand.
func (b *tab) hasFacts(want string) {
	b.t.Helper()
	b.expect(`all("button.fact:not(.winds)").map((e) => e.ariaLabel.replace(". Change", "")).join("; ")`, want)
}

func TestTwoDealsWithAFlip(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.press("Wild")
	b.press("By a flip")
	b.tapKeys("4m")
	b.hasFacts("Flip: 4 of Characters; Wild: 5 of Characters")
	b.tapKeys("5m123456789p11s2z")
	b.waitsFor("5m1s2z")

	b.chooseRules("hangzhou")
	b.hasFacts("Wild: White dragon")
	b.chooseRules("family")
	b.hasFacts("Flip: 4 of Characters; Wild: 5 of Characters")
	b.waitsFor("5m1s2z")

	b.press("Next deal")
	b.says(".prompt", "Tap the tile that was flipped.")
	b.expect(`values("data-used")`, "")
	b.tapKeys("9s")
	b.hasFacts("Flip: 9 of Bamboo; Wild: 1 of Bamboo")
	b.holds("")
}

func TestAFlipTakenBackLeavesTheRedDragonWild(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("hongzhong")
	b.tap("button.fact")
	b.press("By a flip")
	b.tapKeys("1p")
	b.hasFacts("Flip: 1 of Dots; Wild: 2 of Dots")
	b.tap("button.fact")
	b.press("No flip")
	b.hasFacts("Wild: Red dragon")
}

func TestTwoDealsWithAVoidSuit(t *testing.T) {
	t.Parallel()
	const void = `all('.voids [aria-pressed="true"]').map((e) => e.ariaLabel).join()`
	b, _ := visit(t, "")
	b.chooseRules("sichuan")
	b.tapKeys("123449m2345568p1s")
	b.press("No Bamboo")
	b.expect(`all("[data-hand] .best").map((e) => e.dataset.tile).join()`, "1s")
	b.tap(`[data-discard="1s"]`)

	b.chooseRules("mcr")
	b.expect(`all(".voids:not(.seats)").length`, "0")
	b.chooseRules("sichuan")
	b.expect(void, "No Bamboo")

	b.press("Next deal")
	b.says(".prompt", "Which suit is void in this deal?")
	b.expect(void, "")
	b.press("Dots")
	b.expect(void, "No Dots")
	b.press("Pung")
	b.tapKeys("5p")
	b.says(".toast", "suit")
	b.expect(`values("data-meld")`, "")
}

func TestAUselessDrawLeavesAGoodWaitAlone(t *testing.T) {
	t.Parallel()
	b := ownGame(t, "hand=123789m67p99s[555p]")
	b.tapKeys("3z")
	b.says(".headline", "Still ready")
	b.expect(`all("[data-hand] .drawn.best").map((e) => e.dataset.tile).join()`, "3z")
}

func TestADealWithACalledTile(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.tapKeys("123789m4556p99s1z")
	b.press("Seen")
	b.tapKeys("2z5p")
	b.tap(".prompt > button:last-of-type")
	b.press("Pung")
	b.tapKeys("5p")
	b.tap(`[data-hand] [data-tile="1z"]`)
	b.waitsFor("5p")
	b.says(`[data-wait="5p"]`, "1 left")

	b.tapKeys("3z")
	b.tap(`[data-hand] [data-tile="3z"]`)

	b.press("Seen")
	b.press("List (3)")
	b.expect(`all(".table > *").map((e) => e.ariaLabel ?? e.textContent).join("; ")`,
		"My discards; Remove East wind; Remove West wind; Other tiles seen; Remove South wind")
	b.tap(`[data-wait="5p"]`)
	b.press("On a discard")
	b.shanten("-1")
}
