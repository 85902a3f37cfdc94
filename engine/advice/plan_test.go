package advice_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/tables"
)

func TestTheLeadingPlan(t *testing.T) {
	for _, c := range []struct {
		preset  engine.Preset
		hand    string
		aim     score.ItemID
		want    advice.Goal
		shanten engine.Shanten
	}{
		{engine.HongKong, "124689m9p2s55z[345m]", "", advice.Goal{Item: "half-flush", Suit: engine.Characters}, 2},
		{engine.HongKong, "1235689m19p1155z", "", advice.Goal{Item: "half-flush", Suit: engine.Characters}, 2},
		{engine.HongKong, "1235689m19p1155z", "all-triplets", advice.Goal{Item: "all-triplets"}, 6},
		{engine.HongKong, "2299m44p77s1z3s[888p]", "", advice.Goal{Item: "all-triplets"}, 2},
		{engine.MCR, "12346789m25p99s1z", "", advice.Goal{Item: "pure-straight"}, 2},
		{engine.Riichi, "19m159p19s123556z", "", advice.Goal{Item: "kokushi"}, 1},
		{engine.Family, "123m456p2378s99m1z", "", advice.Goal{}, 1},
	} {
		s := situation(c.preset, c.hand, 14)
		s.Aim, s.Chows, s.Facts.Seat = c.aim, true, score.South
		if plans := advise(t, s).Plans; len(plans) == 0 || plans[0].Goal() != c.want || plans[0].Shanten != c.shanten {
			t.Errorf("%v %s aiming at %q: %+v", c.preset, c.hand, c.aim, plans)
		}
	}
}

func TestALimitHandDoesNotTemptFromAfar(t *testing.T) {
	s := situation(engine.Riichi, "1447m258p369s1357z", 17)
	if p := advise(t, s).Plans[0]; p.Total > 12_000 {
		t.Errorf("it goes for %v, at shanten %d", p.Items, p.Shanten)
	}
}

func TestEveryPlanIsALegalWinAndIsGivenAgain(t *testing.T) {
	for _, preset := range engine.Presets() {
		for seed := uint64(0); seed < 10 && tables.Of(preset) != nil; seed++ {
			d := newDeal(preset, seed)
			d.Draws = 14
			plans := sure(advice.Plans(d.Situation))
			if len(plans) == 0 || !reflect.DeepEqual(plans, sure(advice.Plans(d.Situation))) {
				t.Errorf("%v %v: the plans are missing, or differ the second time", preset, d.Hand)
			}
			for _, p := range plans {
				wins := func(last engine.Tile) bool {
					end := *d
					end.Hand = p.Example.Without(last)
					_, drawn := end.winsOn(last, true)
					_, thrown := end.winsOn(last, false)
					return thrown || drawn && p.NeedsSelfDraw
				}
				if !slices.ContainsFunc(p.Example.Concealed(), wins) {
					t.Errorf("%v %v: the example of %v, %v, does not win", preset, d.Hand, p.Items, p.Example)
				}
				for tile, kept := range p.Keep {
					if int(kept) > d.Hand.Count(engine.Tile(tile)) {
						t.Errorf("%v %v: %v keeps %d of %v", preset, d.Hand, p.Items, kept, engine.Tile(tile))
					}
				}
			}
		}
	}
}
