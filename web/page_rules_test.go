//go:build !js

package web

import "testing"

func TestHongzhong(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("hongzhong")
	b.expect(`values("data-key").split(" ").slice(27).join()`, "7z,*")
	b.tapKeys("1111m234567p789s7z")
	b.shanten("0")
	b.says(".why", "a wildcard may not be a fifth copy")
	b.openHouseRules()
	b.press("A wildcard may be a fifth copy")
	b.press("Close")
	b.shanten("-1")
	b.expect("location.hash", "#hand=1111m234567p789s7z&rules=hongzhong&fifth-copy=1")
}

func TestChangsha(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("changsha")
	b.tapKeys("123456m789p2344s")
	b.shanten("1")
	b.says(".why", "This would be ready, but under these rules the pair must be a 2, 5 or 8.")
	b.tap(`[data-hand] [data-tile="4s"]`)
	b.tapKeys("5s")
	b.waitsFor("25s")
}

func TestMCR(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("mcr")
	b.tapKeys("147m258p3s123456z")
	b.waitsFor("69s7z")
	b.says(".chip:first-child", "Seven stars") // the most notable first
	b.expect(`values("aria-label", ".chip:first-child")`, "Red dragon")
	b.tapKeys("7z")
	b.says(".headline", "24 fan")
}

func TestTaiwanWithAKongAndFlowers(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("taiwan")
	b.tapKeys("1122m3344p556677s11z")
	b.waitsFor("12m34p567s1z")
	b.press("Next deal")
	b.press("Concealed kong")
	b.tapKeys("1p")
	b.press("Chow")
	b.tapKeys("7s")
	b.press("Flowers")
	b.tapKeys("15f")
	b.tapKeys("123456m23s")
	b.tapKeys("11z")
	b.holds("123456m23s11z")
	b.expect(`values("data-meld")`, "[1111p] [789s]")
	b.expect(`field.value`, "123456m23s11z[1111p][789s]15f")
	b.waitsFor("14s")
}

func TestCallsInMidGame(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=111m456p23789s11z")
	b.press("Kong")
	b.tapKeys("1m")
	b.expect(`field.value`, "456p23789s11z[1111m,1]")
	b.waitsFor("14s")
	b.tap("[data-meld]")
	b.expect(`field.value`, "111m456p23789s11z")
}

func TestFollowingTheAdviceToAWin(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.tapKeys("123m4578p23s1134z")
	for _, shanten := range []string{"2", "1"} {
		b.shanten(shanten)
		b.tap("[data-draw]")
		b.tap("[data-discard]")
	}
	b.shanten("0")
	b.expect(`values("data-count", ".toolbar")`, "2")
	b.tap("[data-wait]")
	b.press("Self-draw")
	b.shanten("-1")
}

func TestSeenTilesAndTheIndicator(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=123456789m23s55p")
	b.says(".headline", "8 left")
	b.press("Seen")
	b.tapKeys("1111s4s")
	b.press("Done")
	b.says(".headline", "3 left")
	b.says(".why", "Every copy of 1 of Bamboo")
	b.press("Wild")
	b.press("By a flip")
	b.tapKeys("4s")
	b.waitsFor("145s")
	b.says(`[data-wait="4s"]`, "2 left")
	b.says(".chips", "No wildcard stands in")
}

func TestChangingRulesKeepsEveryTile(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=1122m3344p556677s11z&rules=taiwan")
	b.chooseRules("family")
	b.says(".headline", "at most 14")
	b.holds("1122m3344p556677s11z")
	b.tap(`[data-tile="1m"]`)
	b.tap(`[data-tile="1m"]`)
	b.chooseRules("sichuan")
	b.says(".headline", "East wind is not used under the Sichuan rules.")
	b.reload()
	b.holds("22m3344p556677s11z")
}

func TestADoubleTapOnAdvicePlaysOneMove(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=1379m2468p2359s1z")
	// The time is given, so that a slow machine cannot stretch the two taps apart.
	const tap = `.dispatchEvent(Object.defineProperty(new MouseEvent("click", {bubbles: true, detail: 1}), "timeStamp", {value: 1}))`
	b.run(`all('[data-draw="2m"]')[0]` + tap)
	b.until(`all("[data-discard]")[0]`)
	b.run(`all("[data-discard]")[0]` + tap)
	b.press("Undo")
	b.holds("1379m2468p2359s1z")
}

func TestTheVoidSuitIsOneTapAway(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=123456m23789p55m&rules=sichuan")
	b.press("No Dots")
	b.says(".why", "you may keep none of your void suit")
	b.expect(`all("[data-hand] .foreign").length`, "5")
	b.press("No Dots")
	b.waitsFor("14p")
}
