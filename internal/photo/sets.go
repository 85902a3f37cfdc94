package photo

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// Sets splits tiles that lie side by side into runs, triplets and kongs, if they make nothing else.
func Sets(tiles []engine.Tile) (sets []engine.Meld, whole bool) {
	if len(tiles) == 0 {
		return nil, true
	}
	for _, kind := range []engine.MeldKind{engine.CalledTriplet, engine.CalledRun, engine.CalledKong} {
		set, err := engine.NewMeld(kind, slices.Min(tiles[:min(3, len(tiles))]))
		if err != nil {
			continue
		}
		if size := len(set.Tiles()); size <= len(tiles) && slices.Equal(slices.Sorted(slices.Values(tiles[:size])), set.Tiles()) {
			if rest, whole := Sets(tiles[size:]); whole {
				return append([]engine.Meld{set}, rest...), true
			}
		}
	}
	return nil, false
}
