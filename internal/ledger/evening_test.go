package ledger

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

// fewestTransfers tries every way of passing the first balance to someone else.
func fewestTransfers(balances []int) int {
	if len(balances) == 0 {
		return 0
	}
	if balances[0] == 0 {
		return fewestTransfers(balances[1:])
	}
	fewest := MostPlayers
	for i := range balances[1:] {
		rest := slices.Clone(balances[1:])
		rest[i] += balances[0]
		fewest = min(fewest, 1+fewestTransfers(rest))
	}
	return fewest
}

func checkSettling(t testing.TB, balances Points) {
	left, transfers := balances, Settle(balances)
	for _, transfer := range transfers {
		left[transfer.From] += transfer.Points
		left[transfer.To] -= transfer.Points
	}
	if left != (Points{}) || len(transfers) != fewestTransfers(balances[:]) || slices.ContainsFunc(transfers, func(t Transfer) bool { return t.Points <= 0 }) {
		t.Fatalf("%v is settled by %v", balances, transfers)
	}
}

func TestAllSmallBalancesSettleInTheFewestTransfers(t *testing.T) {
	for n := range 13 * 13 * 13 {
		a, b, c := n%13-6, n/13%13-6, n/169-6
		checkSettling(t, Points{a, b, c, -a - b - c})
	}
}

func checkTotals(t *testing.T, e *Replay, want Points, sticks int) {
	t.Helper()
	if e.Totals != want || e.Sticks != sticks {
		t.Errorf("totals are %v with %d sticks, want %v with %d", e.Totals, e.Sticks, want, sticks)
	}
}

