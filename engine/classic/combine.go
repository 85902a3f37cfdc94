package classic

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// Combine splits tiles into so many pairs and sets, if it can: one and four for
// the standard form, seven and none for seven pairs. A joker matches anything.
func Combine(tiles []engine.Tile, pairs, sets int) (groups [][]engine.Tile, ok bool) {
	if len(tiles) != 2*pairs+3*sets {
		return nil, false
	}
	return combine(slices.Sorted(slices.Values(tiles)), pairs, sets)
}

// combine finds partners for the first of the sorted tiles. Of equal tiles it
// tries only one in each place.
func combine(tiles []engine.Tile, pairs, sets int) ([][]engine.Tile, bool) {
	if len(tiles) == 0 {
		return nil, true
	}
	a := tiles[0]
	for i := 1; i < len(tiles); i++ {
		b := tiles[i]
		if i > 1 && b == tiles[i-1] {
			continue
		}
		if pairs > 0 && matches(b, a) {
			if groups, ok := combine(slices.Concat(tiles[1:i], tiles[i+1:]), pairs-1, sets); ok {
				return append(groups, []engine.Tile{a, b}), true
			}
		}
		for j := i + 1; j < len(tiles) && sets > 0; j++ {
			c := tiles[j]
			if j > i+1 && c == tiles[j-1] || !isSet(a, b, c) {
				continue
			}
			if groups, ok := combine(slices.Concat(tiles[1:i], tiles[i+1:j], tiles[j+1:]), pairs, sets-1); ok {
				return append(groups, []engine.Tile{a, b, c}), true
			}
		}
	}
	return nil, false
}

func matches(t, face engine.Tile) bool { return t == face || t == engine.Joker }

// isSet takes sorted tiles, so any jokers come last.
func isSet(a, b, c engine.Tile) bool {
	switch {
	case matches(b, a) && matches(c, a):
		return true
	case a >= engine.East: // not even a joker joins two different honours
		return false
	case c == engine.Joker:
		return b-a <= 2 && b.Suit() == a.Suit()
	default:
		return startsRun(a) && b == a+1 && c == a+2
	}
}
