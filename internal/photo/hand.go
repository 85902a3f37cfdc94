package photo

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// namer returns the tile in a box, and the chance that there is none.
type namer func(box) (t Tile, none float64)

const (
	fewestTiles = 3
	mostHeld    = 17
	mostTiles   = 30 // with kongs and every flower
)

// hand picks the runs that belong with the first, and names their tiles.
func (s *strip) hand(runs []*run, name namer) (hand []*run) {
	if len(runs) == 0 || !runs[0].name(name) {
		return nil
	}
	hand, runs = runs[:1:1], runs[1:]
	for _, belongs := range []func([]*run, *run, namer) bool{inLine, laidNearby} {
		for i := 0; i < len(runs); i++ {
			if r := runs[i]; len(tilesOf(hand...))+len(r.boxes) <= mostTiles && belongs(hand, r, name) {
				hand, runs, i = append(hand, r), slices.Delete(runs, i, i+1), -1 // it may bring others within reach
			}
		}
	}
	hand = mended(hand, name)
	for _, r := range hand {
		r.extendBothWays(hand, name)
	}
	if len(tilesOf(hand...)) < fewestTiles {
		return nil
	}
	return hand
}

// name names the run's tiles once, drops what is no tile from its ends, and reports whether any is left.
func (r *run) name(name namer) bool {
	if r.tiles != nil || len(r.boxes) == 0 {
		return len(r.boxes) > 0
	}
	var isTile []bool
	for _, b := range r.boxes {
		t, none := name(b)
		t.Doubtful = t.Doubtful || b.sure < 0.4
		r.tiles, isTile = append(r.tiles, t), append(isTile, b.sure*(1-none) > 0.25)
	}
	first := max(0, slices.Index(isTile, true))
	for len(isTile) > 0 && !isTile[len(isTile)-1] {
		isTile = isTile[:len(isTile)-1]
	}
	r.boxes, r.tiles = r.boxes[first:len(isTile)], r.tiles[first:len(isTile)]
	return len(r.boxes) > 0
}

func tilesOf(runs ...*run) (tiles []engine.Tile) {
	for _, r := range runs {
		for _, t := range r.tiles {
			tiles = append(tiles, t.Guesses[0].Tile)
		}
	}
	return tiles
}

// held counts the tiles that are no flowers.
func held(runs ...*run) int { return len(slices.DeleteFunc(tilesOf(runs...), engine.Tile.IsBonus)) }

// beside returns the ends that two runs turn to each other, the left one first.
func beside(a, b *run) (left, right box) {
	if a.first().X > b.first().X {
		a, b = b, a
	}
	return a.last(), b.first()
}

// inLine reports whether a run carries the row on, after a gap.
func inLine(hand []*run, r *run, name namer) bool {
	return len(r.boxes) > 0 && slices.ContainsFunc(hand, func(known *run) bool {
		left, right := beside(known, r)
		return gap(left, right) > -0.4 && gap(left, right) < 2+float64(len(r.boxes)) && rise(left, right) < 0.6 && alike(left.size(), right.size())
	}) && r.name(name)
}

// laidNearby reports whether a run out of line is the hand's too. Discards lie there as well, so one
// that is before or behind the row must be sets or flowers, unless the row was the sets and this is the rest.
func laidNearby(hand []*run, r *run, name namer) bool {
	if len(r.boxes) == 0 || !alike(r.first().size(), hand[0].first().size()) && !alike(r.first().size(), hand[0].last().size()) {
		return false
	}
	left, right := beside(hand[0], r)
	near := gap(left, right) < 3 && rise(left, right) < 1.7
	if len(r.boxes) < fewestTiles && !near || !r.name(name) || r.mostlyDoubtful() {
		return false
	}
	long, alongside := len(r.boxes) >= fewestTiles, near && gap(left, right) > -1
	fits := held(hand...) < mostHeld-2 && held(hand...)+held(r) <= mostHeld+1
	return held(r) == 0 || fits && (laidDown(tilesOf(r)) || long && alongside || (long || alongside) && laidDown(tilesOf(hand...)))
}

func (r *run) mostlyDoubtful() bool {
	return 2*len(slices.DeleteFunc(slices.Clone(r.tiles), func(t Tile) bool { return !t.Doubtful })) > len(r.tiles)
}

func laidDown(tiles []engine.Tile) bool {
	_, whole := Sets(slices.DeleteFunc(tiles, engine.Tile.IsBonus))
	return whole
}