func TestWorkedPayments(t *testing.T) {
	type step struct {
		row    string
		change Points
	}
	for _, c := range []struct {
		name, rules string
		players     Player
		steps       []step
	}{
		{"a deal to the wall's end", "sichuan", 4, []step{
			{"kong winner=0 kong=3", Points{6, -2, -2, -2}},
			{"kong winner=1 kong=1 from=2", Points{0, 2, -2, 0}},
			{"kong winner=2 kong=2", Points{-1, -1, 3, -1}},
			{"win winner=3 from=2 value=2 refund=1", Points{1, 1, -4 - 3, 4 + 1}},
			// 0 refunds the first kong and pays 1's wait of 8; 2 pays that too, and 16 each as 花猪.
			{"draw ready=0,1 best=0,3 pigs=0,0,1", Points{-6 - 8 + 16, 2 + 8 + 8 + 16, 2 - 8 - 32, 2}},
		}},
		{"three winners", "sichuan", 4, []step{
			{"win winner=1 from=4 value=2", Points{-5, 15, -5, -5}},
			{"kong winner=2 kong=3", Points{-2, 0, 4, -2}},
			{"win winner=2 from=4 value=0", Points{-2, 0, 4, -2}},
			{"win winner=0 from=3 value=3", Points{8, 0, 0, -8}},
			{"win winner=0 from=4 value=1", Points{9, -3, -3, -3}},
		}},
		{"two winners refund one kong", "sichuan", 4, []step{
			{"kong winner=0 kong=3", Points{6, -2, -2, -2}},
			{"kong winner=0 kong=2", Points{3, -1, -1, -1}},
			{"win winner=1 from=0 value=1 refund=1 + winner=2 value=1", Points{-4 - 3, 2 + 1, 2 + 1, 1}},
		}},
		{"the nearer of two winners takes the repeats and the sticks", "riichi", 4, []step{
			{"draw riichi=0,1", Points{-1000, 3000 - 1000, -1000, -1000}}, // whoever is in riichi is ready
			{"win winner=3 from=0 han=2 + winner=1 han=3", Points{-2000 - 5800 - 300, 5800 + 300 + 1000, 0, 2000}},
		}},
		{"sticks, repeats and ready payments", "riichi", 4, []step{
			{"draw ready=1,0,1 riichi=1", Points{1500 - 1000, -1500, 1500, -1500}},
			{"draw ready=0,1 riichi=0,1", Points{-1000, 3000 - 1000, -1000, -1000}},
			{"win winner=2 from=3 han=3 riichi=0,0,1,1", Points{0, 0, 3900 + 600 + 3000, -3900 - 600 - 1000}},
			{"win winner=0 from=4 han=5", Points{8000, -2000, -4000, -2000}},
			{"win winner=3 from=0 han=26", Points{-96000, 0, 0, 96000}},
		}},
		{"an empty seat", "riichi", 3, []step{{"win winner=1 from=4 han=5", Points{-4000, 6000, -2000}}}},
		{"horses", "guangdong", 4, []step{{"win winner=1 from=4 value=2 hits=2", Points{-6, 18, -6, -6}}}},
		{"a robbed kong", "hongzhong", 4, []step{{"win winner=1 from=2 value=2 hits=2 robbed-kong=1", Points{0, 18, -18, 0}}}},
		{"birds", "changsha", 4, []step{
			{"win winner=1 from=4 value=1 birds=0,2", Points{-8, 16, -4, -4}},
			{"win winner=2 from=4 value=6 birds=1,1", Points{-12, -14, 32, -6}},
		}},
		{"own fan", "wuhan", 4, []step{
			{"win winner=3 from=4 value=8 own-fan=1,1,2", Points{-32, -16, -32, 80}},
			{"win winner=3 from=0 value=20 big=1 own-fan=1,0,4", Points{-60, -20, -300, 380}},
		}},
		{"精", "nanchang", 4, []step{
			{"held flipped=1,2 next=0,1", Points{6 - 10, 30 - 2, -12, -12}},
			{"held next=0,0,1", Points{-2, -2, 6, -2}},
			{"win winner=1 from=2 value=7 extras=5", Points{-4, 15, -9, -2}},
		}},
		{"repeats", "taiwan", 4, []step{{"draw", Points{}}, {"win winner=1 from=4 value=3", Points{-11, 27, -8, -8}}}},
		{"stakes", "tianjin", 4, []step{{"win winner=0 from=4 value=2 staked=1,1", Points{16, -8, -4, -4}}}},
		{"eight each", "mcr", 3, []step{{"win winner=2 from=0 value=10", Points{-18, -8, 26}}}},
		{"a free row", "family", 4, []step{{"free winner=2 payers=1,0,0,1 amount=7", Points{-7, 0, 14, -7}}}},
	} {
		e := tableOf(c.players, c.rules)
		for _, s := range c.steps {
			e = play(t, e, s.row)
			if got := lastLineOf(e).Change; got != s.change {
				t.Errorf("%s, %s: %s changes %v, want %v", c.rules, c.name, s.row, got, s.change)
			}
		}
	}
}

func TestSticksFollowAChangedRow(t *testing.T) {
	e := play(t, tableOf(4, "riichi"), "draw riichi=1", "win winner=1 from=2 han=1")
	checkTotals(t, e, Points{2000, 1300, -2300, -1000}, 0)
	e = play(t, e, "draw id=1 deal=1 riichi=0,0,0,1")
	checkTotals(t, e, Points{-1000, 1800, -2800, 2000}, 0) // the winner now deals: 1,500, a repeat and a stick
	e = remove(t, e, 2)
	checkTotals(t, e, Points{-1000, -1000, -1000, 2000}, 1)
	if got := e.Final(); got != (Points{-1000, -1000, -1000, 3000}) {
		t.Errorf("the evening ends at %v", got)
	}
}

func TestLaterDealsFollowAChangedWinner(t *testing.T) {
	before := play(t, tableOf(4, "riichi"), "win winner=0 from=2 han=1", "win winner=1 from=4 han=5")
	after := play(t, before, "win id=1 deal=1 winner=3 from=2 han=1")
	moved := Compare(before, after).Moved
	if was, is := lastLineOf(before).Change[1], lastLineOf(after).Change[1]; was != 8300 || is != 12000 || len(moved) != 1 || moved[0].ID != 2 {
		t.Errorf("the second win went from %d to %d, and %d rows moved", was, is, len(moved))
	}
}

