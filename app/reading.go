package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// readings shows the best reading of a win, and the others on demand.
func (a answer) readings(win *engine.Win, winning engine.TileSet, extra app.UI) app.HTMLElem {
	shown := win.Readings[:1]
	if a.expanded {
		shown = win.Readings
	}
	var parts []app.UI
	if all := notable(win.Readings...); winning == 0 && !a.expanded {
		// A complete hand names all that it makes, in whichever reading.
		own := text.Terms(shown[0])
		if others := slices.DeleteFunc(all, func(t text.Term) bool { return slices.Contains(own, t) }); len(others) > 0 {
			extra = el("div", "also", say("span", "hint", a.Lang.Say(text.AlsoMakes)), a.terms(others))
		}
	}
	for _, r := range shown {
		parts = append(parts, el("div", "reading", a.terms(text.Terms(r)), a.groups(r, winning), a.substitutions(r)))
	}
	if a.expanded && win.MoreReadings {
		parts = append(parts, note("hint", a.Lang.Count(text.MoreReadings, len(shown))))
	}
	return el("div", "readings", append(parts, el("div", "buttons", a.expander(text.OtherReadings, len(win.Readings)-1), extra))...)
}

// groups lays out a reading, and marks the first concealed copy of the winning tile.
func (p painter) groups(r engine.Reading, winning engine.TileSet) app.UI {
	return newStrip("groups", func(s *strip) {
		for _, g := range joinSingles(r.Groups) {
			kind, class := p.Lang.Group(g.Kind), "group"
			if g.Declared {
				kind, class, winning = p.Lang.Say(text.Declared, kind), "group declared", 0
			}
			names, won := make([]string, len(g.Pieces)), -1
			for i, piece := range g.Pieces {
				if names[i] = p.pieceName(piece); winning.Has(piece.Tile) {
					names[i], won, winning = p.Lang.Say(text.WinningTile, names[i]), i, 0
				}
			}
			s.open("div", class, picture(p.Lang.Say(text.MeldName, kind, p.Lang.List(names)))...)
			s.leaf("span", "kind", kind)
			s.open("div", "pieces")
			for i, piece := range g.Pieces {
				p.piece(s, piece, i == won)
			}
			s.close("div")
			s.close("div")
		}
	})
}

// piece writes a tile of a reading. A wildcard keeps its real face, with the
// face that it takes beneath it.
func (p painter) piece(s *strip, piece engine.Piece, won bool) {
	class := face(piece.Tile)
	if piece.Wild || p.Wild.Has(piece.Tile) {
		class += " wild"
	}
	if text.TakesFace(piece) {
		s.open("span", "swap", attribute{"data-as", piece.Face.String()})
	}
	if won {
		s.open("span", "winning", attribute{"data-mark", p.Lang.Say(text.WinMark)})
	}
	s.leaf("span", class, "")
	if won {
		s.close("span")
	}
	if text.TakesFace(piece) {
		s.leaf("span", face(piece.Face), "")
		s.close("span")
	}
}

// joinSingles puts neighbouring singles of one suit together, as a player would.
func joinSingles(groups []engine.Group) []engine.Group {
	var joined []engine.Group
	for _, g := range groups {
		last := len(joined) - 1
		if last >= 0 && g.Kind == engine.Single && joined[last].Kind == engine.Single &&
			g.Pieces[0].Face.Suit() == joined[last].Pieces[0].Face.Suit() {
			joined[last].Pieces = append(slices.Clip(joined[last].Pieces), g.Pieces...)
		} else {
			joined = append(joined, g)
		}
	}
	return joined
}

func (p painter) pieceName(piece engine.Piece) string {
	switch {
	case piece.Face != piece.Tile:
		return p.Lang.Say(text.StandsFor, p.Lang.Tile(piece.Tile), p.Lang.Tile(piece.Face))
	case text.TakesFace(piece):
		return p.Lang.Say(text.StandsForItself, p.Lang.Tile(piece.Tile))
	default:
		return p.Lang.Tile(piece.Tile)
	}
}

// substitutions says in words what each wildcard became.
func (p painter) substitutions(r engine.Reading) app.UI {
	var sentences []string
	times := map[string]int{}
	for _, g := range r.Groups {
		for _, piece := range g.Pieces {
			if text.TakesFace(piece) {
				sentence := p.pieceName(piece)
				if times[sentence]++; times[sentence] == 1 {
					sentences = append(sentences, sentence)
				}
			}
		}
	}
	for i, sentence := range sentences {
		if times[sentence] > 1 {
			sentences[i] += " ×" + strconv.Itoa(times[sentence])
		}
	}
	return note("swaps", p.Lang.List(sentences))
}
