package session

import (
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
)

// The players. This phone is a's, who deals first.
const (
	pa = iota
	pb
	pc
	pd
)

const straight = "123456789m23455p" // under riichi, 2 han 40 fu on a discard

func (b *tab) ron(winner, from, han int) *tab {
	return b.do(Open{SheetLedger}).answer(ledger.FieldWinner, winner).answer(ledger.FieldFrom, from).answer(ledger.FieldHan, han).do(SaveRow{})
}

func (b *tab) scores(hand string) *tab { return b.do(Open{}).typeIn(hand) }

func (b *tab) worth(total int) *tab {
	b.t.Helper()
	if got := b.Report().Finish().Score; got == nil || got.Total != total {
		b.t.Errorf("%s scores %+v, want %d", b.Game().Link(), got, total)
	}
	return b
}

func (b *tab) recordsFrom(discarder int) *tab {
	return b.do(RecordWin{}).answer(ledger.FieldFrom, discarder).do(SaveRow{})
}

func (b *tab) asksOfTheTable(want TableQuestion) *tab {
	b.t.Helper()
	if got := b.TableQuestion(); got != want {
		b.t.Errorf("the question is %d, want %d", got, want)
	}
	return b
}

func (b *tab) lastChange(want ledger.Points) *tab {
	b.t.Helper()
	if lines := b.Evening().Lines(); lines[len(lines)-1].Change != want {
		b.t.Errorf("the last row changes %v, want %v", lines[len(lines)-1].Change, want)
	}
	return b
}

func TestTheCalculatorFollowsTheLedgerWithoutNextDeal(t *testing.T) {
	keeping(t, "&rules=riichi").ron(pb, pc, 1).scores(straight).worth(2600).recordsFrom(pc).lastChange(ledger.Points{2600, 0, -2600, 0})
}

func TestTheSeatFollowsACorrection(t *testing.T) {
	b := keeping(t, "&rules=riichi").ron(pa, pc, 1).do(NextDeal{}, Open{SheetLedger}, EditRow{1}).answer(ledger.FieldWinner, pd).do(SaveRow{})
	b.scores(straight).worth(2600).recordsFrom(pc).lastChange(ledger.Points{2600, 0, -2600, 0})
}

func TestAnotherPlayersHandHasTheirSeatAndStick(t *testing.T) {
	scored := func() *tab {
		return keeping(t, "&rules=riichi").scores(straight).do(SetOption{game.Key(score.FactRiichi), game.On}).worth(7700)
	}
	want := ledger.Points{0, -5200, 5200, 0}
	scored().do(WhoWon{pc}).worth(5200).reload().recordsFrom(pb).lastChange(want)
	b := scored().do(RecordWin{}).answer(ledger.FieldWinner, pc).answer(ledger.FieldFrom, pb).do(SaveRow{}).lastChange(want).worth(5200)
	if riichi := b.Evening().Rows[0].Marked(ledger.FieldRiichi); riichi != engine.SetOf[ledger.Player](pc) {
		t.Errorf("in riichi: %v", riichi.Slice())
	}
	if b.scores("111222333m44455p").Place().Holder != pa {
		t.Error("the next hand is not the player's own")
	}
}

func TestAScoredHandFollowsItsSeat(t *testing.T) {
	const southTriplet = "123m456p789s11s222z" // a yaku only for South
	b := keeping(t, "&rules=riichi").ron(pa, pc, 1).scores(southTriplet).do(SetOption{game.Key(score.FactRiichi), game.On}, WhoWon{pb}).recordsFrom(pd)
	b.lastChange(ledger.Points{0, 2600 + 300, 0, -2900})
	b.do(EditRow{1}).answer(ledger.FieldWinner, pd).do(SaveRow{}).lastChange(ledger.Points{0, 2000, 0, -2000}) // as the dealer: riichi alone
	if said := (report.Evening{Replay: b.Evening(), Voice: b.Voice()}).Followed(b.Scoresheet.Moved); said != "That changed the payments of deal 2." {
		t.Errorf("it says %q", said)
	}
}

func TestAHandIsRecordedOnce(t *testing.T) {
	const pairs = "11223344556677m"
	b := keeping(t, pairs+"&rules=mcr&self-draw=1")
	other := b.store.open(t, "").do(RecordWin{})
	b.do(RecordWin{}, SaveRow{}, Open{}).reload()
	other.do(SaveRow{}).says("recorded already")
	b.do(RecordWin{}, SaveRow{}).scores("11223344556688m").do(SetOption{game.Key(score.FactSelfDraw), game.On})
	if line := b.Place().Line; line == nil || line.Has(b.Game()) || len(b.do(RecordWin{}, SaveRow{}).Evening().Rows) != 1 || !b.Place().Line.Has(b.Game()) {
		t.Fatalf("the evening is %s", &b.Evening().Evening)
	}
	if b.do(NextDeal{}).scores(pairs).Place().Line != nil {
		t.Error("the same tiles in the next deal count as recorded")
	}
	if b.do(Undo{}, Undo{}).Place().Line == nil || b.do(UndoRow{}, UndoRow{}).Place().Line != nil {
		t.Error("the offer does not follow the two Undos")
	}
}