func TestTheRoundTurnsWhenTheDealHasGoneRound(t *testing.T) {
	const win = "win winner=1 from=2 value=8"
	e := play(t, remove(t, play(t, tableOf(4, "mcr"), win, win, win), 1), win)
	if now, next := e.Now().Turn, play(t, e, win).Now().Turn; now != (Turn{4, 3, score.East, 0}) || next != (Turn{5, 0, score.South, 0}) {
		t.Errorf("the turns are %v and %v", now, next)
	}
}

func TestTheRestOfADealFollowsAChange(t *testing.T) {
	e := play(t, tableOf(4, "sichuan"), "win winner=1 from=0 value=0", "win winner=2 from=4 value=0")
	checkTotals(t, e, Points{-3, 1, 4, -2}, 0)
	checkTotals(t, remove(t, e, 1), Points{-2, -2, 6, -2}, 0)
}

func TestARemovedWinLeavesLaterDealsWhole(t *testing.T) {
	e := play(t, tableOf(3, "sichuan"), "win winner=1 from=0 value=0", "win winner=2 from=0 value=0", "win winner=1 from=4 value=0")
	if e = remove(t, e, 2); len(e.Deals) != 2 || lastLineOf(e).Change != (Points{-2, 4, -2}) || e.Now().Dealer != 1 {
		t.Errorf("got %s", &e.Evening)
	}
}

func TestARowGoesIntoAnyDeal(t *testing.T) {
	sichuan := play(t, tableOf(4, "sichuan"), "win winner=1 from=0 value=0", "draw", "draw")
	riichi := play(t, tableOf(4, "riichi"), "win winner=1 from=0 han=1", "draw")
	for _, c := range []struct {
		into    *Replay
		row     string
		before  RowID
		placing Placing
		deals   int
		change  Points
	}{
		{sichuan, "kong deal=1 winner=2 kong=3", 0, Within, 2, Points{-2, 0, 4, -2}},
		{sichuan, "kong deal=1 winner=2 kong=3", 1, Within, 2, Points{-2, -2, 6, -2}},
		{sichuan, "win deal=1 winner=2 from=4 value=0", 0, Within, 2, Points{-2, 0, 4, -2}},
		{riichi, "win deal=1 winner=0 from=2 han=1", 0, OwnDeal, 3, Points{1500, 0, -1500, 0}},
		{riichi, "win deal=1 winner=2 from=0 han=2", 0, JoinsAWin, 2, Points{-3000, 1000, 2000, 0}},
		{riichi, "free deal=1 winner=2 payers=1 amount=5", 0, Within, 2, Points{-5, 0, 5, 0}},
	} {
		draft := draftOf(t, c.row)
		draft.Before = c.before
		trial, err := c.into.Put(draft)
		must(t, err)
		if line := trial.Line; trial.Placing != c.placing || trial.DealsPlayed() != c.deals || line.Change != c.change || line.In.Number != 1 {
			t.Errorf("%s: placing %d pays %v in deal %d of %d", c.row, trial.Placing, line.Change, line.In.Number, trial.DealsPlayed())
		}
	}
}

func TestAKongIsRefundedToThoseWhoPaidAfterTheDealerIsCorrected(t *testing.T) {
	e := play(t, tableOf(4, "sichuan"), "kong winner=1 kong=1 from=2").Correct(0, FieldDealer, 3)
	checkTotals(t, play(t, e, "draw"), Points{}, 0)
}

