package ledger

import (
	"errors"
	"testing"
)

// Each case is a deal from the start, in which player 0 deals. The points are those that its last row changes.
func TestSidePayments(t *testing.T) {
	for _, c := range []struct {
		rules string
		rows  []string
		want  Points
	}{
		{"kawuxing", []string{"win winner=1 from=4 value=1 declared=1"}, Points{-4, 6, -2}},
		{"kawuxing", []string{"win winner=1 from=4 value=1 raises=1,2 horse=7"}, Points{-12, 23, -11}},
		{"kawuxing", []string{"win winner=1 from=2 value=2 raises=1,2,3 horse=7"}, Points{0, 9, -9}},
		{"kawuxing", []string{"kong winner=1 kong=1 from=2"}, Points{0, 2, -2}},
		{"kawuxing", []string{"kong winner=1 kong=2"}, Points{-1, 2, -1}},
		{"kawuxing", []string{"kong winner=2 kong=3", "draw ready=1,1 best=0,3"}, Points{1, 8, -9}}, // no kong is refunded

		{"guizhou", []string{"win winner=1 from=4 value=3 chickens=0,2"}, Points{-5, 15, -5, -5}},
		// 2 is ready and collects; 3 is not, and pays the two who are.
		{"guizhou", []string{"win winner=1 from=0 value=8 ready=0,0,1 chickens=0,0,1,2"}, Points{-9, 8 - 1 + 2, 3 + 2, -1 - 4}},
		{"guizhou", []string{"win winner=1 from=0 value=8 first-1s=0,1"}, Points{-11, 17, -3, -3}},
		{"guizhou", []string{"win winner=1 from=0 value=8 first-8p=0,1 golden-kind=2"}, Points{-14, 26, -6, -6}},
		{"guizhou", []string{"win winner=1 from=0 value=8 first-1s=0,0,1 called-1s=0,1"}, Points{-11, 19, -5, -3}},
		{"guizhou", []string{"win winner=1 from=0 value=8 first-1s=0,0,1"}, Points{-8, 11, -3, 0}},
		{"guizhou", []string{"win winner=1 from=0 value=4 kong-discard=1 ready=1 chickens=3"}, Points{-4, 4, 0, 0}},
		{"guizhou", []string{"win winner=1 from=0 value=3 robbed-kong=1 ready=1 chickens=3"}, Points{-9, 9, 0, 0}},
		{"guizhou", []string{"kong winner=1 kong=3"}, Points{}},
		{"guizhou", []string{"kong winner=1 kong=3", "kong winner=2 kong=1 from=1", "win winner=1 from=0 value=3"}, Points{-6, 15, -6, -3}},
		{"guizhou", []string{"kong winner=1 kong=3", "win winner=1 from=0 value=3 + winner=2 value=8"}, Points{-14, 12, 5, -3}},
		{"guizhou", []string{"kong winner=1 kong=3", "draw ready=0,1 best=0,13"}, Points{-13, 39, -13, -13}},

		{"shanghai", []string{"win winner=1 from=4 value=4 bound=0,0,1"}, Points{0, 20, -20, 0}},
		{"shanghai", []string{"win winner=1 from=0 value=4 bound=0,0,1 declared=1"}, Points{-4, 8, -4, 0}},
		{"shanghai", []string{"win winner=1 from=0 value=4 bound=0,0,1"}, Points{-8, 8, 0, 0}},
		{"shanghai", []string{"win winner=1 from=2 value=4 bound=0,0,1 declared=0,0,1"}, Points{0, 8, -8, 0}},

		{"shanxi", []string{"kong winner=2 kong=3 pips=4", "win winner=1 from=0 value=7 declared=1"}, Points{-20, 18, 17, -15}},
		{"shanxi", []string{"kong winner=2 kong=1 pips=4", "kong winner=3 kong=2 pips=10", "win winner=1 from=3 value=7"}, Points{0, 21, 12, -33}},
		{"shanxi", []string{"kong winner=2 kong=3 pips=4", "draw"}, Points{}},

		{"changchun", []string{"kong winner=1 kong=1"}, Points{-1, 3, -1, -1}},
		{"changchun", []string{"kong winner=1 kong=3 dear=1"}, Points{-4, 12, -4, -4}},
		{"changchun", []string{"kong winner=1 kong=5 dear=1"}, Points{-1, 3, -1, -1}},
		{"changchun", []string{"win winner=1 from=4 value=6"}, Points{-64, 192, -64, -64}},

		{"singapore", []string{"kong winner=1 kong=3"}, Points{-2, 6, -2, -2}},
		{"singapore", []string{"bite winner=1 four=0"}, Points{-1, 3, -1, -1}},
		{"singapore", []string{"bite winner=1 four=1 dealt=1"}, Points{-4, 12, -4, -4}},
		{"singapore", []string{"win winner=1 from=4 value=2 liable=0,0,1"}, Points{0, 12, -12, 0}},
		{"singapore", []string{"win winner=1 from=2 value=5 as-drawn=1"}, Points{-32, 96, -32, -32}},

		{"sanma", []string{"draw ready=1"}, Points{2000, -1000, -1000}},
		{"sanma", []string{"draw ready=1,1"}, Points{1000, 1000, -2000}},
		{"riichi", []string{"win winner=1 from=4 han=13 liable=0,0,1"}, Points{0, 32000, -32000, 0}},
		{"riichi&match=mahjong-soul", []string{"win winner=1 from=4 han=39 liable=0,0,1 covered=2"}, Points{-16000, 96000, -72000, -8000}},
	} {
		e := play(t, fullTable(c.rules), c.rows...)
		if got := lastLineOf(e).Change; got != c.want {
			t.Errorf("%s %q: got %v, want %v", c.rules, c.rows, got, c.want)
		}
		if stored, err := Parse(e.String()); err != nil || stored.Totals != e.Totals {
			t.Errorf("%s %q is not stored whole: %v", c.rules, c.rows, err)
		}
	}
}

