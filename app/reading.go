package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

// readings lists those of a win.
func (p painter) readings(win *engine.Win, winning engine.TileSet) []app.UI {
	var parts []app.UI
	for _, r := range win.Readings {
		parts = append(parts, p.reading(r, nil, report.Find(r, winning)))
	}
	if win.MoreReadings {
		parts = append(parts, note("hint", p.Count(text.MoreReadings, len(win.Readings))))
	}
	return parts
}

// reading lays one out with its names, and adds those that only the others make.
func (p painter) reading(r engine.Reading, others []engine.Reading, winning report.Place) app.UI {
	names := report.Names(r)
	var also app.UI
	if more := report.Besides(names, others); len(more) > 0 {
		also = el("div", "also", say("span", "hint", p.Say(text.AlsoMakes)), p.chips(more))
	}
	return el("div", "reading", p.groups(r, winning), el("div", "also", p.chips(names), note("swaps", report.Substitutions(p.Voice, r))), also)
}

// calls names the declared sets of a reading, which does not tell one kong from another.
var calls = [...]engine.MeldKind{engine.Run: engine.CalledRun, engine.Triplet: engine.CalledTriplet, engine.Mixed: engine.SpecialKong}

// groups lays out a reading, and marks the winning tile.
func (p painter) groups(r engine.Reading, winning report.Place) app.UI {
	before := winning.Piece // the pieces that come before it
	for _, g := range r.Groups[:max(0, winning.Group)] {
		before += len(g.Pieces)
	}
	return newStrip("groups", func(s *strip) {
		for _, g := range joinSingles(r.Groups) {
			kind, class := p.Group(g.Kind), "group"
			if g.Declared {
				class = "group declared"
				if g.Kind != engine.Kong {
					kind = p.Meld(calls[g.Kind])
				}
			}
			names, won := make([]string, len(g.Pieces)), before
			before -= len(g.Pieces)
			for i, piece := range g.Pieces {
				if names[i] = report.PieceName(p.Voice, piece); i == won {
					names[i] = p.Say(text.WinningTile, names[i])
				}
			}
			s.open("div", class, picture(p.Say(text.MeldName, kind, p.List(names)))...)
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
	if report.TakesFace(piece) {
		s.open("span", "swap", attribute{"data-as", piece.Face.String()})
	}
	if won {
		s.open("span", "winning", attribute{"data-mark", p.Say(text.WinMark)})
	}
	s.leaf("span", class, "")
	if won {
		s.close("span")
	}
	if report.TakesFace(piece) {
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