func TestHowTheDealMovesOn(t *testing.T) {
	win := func(winner string) string { return "win from=4 value=4 han=2 winner=" + winner }
	for _, c := range []struct {
		rules   string
		players Player
		rows    []string
		want    Turn
	}{
		{"taiwan", 4, []string{win("0"), "draw"}, Turn{3, 0, score.East, 2}},
		{"taiwan", 4, []string{win("0"), win("2")}, Turn{3, 1, score.East, 0}},
		{"taiwan", 4, []string{win("1"), win("0"), win("0"), win("0")}, Turn{5, 0, score.South, 0}},
		{"hongkong", 2, []string{win("1"), win("0")}, Turn{3, 0, score.South, 0}},
		{"riichi", 4, []string{"draw ready=1", win("0")}, Turn{3, 0, score.East, 2}},
		{"riichi", 4, []string{win("0"), "draw ready=0,1"}, Turn{3, 1, score.East, 2}},
		{"riichi", 4, []string{"draw", win("3")}, Turn{3, 2, score.East, 0}},
		{"mcr&minimum=4", 3, []string{win("0"), "draw", win("2")}, Turn{4, 0, score.South, 0}},
		{"hangzhou", 4, []string{win("2"), win("2"), "draw"}, Turn{4, 2, score.East, 2}},
		{"sichuan", 4, []string{win("2"), "kong winner=1 kong=3", win("1")}, Turn{Number: 1}},
		{"sichuan", 4, []string{"win winner=1 from=3 value=1 + winner=2 value=1", "draw"}, Turn{2, 3, score.East, 0}},
		{"changsha", 4, []string{"win winner=1 from=3 value=1 + winner=2 value=6"}, Turn{2, 3, score.East, 0}},
		{"riichi", 4, []string{"draw ready=0,1", "win winner=3 from=0 han=2 + winner=1 han=3"}, Turn{3, 1, score.East, 2}},
		{"riichi", 4, []string{"win winner=3 from=0 han=2 + winner=1 han=3"}, Turn{2, 1, score.East, 0}},
		{"riichi", 4, []string{"draw riichi=1"}, Turn{2, 0, score.East, 1}},
		{"sichuan", 4, []string{win("2"), win("1"), win("3")}, Turn{2, 2, score.East, 0}},
		{"sichuan", 4, []string{win("3"), "draw"}, Turn{2, 3, score.East, 0}},
		{"sichuan", 2, []string{win("1")}, Turn{2, 1, score.East, 0}},
	} {
		if got := play(t, tableOf(c.players, c.rules), c.rows...).Now().Turn; got != c.want {
			t.Errorf("%s %q: got %v, want %v", c.rules, c.rows, got, c.want)
		}
	}
}

func TestACorrectionOutlastsTheRowsBeforeIt(t *testing.T) {
	e := play(t, tableOf(4, "taiwan"), "draw").Correct(0, FieldDealer, 2).Correct(0, FieldRound, int(score.West)).Correct(0, FieldRepeats, 3)
	if got := play(t, remove(t, e, 1), "draw").Now().Turn; got != (Turn{2, 2, score.West, 4}) {
		t.Errorf("got %v", got)
	}
	if e = e.Correct(0, FieldDealer, 0).Correct(0, FieldRound, 0).Correct(0, FieldRepeats, 1); len(e.Rows) != 1 {
		t.Errorf("a correction that changes nothing is kept: %s", &e.Evening)
	}
}

func TestRowsThatCannotBeAreRefused(t *testing.T) {
	e := play(t, tableOf(4, "sichuan"), "win winner=1 from=0 value=1")
	for _, words := range []string{
		"win winner=0 value=1", "win winner=0 from=0 value=1", "win winner=1 from=0 value=1", "win winner=0 from=2 value=5",
		"kong winner=0 kong=1", "free winner=0 payers=1 amount=3", "win winner=0 from=2 value=1 + winner=2 value=1", "held flipped=1",
	} {
		if _, err := e.Put(draftOf(t, words)); !errors.Is(err, ErrIncomplete) {
			t.Errorf("%s: %v", words, err)
		}
	}
	if _, err := tableOf(4, "mcr").Put(draftOf(t, "win winner=0 from=2 value=8 + winner=1 value=8")); err == nil {
		t.Error("two win on one discard under mcr")
	}
	full := tableOf(4, "family").Evening
	for n := range MostRows {
		full.Rows = append(full.Rows, Row{ID: RowID(n + 1), Deal: game.DealID(n + 1), Kind: Draw})
	}
	if _, err := full.Replay().Put(draftOf(t, "draw")); !errors.Is(err, ErrFull) {
		t.Errorf("a full evening: %v", err)
	}
}

