package score_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/mcr"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

type changeable interface {
	With(score.House) (score.Table, error)
}

func setting(n int) score.Setting { return score.Setting{N: n, Set: n != 0} }

func with(t *testing.T, usual changeable, values string, minimum, limit int) score.Table {
	t.Helper()
	v, err := score.ParseValues(values)
	if err != nil {
		t.Fatal(err)
	}
	table, err := usual.With(score.House{Minimum: setting(minimum), Cap: setting(limit), Values: v})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

type houseCase struct {
	hand, facts, values string
	minimum, limit      int
	total, short        int
	why                 score.Why
}

func checkHouses(t *testing.T, preset engine.Preset, usual changeable, cases []houseCase) {
	for _, c := range cases {
		table := with(t, usual, c.values, c.minimum, c.limit)
		s, err := score.Best(table, engine.MustParseHand(c.hand), preset.Rules(), scoretest.New(t, c.hand, c.facts).Facts)
		if err != nil || s.Total != c.total || s.Short != c.short || s.Why != c.why {
			t.Errorf("%+v: got %+v (%s), %v", c, s.Value, scoretest.Items(s.Items), err)
		}
		if info := table.Info(); info.Cap != c.limit || c.minimum > 0 && info.Minimum != c.minimum {
			t.Errorf("%+v: minimum %d and cap %d", c, info.Minimum, info.Cap)
		}
	}
}

func TestMCRHouse(t *testing.T) {
	const low, chicken = "123m234p23455s[678m]", "234m456s66z[678p][888s]" // 3 and 8 fan
	checkHouses(t, engine.MCR, mcr.Table{}, []houseCase{
		{low, "win=2s", "", 0, 0, 3, 5, score.BelowMinimum},
		{low, "win=2s", "all-chows:7", 0, 0, 8, 0, ""},
		{low, "win=2s", "all-chows:0", 0, 0, 2, 6, score.BelowMinimum}, // no-honors counts again
		{low, "win=2s", "", 3, 0, 3, 0, ""},
		{low, "win=2s", "", 4, 0, 3, 1, score.BelowMinimum},
		{low, "win=2s", "all-chows:30", 0, 16, 16, 0, ""},
		{low + "12f", "win=2s", "flower-tiles:3", 0, 0, 9, 5, score.BelowMinimum},
		{chicken, "win=2m", "", 0, 0, 8, 0, ""},
		{chicken, "win=2m", "chicken-hand:0", 0, 0, 0, 8, score.BelowMinimum},
		{"234m456s66z[678p][555z]", "win=2m", "dragon-pung:0", 1, 0, 1, 0, ""}, // it is still a pung of honours
		{"234m66z[2222p,1][8888s,1][555s]", "win=2m", "two-melded-kongs:0", 1, 0, 2, 0, ""},
		{"222m444p666888s66z", "win=6z", "four-concealed-pungs:0", 0, 0, 25, 0, ""}, // 16 + 6 + 2 + 1
	})
}

func TestRiichiHouse(t *testing.T) {
	const simple, straight, dragons = "234678m234p45688s", "234p88s123456m[789m]", "234m88s555666z[777z]"
	checkHouses(t, engine.Riichi, riichi.Table{}, []houseCase{
		{simple, "win=2m seat=S", "", 0, 0, 2000, 0, ""},
		{simple, "win=2m seat=S", "tanyao:2", 0, 0, 3900, 0, ""},
		{simple, "win=2m seat=S dora=1m", "tanyao:0,pinfu:0", 0, 0, 0, 0, score.NoYaku},
		{simple, "win=2m seat=S self-draw", "pinfu:0", 0, 0, 2000, 0, ""}, // 2 han 30 fu
		{simple, "win=2m seat=S double-riichi", "double-riichi:0", 0, 0, 3900, 0, ""},
		{simple, "win=2m seat=S", "", 3900, 0, 2000, 1900, score.BelowMinimum},
		{simple, "win=2m seat=S discarded=5m", "", 3900, 0, 2000, 0, score.Furiten},
		{straight, "win=1m seat=S", "ittsu:3", 0, 0, 2000, 0, ""},
		{straight, "win=1m seat=S", "ittsu:1", 0, 0, 0, 0, score.NoYaku},
		{dragons, "win=2m seat=S", "", 0, 8000, 8000, 0, ""},
		{dragons, "win=2m seat=S", "daisangen:26", 0, 0, 64000, 0, ""},
		{dragons, "win=2m seat=S", "daisangen:3", 0, 0, 12000, 0, ""}, // and one for each dragon
		{dragons, "win=2m seat=S", "daisangen:0", 0, 0, 5200, 0, ""},
	})
}

func TestCappedSelfDrawIsShared(t *testing.T) {
	table := with(t, riichi.Table{}, "", 0, 8000).(riichi.Table)
	for seat, want := range map[score.Seat]score.Payments{
		score.East: {8000, -2700, -2700, -2600},
		score.West: {-4000, -2000, 8000, -2000},
	} {
		f := score.Facts{Seat: seat, SelfDraw: true}
		if got := table.Pay(&score.Score{Value: table.Value(8, 30, &f)}, &f); got != want {
			t.Errorf("%v wins: got %v, want %v", seat, got, want)
		}
	}
}

func TestItemTurnedOffIsNotListed(t *testing.T) {
	forPlainCases(t, 300, func(g game, c scoretest.Case) {
		for _, off := range g.best(c.Hand, c.Facts).Items {
			changed := g
			changed.table = with(g.T, g.table.(changeable), string(off.ID)+":0", 0, 0)
			if slices.ContainsFunc(changed.best(c.Hand, c.Facts).Items, func(e score.Earned) bool { return e.ID == off.ID }) {
				g.Errorf("%s: still has %s", c.Line, off.ID)
			}
			if !slices.Contains(changed.table.Info().Items, score.Item{ID: off.ID}) {
				g.Errorf("%s still has a value", off.ID)
			}
		}
	})
}

func TestBadHousesAreRefused(t *testing.T) {
	var refusal *score.HouseError
	if _, err := (mcr.Table{}).With(score.House{Cap: setting(5)}); !errors.As(err, &refusal) || refusal.Fault != score.MinimumOverCap {
		t.Errorf("a cap under the usual minimum: %v", err)
	}
	for _, usual := range []changeable{mcr.Table{}, riichi.Table{}} {
		if _, err := usual.With(score.House{Values: score.Values{}.With("root", 1)}); !errors.As(err, &refusal) || refusal.Fault != score.UnknownItem {
			t.Errorf("%T with another table's item: %v", usual, err)
		}
	}
}
