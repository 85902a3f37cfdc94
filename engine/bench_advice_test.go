package engine_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/tables"
)

// dealtAt returns seeded hands from a shuffled wall that have the given shanten.
func dealtAt(b *testing.B, rules engine.Rules, tiles int, shanten engine.Shanten) (hands []engine.Hand) {
	d, deck := newDealer(uint64(shanten)), rules.Deck.Tiles().Slice()
	wall := slices.Repeat(deck, engine.Copies)
	for len(hands) < 101 {
		d.Shuffle(len(wall), func(i, j int) { wall[i], wall[j] = wall[j], wall[i] })
		if hand, _ := engine.NewHand(wall[:tiles]...); positionOf(b, hand, rules).Shanten() == shanten {
			hands = append(hands, hand)
		}
	}
	return hands
}

// measureAdvice reports the median of the hands' times, and the longest. Each
// pass over the hands is a turn; the longest is the least of its hand's passes.
func measureAdvice(b *testing.B, target K, s advice.Situation, hands []engine.Hand) {
	times, least := make([]float64, len(hands)), slices.Repeat([]float64{math.Inf(1)}, len(hands))
	var turns []turn
	leastUnit := math.Inf(1)
	for b.Loop() {
		unit := timeOfK()
		for i := range hands {
			s.Hand = hands[i]
			start := time.Now()
			if _, err := advice.Advise(s); err != nil {
				b.Fatal(s.Hand, err)
			}
			times[i] = float64(time.Since(start))
			least[i] = min(least[i], times[i])
		}
		turns, leastUnit = append(turns, turn{median(times), unit}), min(leastUnit, unit)
	}
	b.ReportMetric(slices.Max(least)/leastUnit, "worst-K")
	report(b, target, turns)
}

// BenchmarkChance gives odds to the discards that keep the shanten, with 12 draws left.
func BenchmarkChance(b *testing.B) {
	table, err := regional.New(regional.Config{Preset: engine.Family})
	if err != nil {
		b.Fatal(err)
	}
	s := advice.Situation{Rules: engine.Family.Rules(), Table: table, Draws: 12}
	s.Rules.Size = engine.AnySize // which leaves out the coach
	targets := map[engine.Shanten]K{2: 1500}
	for shanten := engine.Shanten(1); shanten <= advice.MaxShanten; shanten++ {
		b.Run(fmt.Sprint("shanten", shanten), func(b *testing.B) { measureAdvice(b, natively(targets[shanten]), s, dealtAt(b, s.Rules, 14, shanten)) })
	}
}

// BenchmarkAdvice asks all that the page does at shanten 2: every discard, with values.
func BenchmarkAdvice(b *testing.B) {
	byTable(b, func(b *testing.B, preset engine.Preset, table score.Table) {
		measureAdvice(b, noTarget, advice.Situation{Rules: preset.Rules(), Table: table, Draws: 12, Values: true, Backward: true}, dealtAt(b, preset.Rules(), 14, 2))
	})
}

// BenchmarkFullAnswer asks for plans, odds and calls of hands at shanten 1 to 4, before and after a draw.
func BenchmarkFullAnswer(b *testing.B) {
	for _, preset := range []engine.Preset{engine.HongKong, engine.MCR, engine.Riichi} {
		b.Run(preset.String(), func(b *testing.B) {
			s := advice.Situation{Rules: preset.Rules(), Table: tables.Of(preset), Draws: 12, Values: true, Backward: true, Calls: true, Chows: true}
			var hands []engine.Hand
			for shanten := engine.Shanten(1); shanten <= 4; shanten++ {
				hands = slices.Concat(hands, dealtAt(b, s.Rules, 13, shanten)[:25], dealtAt(b, s.Rules, 14, shanten)[:25])
			}
			measureAdvice(b, natively(60_000), s, hands)
		})
	}
}
