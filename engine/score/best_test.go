package score_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/mcr"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

// game is a table with its rules, and a seeded source of choices.
type game struct {
	*testing.T
	*rand.Rand
	table score.Table
	rules engine.Rules
}

// forPlainCases checks a property on so many of each table's joker-free cases, less their dora.
func forPlainCases(t *testing.T, most int, check func(game, scoretest.Case)) {
	for preset, table := range map[engine.Preset]score.Table{engine.MCR: mcr.Table{}, engine.Riichi: riichi.Table{}} {
		id := preset.String()
		t.Run(id, func(t *testing.T) {
			g := game{t, rand.New(rand.NewPCG(1, 1)), table, preset.Rules()}
			cases := slices.DeleteFunc(scoretest.Read(t, id+"/testdata/"+id+".tsv"), func(c scoretest.Case) bool {
				return c.Hand.Count(engine.Joker) > 0
			})
			g.Shuffle(len(cases), func(i, j int) { cases[i], cases[j] = cases[j], cases[i] })
			for _, c := range cases[:min(most, len(cases))] {
				c.Facts.Dora, c.Facts.Ura, c.Facts.Red = score.Counts{}, score.Counts{}, [3]uint8{}
				check(g, c)
			}
		})
	}
}

func (g game) best(hand engine.Hand, facts score.Facts) score.Score {
	g.Helper()
	s, err := score.Best(g.table, hand, g.rules, facts)
	if err != nil {
		g.Fatalf("%v: %v", hand, err)
	}
	return s
}

// withJoker puts a joker in place of some tile but the winning one, if there is one.
func (g game) withJoker(hand engine.Hand, win engine.Tile) engine.Hand {
	others := slices.DeleteFunc(hand.Without(win).Concealed(), func(t engine.Tile) bool { return t == engine.Joker })
	if len(others) > 0 {
		hand, _ = hand.Without(others[g.IntN(len(others))]).With(engine.Joker)
	}
	return hand
}

func TestJokerNeverLowersATotal(t *testing.T) {
	forPlainCases(t, 2000, func(g game, c scoretest.Case) {
		hand, total := c.Hand, g.best(c.Hand, c.Facts).Total
		for range 4 {
			hand = g.withJoker(hand, c.Facts.Win)
			s := g.best(hand, c.Facts)
			if s.Total < total || s.AtLeast {
				g.Fatalf("%s: %v makes %d after %d; at least: %v", c.Line, hand, s.Total, total, s.AtLeast)
			}
			total = s.Total
		}
	})
}

func TestJokersScoreAsTheirBestFaces(t *testing.T) {
	forPlainCases(t, 150, func(g game, c scoretest.Case) {
		// One joker is the winning tile, and another is not.
		rest := g.withJoker(c.Hand, c.Facts.Win).Without(c.Facts.Win).Without(engine.Joker)
		var want int64
		for pair := range engine.Tile(engine.Kinds) {
			for win := range engine.Tile(engine.Kinds) {
				hand, _ := rest.With(pair)
				hand, _ = hand.With(win)
				c.Facts.Win = win
				if s, err := score.Best(g.table, hand, g.rules, c.Facts); err == nil {
					want = max(want, s.Rank)
				}
			}
		}
		hand, _ := rest.With(engine.Joker)
		hand, _ = hand.With(engine.Joker)
		c.Facts.Win = engine.Joker
		if got := g.best(hand, c.Facts); got.Rank != want {
			g.Fatalf("%s: %v ranks %d, want %d", c.Line, hand, got.Rank, want)
		}
	})
}

func TestPaymentsBalanceButForSticks(t *testing.T) {
	forPlainCases(t, 2000, func(g game, c scoretest.Case) {
		f := &c.Facts
		f.Repeats, f.Sticks = uint8(g.IntN(4)), uint8(g.IntN(3))
		if !f.SelfDraw {
			f.From = engine.SetOf((f.Seat + 1 + score.Seat(g.IntN(3))) % score.Seats)
		}
		s := g.best(c.Hand, *f)
		if !s.Wins() {
			return
		}
		p, sticks := g.table.Pay(&s, f), 0
		if slices.Contains(g.table.Info().Facts, score.FactSticks) {
			sticks = 1000 * int(f.Sticks)
			if want := s.Total + 300*int(f.Repeats) + sticks; p[f.Seat] != want {
				g.Fatalf("%s: %v, want %d for the winner", c.Line, p, want)
			}
		}
		if p[0]+p[1]+p[2]+p[3] != sticks || p[f.Seat] <= 0 {
			g.Fatalf("%s: %v with %d in sticks", c.Line, p, sticks)
		}
	})
}

