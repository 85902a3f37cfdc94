package picture

import (
	"cmp"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

// Detail is how much a picture tells.
type Detail uint8

// The details.
const (
	TilesOnly Detail = iota
	Answer           // the waits, the tiles that help, the best discard, or the reading of a complete hand
	Readings         // and for each wait, the hand that it makes
)

// Picture is marks on a background of [Felt], in the order in which they are painted.
type Picture struct {
	Width, Height      int
	Marks              []Mark
	Title, Description string // its text alternative
	Inline             bool   // it has no background, and is as tall as a line of text
}

const (
	margin   = 20
	setGap   = 18
	leastRow = 660 // leaves room for words under a short hand

	waitSize, waitPitch = 76, 86
	smallTile           = 44
	headlineSize        = 38
	textSize            = 27
)

// Draw finishes a report and lays it out. Labelled tiles have a digit or a letter in the corner.
func Draw(r *report.Report, detail Detail, labelled bool) Picture {
	answered := detail != TilesOnly && r.Answered()
	if answered {
		if r.Kind == report.Discarding && !r.Unfinished() {
			r.Weigh() // as the page does
		}
		r.Finish()
	}
	s := Of(r)
	hand, givens := s.Hand(), s.Givens(answered)
	c := canvas{labelled: labelled, x: margin, y: margin, row: -setGap}
	c.Title, c.Description = s.Voice.Say(text.ArticleHand, s.Game.Hand.String()), s.Voice.Say(text.Alone, s.Name(append(hand, givens...)...))
	for _, set := range hand {
		if set.Faces != nil {
			c.row += len(set.Faces)*CellWidth + setGap
		}
	}
	if answered || givens != nil {
		c.row = max(c.row, leastRow)
	}
	if answered && s.Kind == report.Complete {
		reading, winning := s.Reading()
		c.reading(s, reading, winning)
	} else {
		for _, set := range hand {
			c.cluster(Cluster{Faces: set.Faces}, CellWidth)
		}
	}
	c.endRow()
	for _, given := range givens {
		c.cluster(given, smallTile)
	}
	if c.endRow(); answered {
		c.answer(s, detail)
	}
	c.Width, c.Height = c.row+2*margin, c.y-rowGap+margin
	return c.Picture
}

func (c *canvas) answer(s Subject, detail Detail) {
	v, headline := s.Voice, s.Sentence(s.Headline())
	c.describe(v, headline)
	c.paragraph(headline, headlineSize, cream)
	var counts []string
	for _, d := range s.Wanted() {
		count, values := v.Count(text.Left, d.Left), s.Values(d.Tile)
		x, y := c.place(waitPitch, heightOf(waitSize)+(1+len(values))*leading(textSize))
		c.tile(s.Cluster("", []engine.Tile{d.Tile}).Faces[0], x, y, waitSize)
		x, y = x+waitSize/2, y+heightOf(waitSize)+textSize
		c.add(Centred, x, y, textSize, mint, count)
		for _, value := range values {
			y += leading(textSize)
			c.add(Centred, x, y, textSize, gold, value.Text)
			count += " · " + value.Text
		}
		counts = append(counts, v.Say(text.WithFigure, v.Tile(d.Tile), count))
	}
	c.describe(v, counts...)
	if s.Kind == report.Discarding {
		best := s.Best()
		useful := s.Cluster(s.Summary(best), cmp.Or(s.Useful(best), best.Improving).Slice())
		c.cluster(s.Cluster("", []engine.Tile{best.Tile}), waitSize)
		c.endRow()
		c.paragraph(useful.Label, textSize, mint)
		c.cluster(Cluster{Faces: useful.Faces}, smallTile)
		c.describe(v, v.Say(text.Alone, s.Name(useful)))
	}
	c.endRow()
	for _, d := range s.Wanted() {
		if wait := s.Wait(d.Tile); wait != nil && detail == Readings {
			c.reading(s, wait.Readings[0], report.Find(wait.Readings[0], engine.SetOf(d.Tile)))
		}
	}
	for _, remark := range append(s.Remarks(), v.Say(text.RulesAre, s.RulesName())) {
		c.paragraph(remark, textSize, mint)
		c.Description += "\n" + remark
	}
}

func (c *canvas) describe(v text.Voice, sentences ...string) {
	c.Description = v.Sentences(c.Description, v.Sentences(sentences...))
}

// reading sets the groups apart on one row. Under a wildcard is the face that it takes.
func (c *canvas) reading(s Subject, r engine.Reading, winning report.Place) {
	gapAfter := func(i int) int {
		if i+1 == len(r.Groups) || r.Groups[i].Kind == engine.Single && r.Groups[i+1].Kind == engine.Single {
			return 0
		}
		return setGap
	}
	room, pieces := c.row, 0
	for i, g := range r.Groups {
		room, pieces = room-gapAfter(i), pieces+len(g.Pieces)
	}
	v, size := s.Voice, min(CellWidth, room/pieces)
	wild, reds, x, height := s.Game.Rules().Wild, s.redFives(), margin, heightOf(size)
	for i, g := range r.Groups {
		var names []string
		if g.Declared {
			for piece := range g.Pieces {
				c.add(Shape, x+piece*size, c.y, size, mint, underline)
			}
		}
		for j, piece := range g.Pieces {
			c.tile(Face{Tile: piece.Tile, Wild: piece.Wild || wild.Has(piece.Tile), Red: reds.take(piece.Tile)}, x, c.y, size)
			below := heightOf(size)
			if report.TakesFace(piece) {
				c.add(Shape, x, c.y, size, amber, arrow)
				c.tile(Face{Tile: piece.Face}, x, c.y+below+size/4, size)
				below += below + size/4
			}
			if winning == (report.Place{Group: i, Piece: j}) {
				c.add(Shape, x, c.y, size, red, ring)
				below += textSize
				c.add(Centred, x+size/2, c.y+below, textSize, gold, v.Say(text.WinMark))
			}
			x, height, names = x+size, max(height, below), append(names, report.PieceName(v, piece))
		}
		x += gapAfter(i)
		c.describe(v, v.Say(text.WithFigure, v.Group(g.Kind), v.List(names)))
	}
	c.y += height + rowGap
}
