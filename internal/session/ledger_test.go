package session

import (
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/session/rulesets"
	"github.com/tingpai/tingpai/internal/store"
)

func keeping(t *testing.T, link string) *tab {
	return playing(t, link).do(Open{SheetLedger}, StartEvening{})
}

func (b *tab) answer(field ledger.Field, n int) *tab {
	return b.do(Answer{Field: field, Text: strconv.Itoa(n)})
}

func (b *tab) record(winner, from, value int) *tab {
	return b.answer(ledger.FieldWinner, winner).answer(ledger.FieldFrom, from).answer(ledger.FieldValue, value).do(SaveRow{})
}

func (b *tab) totals(want ledger.Points) *tab {
	b.t.Helper()
	if got := b.Evening().Totals; got != want {
		b.t.Errorf("the totals are %v, want %v", got, want)
	}
	return b
}

func TestNextDealSeatsTheCalculator(t *testing.T) {
	b := keeping(t, "1m&rules=riichi").do(SetKind{ledger.Draw}, Answer{0, ledger.FieldRiichi, 2, "1"}, SaveRow{})
	if !b.Scoresheet.Recorded() || !b.OffersNextDeal() {
		t.Error("Next deal is not offered")
	}
	if g := b.do(NextDeal{}).Game(); g.Seat != score.North || g.Round != score.East || g.Repeats != 1 || g.Sticks != 1 || g.Hand.Len() != 0 {
		t.Errorf("the calculator has %s", g.Link())
	}
	if g := b.do(SetTurn{ledger.FieldDealer, 2}, SetTurn{ledger.FieldRound, 1}, SetTurn{ledger.FieldRepeats, 0}).Game(); g.Seat != score.West || g.Round != score.South || g.Repeats != 0 {
		t.Errorf("after a correction the calculator has %s", g.Link())
	}
}

func TestWildcardsCountedAfterTheWinStayInItsDeal(t *testing.T) {
	b := keeping(t, "&rules=nanchang").record(1, 2, 2).do(SetKind{ledger.Held}).answer(ledger.FieldFlipped, 1).do(SaveRow{})
	if len(b.Evening().Deals[0].Lines) != 2 || !b.Scoresheet.Recorded() || !b.OffersNextDeal() {
		t.Error("Next deal is not offered")
	}
}

func TestAScoredHandIsRecorded(t *testing.T) {
	b := keeping(t, "123456789m23455p&rules=taiwan")
	b.do(RecordWin{}, SaveRow{}).totals(ledger.Points{}) // it is not a whole hand
	// A straight and a self-draw are 2 fan.
	keeping(t, "123456789m23455p&rules=family&win=5p&self-draw=1").do(RecordWin{}, SaveRow{}).totals(ledger.Points{12, -4, -4, -4})
}

func TestAChangedRowKeepsItsOwnRules(t *testing.T) {
	keeping(t, "&rules=family").record(1, 2, 3).do(Choose{engine.Taiwan}, Open{SheetLedger}, AdoptRules{}).record(0, 2, 3).totals(ledger.Points{8, 8, -16}).
		do(EditRow{1}).answer(ledger.FieldValue, 4).do(Open{SheetLedger}).reload().do(SaveRow{}).totals(ledger.Points{8, 16, -24}).
		do(EditRow{3}, RemoveRow{}).totals(ledger.Points{0, 16, -16}).do(UndoRow{}, UndoRow{}).totals(ledger.Points{8, 8, -16})
}

func TestARowInHandNeverLandsInAnotherEvening(t *testing.T) {
	a := keeping(t, "").record(3, 2, 1).do(EditRow{1})
	a.store.open(t, "").do(EndEvening{}, StartEvening{}).record(1, 0, 2)
	a.do(SaveRow{}, SaveRow{}).totals(ledger.Points{-4, 4})
}

