package practice

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

func TestAPlanIsClearlyBestAndSurvivesItsLink(t *testing.T) {
	dice, places := Dice(7), engine.Set[uint8](0)
	for _, preset := range []engine.Preset{engine.HongKong, engine.MCR, engine.Riichi} {
		for level := range TopLevel + 1 {
			p := Deal(game.New(preset), Plan, level, 0, &dice)
			if p == nil {
				t.Fatalf("%v has no puzzle at level %d", preset, level)
			}
			best := p.Plans[p.BestPlan]
			for place := range uint8(len(p.Plans)) {
				r := Round{Puzzle: p}
				r.PickPlan(place)
				if r.Right() != (place == p.BestPlan) || !r.Right() && 2*p.Plans[place].Prospect > best.Prospect {
					t.Errorf("%s: plan %d of %+v", p.Link(), place, p.Plans)
				}
			}
			sent, err := Read(game.ParseQuery(p.Link()))
			if err != nil || sent.Drill() != Plan || best.Items == nil || sent.Plans[p.BestPlan].Goal() != best.Goal() || sent.BestPlan != p.BestPlan {
				t.Errorf("%s opens as %+v, %v", p.Link(), sent, err)
			}
			places = places.With(p.BestPlan)
		}
	}
	if places.Len() < 3 {
		t.Errorf("the answer is only ever at %v", places.Slice())
	}
	if p := Deal(game.New(engine.Free), Plan, 0, 0, &dice); p != nil {
		t.Errorf("rules with no score dealt %s", p.Link())
	}
}
