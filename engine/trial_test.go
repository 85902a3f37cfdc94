package engine_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/solver"
	"pgregory.net/rapid"
)

// A position keeps its hand sorted out, and changes it in place for a trial.
func TestTrialAgreesWithANewPosition(t *testing.T) {
	forAnalyses(t, dealer.nearWin, func(t *rapid.T, d deal, a *engine.Analysis) {
		if a.Position.Stage() == engine.Entering {
			return
		}
		hand, _ := d.hand.With(engine.Joker - 1) // a flower
		trial, r := solver.NewTrial((*solver.Position)(positionOf(t, hand, d.rules))), newDealer(uint64(a.Improving))
		for range 8 {
			if held := hand.Concealed(); len(held)%3 == 2 {
				tile := held[r.IntN(len(held))]
				hand = hand.Without(tile)
				trial.Discard(solver.Tile(tile))
			} else {
				tile := r.pick(engine.SetOf(held...).With(engine.Joker) | d.rules.Wild | d.rules.Deck.Tiles()&engine.SetOf(engine.White))
				if more, err := hand.With(tile); err == nil {
					hand = more
					trial.Draw(solver.Tile(tile))
				}
			}
			fresh, err := engine.NewPosition(hand, d.rules)
			if err != nil {
				return // without its joker, the hand may have no target
			}
			near, tiles := trial.Improving()
			got, shanten, improving := engine.Hand(trial.Hand()), engine.Shanten(near), engine.TileSet(tiles)
			if want, wantImproving := fresh.Improving(); got != hand || shanten != want || improving != wantImproving {
				t.Fatalf("%v has shanten %d on %s; want %v with %d on %s", got, shanten, format(improving), hand, want, format(wantImproving))
			}
		}
	})
}

func TestRefusedHandLeavesAZeroPosition(t *testing.T) {
	if p, err := engine.NewPosition(engine.MustParseHand("123m11z[456p]"), engine.Sichuan.Rules()); err == nil || p != (engine.Position{}) {
		t.Errorf("got %+v and the error %v", p, err)
	}
}
