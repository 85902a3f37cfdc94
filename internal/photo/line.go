package photo

import (
	"math"
	"slices"
)

// mostBoxes bounds the search for a line, in a picture of a whole table.
const mostBoxes = 160

// line is tiles that stand in a straight row, perhaps with gaps.
type line struct {
	boxes   []box
	pitches []float64 // between those that touch
}

// nearestLine returns the row that is most like a hand: long, large and low in the picture.
func nearestLine(boxes []box, height float64) (best line, worth float64) {
	boxes = boxes[:min(len(boxes), mostBoxes)]
	for i, a := range boxes {
		for _, b := range boxes[:i] {
			if apart := a.minus(b.Point).length(); apart > 1.05*max(a.width, a.height) || !alike(a.size(), b.size()) || skips(boxes, a, b) {
				continue
			}
			l := line{[]box{a, b}, []float64{a.minus(b.Point).length()}}
			l.grow(boxes)
			slices.Reverse(l.boxes)
			slices.Reverse(l.pitches)
			l.grow(boxes)
			if w := l.worth(height); w > worth {
				best, worth = l, w
			}
		}
	}
	return best, worth
}

// skips reports whether there is a tile between two others.
func skips(boxes []box, a, b box) bool {
	middle, apart := a.plus(b.Point).times(0.5), a.minus(b.Point).length()
	return slices.ContainsFunc(boxes, func(c box) bool { return c.minus(middle).length() < 0.35*apart })
}

func alike(a, b float64) bool { return a < 1.45*b && b < 1.45*a }

// grow adds tiles at the line's end, for as long as there is one ahead.
func (l *line) grow(boxes []box) {
	for {
		last, pitch := l.boxes[len(l.boxes)-1], median(l.pitches[max(0, len(l.pitches)-3):])
		ahead := last.minus(l.boxes[max(0, len(l.boxes)-6)].Point).unit()
		next, nearest := -1, 3.6*pitch
		for i, b := range boxes {
			step := b.minus(last.Point)
			if along := step.dot(ahead); along > 0.6*pitch && along < nearest && math.Abs(step.dot(ahead.turned())) < 0.33*pitch && alike(b.size(), last.size()) {
				next, nearest = i, along
			}
		}
		if next < 0 || len(l.boxes) == len(boxes) {
			return
		}
		if l.boxes = append(l.boxes, boxes[next]); nearest < 1.4*pitch {
			l.pitches = append(l.pitches, nearest)
		}
	}
}

func (l *line) worth(height float64) float64 {
	const fewest, most = 2, 14 // pitches; a longer row is no more like a hand
	if len(l.pitches) < fewest {
		return 0
	}
	sure, low := 0.0, 0.0
	for _, b := range l.boxes {
		sure, low = sure+b.sure, low+b.Y/height
	}
	n := float64(len(l.boxes))
	return float64(min(len(l.pitches), most)) * sure / n * median(l.pitches) * (1 + low/n)
}

// direction is from left to right. It is that between the middles of the line's two halves.
func (l *line) direction() (along Point) {
	for i, b := range l.boxes[:len(l.boxes)/2] {
		along = along.plus(l.boxes[len(l.boxes)-1-i].minus(b.Point))
	}
	if along.X < 0 {
		along = along.times(-1)
	}
	return along.unit()
}
