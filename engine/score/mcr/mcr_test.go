package mcr_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/mcr"
)

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		hand, facts string
		want        score.FactError // zero if accepted
	}{
		{"123m234p3455s[678m]", "robbed-kong self-draw", score.FactError{Fact: score.FactRobbedKong, Conflict: score.FactSelfDraw}},
		{"123m234p3455s[678m]", "robbed-kong last-tile", score.FactError{Fact: score.FactRobbedKong, Conflict: score.FactLastTile}},
		{"123m234p3455s[678m]", "seat=W from=W", score.FactError{Fact: score.FactFrom, Conflict: score.FactSeat}},
		{"123m234p3455s[678m]", "self-draw from=W", score.FactError{Fact: score.FactFrom, Conflict: score.FactSelfDraw}},
		{"123m234p3455s[666m]", "self-draw after-kong", score.FactError{Fact: score.FactAfterKong, Conflict: score.NoKong}},
		{"123m234p3455s[6666m]", "self-draw after-kong last-tile", score.FactError{}},
		{"123m234p3455s[678m]", "after-kong riichi from=S", score.FactError{}},
	} {
		hand, facts := engine.MustParseHand(c.hand), scoretest.New(t, c.hand, "win=2s "+c.facts).Facts
		complete, _ := hand.With(facts.Win)
		_, whenComplete := score.Best(mcr.Table{}, complete, engine.MCR.Rules(), facts)
		for _, err := range []error{mcr.Table{}.Check(&hand, &facts), whenComplete} {
			got := new(score.FactError)
			if err != nil && !errors.As(err, &got) || *got != c.want {
				t.Errorf("%s with %s: got %v, want %+v", c.hand, c.facts, err, c.want)
			}
		}
	}
}

func TestLastCopyHoldsUnasked(t *testing.T) {
	for _, c := range []struct {
		hand, facts string
		want        int
	}{
		{"123m234p23455s[678m]", "seen=22s", 3},
		{"123m234p23455s[678m]", "seen=222s", 7},
		{"123m234p23455s[678m]", "seen=2s discarded=22s", 7},
		{"456m678p23499s[123s]", "seen=2s", 2},
		{"456m678p23499s[123s]", "seen=22s", 6},
		{"456m678p23499s[345s]", "seen=22s", 2},
	} {
		if s := best(t, engine.MustParseHand(c.hand), scoretest.New(t, c.hand, "win=2s "+c.facts).Facts); s.Total != c.want {
			t.Errorf("%s with %s: got %d (%s), want %d", c.hand, c.facts, s.Total, scoretest.Items(s.Items), c.want)
		}
	}
}

func TestHouseForms(t *testing.T) {
	long, outright := engine.MCR.Rules(), engine.MCR.Rules()
	long.Size, long.Forms = engine.Seventeen, engine.SetOf(engine.Standard)
	outright.WinningWildcards = 4
	for _, c := range []struct {
		rules      engine.Rules
		hand, want string
	}{
		{long, "123456789m123789p22z", "concealed-hand,mixed-double-chow,one-voided-suit,pure-straight,two-terminal-chows " +
			"concealed-hand,mixed-double-chow*2,one-voided-suit,pure-straight"},
		{outright, "1289m1289p19s****", "concealed-hand"},
	} {
		s, err := score.Best(mcr.Table{}, engine.MustParseHand(c.hand), c.rules, scoretest.New(t, c.hand, "win=1m").Facts)
		if err != nil || !slices.Contains(strings.Fields(c.want), scoretest.Items(s.Items)) {
			t.Errorf("%s: got %s, %v; want %s", c.hand, scoretest.Items(s.Items), err, c.want)
		}
	}
}

