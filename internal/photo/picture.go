package photo

import "math"

// Picture is a photograph, as a canvas holds it: four bytes a pixel, row by row.
type Picture struct {
	Width, Height int
	Pixels        []byte
}

// Point is a place in a picture, or a step from one to another, in pixels.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(n float64) Point { return Point{p.X * n, p.Y * n} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) length() float64       { return math.Sqrt(p.dot(p)) }
func (p Point) unit() Point           { return p.times(1 / p.length()) }

// turned is a quarter of the way round: from rightwards to downwards.
func (p Point) turned() Point { return Point{-p.Y, p.X} }

// Frame is a part of a picture at any angle, given by its middle and two of its sides.
type Frame struct{ Centre, Across, Down Point }

// at returns a point by its fractions of the sides, counted from the middle.
func (f Frame) at(across, down float64) Point {
	return f.Centre.plus(f.Across.times(across)).plus(f.Down.times(down))
}

func (f Frame) scaled(by float64) Frame { return Frame{f.Centre, f.Across.times(by), f.Down.times(by)} }

// view returns a frame's colours, from 0 to 1. Outside the picture it is black.
func (p *Picture) view(f Frame, width, height int) grid {
	g := newGrid(width, height, 3)
	// Where it shrinks, each place is the mean of several, or fine lines would come and go.
	fine := int(min(4, max(1, math.Round(max(f.Across.length()/float64(width), f.Down.length()/float64(height))*0.8))))
	right, down := f.Across.times(1/float64(width*fine)), f.Down.times(1/float64(height*fine))
	first, share := f.at(-0.5, -0.5).plus(right.plus(down).times(0.5)).minus(Point{0.5, 0.5}), 1/float32(255*fine*fine)
	for y := range height * fine {
		at, row := first.plus(down.times(float64(y))), g.values[y/fine*width*3:]
		for x := range width * fine {
			p.addColour(at.X+right.X*float64(x), at.Y+right.Y*float64(x), share, (*[3]float32)(row[x/fine*3:]))
		}
	}
	return g
}

// addColour blends the four pixels around a point.
func (p *Picture) addColour(x, y float64, share float32, sum *[3]float32) {
	if x < -1 || y < -1 || x > float64(p.Width) || y > float64(p.Height) {
		return
	}
	left, top := min(max(int(x), 0), p.Width-2), min(max(int(y), 0), p.Height-2)
	across, down := float32(x)-float32(left), float32(y)-float32(top)
	upper, lower := (*[8]byte)(p.Pixels[(top*p.Width+left)*4:]), (*[8]byte)(p.Pixels[((top+1)*p.Width+left)*4:])
	for c := range sum {
		above := float32(upper[c]) + (float32(upper[c+4])-float32(upper[c]))*across
		below := float32(lower[c]) + (float32(lower[c+4])-float32(lower[c]))*across
		sum[c] += (above + (below-above)*down) * share
	}
}
