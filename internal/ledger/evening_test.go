package ledger

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

func underEveryRuleSet(t *testing.T, property func(*rapid.T, engine.Preset)) {
	for _, preset := range engine.Presets() {
		t.Run(preset.String(), rapid.MakeCheck(func(t *rapid.T) { property(t, preset) }))
	}
}

func TestAnyEveningBalancesSettlesAndComesBackFromABackup(t *testing.T) {
	underEveryRuleSet(t, func(t *rapid.T, preset engine.Preset) {
		e := anyEvening(t, preset, func(e *Evening) {
			last := e.Last()
			if last.Totals.Sum()+1000*last.Sticks != 0 || slices.ContainsFunc(last.Totals[e.Count:], func(n int) bool { return n != 0 }) {
				t.Fatalf("totals %v with %d sticks", last.Totals, last.Sticks)
			}
		})
		checkSettling(t, e.Final())

		backup, err := ParseBackup(Backup{Evenings: []*Evening{e}}.String())
		if err != nil {
			t.Fatal(err)
		}
		book := NewBook(newMemory())
		if added, err := book.Import(backup.Evenings); added != 1 || err != nil || book.Reopen(e.ID) != nil {
			t.Fatal(added, err)
		}
		if got := book.Open; got.Table != e.Table || !slices.Equal(got.Rows, e.Rows) || !reflect.DeepEqual(got.Corrected, e.Corrected) {
			t.Fatalf("%s came back as %s", e, got)
		}

		before := e.Lines()
		rows := slices.Clone(e.Rows)
		recordAny(t, e, anyRules(t, rapid.SampledFrom(engine.Presets()).Draw(t, "later rules")))
		for i, line := range e.Lines()[:len(rows)] {
			if *line.Row != rows[i] || line.Totals != before[i].Totals {
				t.Fatalf("other rules rewrote %s as %s", &rows[i], line.Row)
			}
		}
	})
}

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