// counting counts the readings that a table is shown.
type counting struct {
	score.Table
	judged *int
}

func (c counting) Judge(h *score.Hand, items *[]score.Earned) score.Value {
	*c.judged++
	return c.Table.Judge(h, items)
}

func TestManyJokersAreBounded(t *testing.T) {
	forPlainCases(t, 40, func(g game, c scoretest.Case) {
		hand, judged := c.Hand, 0
		g.table = counting{g.table, &judged}
		for range 13 {
			hand, judged = g.withJoker(hand, c.Facts.Win), 0
			if g.best(hand, c.Facts); judged > 10_000 && hand.Count(engine.Joker) > 4 {
				g.Fatalf("%v: %d readings judged", hand, judged)
			}
		}
	})
}

func TestExactOrAtLeast(t *testing.T) {
	for _, test := range []struct {
		hand    string
		wild    engine.TileSet
		total   int
		atLeast bool
	}{
		// Each makes daisuushii, tsuuiisou and suuankou-tanki.
		{"**************", 0, 144000, true},
		{"112234z********", 0, 144000, true},
		{"112234z********", engine.SetOf(engine.Green, engine.Red), 144000, false},
	} {
		rules := engine.Riichi.Rules()
		rules.Wild = test.wild
		s, err := score.Best(riichi.Table{}, engine.MustParseHand(test.hand), rules, score.Facts{Win: engine.Joker})
		if err != nil || s.Total != test.total || s.AtLeast != test.atLeast {
			t.Errorf("%+v: got %d, at least %v, error %v", test, s.Total, s.AtLeast, err)
		}
	}
}

func TestFifthCopyIsALastResort(t *testing.T) {
	for hand, fifth := range map[string]bool{"1111z234m567p789s*": true, "123m[1111z][2222z][3333z]5z*": false, "111123m456p789s1z*": false} {
		h, rules := engine.MustParseHand(hand), engine.MCR.Rules()
		s, err := score.Best(mcr.Table{}, h, rules, score.Facts{Win: engine.Joker})
		if err != nil || (h.Count(s.WinFace) == engine.Copies) != fifth {
			t.Errorf("%s: the joker is %v, error %v", hand, s.WinFace, err)
		}
	}
}

func TestScoresKeepTheirItems(t *testing.T) {
	var earlier score.Score
	var want string
	forPlainCases(t, 200, func(g game, c scoretest.Case) {
		s := g.best(c.Hand, c.Facts)
		got := scoretest.Items(s.Items)
		grown := append(earlier.Items, score.Earned{ID: "more"}) //nolint:gocritic // a caller may do so
		if want != "" && scoretest.Items(grown[:len(grown)-1]) != want || scoretest.Items(s.Items) != got {
			g.Fatalf("%s shares items with the score before it", c.Line)
		}
		earlier, want = s, got
	})
}

func TestRefusals(t *testing.T) {
	const complete = "234m567p23488s[678s]1f"
	for _, test := range []struct {
		hand, facts string
		preset      engine.Preset
		noScore     bool
	}{
		{"234m567p23489s[678s]", "win=2m", engine.Riichi, true},
		{"234m567p23489s[678s]", "win=1z", engine.Riichi, true},
		{"234m567p2348s[678s]", "win=2m", engine.Riichi, true},
		{"234m88s", "win=2m", engine.Riichi, true},
		{complete, "win=2m", engine.Free, true},
		{complete, "win=1z", engine.Riichi, false},
		{complete, "win=6s", engine.Riichi, false},
		{complete, "win=1f", engine.Riichi, false},
		{complete, "win=*", engine.Riichi, false},
		{complete, "win=2m riichi", engine.Riichi, false},
	} {
		c := scoretest.New(t, test.hand, test.facts)
		_, err := score.Best(riichi.Table{}, c.Hand, test.preset.Rules(), c.Facts)
		if _, badFact := errors.AsType[*score.FactError](err); errors.Is(err, score.ErrNoScore) != test.noScore || badFact == test.noScore {
			t.Errorf("%s: %v", c.Line, err)
		}
	}
}

func TestCountsKinds(t *testing.T) {
	for tile := range engine.Tile(engine.Kinds) {
		for _, copies := range []uint8{1, 4, 128, 255} {
			counts := score.Counts{7: 2}
			counts[tile] = copies
			if got := counts.Kinds(); got != engine.SetOf(tile, 7) {
				t.Errorf("%d of %v: %v", copies, tile, got.Slice())
			}
		}
	}
}
