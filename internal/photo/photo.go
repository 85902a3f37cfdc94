// Package photo reads a hand from a photograph. One small network finds the tiles
// and another names each; static/train makes both. It knows the tiles, but no game's rules.
package photo

import (
	"math"

	"github.com/tingpai/tingpai/engine"
)

// Reading is the hand in a picture. It has no tiles if no row was found.
type Reading struct {
	Row   Frame // all of it, levelled
	Tiles []Tile
}

// Tile is one of a reading's.
type Tile struct {
	Place   Frame
	Guesses []Guess // the likeliest first
	// Group is the same for tiles that touch, and counts from the left.
	Group    int
	Doubtful bool
	// Red says that it is red if it is a five, and RedDoubtful that that was a close call.
	Red, RedDoubtful bool
}

// Guess is what a tile may be.
type Guess struct {
	Tile   engine.Tile
	Chance float64
}

const mostGuesses = 5

// Read finds the nearest long row, and names its tiles. It tells progress how far it has got, from 0 to 1.
func (m *Model) Read(p *Picture, progress func(done float64)) Reading {
	const glanced, levelled = 0.25, 0.35
	s, found := m.glance(p)
	if !found {
		return Reading{}
	}
	progress(glanced)
	runs := s.runs(m.find(p.view(s.frame, s.width, s.height)))
	left := 1 - levelled
	return s.reading(s.hand(runs, func(b box) (Tile, float64) {
		progress(1 - left)
		left *= 0.88 // how many there are is not known yet
		return m.name(p, s.frameOf(b))
	}))
}

// glance looks at the whole picture for the row. It looks closer if it sees none, or only a short one of small tiles.
func (m *Model) glance(p *Picture) (s strip, found bool) {
	const pixels, longestSide, closer = 320 * 320, 480, 1.7
	width, height := float64(p.Width), float64(p.Height)
	all := Frame{Point{width / 2, height / 2}, Point{X: width}, Point{Y: height}}
	scale, best := min(math.Sqrt(pixels/(width*height)), longestSide/max(width, height)), 0.0
	for _, scale := range []float64{scale, scale * closer} {
		if min(width, height)*scale < usualWidth || min(p.Width, p.Height) < usualWidth {
			break
		}
		across, down := whole(width*scale+2*cell), whole(height*scale+2*cell)
		padded := Frame{Point{float64(across), float64(down)}.times(0.5 / scale), Point{X: float64(across) / scale}, Point{Y: float64(down) / scale}}
		row, worth := nearestLine(m.find(p.view(padded, across, down)), height*scale)
		if worth/scale > best {
			s, best = stripAround(&row, scale, all), worth/scale
		}
		if len(row.pitches) >= 6 || worth > 0 && median(row.pitches) > usualWidth {
			break
		}
	}
	return s, best > 0
}
