//go:build verify

package classic_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/classic"
)

func TestWaitsAgreeOnOneSuitWithJokers(t *testing.T) {
	t.Parallel()
	for wildcards := 1; wildcards <= 4; wildcards++ {
		agreeOnOneSuit(t, 10, wildcards)
		agreeOnOneSuit(t, 13, wildcards)
	}
}

func TestMethodsAgreeOnManyMixedHands(t *testing.T) {
	t.Parallel()
	agreeOnMixedHands(t, 2, 500_000)
}

func TestEveryMethodAcceptsEveryCompleteHand(t *testing.T) {
	t.Parallel()
	suits := [][15][][]engine.Tile{
		suitParts(t, engine.Characters), suitParts(t, engine.Dots), suitParts(t, engine.Bamboo), suitParts(t, engine.Honours),
	}
	hands := 0
	var extend func(tiles []engine.Tile, suit int)
	extend = func(tiles []engine.Tile, suit int) {
		if len(tiles) == 14 {
			hands++
			counts, _ := classic.Count(tiles)
			_, combined := classic.Combine(tiles, 1, 4)
			_, backtracked := classic.Backtrack(counts, 0)
			if !combined || !backtracked || !classic.PrunedWin(&counts) || !classic.Segments(&counts) ||
				!keyTable().Forms(&counts).Has(engine.Standard) || !complete(t, tiles, standard) {
				t.Fatalf("some method refuses %s", engine.FormatTiles(tiles...))
			}
			return
		}
		for size := 0; suit < len(suits) && len(tiles)+size <= 14; size++ {
			if (len(tiles)+size)%3 == 1 {
				continue // two pairs
			}
			for _, part := range suits[suit][size] {
				extend(append(tiles, part...), suit+1)
			}
		}
	}
	extend(make([]engine.Tile, 0, 14), 0)
	if want := 11_498_658; hands != want {
		t.Errorf("%d hands, want %d", hands, want)
	}
}
