package advice_test

import (
	"flag"
	"math"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score/tables"
)

var (
	deals     = flag.Int("deals", 2000, "the `number` of deals in BenchmarkCoach")
	firstSeed = flag.Uint64("seed", 1_000_000, "the first deal's `seed` in BenchmarkCoach")
)

// The coach's choices do not depend on the exact odds, which would take most of the time.
var (
	byCoach = byAdvice(func(s advice.Situation, thrown engine.TileSet) advice.Advice {
		return advice.AdviseQuickly(s, true, thrown)
	})
	byOdds = byAdvice(func(s advice.Situation, thrown engine.TileSet) advice.Advice {
		return advice.AdviseQuickly(s, false, thrown)
	})
)

// simulate returns the share of deals that are won, and the total won in a deal on average.
func simulate(preset engine.Preset, p player, seed uint64, deals int) (won, total float64) {
	for i := range uint64(deals) {
		if points, wins := newDeal(preset, seed+i).play(p, preset.Seats()); wins {
			won, total = won+1, total+float64(points)
		}
	}
	return won / float64(deals), total / float64(deals)
}

func BenchmarkCoach(b *testing.B) {
	for _, preset := range engine.Presets() {
		for i, name := range strings.Fields("coach odds counts") {
			if tables.Of(preset) == nil {
				continue
			}
			b.Run(preset.String()+"/"+name, func(b *testing.B) {
				won, total := simulate(preset, []player{byCoach, byOdds, byCounts{}}[i], *firstSeed, *deals)
				b.ReportMetric(100*won, "%won")
				b.ReportMetric(100*math.Sqrt(won*(1-won)/float64(*deals)), "%error")
				b.ReportMetric(total, "total/deal")
			})
		}
	}
}

func TestTheCoachWinsMoreThanTileCounts(t *testing.T) {
	for _, preset := range []engine.Preset{engine.HongKong, engine.MCR} {
		t.Run(preset.String(), func(t *testing.T) {
			t.Parallel()
			const few = 80
			coached, _ := simulate(preset, byCoach, 1, few)
			counted, _ := simulate(preset, byCounts{}, 1, few)
			if coached < 1.5*counted || coached == 0 {
				t.Errorf("it wins %.0f%% of deals, and tile counts %.0f%%", 100*coached, 100*counted)
			}
		})
	}
}

func TestTheSimulationPlaysAsAdviseDoes(t *testing.T) {
	full := byAdvice(func(s advice.Situation, _ engine.TileSet) advice.Advice { return advise(t, s) })
	for _, preset := range []engine.Preset{engine.HongKong, engine.Riichi, engine.Sichuan} {
		quick, slow := newDeal(preset, 1), newDeal(preset, 1)
		quick.play(byCoach, preset.Seats())
		if slow.play(full, preset.Seats()); slow.Hand != quick.Hand {
			t.Errorf("%v: one ends with %v, and the other with %v", preset, slow.Hand, quick.Hand)
		}
	}
}