// randomWin deals four sets and a pair, often from few kinds so that items abound.
func randomWin(r *rand.Rand) (engine.Hand, score.Facts) {
	for {
		span := []int{9, 18, engine.Kinds}[r.IntN(3)]
		lowest := r.IntN(engine.Kinds - span + 1)
		var text string
		for group := range 5 {
			t := engine.Tile(lowest + r.IntN(span))
			tiles := []engine.Tile{t, t, t}
			switch {
			case group == 0:
				tiles = tiles[:2]
			case t < engine.East && t.Rank() <= 7 && r.IntN(3) > 0:
				tiles = []engine.Tile{t, t + 1, t + 2}
			}
			if group > 0 && r.IntN(4) == 0 {
				text += "[" + engine.FormatTiles(tiles...) + "]"
			} else {
				text += engine.FormatTiles(tiles...)
			}
		}
		hand, err := engine.ParseHand(text)
		if err != nil {
			continue // a fifth copy
		}
		tiles := hand.Concealed()
		f := score.Facts{
			Win: tiles[r.IntN(len(tiles))], SelfDraw: r.IntN(2) == 0,
			Seat: score.Seat(r.IntN(score.Seats)), Round: score.Seat(r.IntN(score.Seats)),
		}
		if !f.SelfDraw {
			f.From = engine.SetOf((f.Seat + 1 + score.Seat(r.IntN(3))) % score.Seats)
		}
		return hand, f
	}
}

func TestAJokerNeverLowersATotal(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 81))
	for range 2000 {
		hand, facts := randomWin(r)
		total := best(t, hand, facts).Total
		natural := hand.Without(facts.Win).Concealed()
		r.Shuffle(len(natural), func(i, j int) { natural[i], natural[j] = natural[j], natural[i] })
		for _, tile := range natural[:min(3, len(natural))] {
			hand, _ = hand.Without(tile).With(engine.Joker)
			next := best(t, hand, facts).Total
			if next < total {
				t.Errorf("%v on %v: %d, but %d with %v for a joker", hand, facts.Win, next, total, tile)
			}
			total = next
		}
	}
}

func TestPayments(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 81))
	for range 2000 {
		hand, facts := randomWin(r)
		s := best(t, hand, facts)
		p := mcr.Table{}.Pay(&s, &facts)
		gain := 24 + s.Total
		if facts.SelfDraw {
			gain = 24 + 3*s.Total
		}
		if p[0]+p[1]+p[2]+p[3] != 0 || p[facts.Seat] != gain {
			t.Errorf("%v of %d fan: payments %v", hand, s.Total, p)
		}
		for from := range facts.From.All() {
			if p[from] != -8-s.Total {
				t.Errorf("%v of %d fan: %v discards, and payments are %v", hand, s.Total, from, p)
			}
		}
	}
}

// recorder keeps the readings that it is asked to judge.
type recorder struct {
	mcr.Table
	hands *[]score.Hand
}

func (r recorder) Judge(h *score.Hand, items *[]score.Earned) score.Value {
	kept, facts, held, rules := *h, *h.Facts, *h.Real, *h.Rules
	kept.Facts, kept.Real, kept.Rules = &facts, &held, &rules
	*r.hands = append(*r.hands, kept)
	return r.Table.Judge(h, items)
}

// caseReadings returns the readings of the joker-free cases that need no FaceWaits.
func caseReadings(tb testing.TB) []score.Hand {
	tb.Helper()
	var hands []score.Hand
	for _, c := range scoretest.Read(tb, "testdata/mcr.tsv") {
		if c.Hand.Count(engine.Joker) == 0 {
			if _, err := score.Best(recorder{hands: &hands}, c.Hand, engine.MCR.Rules(), c.Facts); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return slices.DeleteFunc(hands, func(h score.Hand) bool {
		return h.Wait == score.EdgeWait || h.Wait == score.ClosedWait || h.Wait == score.PairWait
	})
}

func TestJudgeDoesNotAllocate(t *testing.T) {
	hands := caseReadings(t)
	if n := testing.AllocsPerRun(1, func() {
		for i := range hands {
			mcr.Table{}.Judge(&hands[i], nil)
		}
	}); n != 0 || len(hands) == 0 {
		t.Errorf("%v allocations for %d readings", n, len(hands))
	}
}

func BenchmarkJudge(b *testing.B) {
	hands := caseReadings(b)
	for i := 0; b.Loop(); i++ {
		mcr.Table{}.Judge(&hands[i%len(hands)], nil)
	}
}
