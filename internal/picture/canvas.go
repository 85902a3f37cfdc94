package picture

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
)

// The sprite's geometry. Its cells are counted row by row.
const (
	CellWidth  = 60
	CellHeight = 80
	Columns    = 9

	jokerCell, backCell = engine.Kinds, engine.Kinds + 1
	catCell             = 5 * Columns
)

// Kind is the sort of a mark. static/script/picture.js has the same names.
type Kind string

// The kinds.
const (
	Art     Kind = "art"     // a Cell of the sprite, Size wide
	Shape   Kind = "shape"   // Content is a path over a cell that is Size wide
	Text    Kind = "text"    // Content starts at X on the baseline Y, and Size is the font's
	Bold    Kind = "bold"    // the same, in bold
	Centred Kind = "centred" // Text with its middle at X
)

// Ink is a CSS colour.
type Ink string

// Felt is the background, which makes a picture look the same on a light page and a dark one.
const Felt Ink = "#14533f"

const (
	cream   Ink = "#f6f3e7"
	mint    Ink = "#cfe6db"
	gold    Ink = "#f2b01e"
	amber   Ink = "#ff9d14"
	red     Ink = "#d41111"
	redWash Ink = "rgba(230,20,20,.22)"
	ivory   Ink = "#fffcf2"
	slate   Ink = "#39423e"
)

const (
	body      = "M8.5 1.5h43a7 7 0 0 1 7 7v63a7 7 0 0 1-7 7h-43a7 7 0 0 1-7-7v-63a7 7 0 0 1 7-7z"
	ring      = body + "M9 5a4 4 0 0 0-4 4v62a4 4 0 0 0 4 4h42a4 4 0 0 0 4-4V9a4 4 0 0 0-4-4z"
	star      = "M47-7l4 8.3 9 1.3-6.8 6.5 1.9 9.1-8.1-4.4-8.1 4.4 1.9-9.1-6.8-6.5 9-1.300z"
	arrow     = "M21 83h18l-9 11z"
	underline = "M0 82h60v4H0z"
)

// Mark is one thing to paint.
type Mark struct {
	Kind       Kind
	X, Y, Size int
	Ink        Ink
	Content    string
	Cell       int
}

const rowGap = 14

// canvas fills a picture in rows.
type canvas struct {
	Picture
	labelled bool
	row      int // the width between the margins
	x, y     int // of the next thing
	tallest  int // in this row
}

func (c *canvas) add(kind Kind, x, y, size int, ink Ink, content string) {
	c.Marks = append(c.Marks, Mark{kind, x, y, size, ink, content, 0})
}

func (c *canvas) endRow() {
	if c.tallest > 0 {
		c.y += c.tallest + rowGap
	}
	c.x, c.tallest = margin, 0
}

func (c *canvas) makeRoom(width int) {
	if c.x+width > margin+c.row {
		c.endRow()
	}
}

func (c *canvas) place(width, height int) (x, y int) {
	c.makeRoom(width)
	x, c.x, c.tallest = c.x, c.x+width, max(c.tallest, height)
	return x, c.y
}

func heightOf(tile int) int { return tile * CellHeight / CellWidth }

func leading(size int) int { return size * 5 / 4 }

// widthOf errs on the wide side, since the font is the reader's.
func widthOf(words string, size int) (width int) {
	for _, char := range words {
		switch {
		case char > 0x2e7f, strings.ContainsRune("MWmw@%", char):
			width += 100
		case strings.ContainsRune(" .,:;fijlrt", char):
			width += 37
		case char >= 'A' && char <= 'Z':
			width += 74
		default:
			width += 63
		}
	}
	return width * size / 100
}

func (c *canvas) cluster(cluster Cluster, size int) {
	if cluster.Label != "" {
		width := widthOf(cluster.Label, textSize) + 12
		c.makeRoom(width + len(cluster.Faces)*size)
		x, y := c.place(width, heightOf(size))
		c.add(Text, x, y+heightOf(size)/2+textSize/3, textSize, mint, cluster.Label)
	}
	for _, f := range cluster.Faces {
		x, y := c.place(size, heightOf(size))
		c.tile(f, x, y, size)
	}
	if c.x > margin {
		c.x += setGap
	}
}

// paragraph breaks lines at a space or between Chinese or Japanese characters, and a long word anywhere.
func (c *canvas) paragraph(words string, size int, ink Ink) {
	kind, measure := Text, size
	if size == headlineSize {
		kind, measure = Bold, size*9/8
	}
	for words != "" {
		end, lastBreak := len(words), 0
		for i, char := range words {
			if char == ' ' || char >= 'ぁ' && char < 0xa000 {
				lastBreak = i
			}
			if i > 0 && widthOf(words[:i]+string(char), measure) > c.row {
				if end = lastBreak; end == 0 {
					end = i
				}
				break
			}
		}
		c.add(kind, margin, c.y+size, size, ink, words[:end])
		c.y, words = c.y+leading(size), strings.TrimPrefix(words[end:], " ")
	}
	c.y += rowGap / 2
}

func (c *canvas) tile(f Face, x, y, size int) {
	cell, label := int(f.Tile), strconv.Itoa(f.Tile.Rank())
	switch {
	case f.Down:
		cell, label = backCell, ""
	case f.Tile == engine.Joker:
		cell, label = jokerCell, "J"
	case f.Tile.Suit() == engine.Flowers:
		cell, label = backCell+f.Tile.Rank(), ""
	case f.Tile.Suit() == engine.Animals:
		cell, label = catCell+int(f.Tile-engine.Cat), ""
	case f.Tile.Suit() == engine.Honours:
		label = strings.Fields("E S W N Wh G R")[f.Tile-engine.East]
	}
	c.Marks = append(c.Marks, Mark{Kind: Art, X: x, Y: y, Size: size, Cell: cell})
	if c.labelled && label != "" {
		const labelSize = 15
		c.add(Shape, x, y, size, ivory, "M4 18V8q0-4 4-4h"+strconv.Itoa(widthOf(label, labelSize)-1)+"v10q0 4-4 4z")
		c.add(Bold, x+size/12, y+size*16/CellWidth, size*labelSize/CellWidth, slate, label)
	}
	if f.Red {
		c.add(Shape, x, y, size, redWash, body)
	}
	if f.Wild && !f.Down {
		c.add(Shape, x, y, size, gold, ring)
		c.add(Shape, x, y, size, amber, star)
	}
}
