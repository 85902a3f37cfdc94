package photo

import (
	"math"
	"slices"
)

// strip is the part of a picture around a row, levelled and brought to the size at which the finder is best.
type strip struct {
	frame         Frame
	width, height int
}

// stripAround takes a line that was found in the whole picture at some scale.
func stripAround(l *line, scale float64, picture Frame) strip {
	const beyondEnds, tall = 14, 7.2 // in tile widths: there may be sets beside the row, and before it
	along, pitch := l.direction(), median(l.pitches)/scale
	var middle Point
	for _, b := range l.boxes {
		middle = middle.plus(b.times(1 / scale / float64(len(l.boxes))))
	}
	reach := l.boxes[0].minus(l.boxes[len(l.boxes)-1].Point).length()/scale/2 + beyondEnds*pitch
	left, right := 0.0, 0.0
	for _, corner := range []Point{picture.at(-0.5, -0.5), picture.at(0.5, -0.5), picture.at(-0.5, 0.5), picture.at(0.5, 0.5)} {
		left, right = min(left, corner.minus(middle).dot(along)), max(right, corner.minus(middle).dot(along))
	}
	left, right = max(left-pitch, -reach), min(right+pitch, reach)
	frame := Frame{middle.plus(along.times((left + right) / 2)), along.times(right - left), along.turned().times(tall * pitch)}
	return strip{frame, whole((right - left) / pitch * usualWidth), tall * usualWidth}
}

func (s *strip) frameOf(b box) Frame {
	width, height := float64(s.width), float64(s.height)
	return Frame{s.frame.at(b.X/width-0.5, b.Y/height-0.5), s.frame.Across.times(b.width / width), s.frame.Down.times(b.height / height)}
}

// run is tiles of a strip that touch, from left to right.
type run struct {
	boxes []box
	tiles []Tile // once they are named
}

func (r *run) first() box { return r.boxes[0] }
func (r *run) last() box  { return r.boxes[len(r.boxes)-1] }

// gap is the room between two boxes, in tile widths.
func gap(left, right box) float64 {
	return (right.X-left.X)/((left.width+right.width)/2) - 1
}

// rise is how far out of line two boxes are, in tile heights.
func rise(a, b box) float64 { return math.Abs(a.Y-b.Y) / max(a.height, b.height) }

// runs sorts a strip's boxes. The first is the row that the strip was cut for.
func (s *strip) runs(boxes []box) (runs []*run) {
	const touching, level = 0.36, 0.36
	sortBy(boxes, leftFirst)
	for _, b := range boxes {
		at := slices.IndexFunc(runs, func(r *run) bool {
			return gap(r.last(), b) < touching && rise(r.last(), b) < level && alike(r.last().size(), b.size())
		})
		if at < 0 {
			at, runs = len(runs), append(runs, &run{})
		}
		runs[at].boxes = append(runs[at].boxes, b)
	}
	for _, r := range runs {
		r.thin()
	}
	worth := func(r *run) (sum float64) {
		for _, b := range r.boxes {
			off := (b.Y - float64(s.height)/2) / (0.7 * usualWidth)
			sum += b.sure / (1 + off*off)
		}
		return sum
	}
	sortBy(runs, func(r *run) float64 { return -worth(r) })
	return runs
}

// thin drops the boxes that the finder put between two tiles: those much closer to a surer one than the run's tiles are to each other.
func (r *run) thin() {
	if len(r.boxes) < 2 {
		return
	}
	var widths []float64
	for _, b := range r.boxes {
		widths = append(widths, b.width)
	}
	var kept []box
	sortBy(r.boxes, surestFirst)
	for _, b := range r.boxes {
		if !slices.ContainsFunc(kept, func(surer box) bool { return math.Abs(surer.X-b.X) < 0.66*min(median(widths), b.width, surer.width) }) {
			kept = append(kept, b)
		}
	}
	sortBy(kept, leftFirst)
	r.boxes = kept
}

// reading puts a hand's runs in order, and frames them.
func (s *strip) reading(hand []*run) (r Reading) {
	if hand == nil {
		return Reading{}
	}
	sortBy(hand, func(r *run) float64 { return r.first().X })
	low, high := hand[0].first().Point, hand[0].first().Point
	for group, each := range hand {
		for i, b := range each.boxes {
			t := &each.tiles[i]
			t.Group, t.Doubtful = group, t.Doubtful || t.Guesses[0].Chance < unmarked
			// The margin shows a tile at either end that was missed.
			low, high = Point{min(low.X, b.X-1.3*b.width), min(low.Y, b.Y-0.75*b.height)}, Point{max(high.X, b.X+1.3*b.width), max(high.Y, b.Y+0.75*b.height)}
		}
		r.Tiles = append(r.Tiles, each.tiles...)
	}
	r.Row = s.frameOf(box{Point: low.plus(high).times(0.5), width: high.X - low.X, height: high.Y - low.Y})
	return r
}