func TestWhatTheRulesForbidIsRefusedWithItsRemedy(t *testing.T) {
	for _, c := range []struct {
		rules, row string
		fault      Fault
		limit      int
		remedy     string
	}{
		{"riichi", "win winner=1 from=2 han=1 fu=20", ErrNoSuchFu, 0, ""},
		{"riichi", "win winner=1 from=2 han=3 fu=20", ErrNoSuchFu, 0, ""},
		{"riichi", "win winner=1 from=4 han=1 fu=20", ErrNoSuchFu, 0, ""},
		{"riichi", "win winner=1 from=4 han=2 fu=25", ErrNoSuchFu, 0, ""},
		{"riichi&minimum=2000", "win winner=1 from=2 han=1", ErrBelowMinimum, 2000, "minimum=1000"},
		{"mcr", "win winner=1 from=2 value=3", ErrBelowMinimum, 8, "minimum=3"},
		{"hongkong", "win winner=1 from=2 value=1", ErrBelowMinimum, 3, "minimum=1"},
		{"wuhan", "win winner=1 from=4 value=4 own-fan=0,0,1", ErrTooSmall, 16, "least-owed=4"},
		{"hangzhou", "win winner=1 from=2 value=1", ErrSelfDrawOnly, 0, "discard-wins=1"},
		{"guangdong", "win winner=1 from=2 value=2", ErrSelfDrawOnly, 0, "discard-wins=1"},
		{"hangzhou", "win winner=1 from=4 value=0", ErrBelowMinimum, 1, ""},
		{"changsha", "win winner=1 from=4 value=1 birds=2,1", ErrTooManyTiles, 2, ""},
		{"nanchang", "held flipped=3,2", ErrTooManyTiles, 4, ""},
	} {
		_, err := tableOf(4, c.rules).Put(draftOf(t, c.row))
		refusal, _ := errors.AsType[*Refusal](err)
		if refusal == nil || refusal.Fault != c.fault || refusal.Limit != c.limit || strings.Trim(string(refusal.Remedy.Key)+"="+refusal.Remedy.Value, "=") != c.remedy {
			t.Errorf("%s, %s: got %+v (%v)", c.rules, c.row, refusal, err)
		} else if c.remedy != "" {
			play(t, tableOf(4, c.rules+"&"+c.remedy), c.row)
		}
	}
	play(t, tableOf(4, "riichi"), "win winner=1 from=4 han=2 fu=20", "win winner=1 from=2 han=2 fu=25", "win winner=1 from=2 han=6 fu=20")
	play(t, tableOf(4, "guangdong"), "win winner=1 from=2 value=2 robbed-kong=1")
}

func TestTheGameChangesOnlyBetweenDeals(t *testing.T) {
	e := play(t, tableOf(4, "sichuan"), "win winner=1 from=0 value=1")
	if _, err := e.ChangeRules(0, "rules=hongkong"); !errors.Is(err, ErrMidDeal) {
		t.Errorf("in mid-deal: %v", err)
	}
	e, err := play(t, e, "draw").ChangeRules(0, "rules=hongkong")
	must(t, err)
	checkTotals(t, play(t, e, "win winner=0 from=2 value=3"), Points{-2 + 32, 2 - 8, -16, -8}, 0)
}

func TestStakes(t *testing.T) {
	for typed, want := range map[string]string{"0.5": "-1.5", "０。２５": "-0.75", ".0001": "-0.0003", "\u300010": "-30", "1,5": "", "-1": "", "10000": "", "0.00001": ""} {
		if stake, err := ParseStake(typed); (err != nil) != (want == "") || err == nil && stake.Times(-3) != want {
			t.Errorf("%q makes three points lost %s (%v), want %q", typed, stake.Times(-3), err, want)
		}
	}
}

func TestAChangeThatLeavesALaterRowImpossibleIsRefused(t *testing.T) {
	e := play(t, tableOf(4, "sichuan"), "draw", "win winner=0 from=1 value=1", "win winner=2 from=3 value=1")
	_, err := e.Put(draftOf(t, "win id=2 deal=2 winner=3 from=1 value=1"))
	if refusal, _ := errors.AsType[*Refusal](err); refusal == nil || refusal.Fault != ErrClash || refusal.Limit != 2 {
		t.Errorf("got %v", err)
	}
}
