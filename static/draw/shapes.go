package main

// kappa places the control points of a cubic that approximates a quarter circle.
const kappa = 0.5523

// box is a rectangle given by its edges.
type box struct{ left, top, right, bottom float64 }

func (b box) inset(d float64) box { return box{b.left + d, b.top + d, b.right - d, b.bottom - d} }

func (b box) rounded(r float64) path {
	k := r * (1 - kappa)
	return from(b.left+r, b.top).
		line(b.right-r, b.top).cubic(b.right-k, b.top, b.right, b.top+k, b.right, b.top+r).
		line(b.right, b.bottom-r).cubic(b.right, b.bottom-k, b.right-k, b.bottom, b.right-r, b.bottom).
		line(b.left+r, b.bottom).cubic(b.left+k, b.bottom, b.left, b.bottom-k, b.left, b.bottom-r).
		line(b.left, b.top+r).cubic(b.left, b.top+k, b.left+k, b.top, b.left+r, b.top).closed()
}

// disc is centred on the origin.
func disc(r float64) path {
	k := r * kappa
	return from(0, -r).cubic(k, -r, r, -k, r, 0).cubic(r, k, k, r, 0, r).
		cubic(-k, r, -r, k, -r, 0).cubic(-r, -k, -k, -r, 0, -r).closed()
}

func ring(outer, inner float64) path { return join(disc(outer), disc(inner).mirrored()) }

// rosette is a flower of round lobes that meet at radius notch. Their control
// points lie at radius reach, a little beyond the tips.
func rosette(lobes int, notch, reach float64) path {
	step := 360 / float64(lobes)
	inner, outer := point{0, -notch}, point{0, -reach}
	p := path{}.with(moveTo, inner.turned(-step/2))
	for i := range lobes {
		angle := step * float64(i)
		p = p.with(cubicTo, outer.turned(angle-step*0.46), outer.turned(angle+step*0.46), inner.turned(angle+step/2))
	}
	return p.closed()
}

// blade is a leaf, pointed at both ends, that bends towards a control point.
func blade(x0, y0, cx, cy, x1, y1, width float64) path {
	side := point{x1 - x0, y1 - y0}.normal().times(width)
	return from(x0, y0).quad(cx+side.x, cy+side.y, x1, y1).quad(cx-side.x, cy-side.y, x0, y0).closed()
}

// petal is a straight blade that points up from the origin.
func petal(length, width float64) path { return blade(0, 0, 0, -length*0.55, 0, -length, width) }

// fan repeats p, turned about the origin by each angle.
func fan(p path, degrees ...float64) path {
	var out path
	for _, d := range degrees {
		out = append(out, p.turned(d)...)
	}
	return out
}

// sparkle is a four-pointed star centred on the origin.
func sparkle(r float64) path {
	k := r * 0.16
	return from(0, -r).quad(k, -k, r, 0).quad(k, k, 0, r).quad(-k, k, -r, 0).quad(-k, -k, 0, -r).closed()
}
