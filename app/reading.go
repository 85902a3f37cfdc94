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

// groups lays out a reading. Each wildcard keeps its real face, with the face
// that it takes beneath it.
func (p painter) groups(r engine.Reading, winning engine.TileSet) app.UI {
	var groups []app.UI
	for _, g := range joinSingles(r.Groups) {
		var pieces []app.UI
		names := make([]string, len(g.Pieces))
		for i, piece := range g.Pieces {
			class := face(piece.Tile)
			if piece.Wild {
				class += " wild"
			}
			tile := el("span", class)
			names[i] = p.pieceName(piece)
			if winning.Has(piece.Tile) && !g.Declared {
				winning = 0
				tile = el("span", "winning", tile).Attr("data-mark", p.Lang.Say(text.WinMark))
				names[i] = p.Lang.Say(text.WinningTile, names[i])
			}
			if text.TakesFace(piece) {
				tile = el("span", "swap", tile, el("span", face(piece.Face))).Attr("data-as", piece.Face.String())
			}
			pieces = append(pieces, tile)
		}
		kind, class := p.Lang.Group(g.Kind), "group"
		if g.Declared {
			kind, class = p.Lang.Say(text.Declared, kind), "group declared"
		}
		groups = append(groups, pictured(el("div", class, el("div", "pieces", pieces...), say("span", "kind", kind)),
			p.Lang.Say(text.MeldName, kind, p.Lang.List(names))))
	}
	return el("div", "groups", groups...)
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
