//go:build !js

package web

import "testing"

func TestAFalseWinIsShownForWhatItIs(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("mcr")
	b.press("Chow")
	b.tapKeys("6m")
	b.tapKeys("123m234p3455s")
	b.waitsFor("25s")
	b.says(".headline", "Waiting for 5 of Bamboo")
	b.says(`[data-wait="2s"].barred`, "3 fan: 5 short")
	b.says(`[data-wait="5s"]`, "8 fan\nself-draw 9")

	b.tap(`[data-wait="2s"]`)
	b.press("On a discard")
	b.shanten("-1")
	b.says(".refused .headline", "Not a win")
	b.reload()
	b.says(".refused .headline", "3 fan: 5 short")

	// The same fourteen tiles, had they been won on the 5.
	b.press("Undo")
	b.tap(`[data-wait="5s"]`)
	b.says(".details", "The discarder pays 16, the others 8 each.")
	b.tap(`[data-item="mixed-shifted-chows"]`)
	b.says("dialog", "6 fan")
	b.expect(`all("dialog .tile").length`, "14")
	b.press("Close")
	b.press("Self-draw")
	b.says(".good .headline", "9 fan")
	b.press("On a discard")
	b.says(".good .headline", "8 fan")
}

func TestARiichiDealFromNoYakuToItsPayments(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("riichi")
	b.tap(`[data-seat="E"]`)
	b.tapKeys("123m456p789s2223z")
	b.says(`[data-wait="3z"]`, "tsumo only")
	b.tap(".fact.riichi")
	b.says(`[data-wait="3z"]`, "2000 pts")

	b.press("Dora")
	b.tapKeys("1m")
	b.expect(`all(".wild").length`, "0")
	b.tap(".winds")
	b.expect(`all('[aria-label="Seat"] button').length`, "4")
	b.tap(`[aria-label="Seat"] button:last-child`)
	b.press("5 of Dots (red)")
	b.expect(`values("data-tile", "[data-hand]").split(" ")[all("[data-tile]").findIndex((e) => e.matches(".red"))]`, "5p")
	b.says(`[data-wait="3z"]`, "5200 pts\ntsumo 8000")
	b.expect(`all(".details").filter((e) => e.innerText.includes("Ippatsu")).length`, "0")
	b.press("Rarer facts")
	b.tap(`[aria-label="Riichi sticks"] button:last-child`)

	b.tap(`[data-wait="3z"]`)
	b.press("Tsumo")
	b.says(".headline", "8000 pts · mangan · 4 han 40 fu")
	b.says(".pays", "The dealer pays 4000, the others 2000 each. The winner collects 9000.")

	// A look at other rules in mid-deal loses no fact.
	b.chooseRules("mcr")
	b.expect(`all(".red").length`, "0")
	b.chooseRules("riichi")
	b.says(".headline", "4 han 40 fu")
	b.tap(".won-on")
	b.tap(`[data-win="1m"]`)
	b.expect(`all(".answer .winning .tile")[0].className`, "tile m r1")
}

func TestFuritenComesFromOwnDiscardsOnly(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.adopt(h, "hand=234567m345p4588s&rules=riichi&seen=3s")
	b.says(`[data-wait="6s"]`, "2900 pts")
	b.tap(`[data-wait="3s"]`)
	b.press("Tsumo")
	b.tap(`[data-tile="3s"]`)
	b.says(`[data-wait="6s"]`, "furiten\ntsumo 3900")
}

func TestSlowScoresFollowTheWaits(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.adopt(h, "hand=34567m345p****&rules=mcr")
	b.run(`new MutationObserver(() => {
		window.bare ??= all("[data-wait]").length ? all(".worth").length : undefined;
	}).observe(document.body, {subtree: true, childList: true})`)
	b.tapKeys("5s")
	b.until(`all("[data-wait]").length > 20 && all("[data-wait]").every((e) => e.querySelector(".worth"))`)
	b.expect("bare", "0")
}

func TestTheItemsCanBeBrowsed(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "rules=mcr&lang=zh-Hans")
	b.openHouseRules()
	b.press("番种表")
	b.expect(`all("dialog [data-item]").length`, "82")
	b.tap(`[data-item="all-green"]`)
	b.expect(`all("dialog .tile").length`, "14")
}