func TestTwoHandsOnOneDiscardAreOneRow(t *testing.T) {
	b := keeping(t, "&rules=riichi").scores(straight).do(WhoWon{pc}).recordsFrom(pb).do(Open{}, AnotherWinner{})
	b.scores("123456789s23455p").worth(3900).do(RecordWin{}, SaveRow{}).totals(ledger.Points{3900, -6500, 2600, 0})
	if e := b.Evening(); len(e.Rows) != 1 || e.Now().Turn != (ledger.Turn{Number: 2, Repeats: 1}) {
		t.Errorf("the evening is %s", &e.Evening)
	}
}

func TestTheLedgerAsksHowADealEnded(t *testing.T) {
	const flush = "11122233344455m"
	left := func() *tab {
		return keeping(t, flush+"&rules=sichuan").recordsFrom(pb).do(Open{}, NextDeal{}).scores(flush).do(RecordWin{}).asksOfTheTable(HowDidItEnd).reload()
	}
	b := left().do(SetKind{ledger.Draw}, SaveRow{}).asksOfTheTable(NoQuestion).answer(ledger.FieldFrom, pc).do(SaveRow{})
	if line := b.Place().Line; line == nil || line.In.Number != 2 || b.Place().Holder != pa {
		t.Errorf("the evening is %s", &b.Evening().Evening)
	}
	b = left().do(SameDeal{}).answer(ledger.FieldWinner, pd).answer(ledger.FieldFrom, pc).do(SaveRow{})
	if line := b.Place().Line; line == nil || line.In.Number != 1 || b.Place().Holder != pd {
		t.Errorf("the evening is %s", &b.Evening().Evening)
	}
}

func TestTheEveningHasItsOwnRules(t *testing.T) {
	b := keeping(t, "&rules=sichuan").record(pa, pb, 1).do(Choose{engine.HongKong}, Open{SheetLedger}).asksOfTheTable(WhichRules)
	b.record(pc, ledger.SelfDraw, 3).lastChange(ledger.Points{0, -9, 18, -9}).do(AdoptRules{}).says("between deals")
	b.do(SetKind{ledger.Draw}, SaveRow{}, AdoptRules{}).asksOfTheTable(NoQuestion).record(pa, pb, 3).lastChange(ledger.Points{32, -16, -8, -8})

	b = keeping(t, "&rules=mcr").do(Choose{engine.HongKong}).scores("11223344556677m").do(Choose{engine.Family}, RecordWin{}).asksOfTheTable(WhichRules)
	b.do(KeepRules{}).answer(ledger.FieldFrom, pb).do(SaveRow{}).lastChange(ledger.Points{88 + 24, -96, -8, -8})
}

func TestAFriendsLinkDoesNotPriceMyRowsOrTakeMySeat(t *testing.T) {
	b := keeping(t, "1m&rules=taiwan").do(Navigate{Address: link}).shows(friends).do(Open{SheetLedger}).asksOfTheTable(NoQuestion)
	b.record(pb, pc, 8).totals(ledger.Points{0, 13, -13, 0}).shows(friends)
}

func TestAnImportedEveningBringsItsRules(t *testing.T) {
	from := keeping(t, "&rules=riichi").ron(pb, pc, 1)
	b := newMemory().open(t, "").do(Import{File: from.Backup()}, ReopenEvening{from.Evening().ID})
	if !b.Scoresheet.Form().In.CountsHan() || b.do(KeepRules{}).Game().Preset != engine.Riichi || b.Game().Seat != score.North {
		t.Errorf("the calculator has %s", b.Game().Link())
	}
}

func TestTheSeatIsAskedWithoutAnEvening(t *testing.T) {
	b := playing(t, "&rules=riichi")
	if !b.Game().NeedsSeat() || b.do(SetOption{game.Key(score.FactSeat), "E"}, NextDeal{}).reload().Game().NeedsSeat() {
		t.Error("it is not asked once")
	}
	if playing(t, "").Game().NeedsSeat() || !keeping(t, "&rules=riichi").ron(pb, pc, 1).do(EndEvening{}).Game().NeedsSeat() {
		t.Error("the default rules ask, or an ended evening still seats the player")
	}
}

func TestTheMinimumCanBeLoweredFromARefusal(t *testing.T) {
	b := keeping(t, "&rules=hongkong").record(pa, pb, 3).record(pb, pc, 1).says("at least 3 faan")
	b.do(AmendRules{ledger.Amendment{Key: game.KeyMinimum, Value: "1"}}, SaveRow{}).lastChange(ledger.Points{-2, 8, -4, -2}).asksOfTheTable(NoQuestion)
}

func TestUndoLastsAndSaysWhatItUndid(t *testing.T) {
	b := keeping(t, "&rules=taiwan").record(pb, pc, 8).do(NextDeal{}).shows("&rules=taiwan&seat=N")
	b.do(Open{SheetLedger}, EditRow{1}, RemoveRow{}).reload().do(UndoRow{}).says("the removal from deal 1 of Player 2 from Player 3 · 8 tai")
	b.totals(ledger.Points{0, 13, -13, 0}).do(UndoRow{}).says("the entry in deal 1").shows("&rules=taiwan&seat=E")
}

