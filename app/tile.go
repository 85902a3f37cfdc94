package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// painter draws and names tiles. A tile is one element, since rendering costs
// far more than the engine does.
type painter struct {
	text.Voice
	Wild, Barred engine.TileSet
}

// face picks a tile's cell of the sprite.
func face(t engine.Tile) string {
	if t == engine.Joker {
		return "tile joker"
	}
	return "tile " + t.Suit().String() + " r" + strconv.Itoa(t.Rank())
}

func (p painter) class(t engine.Tile) string {
	if p.Wild.Has(t) || t == engine.Joker {
		return face(t) + " wild"
	}
	if p.Barred.Has(t) {
		return face(t) + " foreign"
	}
	return face(t)
}

func (p painter) name(t engine.Tile) string {
	if p.Wild.Has(t) {
		return p.Say(text.WildName, p.Tile(t))
	}
	if p.Barred.Has(t) {
		return p.Say(text.BarredName, p.Tile(t))
	}
	return p.Tile(t)
}

// pictures writes tiles inside something that has a name of its own.
func (p painter) pictures(s *strip, tiles ...engine.Tile) {
	for _, t := range tiles {
		s.leaf("span", p.class(t), "")
	}
}

// counted writes a button: a tile with the number of its copies left and any lines beneath it.
func (p painter) counted(s *strip, class string, d report.Draw, lines []report.Line, attributes ...attribute) {
	if d.Left == 0 {
		class += " gone"
	}
	s.open("button", class, attributes...)
	p.pictures(s, d.Tile)
	s.leaf("span", "left", p.Count(text.Left, d.Left))
	for _, line := range lines {
		if line.Wins {
			s.leaf("span", "worth", " "+line.Text)
		} else {
			s.leaf("span", "worth lost", " "+line.Text)
		}
	}
	s.close("button")
}

// mostChipTiles is as many waits as fit inside a name's button.
const mostChipTiles = 4

// chips are the names of what a hand makes, each a button that explains it.
func (p painter) chips(names []report.Name) app.UI {
	if len(names) == 0 {
		return nil
	}
	return newStrip("chips", func(s *strip) {
		for _, name := range names {
			class := "chip"
			if name.Special() {
				class += " special"
			}
			s.open("button", class, does(session.Explain{Term: name.Term}))
			s.leaf("span", "", p.Term(name.Term))
			if only := name.Only.Slice(); len(only) > mostChipTiles {
				s.leaf("span", "only", p.Count(text.OnKinds, len(only)))
			} else if len(only) > 0 {
				s.open("span", "only", picture(p.Tiles(only))...)
				p.pictures(s, only...)
				s.close("span")
			}
			s.close("button")
		}
	})
}
