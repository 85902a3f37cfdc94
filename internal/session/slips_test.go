package session

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/ledger"
)

func wonFrom(winner, discarder, value string) []Action {
	return []Action{Answer{Field: ledger.FieldWinner, Text: winner}, Answer{Field: ledger.FieldFrom, Text: discarder}, Answer{Field: ledger.FieldValue, Text: value}}
}

func (b *tab) standsAt(want ledger.Points) {
	b.t.Helper()
	if got := b.Evening().Last().Totals; got != want {
		b.t.Errorf("the totals are %v, want %v", got, want)
	}
}

func TestAFriendsLinkDoesNotPriceMyRows(t *testing.T) {
	playing(t, "1m&rules=taiwan").do(StartEvening{}, Navigate{Address: link}).do(wonFrom("1", "2", "8")...).do(SaveRow{}).
		standsAt(ledger.Points{0, 13, -13, 0})
}

func TestAnswersDoNotOutliveTheirRules(t *testing.T) {
	playing(t, "1m&rules=hongkong").do(StartEvening{}).do(wonFrom("1", "2", "3")...).do(Choose{engine.Taiwan}, SaveRow{}).
		says("Answer each question").standsAt(ledger.Points{})
}

func TestAHandIsOfferedToTheLedgerOnce(t *testing.T) {
	b := playing(t, "11223344556677m&rules=mcr&self-draw=1").do(StartEvening{}, RecordWin{}, SaveRow{})
	if !b.WasRecorded() || b.do(UndoRow{}).says("undone").WasRecorded() {
		t.Error("the offer does not follow the ledger")
	}
}

func TestUndoingARowSeatsTheCalculatorAgain(t *testing.T) {
	playing(t, "&rules=taiwan").do(StartEvening{}).do(wonFrom("1", "2", "8")...).do(SaveRow{}, NextDeal{}).
		shows("&rules=taiwan&seat=N").do(UndoRow{}).shows("&rules=taiwan")
}

func TestACorrectionMayNotRetireAPlayerWhoPlaysOn(t *testing.T) {
	b := playing(t, "1m&rules=sichuan").do(StartEvening{}).do(wonFrom("0", "1", "1")...).do(SaveRow{}).do(wonFrom("2", "3", "2")...).do(SaveRow{})
	b.do(EditRow{1}, Answer{Field: ledger.FieldWinner, Text: "2"}, SaveRow{}).says("A later row").standsAt(ledger.Points{2, -2, 4, -4})
}