func TestLookingAtAPastEveningChangesNothing(t *testing.T) {
	b := keeping(t, "").record(pb, pc, 1)
	ended := b.Evening().ID
	b.do(EndEvening{}).showing(SheetPastEvening).do(StartEvening{})
	b.store.unchangedBy(t, func() { b.do(LookAtEvening{ended}).reload().showing(SheetPastEvening).do(Open{}) })
	b.do(Open{SheetLedger}).record(pa, pd, 2).totals(ledger.Points{4, 0, 0, -4}).do(ReopenEvening{ended}).totals(ledger.Points{0, 2, -2, 0})
}

func TestShuttingTheLedgerDropsARowThatWasBeingChanged(t *testing.T) {
	keeping(t, "").record(pb, pc, 1).do(EditRow{1}, Open{}, Open{SheetLedger}).record(pa, pd, 2).totals(ledger.Points{4, 2, -2, -4})
}

func TestAClearedStorageIsWrittenBackAndTold(t *testing.T) {
	b := keeping(t, "").record(pb, pc, 1)
	clear(b.store.items)
	b.do(Sync{}).says("storage was cleared").store.open(t, "").totals(ledger.Points{0, 2, -2, 0})
}

func TestARowThatIsNotStoredIsNotCalledRecorded(t *testing.T) {
	b := keeping(t, "")
	b.store.refuses = true
	if b.record(pb, pc, 1).Scoresheet.Recorded() {
		t.Error("it is")
	}
}

func TestRowsSayWho(t *testing.T) {
	b := keeping(t, "&rules=riichi").do(SetKind{ledger.Draw}, Answer{0, ledger.FieldRiichi, pb, "1"}, SaveRow{})
	b.do(SetKind{ledger.Free}).answer(ledger.FieldWinner, pc).do(Answer{0, ledger.FieldPayers, pa, "1"}).answer(ledger.FieldAmount, 7).do(SaveRow{})
	csv := report.Evening{Replay: b.Evening(), Voice: b.Voice()}.CSV()
	for _, row := range []string{`1,"Draw · ready: Player 2 · riichi: Player 2",-1000,2000,`, `1,"Me → Player 3: 7"`, `"Total",-1007,3000,-993,-1000`} {
		if !strings.Contains(csv, row) {
			t.Errorf("no %s in %s", row, csv)
		}
	}
}

func TestASharedDiscardCannotBecomeASelfDraw(t *testing.T) {
	b := keeping(t, "&rules=riichi").scores(straight).do(WhoWon{pb}).recordsFrom(pc).do(Open{}, AnotherWinner{}).scores("123456789s23455p")
	if may := b.Place().MayWin; may != engine.SetOf[ledger.Player](pa, pd) {
		t.Errorf("%v may win", may.Slice())
	}
	b.do(WhoWon{pd}, RecordWin{}, SaveRow{}, Open{}, SetOption{game.Key(score.FactSelfDraw), game.On}, RecordWin{}, SaveRow{}).says("Several players won")
	b.answer(ledger.FieldFrom, pc).do(SaveRow{}).totals(ledger.Points{0, 2600, -5200, 2600})
}

func TestAnUndoneHandKeepsItsWinner(t *testing.T) {
	keeping(t, "&rules=riichi").scores(straight).do(RecordWin{}).answer(ledger.FieldWinner, pb).answer(ledger.FieldFrom, pc).do(SaveRow{}, UndoRow{}, Open{}).
		worth(2600).recordsFrom(pd).totals(ledger.Points{0, 2600, 0, -2600})
}

func TestALinksHandIsNotTakenForMine(t *testing.T) {
	b := keeping(t, straight+"&rules=riichi").recordsFrom(pc).do(Navigate{Address: "#hand=" + straight + "&rules=riichi&seat=S"}).recordsFrom(pc)
	if b.totals(ledger.Points{3900, 2900, -6800, 0}).Place().Line == nil {
		t.Error("it is offered again")
	}
}

func TestAForgottenDealLeavesACorrectionWhereItWas(t *testing.T) {
	b := keeping(t, "&rules=riichi").ron(pa, pc, 1).do(SetTurn{ledger.FieldDealer, pb}).ron(pb, pc, 3)
	b.do(PlaceRow{Deal: b.Evening().Previous().ID}).ron(pd, pb, 2).lastChange(ledger.Points{0, 5800, -5800, 0})
}

func TestTwoSichuanWinsJoinOnRequest(t *testing.T) {
	b := keeping(t, "&rules=sichuan").record(pa, pc, 1).do(PlaceRow{Before: ledger.Shared}).record(pb, pc, 2).do(SetKind{ledger.Draw}, SaveRow{})
	if e := b.totals(ledger.Points{2, 4, -6, 0}).Evening(); len(e.Rows) != 2 || e.Now().Dealer != pc {
		t.Errorf("the evening is %s", &e.Evening)
	}
}
