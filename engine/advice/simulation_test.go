package advice_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
)

var walls = flag.Int("walls", 12, "the `number` of walls in the simulation, for each rule set")

// play draws from a wall until the hand wins legally, and reports whether it did.
func play(preset engine.Preset, wall []engine.Tile, draws int, choose func(advice.Situation) engine.Tile) bool {
	s := advice.Situation{Rules: preset.Rules(), Table: tableOf(preset), Values: true, Backward: true}
	s.Hand, _ = engine.NewHand(wall[:13]...)
	s.Facts.SelfDraw = true
	for i, drawn := range wall[13:][:draws] {
		s.Hand, _ = s.Hand.With(drawn)
		s.Facts.Win, s.Draws = drawn, draws-1-i
		if won, err := score.Best(s.Table, s.Hand, s.Rules, s.Facts); err == nil && won.Wins() {
			return true
		}
		thrown := choose(s)
		s.Hand, s.Seen = s.Hand.Without(thrown), append(s.Seen, thrown)
		s.Facts.Discarded[thrown]++
	}
	return false
}

func TestSimulation(t *testing.T) {
	byAdvice := func(s advice.Situation) engine.Tile { return advise(t, s).Discards[0].Tile }
	byCounts := func(s advice.Situation) engine.Tile {
		p, _ := engine.NewPosition(s.Hand, s.Rules, s.Seen...)
		return p.Discards()[0].Tile
	}
	for _, game := range []struct {
		preset engine.Preset
		draws  int
	}{{engine.MCR, 18}, {engine.Riichi, 18}, {engine.Hongzhong, 12}} {
		t.Run(game.preset.String(), func(t *testing.T) {
			var both, adviceAlone, countsAlone int
			for seed := range uint64(*walls) {
				wall := slices.Repeat(game.preset.Rules().Deck.Tiles().Slice(), engine.Copies)
				rand.New(rand.NewPCG(seed, 0)).Shuffle(len(wall), func(i, j int) { wall[i], wall[j] = wall[j], wall[i] })
				switch advised, counted := play(game.preset, wall, game.draws, byAdvice), play(game.preset, wall, game.draws, byCounts); {
				case advised && counted:
					both++
				case advised:
					adviceAlone++
				case counted:
					countsAlone++
				}
			}
			t.Logf("of %d walls, the advice won %d and tile counts %d; %d were won by both", *walls, both+adviceAlone, both+countsAlone, both)
			luck := 0
			if *walls < 1000 {
				luck = 1 + *walls/50
			}
			if adviceAlone+luck < countsAlone || both+adviceAlone == 0 {
				t.Error("the advice is the worse")
			}
		})
	}
}