func TestAnEditNeverLandsOnALaterRowWithItsID(t *testing.T) {
	for _, reloads := range []bool{false, true} {
		for _, finish := range []Action{SaveRow{}, RemoveRow{}} {
			a := keeping(t, "").record(3, 2, 1).do(EditRow{1}).answer(ledger.FieldValue, 3)
			a.store.open(t, "").do(Open{SheetLedger}, EditRow{1}, RemoveRow{}).record(1, 0, 2)
			if reloads {
				a = a.reload()
			}
			a.do(finish).says("Another tab").totals(ledger.Points{-4, 4})
		}
	}
}

func TestAnEditOutlastsAnotherTabsNewRow(t *testing.T) {
	a := keeping(t, "").record(3, 2, 1).do(EditRow{1}).answer(ledger.FieldValue, 3)
	a.store.open(t, "").record(1, 0, 2)
	a.do(SaveRow{}).totals(ledger.Points{-4, 4, -8, 8})
}

func TestRuleSetsStayWithinTheirLimit(t *testing.T) {
	naming := func(prefix string, count int) *tab {
		b := playing(t, "")
		for n := range count {
			b.do(NameRules{prefix + strconv.Itoa(n)}, SaveRules{})
		}
		return b
	}
	b := naming("mine ", rulesets.Most-2).do(Import{File: naming("theirs ", 5).do(StartEvening{}).record(1, 2, 3).Backup()})
	if want := "New evenings: 1. New rule sets: 2. Rule sets left out: 3. At most 50 can be saved."; b.Outcome != want {
		t.Errorf("it says %q, want %q", b.Outcome, want)
	}
	b.do(Navigate{Address: "#rules=sichuan&name=friend"}, KeepGuest{})
	if saved := b.reload().RuleSets(); len(saved) != rulesets.Most || saved[0].Name != "theirs 4" || saved[1].Name != "theirs 3" {
		t.Errorf("%d are saved, from %q and %q on", len(saved), saved[0].Name, saved[1].Name)
	}
}

func TestABackupCarriesEveningsAndRuleSets(t *testing.T) {
	from := keeping(t, "&rules=sichuan&cap=3").do(NameRules{"家"}, SaveRules{}).record(1, 2, 3)
	from.store.items[store.Keys[store.RuleSets]] += "\n?? damaged"
	file := from.reload().Backup()
	b := newMemory().open(t, "")
	refused := func(a Import, why string) {
		t.Helper()
		if b.store.unchangedBy(t, func() { b.do(a) }); !strings.Contains(b.Outcome, why) || b.RuleSets() != nil {
			t.Errorf("it says %q, want %q", b.Outcome, why)
		}
	}
	refused(Import{File: file[:len(file)/2]}, "cut short")
	refused(Import{TooLarge: true}, "too large")
	for _, key := range []string{store.Keys[store.RuleSets], "tingpai.ledger." + from.Evening().ID.String()} {
		b.Session = New(Start{Store: refusing{b.store, key}})
		refused(Import{File: file}, "would not store")
	}
	if b.reload().do(Import{File: file}); b.Outcome != "New evenings: 1. New rule sets: 1." || b.reload().Backup() != file {
		t.Errorf("it says %q, and has %s", b.Outcome, b.Backup())
	}
}

// refusing is storage with no room for one key.
type refusing struct {
	*memory
	key string
}

func (r refusing) Save(key, value string) bool { return key != r.key && r.memory.Save(key, value) }

func TestAnEmbeddedPageHasNoLedger(t *testing.T) {
	own := keeping(t, "").record(1, 2, 3)
	own.store.unchangedBy(t, func() {
		b := own.store.open(t, "#embed=1").do(StartEvening{}, SaveRow{}, UndoRow{}, EndEvening{}, Import{File: own.Backup()})
		if b.Evening() != nil || strings.Contains(b.Backup(), "evening=") {
			t.Error("it sees the ledger")
		}
	})
}
