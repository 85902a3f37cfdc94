package engine_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
)

// dealtAt returns seeded hands of 14 tiles from a shuffled wall that have the given shanten.
func dealtAt(b *testing.B, rules engine.Rules, shanten engine.Shanten) (hands []engine.Hand) {
	d, deck := newDealer(uint64(shanten)), rules.Deck.Tiles().Slice()
	wall := slices.Repeat(deck, engine.Copies)
	for len(hands) < 101 {
		d.Shuffle(len(wall), func(i, j int) { wall[i], wall[j] = wall[j], wall[i] })
		if hand, _ := engine.NewHand(wall[:14]...); positionOf(b, hand, rules).Shanten() == shanten {
			hands = append(hands, hand)
		}
	}
	return hands
}

// measureAdvice reports the median and the longest of the hands' times, each
// the least of its runs, in K.
func measureAdvice(b *testing.B, s advice.Situation, shanten engine.Shanten) {
	hands, baseline := dealtAt(b, s.Rules, shanten), keyTableJob()
	times, unit := make([]float64, len(hands)), 0.0
	least := func(so, now float64) float64 {
		if so == 0 {
			return now
		}
		return min(so, now)
	}
	for b.Loop() {
		for i := range hands {
			start := time.Now()
			if i%10 == 0 {
				baseline(benchHands)
				unit = least(unit, float64(time.Since(start))/benchHands)
			}
			s.Hand, start = hands[i], time.Now()
			if _, err := advice.Advise(s); err != nil {
				b.Fatal(s.Hand, err)
			}
			times[i] = least(times[i], float64(time.Since(start)))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "ns/op")
	b.ReportMetric(times[len(times)/2]/unit, "median-K")
	b.ReportMetric(times[len(times)-1]/unit, "worst-K")
}

// BenchmarkChance gives odds to the discards that keep the shanten, with 12 draws left.
func BenchmarkChance(b *testing.B) {
	table, err := regional.New(regional.Config{Preset: engine.Family})
	if err != nil {
		b.Fatal(err)
	}
	s := advice.Situation{Rules: engine.Family.Rules(), Table: table, Draws: 12}
	for shanten := engine.Shanten(1); shanten <= advice.MaxShanten; shanten++ {
		b.Run(fmt.Sprint("shanten", shanten), func(b *testing.B) { measureAdvice(b, s, shanten) })
	}
}

// BenchmarkAdvice asks all that the page does at shanten 2: every discard, with values.
func BenchmarkAdvice(b *testing.B) {
	byTable(b, func(b *testing.B, preset engine.Preset, table score.Table) {
		measureAdvice(b, advice.Situation{Rules: preset.Rules(), Table: table, Draws: 12, Values: true, Backward: true}, 2)
	})
}
