//go:build !js

package web

import "testing"

func TestThreeTilesArePassedAndASuitIsAdvised(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("sichuan")
	b.tapKeys("123456m2345p159s")
	b.says(".prompt", "Best: Bamboo")
	b.press("Swap 3")
	b.press("Pass them")
	b.holds("123456m2345p")
	b.tapKeys("456s")
	b.says(".prompt", "Best: Bamboo")
	b.tap(".voids .advised")
	b.expect(`all("[data-hand] .foreign").length`, "3")
}

func TestRiichiIsDeclaredAndTakenBackAndTheFuAreShown(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("riichi")
	b.tap(`[data-seat="S"]`)
	b.tapKeys("123m456p789s1113z")
	b.tap(`.riichi[aria-pressed="false"]`)
	b.reload()
	b.tap(`.riichi[aria-pressed="true"]`)
	b.tap(`.riichi[aria-pressed="false"]`)
	b.tapKeys("3z")
	b.says(".fu", "Tanki")
	b.says(".fu", "40 fu")
}

func TestSafeTilesFollowTheDeal(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	safe := func(want string) {
		t.Helper()
		b.expect(`all("[data-tile].safe").map((e) => e.dataset.tile).join(" ")`, want)
	}
	b.chooseRules("riichi")
	b.tapKeys("1447m258p369s1357z")
	b.press("Defend")
	b.tap(`[data-side="left"]`)
	b.tapKeys("7m2p")
	b.press("Undo")
	b.tapKeys("5z")
	b.press("Done")
	safe("7m 5z")
	b.says(`[data-risk="4m"]`, "Ryanmen")
	b.press("Keypad")
	b.tap(`[data-tile="4m"]`)
	b.reload()
	safe("4m 7m 5z")
	b.press("Seen")
	b.tapKeys("1m")
	b.press("Done")
	safe("4m 7m 5z")
	b.press("Defend")
	b.tap(`[data-threat="left"] > :last-child`)
	b.tapKeys("8p")
	b.press("Done")
	safe("4m 7m 8p 5z")
	b.tap(`[data-side="right"]`)
	b.tapKeys("5z")
	safe("5z")
	b.press("Next deal")
	b.tapKeys("5z")
	safe("")
}
