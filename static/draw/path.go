package main

import (
	"math"
	"slices"
)

// point is a position or a vector in tile units. A cell is 60 by 80, y down.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }

// normal is the unit vector to the left of p, which points out of a clockwise contour.
func (p point) normal() point {
	length := math.Hypot(p.x, p.y)
	if length == 0 {
		return point{}
	}
	return point{p.y / length, -p.x / length}
}

// turned rotates p clockwise about the origin.
func (p point) turned(degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// verb is an SVG path command in its relative spelling.
type verb byte

const (
	moveTo    verb = 'm'
	lineTo    verb = 'l'
	quadTo    verb = 'q'
	cubicTo   verb = 'c'
	closePath verb = 'z'
)

// segment holds absolute control points followed by the end point.
type segment struct {
	verb   verb
	points []point
}

// path is filled by the non-zero rule: shapes run clockwise and holes the other way.
type path []segment

func from(x, y float64) path { return path{{moveTo, []point{{x, y}}}} }

func (p path) with(v verb, points ...point) path {
	return append(slices.Clip(p), segment{v, points})
}

func (p path) line(x, y float64) path { return p.with(lineTo, point{x, y}) }

func (p path) quad(cx, cy, x, y float64) path {
	return p.with(quadTo, point{cx, cy}, point{x, y})
}

func (p path) cubic(ax, ay, bx, by, x, y float64) path {
	return p.with(cubicTo, point{ax, ay}, point{bx, by}, point{x, y})
}

func (p path) closed() path { return p.with(closePath) }

func join(paths ...path) path { return slices.Concat(paths...) }

func (p path) mapped(f func(point) point) path {
	out := make(path, len(p))
	for i, s := range p {
		out[i] = segment{s.verb, make([]point, len(s.points))}
		for j, q := range s.points {
			out[i].points[j] = f(q)
		}
	}
	return out
}

func (p path) moved(x, y float64) path {
	return p.mapped(point{x, y}.plus)
}

func (p path) scaled(x, y float64) path {
	return p.mapped(func(q point) point { return point{q.x * x, q.y * y} })
}

func (p path) turned(degrees float64) path {
	return p.mapped(func(q point) point { return q.turned(degrees) })
}

// mirrored flips p about x = 0. That also reverses its winding, so a
// symmetric shape becomes a hole of the same form.
func (p path) mirrored() path { return p.scaled(-1, 1) }

// around repeats p at even angles about the origin.
func (p path) around(count int) path {
	var out path
	for i := range count {
		out = append(out, p.turned(360*float64(i)/float64(count))...)
	}
	return out
}

func (p path) points() []point {
	var all []point
	for _, s := range p {
		all = append(all, s.points...)
	}
	return all
}

// bounds encloses the control points, and therefore the curve.
func (p path) bounds() (low, high point) {
	low, high = point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, q := range p.points() {
		low = point{min(low.x, q.x), min(low.y, q.y)}
		high = point{max(high.x, q.x), max(high.y, q.y)}
	}
	return low, high
}
