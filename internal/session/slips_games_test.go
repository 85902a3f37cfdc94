package session

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
)

func (b *tab) marks(field ledger.Field, p ledger.Player, n string) *tab {
	return b.do(Answer{Field: field, Player: p, Text: n})
}

func TestAnImpliedAnswerGoesWithItsReason(t *testing.T) {
	keeping(t, "&rules=guizhou").answer(ledger.FieldWinner, 1).marks(ledger.FieldFirstBamboo, 2, "1").marks(ledger.FieldBambooCaller, 1, "1").
		record(1, 0, 8).totals(ledger.Points{-11, 19, -5, -3})
	keeping(t, "&rules=riichi&match=tenhou").do(SetKind{ledger.Abort}).answer(ledger.FieldCause, int(riichi.FourRiichi)).
		answer(ledger.FieldCause, int(riichi.FourKongs)).do(SaveRow{}).lastChange(ledger.Points{})
}

func TestAPaymentAfterAMatchBeginsNoOther(t *testing.T) {
	b := keeping(t, "&rules=sanma").ron(0, 1, 13).do(Open{}, Open{SheetLedger}, SetKind{ledger.Free}).
		answer(ledger.FieldWinner, 1).marks(ledger.FieldPayers, 0, "1").answer(ledger.FieldAmount, 1000).do(SaveRow{})
	if got := b.Evening().Final(); got != (ledger.Points{77000, -72000, -5000}) {
		t.Errorf("the evening stands at %v", got)
	}
}

func TestASlipOverTheWinnerMovesNobodysDeclaration(t *testing.T) {
	const hand = "123456p12355789s&rules=kawuxing&win=9s&self-draw=1&declared=S"
	want := ledger.Points{3, -2, -1}
	keeping(t, hand).do(WhoWon{1}).reload().do(WhoWon{2}, WhoWon{0}, RecordWin{}, SaveRow{}).totals(want)
	keeping(t, hand).do(RecordWin{}).answer(ledger.FieldWinner, 1).answer(ledger.FieldWinner, 2).answer(ledger.FieldWinner, 0).do(SaveRow{}).totals(want)
}

func TestTheCalculatorCorrectsWhatItSaidOfOthers(t *testing.T) {
	correct := func(b *tab, change func(*game.Game)) *tab {
		if b.do(RecordWin{}, SaveRow{}, Open{}); !b.Place().Line.Has(b.Game()) {
			t.Error("the row differs from the hand just recorded")
		}
		if b.edit(change); b.Place().Line.Has(b.Game()) {
			t.Error("the correction is not noticed")
		}
		return b.do(RecordWin{}, SaveRow{})
	}
	correct(keeping(t, "234p99s[555z][666z][777z]&rules=riichi&win=2p&self-draw=1&liable=W"), func(g *game.Game) { g.Liable = engine.SetOf(score.North) }).
		totals(ledger.Points{48000, 0, 0, -48000})
	correct(keeping(t, "123456p12355789s&rules=kawuxing&win=9s&self-draw=1&declared=S"), func(g *game.Game) { g.Declared = 0 }).totals(ledger.Points{2, -1, -1})
}

func TestAKongAfterAWinGoesWhereItIsPut(t *testing.T) {
	b := keeping(t, "&rules=guizhou").record(1, ledger.SelfDraw, 3).do(SetKind{ledger.Kong})
	if !b.Scoresheet.KongMayBeLate() || b.Scoresheet.Form().In.Number != 2 {
		t.Error("the kong left the deal that the form named")
	}
	b.do(PlaceRow{Deal: b.Evening().Previous().ID}).answer(ledger.FieldWinner, 1).answer(ledger.FieldKong, 3).do(SaveRow{}).totals(ledger.Points{-6, 18, -6, -6})
}
