package photo

import (
	"math"
	"slices"
)

// These are as the finder was trained (static/train/nets.py).
const (
	cell       = 4  // pixels each way. It speaks for two cells by two at each of its places
	usualWidth = 20 // of a tile, in pixels
)

const leastSure = 0.25

// box is where the finder sees a tile, in the pixels of what it was shown.
type box struct {
	Point
	width, height float64
	sure          float64
}

func (b box) size() float64 { return math.Sqrt(b.width * b.height) }

func logistic(n float32) float64 { return 1 / (1 + math.Exp(-float64(n))) }

// find returns the tiles in a view, the surest first.
func (m *Model) find(view grid) (boxes []box) {
	gain := 2 * exposure(view.values)
	for i, colour := range view.values {
		view.values[i] = min(gain*colour, 2) - 1
	}
	said := m.finder.run(view)
	var cells []box
	for y := range 2 * said.height {
		for x := range 2 * said.width {
			// Each finding comes for the four cells in turn.
			of := said.at(x/2, y/2)[y%2*2+x%2:]
			if sure := logistic(of[0]); sure > leastSure/2 {
				centre := Point{float64(x) + 0.5 + float64(of[4]), float64(y) + 0.5 + float64(of[8])}.times(cell)
				cells = append(cells, box{centre, usualWidth * math.Exp(float64(of[12])), usualWidth * math.Exp(float64(of[16])), sure})
			}
		}
	}
	sortBy(cells, surestFirst)
	for _, surest := range cells {
		if surest.sure >= leastSure && !slices.ContainsFunc(boxes, surest.overlaps) {
			boxes = append(boxes, surest.amid(cells))
		}
	}
	return boxes
}

// exposure is the gain that makes a dim view's lightest parts, which are its tiles, nearly white.
func exposure(colours []float32) float32 {
	const levels, white, mostGain = 32, 0.85, 3
	var counts [levels + 1]int
	for _, colour := range colours {
		counts[min(max(int(colour*levels), 0), levels)]++
	}
	level := levels
	for lighter := 0; level > 1 && lighter+counts[level] < len(colours)/50; level-- {
		lighter += counts[level]
	}
	return min(max(1, white*levels/float32(level+1)), mostGain)
}

// whole rounds a view's side to whole places of the finder, which is misled by a part of one.
func whole(pixels float64) int { return 2 * cell * max(1, int(math.Round(pixels/(2*cell)))) }

// overlaps reports whether two boxes are too close to be two tiles.
func (b box) overlaps(other box) bool {
	return b.minus(other.Point).length() < 0.42*min(b.width, b.height, other.width, other.height)
}

// amid moves a box to the mean of all that the cells around it say of the same tile.
func (b box) amid(cells []box) box {
	mean, weight := box{sure: b.sure}, 0.0
	for _, c := range cells {
		if c.minus(b.Point).length() < 0.25*min(b.width, b.height) {
			mean.Point, weight = mean.plus(c.times(c.sure)), weight+c.sure
			mean.width, mean.height = mean.width+c.width*c.sure, mean.height+c.height*c.sure
		}
	}
	return box{mean.times(1 / weight), mean.width / weight, mean.height / weight, b.sure}
}
