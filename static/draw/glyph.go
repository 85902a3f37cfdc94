package main

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// repertoire lists every character on a tile or an icon.
const repertoire = "一二三四伍六七八九萬東南西北發中百搭春夏秋冬梅蘭竹菊貓鼠雞蜈听12345678ESWNhGRJ"

// glyphs holds the outline of each character of the repertoire.
type glyphs map[rune]path

func loadGlyphs(file string) (glyphs, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("read font (install fonts-lxgw-wenkai or pass -font): %w", err)
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("parse %s: %w", file, err)
	}
	all := glyphs{}
	for _, char := range repertoire {
		if all[char], err = trace(font, char); err != nil {
			return nil, fmt.Errorf("trace %c in %s: %w", char, file, err)
		}
	}
	all['9'] = all['6'].turned(180) // the font's own reads as a q when small
	return all, nil
}

func trace(font *sfnt.Font, char rune) (path, error) {
	index, err := font.GlyphIndex(nil, char)
	if err != nil {
		return nil, err
	}
	if index == 0 {
		return nil, errors.New("no such character")
	}
	segments, err := font.LoadGlyph(nil, index, fixed.I(256), nil)
	if err != nil {
		return nil, err
	}
	var outline path
	for _, s := range segments {
		var p [3]point
		for i, arg := range s.Args {
			p[i] = point{float64(arg.X), float64(arg.Y)}
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			outline = outline.with(moveTo, p[0])
		case sfnt.SegmentOpLineTo:
			outline = outline.with(lineTo, p[0])
		case sfnt.SegmentOpQuadTo:
			outline = outline.with(quadTo, p[0], p[1])
		case sfnt.SegmentOpCubeTo:
			return nil, errors.New("not a TrueType outline")
		}
	}
	return outline, nil
}

// write stretches a character to fill area and widens its upright strokes by
// weight. Level strokes gain less, as under a brush, which also keeps the gaps
// of dense characters open.
func (g glyphs) write(char rune, area box, weight float64) path {
	const levelShare = 0.55
	area = area.inset(weight / 2)
	low, high := g[char].bounds()
	fitted := g[char].moved(-low.x, -low.y).
		scaled((area.right-area.left)/(high.x-low.x), (area.bottom-area.top)/(high.y-low.y)).
		moved(area.left, area.top)

	var out path
	for _, contour := range fitted.contours() {
		out = append(out, thicken(contour, point{weight / 2, weight / 2 * levelShare})...)
	}
	return out
}

// thicken pushes each point of a contour outwards by the two radii of nib.
// Unlike an SVG stroke this costs nothing to paint, and it suits the icon
// rasteriser, which can only fill.
func thicken(contour path, nib point) path {
	// Bounds the spike at a sharp corner.
	const minSpread = 0.6
	loop := contour.points()
	loop = loop[:len(loop)-1] // The last point repeats the first.
	n, i := len(loop), 0
	return contour.mapped(func(p point) point {
		before := p.minus(loop[(i+n-1)%n]).normal()
		after := loop[(i+1)%n].minus(p).normal()
		i++
		mitre := before.plus(after).times(1 / max(1+before.dot(after), minSpread))
		return p.plus(point{mitre.x * nib.x, mitre.y * nib.y})
	})
}

func (p path) contours() []path {
	var all []path
	for _, s := range p {
		if s.verb == moveTo {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], s)
	}
	return all
}
