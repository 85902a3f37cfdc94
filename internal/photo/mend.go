package photo

import (
	"math"
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// The finder goes by the seams between tiles, and loses them in glare or against a white rack. A row's own rhythm says where to ask the namer.

// mended joins two runs where the gap between them holds one tile that the finder missed.
func mended(hand []*run, name namer) []*run {
	for _, a := range hand {
		for i, b := range hand {
			left, right := a.last(), b.first()
			if room := gap(left, right); room < 0.7 || room > 1.35 || rise(left, right) > 0.4 {
				continue
			}
			between := box{left.plus(right.Point).times(0.5), (left.width + right.width) / 2, (left.height + right.height) / 2, 0}
			if t, none := name(between); none < 0.2 {
				t.Doubtful = true
				a.boxes, a.tiles = slices.Concat(a.boxes, []box{between}, b.boxes), slices.Concat(a.tiles, []Tile{t}, b.tiles)
				return mended(slices.Delete(hand, i, i+1), name)
			}
		}
	}
	return hand
}

// extend steps on from the last two sure tiles at a run's right end, for as long as it finds a clear face there.
func (r *run) extend(hand []*run, name namer) {
	at := len(r.tiles) - 1
	for at > 0 && (r.tiles[at].Doubtful || r.tiles[at-1].Doubtful) {
		at--
	}
	if at < 2 {
		return
	}
	next, step := r.boxes[at], r.boxes[at].minus(r.boxes[at-2].Point).times(0.5)
	for range 4 {
		next.Point = next.plus(step)
		isThere := func(b box) bool { return math.Abs(b.X-next.X) < 0.6*math.Abs(step.X) && rise(b, next) < 0.7 }
		if slices.ContainsFunc(hand, func(other *run) bool { return other != r && slices.ContainsFunc(other.boxes, isThere) }) {
			return
		}
		t, _ := name(next)
		if t.Doubtful || t.Guesses[0].Tile == engine.White { // a blank one may be the rack
			return
		}
		if at++; at < len(r.boxes) && isThere(r.boxes[at]) {
			t.Doubtful = t.Guesses[0].Tile != r.tiles[at].Guesses[0].Tile
			r.boxes[at], r.tiles[at] = next, t
		} else {
			t.Doubtful = true
			r.boxes, r.tiles = slices.Insert(r.boxes, at, next), slices.Insert(r.tiles, at, t)
		}
	}
}

// extendBothWays is [run.extend] at each end.
func (r *run) extendBothWays(hand []*run, name namer) {
	for range 2 {
		r.extend(hand, name)
		slices.Reverse(r.boxes)
		slices.Reverse(r.tiles)
	}
}
