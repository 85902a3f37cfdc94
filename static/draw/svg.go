package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// precision is the number of steps in a tile unit. Coordinates are written as
// whole steps, which is shorter than decimals, and the root group scales them back.
const precision = 10

const fontCredit = "<!-- Characters traced from LXGW WenKai, (c) LXGW and The Klee Project Authors, SIL OFL 1.1: see FONT-NOTICE.txt -->"

// markup is a run of SVG elements.
type markup string

// steps rounds with a slight bias, so that exact halves fall the same way on
// processors that fuse multiplication and addition and on those that do not.
func steps(units float64) int { return int(math.Floor(units*precision + 0.500001)) }

// data spells p as relative SVG path data.
func (p path) data() string {
	var (
		out                  []byte
		x, y, startX, startY int
		previous             verb
	)
	for _, s := range p {
		bare := s.verb == previous && s.verb != moveTo
		if !bare {
			out = append(out, byte(s.verb))
		}
		previous = s.verb
		if s.verb == closePath {
			x, y = startX, startY
			continue
		}
		for _, q := range s.points {
			for _, n := range [2]int{steps(q.x) - x, steps(q.y) - y} {
				if bare && n >= 0 {
					out = append(out, ' ')
				}
				out = strconv.AppendInt(out, int64(n), 10)
				bare = true
			}
		}
		end := s.points[len(s.points)-1]
		x, y = steps(end.x), steps(end.y)
		if s.verb == moveTo {
			startX, startY = x, y
		}
	}
	return string(out)
}

func fill(c ink, paths ...path) markup {
	return markup(fmt.Sprintf(`<path fill="%s" d="%s"/>`, c, join(paths...).data()))
}

func stroke(c ink, width float64, paths ...path) markup {
	return markup(fmt.Sprintf(`<path fill="none" stroke="%s" stroke-width="%d" d="%s"/>`,
		c, steps(width), join(paths...).data()))
}

// edged is a fill with an outline, which parts a shape from those beneath it.
func edged(c, edge ink, width float64, paths ...path) markup {
	return markup(fmt.Sprintf(`<path fill="%s" stroke="%s" stroke-width="%d" d="%s"/>`,
		c, edge, steps(width), join(paths...).data()))
}

// stamp names a colourless shape that is defined once and used many times.
type stamp string

func (s stamp) define(p path) markup {
	return markup(fmt.Sprintf(`<path id="%s" d="%s"/>`, s, p.data()))
}

func (s stamp) at(c ink, x, y float64) markup {
	return markup(fmt.Sprintf(`<use href="#%s" fill="%s" x="%d" y="%d"/>`, s, c, steps(x), steps(y)))
}

func (s stamp) scaledAt(c ink, x, y, scale float64) markup {
	return markup(fmt.Sprintf(`<use href="#%s" fill="%s" transform="translate(%d %d) scale(%.3g)"/>`,
		s, c, steps(x), steps(y), scale))
}

// document wraps lines of markup in an SVG file with the given root attributes.
func document(attributes string, lines []markup) []byte {
	var out strings.Builder
	out.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" ` + attributes + ">\n" + fontCredit + "\n")
	fmt.Fprintf(&out, `<g transform="scale(%g)" stroke-linecap="round" stroke-linejoin="round">`+"\n", 1.0/precision)
	for _, line := range lines {
		out.WriteString(string(line) + "\n")
	}
	out.WriteString("</g>\n</svg>\n")
	return []byte(out.String())
}
