package advice_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/tables"
)

var walls = flag.Int("walls", 10, "the `number` of walls in the simulation, for each rule set")

// play deals from a seeded wall and draws from it. It reports whether the hand
// reached a legal win, and the same with the luck of the winning draw taken out:
// it adds up each draw's chance of winning, and plays on with a tile that does not.
func play(preset engine.Preset, seed uint64, draws int, choose func(advice.Situation) engine.Tile) (won bool, rate float64) {
	s := advice.Situation{Rules: preset.Rules(), Table: tables.Of(preset), Values: true}
	r, wall := rand.New(rand.NewPCG(seed, 0)), slices.Repeat(s.Rules.Deck.Tiles().Slice(), engine.Copies)
	r.Shuffle(len(wall), func(i, j int) { wall[i], wall[j] = wall[j], wall[i] })
	s.Hand, _ = engine.NewHand(wall[:13]...)
	wall = wall[13:]
	for s.Draws = draws - 1; s.Draws >= 0; s.Draws-- {
		wins, left := winningTiles(s)
		won = won || wins.Has(wall[0])
		if rate += (1 - rate) * float64(left) / float64(len(wall)); left == len(wall) {
			break
		}
		for wins.Has(wall[0]) {
			other := r.IntN(len(wall))
			wall[0], wall[other] = wall[other], wall[0]
		}
		s.Hand, _ = s.Hand.With(wall[0])
		thrown := choose(s)
		s.Hand, s.Seen, wall = s.Hand.Without(thrown), append(s.Seen, thrown), wall[1:]
		s.Facts.Discarded[thrown]++
	}
	return won, rate
}

// winningTiles returns the draws on which a hand may win, and their copies left.
func winningTiles(s advice.Situation) (wins engine.TileSet, left int) {
	p, _ := engine.NewPosition(s.Hand, s.Rules, s.Seen...)
	_, improving := p.Improving()
	for t := range improving.All() {
		hand, _ := s.Hand.With(t)
		s.Facts.Win, s.Facts.SelfDraw = t, true
		if best, err := score.Best(s.Table, hand, s.Rules, s.Facts); err == nil && best.Wins() {
			wins = wins.With(t)
		}
	}
	return wins, p.Left(wins)
}

func TestSimulation(t *testing.T) {
	byAdvice := func(s advice.Situation) engine.Tile {
		advised := advise(t, s)
		return advised.Best().Tile
	}
	byCounts := func(s advice.Situation) engine.Tile {
		p, _ := engine.NewPosition(s.Hand, s.Rules, s.Seen...)
		return p.Discards()[0].Tile
	}
	for _, game := range []struct {
		preset engine.Preset
		draws  int
		// needsFan says that tile counts often lead to a hand that may not win, so that even a few walls show a gain.
		needsFan bool
	}{{engine.MCR, 18, true}, {engine.Riichi, 18, false}, {engine.Hongzhong, 12, false}} {
		t.Run(game.preset.String(), func(t *testing.T) {
			var wins [2]int
			var rates [2]float64
			n, squares := float64(*walls), 0.0
			for seed := range uint64(*walls) {
				var rate [2]float64
				for i, choose := range []func(advice.Situation) engine.Tile{byAdvice, byCounts} {
					var won bool
					if won, rate[i] = play(game.preset, seed, game.draws, choose); won {
						wins[i]++
					}
					rates[i] += rate[i] / n
				}
				squares += (rate[0] - rate[1]) * (rate[0] - rate[1])
			}
			gain := rates[0] - rates[1]
			spread := math.Sqrt((squares/n - gain*gain) / n)
			t.Logf("%d walls: advice %.1f%% (%d won), tile counts %.1f%% (%d won), gain %+.2f ± %.2f",
				*walls, 100*rates[0], wins[0], 100*rates[1], wins[1], 100*gain, 100*spread)
			if *walls < 4000 && !game.needsFan { // too few to tell a small gain from a small loss
				gain += 2 * spread
			}
			if gain <= 0 {
				t.Error("the advice does no better than tile counts")
			}
		})
	}
}
