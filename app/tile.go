package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// painter draws and names tiles. A tile is one element, since rendering costs
// far more than the engine does.
type painter struct {
	Lang text.Language
	Wild engine.TileSet
}

func newPainter(s *state) painter { return painter{s.language(), s.game.Rules().Wild} }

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
	return face(t)
}

func (p painter) name(t engine.Tile) string {
	if p.Wild.Has(t) {
		return p.Lang.Say(text.WildName, p.Lang.Tile(t))
	}
	return p.Lang.Tile(t)
}

// picture is a tile inside something that has a name of its own.
func (p painter) picture(t engine.Tile) app.UI { return el("span", p.class(t)) }

func (p painter) pictures(tiles []engine.Tile) []app.UI {
	pictures := make([]app.UI, len(tiles))
	for i, t := range tiles {
		pictures[i] = p.picture(t)
	}
	return pictures
}

// removable is a tile that a tap takes out of the hand.
func (p painter) removable(t engine.Tile) app.HTMLElem {
	return labelled(button(p.class(t), doRemove.on(t.String())), p.Lang.Say(text.Remove, p.name(t)))
}

// counted writes a button: a tile with the number of its copies left beneath it.
func (p painter) counted(s *strip, t engine.Tile, left int, attributes ...attribute) {
	class := "counted"
	if left == 0 {
		class += " gone"
	}
	s.open("button", class, attributes...)
	s.leaf("span", p.class(t), "")
	s.leaf("span", "left", p.Lang.Count(text.Left, left))
	s.close("button")
}

// terms are the names of what a hand makes, each a button that explains it.
func (p painter) terms(terms []text.Term) app.UI {
	return newStrip("chips", func(s *strip) {
		for _, term := range terms {
			class := "chip"
			if term.Notability() > 1 {
				class += " special"
			}
			s.leaf("button", class, p.Lang.Term(term), doExplain.on(number(term)).attribute())
		}
	})
}
