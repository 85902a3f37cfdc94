package engine_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/classic"
)

const benchHands = 20_000

var (
	keyTable      = sync.OnceValue(classic.NewKeyTable)
	standardRules = engine.Rules{Forms: engine.SetOf(engine.Standard), FifthCopy: true}

	// sink takes every result, so that the compiler cannot drop the work.
	sink int
)

// mixedHands returns seeded hands of 13 or 14 tiles, with so many jokers among
// them. Half are built ready or complete; the rest have one tile changed.
func mixedHands(size, jokers int) []engine.Hand {
	d, deck := newDealer(uint64(size*10+jokers)), engine.FullDeck.Tiles()
	hands := make([]engine.Hand, 0, benchHands)
	for len(hands) < benchHands {
		pair := d.pick(deck)
		list := []engine.Tile{pair, pair}
		for range 4 {
			list = append(list, d.set(deck).Tiles()[:3]...)
		}
		d.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
		for i := range jokers {
			list[i] = engine.Joker
		}
		if len(hands)%2 == 1 {
			list[jokers] = d.pick(deck.Without(list[jokers]))
		}
		if hand, err := engine.NewHand(list[:size]...); err == nil {
			hands = append(hands, hand)
		}
	}
	d.Shuffle(len(hands), func(i, j int) { hands[i], hands[j] = hands[j], hands[i] })
	return hands
}

func positionsOf(b *testing.B, hands []engine.Hand, rules engine.Rules) []engine.Position {
	positions := make([]engine.Position, len(hands))
	for i, hand := range hands {
		positions[i] = *positionOf(b, hand, rules)
	}
	return positions
}

func countsOf(hands []engine.Hand) []classic.Counts {
	counts := make([]classic.Counts, len(hands))
	for i, hand := range hands {
		counts[i], _ = classic.Count(hand.Concealed())
	}
	return counts
}

// job does one operation on each of the first so many hands.
type job func(hands int)

var keyTableJob = sync.OnceValue(func() job {
	table, counts := keyTable(), countsOf(mixedHands(14, 0))
	return func(hands int) {
		for i := range hands {
			sink += int(table.Forms(&counts[i]))
		}
	}
})

// measure runs a job and reports its time in K, the key table's time for one
// hand. The two take turns, so that a busy machine slows both alike.
func measure(b *testing.B, hands int, run job) {
	b.Helper()
	b.ReportAllocs()
	baseline := keyTableJob()
	var inJob, inBaseline time.Duration
	turns := 0
	b.ResetTimer()
	for done := 0; done < b.N; turns++ {
		start := time.Now()
		baseline(benchHands)
		inBaseline += time.Since(start)
		for start = time.Now(); done < b.N && time.Since(start) < 2*time.Millisecond; done += hands {
			run(min(hands, b.N-done))
		}
		inJob += time.Since(start)
	}
	each := float64(inJob) / float64(b.N)
	b.ReportMetric(each, "ns/op")
	b.ReportMetric(each/(float64(inBaseline)/float64(turns*benchHands)), "K/op")
}

func BenchmarkKeyTable(b *testing.B) { measure(b, benchHands, keyTableJob()) }

func byWildcards(b *testing.B, size int, rules engine.Rules, run func([]engine.Position)) {
	for jokers := range 5 {
		positions := sync.OnceValue(func() []engine.Position { return positionsOf(b, mixedHands(size, jokers), rules) })
		b.Run(fmt.Sprint("wild", jokers), func(b *testing.B) {
			all := positions()
			measure(b, benchHands, func(hands int) { run(all[:hands]) })
		})
	}
}

func BenchmarkWin(b *testing.B) {
	byWildcards(b, 14, standardRules, func(positions []engine.Position) {
		for i := range positions {
			sink += count(positions[i].Complete())
		}
	})
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func BenchmarkShanten(b *testing.B) {
	positions := positionsOf(b, mixedHands(14, 0), engine.Family.Rules())
	measure(b, benchHands, func(hands int) {
		for i := range hands {
			sink += int(positions[i].Shanten())
		}
	})
}

func BenchmarkWaits(b *testing.B) {
	byWildcards(b, 13, engine.Family.Rules(), func(positions []engine.Position) {
		for i := range positions {
			_, waits := positions[i].Improving()
			sink += int(waits)
		}
	})
}

func BenchmarkDiscards(b *testing.B) {
	positions := positionsOf(b, mixedHands(14, 0), engine.Family.Rules())
	measure(b, benchHands, func(hands int) {
		for i := range hands {
			sink += len(positions[i].Discards())
		}
	})
}

func BenchmarkNewPosition(b *testing.B) {
	all, rules := mixedHands(14, 0), engine.Family.Rules()
	measure(b, benchHands, func(hands int) {
		for i := range hands {
			p, _ := engine.NewPosition(all[i], rules)
			sink += int(p.Stage())
		}
	})
}
