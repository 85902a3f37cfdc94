//go:build !js

package web

import (
	"testing"
)

func TestAnotherPlayersHandIsScoredAndRecordedOnce(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.adopt(h, "hand=123456789m23455p&rules=riichi&riichi=1")
	b.startEvening()
	b.press("Close")
	b.says(".headline", "7700")
	b.tap(`[data-winner="2"]`)
	b.says(".headline", "5200")
	b.says(".fact.winds", "Player 3")
	b.press("Record it")
	b.record(ledgerRow{"from=1", pay(5200, three, two), "Deal 2 · East round · Dealer: Player 2"})
	b.press("Close")
	b.reload()
	b.says(".recorded", "Recorded for Player 3 in deal 1")
	b.expect(`all(".record").length`, "0")
}

func TestTwoWinnersAreOneRowAndLaterRowsFollow(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("riichi")
	b.startEvening()
	b.record(ledgerRow{"Draw ready=1", pay(1000, two, me, three, four), "Deal 2 · East round · Dealer: Player 2 · 1 repeat"})
	b.answer("winner=1 from=0 han=3")
	b.press("+ Another winner")
	b.tap(`[data-part="1"] [data-field="winner"] [data-answer="3"]`)
	b.tap(`[data-part="1"] [data-field="han"] [data-answer="2"]`)
	b.record(ledgerRow{"", sum(pay(5800+300, two, me), pay(2000, four, me)), "Deal 3 · East round · Dealer: Player 2 · 2 repeats"})

	b.tap(`[data-row="1"]`)
	b.press("Remove")
	b.says(".sheet-foot", "That changed the payments of deal 1")
	b.showsGains(".moved", sum(pay(3900, two, me), pay(2000, four, me)))
	b.reload()
	b.press("Undo")
	b.says("dialog .toast", "the removal from deal 1 of Draw · ready: Player 2")
}

func TestAWinUnderTheMinimumIsRefusedUntilItIsLowered(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("hongkong")
	b.startEvening()
	b.answer("winner=1 from=4")
	b.fill(`[data-field="value"] input`, "1")
	b.says(".refusal", "at least 3 faan")
	b.press("Lower it to 1")
	b.record(ledgerRow{paid: pay(4, two, me, three, four)})
}

func TestTheSeatIsAskedWithOneTapAndStaysInSight(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.adopt(h, "hand=123456789m23455p&rules=riichi")
	b.says(".headline", "if you are East")
	b.tap(`[data-seat="S"]`)
	b.says(".headline", "2600")
	b.expect(`all(".hedge, [data-seat]").length`, "0")
	b.chooseRules("nanchang")
	b.until(`all(".fact.winds")[0].checkVisibility()`)
	b.chooseRules("family")
	b.expect(`all(".fact.winds, [data-seat]").length`, "0")
}

func TestLargeTotalsAndLongNamesStayOnOneLine(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.press("Scores")
	b.fill(`[aria-label="Name of player 2"]`, "Maximiliane")
	b.press("Start")
	b.answer("Other winner=1 payers=0 payers=2 payers=3")
	b.fill(`[data-field="amount"] input`, "999999")
	b.press("Done")
	b.expect(`all('.totals .points, [data-field="winner"] [data-answer="1"]').map((e) => {
		const text = new Range();
		text.selectNodeContents(e);
		return new Set([...text.getClientRects()].map((line) => line.top)).size;
	}).join()`, "1,1,1,1,1")
	b.expect(`all(".totals .points").some((e) => e.scrollWidth > e.clientWidth)`, "false")
}
