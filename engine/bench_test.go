package engine_test

import (
	"fmt"
	"sync"
	"testing"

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

func BenchmarkKeyTable(b *testing.B) { measure(b, noTarget, benchHands, keyTableJob()) }

func byWildcards(b *testing.B, target K, size int, rules engine.Rules, run func([]engine.Position)) {
	for jokers := range 5 {
		b.Run(fmt.Sprint("wild", jokers), func(b *testing.B) {
			all := positionsOf(b, mixedHands(size, jokers), rules)
			measure(b, target, benchHands, func() { run(all) })
		})
	}
}

func BenchmarkWin(b *testing.B) {
	byWildcards(b, 0.35, 14, standardRules, func(positions []engine.Position) {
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
	measure(b, 0.6, benchHands, func() {
		for i := range positions {
			sink += int(positions[i].Shanten())
		}
	})
}

func BenchmarkWaits(b *testing.B) {
	byWildcards(b, 3, 13, engine.Family.Rules(), func(positions []engine.Position) {
		for i := range positions {
			_, waits := positions[i].Improving()
			sink += int(waits)
		}
	})
}

func BenchmarkDiscards(b *testing.B) {
	positions := positionsOf(b, mixedHands(14, 0), engine.Family.Rules())
	const inTurn = benchHands / 20 // so that a turn is about as long as the key table's
	next := 0
	measure(b, 60, inTurn, func() {
		for i := range inTurn {
			sink += len(positions[next+i].Discards())
		}
		next = (next + inTurn) % benchHands
	})
}

func BenchmarkNewPosition(b *testing.B) {
	all, rules := mixedHands(14, 0), engine.Family.Rules()
	measure(b, noTarget, benchHands, func() {
		for i := range all {
			p, _ := engine.NewPosition(all[i], rules)
			sink += int(p.Stage())
		}
	})
}

// BenchmarkChecked is all that a caller pays for the shanten of a hand.
func BenchmarkChecked(b *testing.B) {
	hands, rules := mixedHands(14, 0), engine.Riichi.Rules()
	measure(b, natively(0.6), benchHands, func() {
		for i := range hands {
			p, err := engine.NewPosition(hands[i], rules)
			if err != nil {
				b.Fatal(hands[i], err)
			}
			sink += int(p.Shanten())
		}
	})
}