func fullTable(rules string) *Replay {
	return tableOf(Player(readRules("rules="+rules).Game.Seats()), rules)
}

func TestAForgottenKongIsPaidWithItsDealsWin(t *testing.T) {
	e := play(t, fullTable("guizhou"), "win winner=1 from=4 value=3", "kong deal=1 winner=1 kong=3")
	checkTotals(t, e, Points{-6, 18, -6, -6}, 0)
}

func TestImpossibleSideAnswersAreRefused(t *testing.T) {
	for _, c := range []struct {
		rules, row string
		want       Fault
	}{
		{"kawuxing", "win winner=1 from=2 value=0", ErrNoWin},
		{"guizhou", "win winner=1 from=4 value=3 chickens=4,4,4,1", ErrTooManyTiles},
		{"guizhou", "win winner=1 from=4 value=3 golden-kind=1 golden=3,2", ErrTooManyTiles},
		{"shanxi", "kong winner=1 kong=3", ErrIncomplete},
		{"singapore", "win winner=1 from=2 value=0", ErrBelowMinimum},
		{"riichi&match=ema", "abort cause=0", ErrIncomplete},
		{"sanma", "abort cause=1", ErrIncomplete},
		{"riichi&match=wrc", "win winner=1 from=0 han=1 + winner=2 han=1", ErrIncomplete},
		{"riichi&match=tenhou", "win winner=1 from=0 han=1 + winner=2 han=1 + winner=3 han=1", ErrIncomplete},
	} {
		if _, err := fullTable(c.rules).Put(draftOf(t, c.row)); !errors.Is(err, c.want) {
			t.Errorf("%s %s: got %v", c.rules, c.row, err)
		}
	}
}

func TestWhoDealsNext(t *testing.T) {
	for _, c := range []struct {
		rules string
		rows  []string
		want  Player
	}{
		{"kawuxing", []string{"win winner=2 from=4 value=1", "draw"}, 2},
		{"shanghai", []string{"win winner=1 from=3 value=4 + winner=2 value=4"}, 3},
		{"shanxi", []string{"draw"}, 0},
		{"shanxi", []string{"draw had-kong=1"}, 1},
		{"singapore", []string{"bite winner=2 four=0", "draw"}, 0},
		{"singapore", []string{"kong winner=2 kong=3", "draw"}, 1},
		{"changchun", []string{"kong winner=2 kong=3", "draw"}, 0},
		{"changchun", []string{"win winner=2 from=4 value=1"}, 1},
	} {
		if got := play(t, fullTable(c.rules), c.rows...).Now().Dealer; got != c.want {
			t.Errorf("%s %q: player %d deals", c.rules, c.rows, got)
		}
	}
}

func TestASecondWinnersRowBringsItsChickens(t *testing.T) {
	e := play(t, fullTable("guizhou"), "win winner=1 from=0 value=8 chickens=0,1", "win deal=1 winner=2 from=0 value=8 chickens=0,1,3")
	checkTotals(t, e, Points{-20, 8, 16, -4}, 0)
}
