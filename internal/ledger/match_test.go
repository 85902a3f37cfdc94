package ledger

import (
	"errors"
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine/score"
)

// passes returns so many deals in which nobody is ready: no points move, and the deal passes.
func passes(deals int, then ...string) []string {
	return append(slices.Repeat([]string{"draw"}, deals), then...)
}

func TestHowMatchesEnd(t *testing.T) {
	const tenhou, ema = "riichi&match=tenhou", "riichi&match=ema"
	// These make 42,000, 31,000, 18,000 and 9,000 of 25,000 each.
	spread := []string{"free winner=0 payers=0,0,0,1 amount=16000", "free winner=0 payers=0,0,1 amount=1000", "free winner=1 payers=0,0,1 amount=6000"}
	lead := "free winner=3 payers=1 amount=6000"
	for _, c := range []struct {
		name, rules string
		rows        []string
		over        bool
		results     Points
	}{
		{"uma and oka", tenhou, append(spread, passes(8)...), true, Points{52000, 11000, -22000, -41000}},
		{"South 4 is to come", tenhou, append(spread, passes(7)...), false, Points{52000, 11000, -22000, -41000}},
		{"nobody has the goal", tenhou, passes(11), false, Points{35000, 5000, -15000, -25000}},
		{"never past West 4", tenhou, passes(12), true, Points{35000, 5000, -15000, -25000}},
		{"the goal in the West round", tenhou, passes(8, lead, "draw"), true, Points{-31000, 5000, -15000, 41000}},
		{"the last dealer leads and is ready", tenhou, passes(7, lead, "draw ready=1,1,1,1"), true, Points{-31000, 5000, -15000, 41000}},
		{"but not after an abortive draw", tenhou, passes(7, lead, "abort cause=0"), false, Points{-31000, 5000, -15000, 41000}},
		{"nor under a book with no goal", ema, passes(7, lead, "draw ready=1,1,1,1"), false, Points{-21000, 0, 0, 21000}},
		{"nor while another is first", tenhou, append(spread, passes(7, "draw ready=1,1,1,1")...), false, Points{52000, 11000, -22000, -41000}},
		{"bust", tenhou, []string{"win winner=1 from=2 han=13"}, true, Points{5000, 67000, -57000, -15000}},
		{"nought is no bust", tenhou, []string{"free winner=1 payers=1 amount=25000", "draw"}, false, Points{-50000, 60000, 5000, -15000}},
		{"no bust", ema, []string{"win winner=1 from=2 han=13"}, false, Points{0, 47000, -47000, 0}},
		{"East only", tenhou + "&match-east-only=1", append(spread, passes(4)...), true, Points{52000, 11000, -22000, -41000}},
		{"sticks go to first place", ema, passes(7, "draw riichi=1"), true, Points{18000, -6000, -6000, -6000}},
		{"or are lost", "riichi&match=wrc", passes(7, "draw riichi=1"), true, Points{17000, -6000, -6000, -6000}},
		{"three share first place", "riichi&match=m-league", passes(7, "free winner=3 payers=1,1,1 amount=0", "draw ready=1,1,1"), true, Points{12800, 12600, 12600, -38000}},
		{"a chombo comes off the result", ema, passes(0, "chombo winner=1"), false, Points{0, -20000, 0, 0}},
		{"or is a mangan in reverse", tenhou, passes(0, "chombo winner=1"), false, Points{39000, -33000, 7000, -13000}},
		{"nagashi mangan", tenhou, passes(0, "draw nagashi=0,1 ready=0,0,1"), false, Points{-29000, 43000, 3000, -17000}},
		{"three players", "sanma", passes(5, "free winner=1 payers=1 amount=5000", "draw"), true, Points{-30000, 35000, -5000}},
		{"three never go past West 3", "sanma&match=mahjong-soul", passes(9), true, Points{15000, 0, -15000}},
	} {
		e := play(t, fullTable(c.rules), c.rows...)
		m := e.Matches()
		if len(m) != 1 || m[0].Over != c.over || m[0].Results() != c.results || e.Final() != c.results {
			t.Errorf("%s: over is %t, and the results are %v", c.name, m[0].Over, m[0].Results())
		}
		if stored, err := Parse(e.ended().String()); err != nil || stored.Final() != c.results {
			t.Errorf("%s is not stored whole: %v", c.name, err)
		}
	}
}

