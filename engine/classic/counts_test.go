package classic_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine"
)

// suitParts lists, by size, what one suit can give to a complete standard hand.
func suitParts(t *testing.T, suit engine.Suit) (parts [15][][]engine.Tile) {
	for size := range parts {
		if size%3 == 1 {
			continue
		}
		pairElsewhere := []engine.Tile{0, 0}[:2-size%3]
		if suit == engine.Characters {
			pairElsewhere = []engine.Tile{engine.East, engine.East}[:2-size%3]
		}
		eachHand(suit.Tiles(), size, func(tiles []engine.Tile) {
			if complete(t, slices.Concat(tiles, pairElsewhere), standard) {
				parts[size] = append(parts[size], slices.Clone(tiles))
			}
		})
	}
	return parts
}

// countHands multiplies out the ways to take 14 tiles, and so one pair, from the suits.
func countHands(suits ...[15][][]engine.Tile) int {
	ways := [15]int{1}
	for _, parts := range suits {
		var next [15]int
		for before := range ways {
			for size := range len(ways) - before {
				if (before+size)%3 != 1 {
					next[before+size] += ways[before] * len(parts[size])
				}
			}
		}
		ways = next
	}
	return ways[14]
}

// The first two counts are those of Project Euler's problem 696.
func TestNumberOfCompleteHands(t *testing.T) {
	t.Parallel()
	m, p, s, z := suitParts(t, engine.Characters), suitParts(t, engine.Dots), suitParts(t, engine.Bamboo), suitParts(t, engine.Honours)
	got, want := []int{countHands(m), countHands(m, p, s), countHands(m, p, s, z)}, []int{13_259, 5_237_550, 11_498_658}
	if !slices.Equal(got, want) {
		t.Errorf("one suit, three suits, and with honours: %d, want %d", got, want)
	}
}

// tally counts the one-suit hands of a size by some measure.
func tally(t *testing.T, size, wildcards int, rules engine.Rules, measure func(*engine.Position) int) map[int]int {
	hands := map[int]int{}
	eachHand(engine.Bamboo.Tiles(), size-wildcards, func(tiles []engine.Tile) {
		p := position(t, slices.Concat(tiles, jokers(wildcards)), rules)
		hands[measure(&p)]++
	})
	return hands
}

func shanten(p *engine.Position) int { return int(p.Shanten()) }

// The counts are from endlessriichi.blogspot.com, August 2016.
func TestOneSuitHandsByWaits(t *testing.T) {
	got := tally(t, 13, 0, standard, func(p *engine.Position) int {
		if shanten, waits := p.Improving(); shanten == engine.Ready {
			return waits.Len()
		}
		return 0
	})
	delete(got, 0)
	if want := (map[int]int{1: 14067, 2: 14493, 3: 6739, 4: 2948, 5: 1335, 6: 392, 7: 79, 8: 16, 9: 1}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// The counts are from mahjong-lurker.xyz.
func TestOneSuitHandsByShanten(t *testing.T) {
	for size, want := range map[int]map[int]int{
		13: {0: 40_196, 1: 52_791, 2: 613},
		14: {-1: 13_277, 0: 91_437, 1: 14_086},
	} {
		if got := tally(t, size, 0, engine.Riichi.Rules(), shanten); !maps.Equal(got, want) {
			t.Errorf("%d tiles: got %v, want %v", size, got, want)
		}
	}
}

// The counts were computed for this project by a separate slow solver.
func TestOneSuitWinsWithJokers(t *testing.T) {
	for fifthCopy, wins := range map[bool][]int{
		true:  {40_746, 54_637, 46_848, 32_135},
		false: {40_070, 53_785, 46_573, 32_108},
	} {
		rules := standard
		rules.FifthCopy = fifthCopy
		for i, want := range wins {
			if got := tally(t, 14, i+1, rules, shanten)[-1]; got != want {
				t.Errorf("%d jokers, fifth copy %v: %d wins, want %d", i+1, fifthCopy, got, want)
			}
		}
	}
}
