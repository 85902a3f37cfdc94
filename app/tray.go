package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

const fieldID = "field"

// newTray draws the felt: the hand, and the row that edits it.
func newTray(s *state) app.UI {
	p, g := newPainter(s), &s.game
	count := strconv.Itoa(g.Hand.Len())
	return labelled(el("section", "tray",
		renderHand(p, g),
		el("div", "entry",
			&field{Lang: p.Lang, Invalid: s.typing && s.problemText() != ""},
			say("span", "count", count+"/"+strconv.Itoa(g.House.Size.Max())),
			&editButtons{Lang: p.Lang, CanUndo: len(s.history) > 0, CanClear: g.Hand != engine.Hand{} || g.SeenTiles() != nil}),
	), p.Lang.Say(text.YourHand))
}

// renderHand draws the concealed tiles and, apart from them, the sets, the
// flowers and the flipped indicator.
func renderHand(p painter, g *game.Game) app.UI {
	hand, rules := &g.Hand, g.Rules()
	usable := rules.Deck.Tiles()&^rules.Void.Tiles() | rules.Wild
	var parts []app.UI
	for _, t := range hand.Concealed() {
		tile := p.removable(t).Attr("data-tile", t.String())
		if t != engine.Joker && !usable.Has(t) {
			tile = tile.Attr("class", "foreign")
		}
		parts = append(parts, tile)
	}
	for _, m := range hand.Melds() {
		parts = append(parts, renderMeld(p, m))
	}
	if hand.Flowers() != 0 {
		var flowers []app.UI
		for _, t := range hand.Flowers().Slice() {
			flowers = append(flowers, p.removable(t))
		}
		parts = append(parts, el("span", "aside flowers", flowers...))
	}
	for _, t := range g.Indicator.Slice() {
		flipped := p.Lang.Say(text.Flipped)
		parts = append(parts, labelled(button("aside flipped", doOption.on("indicator=none"), app.Text(flipped), p.picture(t)),
			p.Lang.Say(text.Remove, p.Lang.Say(text.MeldName, flipped, p.name(t)))))
	}
	class := "hand"
	if hand.Len() > engine.Seventeen.Max() {
		class += " long"
	}
	return el("div", class, parts...).Attr("data-hand", "1").Attr("data-empty", p.Lang.Say(text.YourHand))
}

func renderMeld(p painter, m engine.Meld) app.UI {
	pictures := p.pictures(m.Tiles())
	if m.Kind() == engine.ConcealedKong {
		pictures[0], pictures[3] = el("span", "tile back"), el("span", "tile back")
	}
	name := p.Lang.Say(text.MeldName, p.Lang.Meld(m.Kind()), p.Lang.Tiles(m.Tiles()))
	return labelled(button("aside", doUndeclare.on(m.String()), pictures...), p.Lang.Say(text.Remove, name)).
		Attr("data-meld", m.String())
}

// field takes a typed or pasted hand. The host sets its value: if go-app did,
// a frame drawn between two quick keystrokes would swallow the second.
type field struct {
	app.Compo
	Lang    text.Language
	Invalid bool
}

func (f *field) Render() app.UI {
	return labelled(el("input", ""), f.Lang.Say(text.TypeHand)).Attr("id", fieldID).Attr("type", "text").
		Attr("placeholder", f.Lang.Say(text.TypeShort)).Attr("aria-invalid", strconv.FormatBool(f.Invalid)).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").
		Attr("spellcheck", "false").Attr("enterkeyhint", "done")
}

type editButtons struct {
	app.Compo
	Lang              text.Language
	CanUndo, CanClear bool
}

func (b *editButtons) Render() app.UI {
	edit := func(v verb, i icon, label text.Phrase, enabled bool) app.UI {
		return button("edit", v.on(""), i.draw(), app.Text(b.Lang.Say(label))).Attr("aria-disabled", strconv.FormatBool(!enabled))
	}
	return el("div", "edits", edit(doUndo, iconUndo, text.Undo, b.CanUndo), edit(doClear, iconClear, text.Clear, b.CanClear))
}