func TestDealsThatAreNotWon(t *testing.T) {
	before := play(t, fullTable("riichi&match=tenhou"), "draw ready=1 riichi=1")
	for _, c := range []struct {
		row    string
		next   Turn
		sticks int
	}{
		{"abort cause=0", Turn{3, 0, score.East, 2}, 1},
		{"abort cause=2", Turn{3, 0, score.East, 2}, 5}, // all four are in riichi
		{"chombo winner=2", Turn{3, 0, score.East, 1}, 1},
		{"draw nagashi=0,1", Turn{3, 1, score.East, 2}, 1},
		{"draw nagashi=0,1 ready=1", Turn{3, 0, score.East, 2}, 1},
	} {
		if e := play(t, before, c.row); e.Now().Turn != c.next || e.Sticks != c.sticks {
			t.Errorf("%s leads to %v with %d sticks", c.row, e.Now().Turn, e.Sticks)
		}
	}
}

func TestSeveralWinnersByTheBook(t *testing.T) {
	rows := []string{"draw ready=1,1,1,1 riichi=1", "win winner=1 from=0 han=1 riichi=0,0,0,1 + winner=3 han=1"}
	for book, want := range map[string]Points{"tenhou": {-2300, 3300, 0, 0}, "ema": {-2600, 2300, 0, 1300}} {
		if got := lastLineOf(play(t, fullTable("riichi&match="+book), rows...)).Change; got != want {
			t.Errorf("%s: got %v", book, got)
		}
	}
}

func TestTheNextMatchStartsAfreshAndMayChangeSeats(t *testing.T) {
	e := play(t, fullTable("riichi&match=tenhou"), "draw riichi=0,0,1", "win winner=2 from=3 han=13 riichi=1")
	first := e.Final()
	if now := e.Now(); !now.Opens || now.Match != 2 || now.Turn != (Turn{Number: 3}) || e.Totals != (Points{}) || e.Sticks != 0 {
		t.Fatalf("the next match starts at %+v with %v", now.Turn, e.Totals)
	}
	e = e.Reseat(0, 2, score.East).Reseat(0, 3, score.South) // 2, 3, 0, 1
	e = play(t, e, "win winner=1 from=3 han=1 riichi=0,0,1 + winner=0 han=1")
	if now := e.Now(); e.Totals != (Points{2000, 1000, -1000, -2000}) || now.Dealer != 3 || now.Ordinal() != 2 || now.Seat(1) != score.West {
		t.Errorf("got %v, and then %+v", e.Totals, now.Turn)
	}
	first.add(Points{37000, 6000, -16000, -27000})
	if stored, err := Parse(e.String()); err != nil || stored.Final() != first {
		t.Errorf("the evening comes to %v, want %v: %v", e.Final(), first, err)
	}
}

func TestAMatchCanBeCutShort(t *testing.T) {
	playing := play(t, fullTable("riichi&match=ema"), "win winner=1 from=2 han=5")
	cut := playing.OpenMatch(0, true)
	if m := cut.Matches(); !m[0].Over || cut.Now().Turn != (Turn{Number: 2}) || cut.Final() != playing.Final() {
		t.Errorf("got %+v", m)
	}
	if back := cut.OpenMatch(0, false); back.String() != playing.String() {
		t.Errorf("taking it back leaves %s", back)
	}
}

func TestMatchesAreForTheWholeEvening(t *testing.T) {
	plain := play(t, fullTable("riichi"), "win winner=1 from=2 han=4")
	if e, err := plain.ChangeRules(0, "rules=riichi&match=tenhou"); err != nil || !e.InMatches() || e.Now().Ordinal() != 2 {
		t.Errorf("a forgotten rule book cannot be chosen: %v", err)
	}
	for _, c := range []struct {
		e     *Replay
		rules string
		want  Fault
	}{
		{plain, "riichi&match=ema", ErrMixedEvening}, // it would round the win up
		{play(t, fullTable("sanma"), "draw"), "kawuxing", ErrMixedEvening},
		{tableOf(3, "riichi"), "riichi&match=tenhou", ErrEmptySeat},
	} {
		if _, err := c.e.ChangeRules(0, "rules="+c.rules); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v", c.rules, err)
		}
	}
}

func TestPenaltiesAndStakesInMatches(t *testing.T) {
	if got := Settle(Points{5000, -25000}); !slices.Equal(got, []Transfer{{1, 0, 5000}, {1, Nobody, 20000}}) {
		t.Errorf("got %v", got)
	}
	if stake, _ := ParseStake("0.05"); stake.TimesResult(-22_500) != "-1.125" {
		t.Errorf("got %s", stake.TimesResult(-22_500))
	}
}

func TestAChomboIsPricedByItsOwnDealsBook(t *testing.T) {
	for books, want := range map[[2]string]int{{"tenhou", "ema"}: -23000, {"ema", "wrc"}: -20000} {
		e, err := play(t, fullTable("riichi&match="+books[0]), "chombo winner=1").ChangeRules(0, "rules=riichi&match="+books[1])
		if must(t, err); e.Final()[1] != want {
			t.Errorf("%v: the offender has %d, want %d", books, e.Final()[1], want)
		}
	}
}
