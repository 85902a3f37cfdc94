package engine_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/classic"
)

// winCheck tells whether the hand with some index is complete.
type winCheck func(hand int) bool

type method struct {
	name    string
	jokers  []int
	prepare func(b *testing.B, hands []engine.Hand, jokers int) winCheck
}

var methods = []method{
	{"engine", []int{0, 4}, func(b *testing.B, hands []engine.Hand, _ int) winCheck {
		positions := positionsOf(b, hands, standardRules)
		return func(i int) bool { return positions[i].Complete() }
	}},
	{"keytable", []int{0}, func(_ *testing.B, hands []engine.Hand, _ int) winCheck {
		table, counts := keyTable(), countsOf(hands)
		return func(i int) bool { return table.Forms(&counts[i]) != 0 }
	}},
	{"segments", []int{0}, onCounts(func(c *classic.Counts, _ int) bool { return classic.Segments(c) })},
	{"pruned", []int{0}, onCounts(func(c *classic.Counts, _ int) bool { return classic.PrunedWin(c) })},
	{"backtrack", []int{0, 4}, onCounts(func(c *classic.Counts, jokers int) bool {
		_, won := classic.Backtrack(*c, jokers)
		return won
	})},
	{"combine", []int{0, 4}, func(_ *testing.B, hands []engine.Hand, _ int) winCheck {
		lists := make([][]engine.Tile, len(hands))
		for i, hand := range hands {
			lists[i] = hand.Concealed()
		}
		return func(i int) bool {
			_, won := classic.Combine(lists[i], 1, 4)
			return won
		}
	}},
}

func onCounts(check func(*classic.Counts, int) bool) func(*testing.B, []engine.Hand, int) winCheck {
	return func(_ *testing.B, hands []engine.Hand, jokers int) winCheck {
		counts := countsOf(hands)
		return func(i int) bool { return check(&counts[i], jokers) }
	}
}

// BenchmarkMethods compares the six methods on a win check. Besides the mean
// over the mixed hands, it times each of those and of some crowded ones alone,
// and reports the slowest and the median of these. A hand that is repeated
// trains the processor, so those two compare only with each other.
func BenchmarkMethods(b *testing.B) {
	for _, m := range methods {
		for _, jokers := range m.jokers {
			b.Run(fmt.Sprint(m.name, "/wild", jokers), func(b *testing.B) {
				hands := append(mixedHands(14, jokers), crowdedHands(jokers)...)
				check := m.prepare(b, hands, jokers)
				median, worst, slowest := timeEach(check, len(hands))
				b.Log("slowest:", hands[slowest])
				measure(b, noTarget, benchHands, func() {
					for i := range benchHands {
						sink += count(check(i))
					}
				})
				b.ReportMetric(float64(median), "median-ns")
				b.ReportMetric(float64(worst), "worst-ns")
			})
		}
	}
}

// crowdedHands have most of their tiles in one suit, where a search has the
// most to try, and the rest apart, where it fails late.
func crowdedHands(jokers int) []engine.Hand {
	d, hands := newDealer(1), make([]engine.Hand, 2000)
	for i := range hands {
		hand, _ := engine.NewHand(slices.Repeat([]engine.Tile{engine.Joker}, jokers)...)
		for apart := d.IntN(5); hand.Len() < 14; apart-- {
			kinds := suits[0]
			if apart > 0 {
				kinds = honourSet
			}
			hand, _ = hand.With(d.pick(kinds))
		}
		hands[i] = hand
	}
	return hands
}

// timeEach takes the least of several timings, since noise only ever adds.
func timeEach(check winCheck, hands int) (median, worst time.Duration, slowest int) {
	least := slices.Repeat([]time.Duration{math.MaxInt64}, hands)
	retime := func(hand, repeats int) {
		start := time.Now()
		for range repeats {
			sink += count(check(hand))
		}
		least[hand] = min(least[hand], time.Since(start)/time.Duration(repeats))
	}
	for hand := range hands {
		retime(hand, 8)
	}
	for range 1000 {
		retime(slices.Index(least, slices.Max(least)), 64)
	}
	worst = slices.Max(least)
	slowest = slices.Index(least, worst)
	slices.Sort(least)
	return least[hands/2], worst, slowest
}
