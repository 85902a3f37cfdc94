package riichi_test

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

func best(t *testing.T, table riichi.Table, c scoretest.Case) score.Score {
	t.Helper()
	s, err := score.Best(table, c.Hand, engine.Riichi.Rules(), c.Facts)
	if err != nil {
		t.Fatalf("%s: %v", c.Line, err)
	}
	return s
}

func orDash(n int) string {
	if n == 0 {
		return "-"
	}
	return strconv.Itoa(n)
}

func checkFile(t *testing.T, path string) {
	for _, c := range scoretest.Read(t, path) {
		s := best(t, riichi.Table{}, c)
		got := []string{strconv.Itoa(s.Total), scoretest.Items(s.Items), strconv.Itoa(s.Han), orDash(s.Fu)}
		if c.Hand.Count(engine.Joker) > 0 {
			got[1] = "-"
		}
		if !slices.Equal(got, c.Want) || s.Wins() != (s.Total > 0) || s.AtLeast {
			t.Errorf("%s: got %v, why %q, at least %v", c.Line, got, s.Why, s.AtLeast)
		}
	}
}

func TestCases(t *testing.T) { checkFile(t, "testdata/riichi.tsv") }

func TestRecordedWins(t *testing.T) {
	dir := cmp.Or(os.Getenv("TINGPAI_PUBLIC_DATA"), "../../../../shared/public")
	if _, err := os.Stat(dir); err != nil {
		t.Skip("no public test data; see docs/development.md")
	}
	checkFile(t, dir+"/majiang_wins.tsv")
}

func TestInfoListsTheItems(t *testing.T) {
	var got, want []string
	for _, item := range (riichi.Table{}).Info().Items {
		got = append(got, fmt.Sprint(item.ID, " ", item.Value, " ", orDash(item.Open)))
	}
	for _, row := range scoretest.Rows(t, "testdata/riichi-items.tsv") {
		if row[0] != "nuki-dora" { // of the three-player game
			want = append(want, row[0]+" "+row[2]+" "+row[3])
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestVerdicts(t *testing.T) {
	for _, test := range []struct {
		table       riichi.Table
		hand, facts string
		total       int
		why         score.Why
	}{
		{riichi.Table{}, "234m567p23488s[678s]", "win=2m", 1500, ""},
		{riichi.Table{NoOpenTanyao: true}, "234m567p23488s[678s]", "win=2m", 0, score.NoYaku},
		{riichi.Table{NoOpenTanyao: true}, "234m567p23467888s", "win=2m", 2900, ""},
		{riichi.Table{}, "234m567p23467888s", "win=2m seat=S riichi dora=1m", 7700, ""},
		{riichi.Table{RoundUp: true}, "234m567p23467888s", "win=2m seat=S riichi dora=1m", 8000, ""},
		{riichi.Table{DoubleYakuman: true}, "19m19p19s12345677z", "win=7z seat=S", 64000, ""},
		{riichi.Table{DoubleYakuman: true}, "19m19p19s12345677z", "win=1z seat=S", 32000, ""},
		{riichi.Table{}, "234m567p23467888s", "win=2m ura=1m", 2900, ""},
		{riichi.Table{}, "234m567p23467888s", "win=2m discarded=5m", 2900, score.Furiten},
		{riichi.Table{}, "234m567p23467888s", "win=2m discarded=16m", 2900, ""},
		{riichi.Table{}, "234m567p23467888s", "win=2m discarded=5m self-draw", 3900, ""},
		{riichi.Table{}, "23m567p23467888s*", "win=2m discarded=5m", 2900, score.Furiten},
		{riichi.Table{}, "123m567p23488s[678s]", "win=1m discarded=4m", 0, score.NoYaku},
	} {
		c := scoretest.New(t, test.hand, test.facts)
		if s := best(t, test.table, c); s.Total != test.total || s.Why != test.why {
			t.Errorf("%+v: got %d, %q", test, s.Total, s.Why)
		}
	}
}

func TestImpossibleFacts(t *testing.T) {
	const closed, open, kong = "234m567p2346788s", "234m567p2348s[678s]", "234m567p2348s[1111z]"
	for _, test := range [][3]string{
		{open, "riichi", "riichi called-set"},
		{open, "double-riichi", "double-riichi called-set"},
		{kong, "riichi after-kong self-draw", ""},
		{kong, "riichi ippatsu after-kong self-draw", "ippatsu after-kong"},
		{kong, "first-turn", "first-turn declared-set"},
		{closed, "ippatsu", "ippatsu no-riichi"},
		{closed, "riichi ippatsu robbed-kong last-copy", ""},
		{closed, "robbed-kong self-draw", "robbed-kong self-draw"},
		{closed, "robbed-kong after-kong", "robbed-kong after-kong"},
		{closed, "robbed-kong last-tile", "robbed-kong last-tile"},
		{closed, "first-turn riichi", "first-turn riichi"},
		{closed, "first-turn robbed-kong", "first-turn robbed-kong"},
		{closed, "first-turn after-kong", "first-turn after-kong"},
		{closed, "first-turn last-tile", "first-turn last-tile"},
		{closed, "after-kong self-draw", "after-kong no-kong"},
		{closed, "after-kong", ""},
		{closed, "from=S self-draw", "from self-draw"},
		{closed, "from=S seat=S", "from seat"},
	} {
		c, got := scoretest.New(t, test[0], test[1]), ""
		if err, ok := errors.AsType[*score.FactError](riichi.Table{}.Check(&c.Hand, &c.Facts)); ok {
			got = string(err.Fact + " " + err.Conflict)
		}
		if got != test[2] {
			t.Errorf("%s: got %q, want %q", c.Line, got, test[2])
		}
	}
	hand := engine.MustParseHand(closed)
	if err := (riichi.Table{}).Check(&hand, &score.Facts{Red: [3]uint8{0, 2, 0}}); err == nil || !strings.Contains(err.Error(), "red") {
		t.Errorf("two red fives of one five: %v", err)
	}
}

func TestPayments(t *testing.T) {
	west := engine.SetOf(score.West)
	for _, test := range []struct {
		han, fu int
		facts   score.Facts
		limit   string
		want    score.Payments
	}{
		{1, 30, score.Facts{Seat: score.South, SelfDraw: true}, "", score.Payments{-500, 1100, -300, -300}},
		{2, 40, score.Facts{SelfDraw: true, Repeats: 2, Sticks: 1}, "", score.Payments{5500, -1500, -1500, -1500}},
		{3, 70, score.Facts{Seat: score.North, From: west, Repeats: 1}, "mangan", score.Payments{0, 0, -8300, 8300}},
		{5, 0, score.Facts{From: west}, "mangan", score.Payments{12000, 0, -12000, 0}},
		{7, 30, score.Facts{From: west}, "haneman", score.Payments{18000, 0, -18000, 0}},
		{8, 30, score.Facts{From: west}, "baiman", score.Payments{24000, 0, -24000, 0}},
		{12, 30, score.Facts{From: west}, "sanbaiman", score.Payments{36000, 0, -36000, 0}},
		{26, 30, score.Facts{From: west}, "yakuman", score.Payments{48000, 0, -48000, 0}},
		{26, 0, score.Facts{From: west}, "yakuman", score.Payments{96000, 0, -96000, 0}},
	} {
		var table riichi.Table
		s := score.Score{Value: table.Value(test.han, test.fu, &test.facts)}
		if got := table.Pay(&s, &test.facts); got != test.want || s.Limit != test.limit {
			t.Errorf("%d han %d fu: got %v %q, want %v %q", test.han, test.fu, got, s.Limit, test.want, test.limit)
		}
	}
}