func checkSettling(t rapid.TB, balances Points) {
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

func checkTotals(t *testing.T, e *Evening, want Points, sticks int) {
	t.Helper()
	if got := e.Last(); got.Totals != want || got.Sticks != sticks {
		t.Errorf("totals are %v with %d sticks, want %v with %d", got.Totals, got.Sticks, want, sticks)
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
			{"win winner=1 from=0 value=1 refund=1", Points{-2 - 3, 2 + 1, 1, 1}},
			{"win winner=2 from=0 value=1 refund=1", Points{-2, 0, 2, 0}},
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
		e := tableOf(c.players)
		for _, s := range c.steps {
			if got := play(t, e, c.rules, s.row).Last().Change; got != s.change {
				t.Errorf("%s, %s: %s changes %v, want %v", c.rules, c.name, s.row, got, s.change)
			}
		}
	}
}

func TestSticksFollowAChangedRow(t *testing.T) {
	e := play(t, tableOf(4), "riichi", "draw riichi=1", "win winner=1 from=2 han=1")
	checkTotals(t, e, Points{-1000, 2800, -1800, 0}, 0) // nobody was ready, so the winner deals: 1,500 and a repeat
	draw := e.Rows[0]
	draw.Set(FieldRiichi, 3, 1)
	must(t, e.Record(draw))
	checkTotals(t, e, Points{-1000, 3800, -1800, -1000}, 0)
	must(t, e.Remove(2))
	checkTotals(t, e, Points{-1000, 0, 0, -1000}, 2)
	if got := e.Final(); got != (Points{-1000, 2000, 0, -1000}) {
		t.Errorf("the evening ends at %v", got)
	}
}

func TestTheRestOfADealFollowsAChange(t *testing.T) {
	e := play(t, tableOf(4), "sichuan", "win winner=1 from=0 value=0", "win winner=2 from=4 value=0")
	checkTotals(t, e, Points{-3, 1, 4, -2}, 0)
	must(t, e.Remove(1))
	checkTotals(t, e, Points{-2, -2, 6, -2}, 0)
}

func TestAKongIsRefundedToThoseWhoPaidAfterTheDealerIsCorrected(t *testing.T) {
	e := play(t, tableOf(4), "sichuan", "kong winner=1 kong=1 from=2")
	e.Correct(Turn{Dealer: 3})
	checkTotals(t, play(t, e, "sichuan", "draw"), Points{}, 0)
}

func TestHowTheDealMovesOn(t *testing.T) {
	win := func(winner string) string { return "win from=4 value=2 han=2 winner=" + winner }
	for _, c := range []struct {
		rules   string
		players Player
		rows    []string
		want    Turn
	}{
		{"taiwan", 4, []string{win("0"), "draw"}, Turn{2, 0, score.East, 2}},
		{"taiwan", 4, []string{win("0"), win("2")}, Turn{2, 1, score.East, 0}},
		{"taiwan", 4, []string{win("1"), win("0"), win("0"), win("0")}, Turn{4, 0, score.South, 0}},
		{"hongkong", 2, []string{win("1"), win("0")}, Turn{2, 0, score.South, 0}},
		{"riichi", 4, []string{"draw ready=1", win("0")}, Turn{2, 0, score.East, 2}},
		{"riichi", 4, []string{win("0"), "draw ready=0,1"}, Turn{2, 1, score.East, 2}},
		{"riichi", 4, []string{"draw", win("3")}, Turn{2, 2, score.East, 0}},
		{"mcr", 3, []string{win("0"), "draw", win("2")}, Turn{3, 0, score.South, 0}},
		{"hangzhou", 4, []string{win("2"), win("2"), "draw"}, Turn{3, 2, score.East, 2}},
		{"sichuan", 4, []string{win("2"), "kong winner=1 kong=3", win("1")}, Turn{}},
		{"sichuan", 4, []string{win("2"), win("1"), win("3")}, Turn{1, 2, score.East, 0}},
		{"sichuan", 4, []string{win("3"), "draw"}, Turn{1, 3, score.East, 0}},
		{"sichuan", 2, []string{win("1")}, Turn{1, 1, score.East, 0}},
	} {
		if got := play(t, tableOf(c.players), c.rules, c.rows...).Turn(); got != c.want {
			t.Errorf("%s %q: got %v, want %v", c.rules, c.rows, got, c.want)
		}
	}
}

func TestACorrectionHoldsUntilTheNextRow(t *testing.T) {
	e := play(t, tableOf(4), "taiwan", "draw")
	e.Correct(Turn{Dealer: 2, Round: score.West, Repeats: 3})
	must(t, e.Remove(1))
	if got := play(t, e, "taiwan", "draw").Turn(); got != (Turn{1, 2, score.West, 4}) {
		t.Errorf("got %v", got)
	}
}

func TestRowsThatCannotBeAreRefused(t *testing.T) {
	e := play(t, tableOf(4), "sichuan", "win winner=1 from=0 value=1")
	for _, words := range []string{
		"win winner=0 value=1", "win winner=0 from=0 value=1", "win winner=1 from=0 value=1", "win winner=0 from=2 value=5",
		"kong winner=0 kong=1", "free winner=0 payers=1 amount=3",
	} {
		if err := e.Record(rowOf(t, e, "sichuan", words)); !errors.Is(err, ErrIncomplete) {
			t.Errorf("%s: %v", words, err)
		}
	}
	for len(e.Rows) < MostRows {
		play(t, e, "family", "draw")
	}
	if err := e.Record(rowOf(t, e, "family", "draw")); !errors.Is(err, ErrFull) {
		t.Errorf("a full evening: %v", err)
	}
}

func TestStakes(t *testing.T) {
	for typed, want := range map[string]string{"0.5": "-1.5", "０。２５": "-0.75", ".0001": "-0.0003", "\u300010": "-30", "1,5": "", "-1": "", "10000": "", "0.00001": ""} {
		if stake, err := ParseStake(typed); (err != nil) != (want == "") || err == nil && stake.Times(-3) != want {
			t.Errorf("%q makes three points lost %s (%v), want %q", typed, stake.Times(-3), err, want)
		}
	}
}

func TestADealEndsWhenAChangeLeavesOnePlayer(t *testing.T) {
	const rules = "sichuan"
	e := play(t, tableOf(2), rules, "kong winner=0 kong=2", "kong winner=0 kong=2")
	won := rowOf(t, e, rules, "win winner=1 from=0 value=1")
	won.ID = e.Rows[0].ID
	must(t, e.Record(won))
	if turn := e.Turn(); turn.Deal != 1 || turn.Dealer != 1 {
		t.Errorf("the turn is %+v, want the second deal, dealt by its winner", turn)
	}
}
