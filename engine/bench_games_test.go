package engine_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/tables"
)

// gameJobs deals complete hands from a game's own deck. One job finds the waits of each less a tile, and the other scores them.
func gameJobs(b *testing.B, preset engine.Preset) map[string]job {
	const hands = 500
	r, rules, table := rand.New(rand.NewPCG(1, 2)), preset.Rules(), tables.Of(preset)
	won, ready, facts := make([]engine.Hand, hands), make([]engine.Hand, hands), make([]score.Facts, hands)
	for i := range hands {
		won[i] = scoretest.WildWin(r, rules, 0)
		facts[i] = score.Facts{Win: scoretest.Pick(r, engine.SetOf(won[i].Concealed()...)), SelfDraw: i%2 == 0}
		ready[i] = won[i].Without(facts[i].Win)
	}
	return map[string]job{
		"waits": func() {
			for i := range ready {
				p, _ := engine.NewPosition(ready[i], rules) // it was complete
				_, waits := p.Improving()
				sink += waits.Len()
			}
		},
		"scores": func() {
			for i := range won {
				addTotal(b, table, &won[i], &rules, &facts[i])
			}
		},
	}
}

// BenchmarkGames times each game against the one that it is most like, taking turns with it.
func BenchmarkGames(b *testing.B) {
	const target = 1.5
	for preset := engine.Kawuxing; preset <= engine.Sanma; preset++ {
		like := engine.Family
		if preset == engine.Sanma {
			like = engine.Riichi
		}
		own, other := gameJobs(b, preset), gameJobs(b, like)
		for _, name := range []string{"waits", "scores"} {
			b.Run(preset.String()+"/"+name, func(b *testing.B) {
				var ratios []float64
				for b.Loop() {
					start := time.Now()
					other[name]()
					middle := time.Now()
					own[name]()
					ratios = append(ratios, float64(time.Since(middle))/float64(middle.Sub(start)))
				}
				if b.ReportMetric(median(ratios), "×"+like.String()); median(ratios) > target {
					b.Errorf("it takes %.2f times as long as %v; the target is %v", median(ratios), like, target)
				}
			})
		}
	}
}
