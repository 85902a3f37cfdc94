package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// tray draws the felt: the hand, and under it this deal's facts or the notation field.
func (v *view) tray() app.UI {
	var complaint string
	if v.session.Typing() {
		complaint = v.session.Problem.Message
	}
	edits := &editButtons{Voice: v.Voice, CanUndo: v.session.CanUndo()}
	return labelled(el("section", "tray",
		v.hand(), v.river(), el("div", "deal", v.facts(), edits), &field{Voice: v.Voice, Complaint: complaint},
	), v.Say(text.YourHand))
}

// hand draws the concealed tiles and, apart from them, the declared sets.
func (v *view) hand() app.UI {
	hand, class := &v.game.Hand, "hand"
	if v.game.House.Size == engine.Seventeen {
		class += " long seventeen"
	} else if hand.Len() > engine.Fourteen.Max() {
		class += " long"
	}
	var best engine.TileSet
	drawn := v.game.Drawn
	if v.report.Unfinished() {
		drawn = 0
	} else if v.report.Kind == report.Discarding && !v.report.Weighing() {
		best = engine.SetOf(v.report.Best().Tile)
	}
	return newStrip(class, func(s *strip) {
		tiles, discards := hand.Concealed(), v.game.MustDiscard()
		red, redInSets := v.redFives()
		for i, t := range tiles {
			last := i+1 == len(tiles) || tiles[i+1] != t
			kept := v.keeps(t, i-slices.Index(tiles, t))
			v.held(s, t, heldAs{red: red.take(t), kept: kept, drawn: last && drawn.Has(t), best: last && best.Has(t), discards: discards})
		}
		for _, m := range hand.Melds() {
			v.meld(s, m, &redInSets)
		}
	}, attribute{"data-hand", "1"}, attribute{"data-empty", v.Say(text.YourHand)})
}

// heldAs is how a concealed tile is marked, and whether a tap discards it.
type heldAs struct{ red, kept, drawn, best, discards bool }

func (v *view) held(s *strip, t engine.Tile, as heldAs) {
	var tap session.Action = session.TapHeld{Tile: t}
	class, name, mark := v.class(t), v.name(t), ""
	if house := &v.game.House; t != engine.Joker && !(house.Deck.Tiles()&^house.Void.Tiles() | v.Wild).Has(t) {
		class += " foreign"
	}
	if as.red {
		class, name, tap = class+" red", v.Say(text.RedName, name), session.TapRed{Tile: t}
	}
	var hint string
	if as.kept {
		class, hint = class+" keep", v.Say(text.KeptForPlan)
	}
	if as.drawn {
		class, name, mark = class+" drawn", v.Say(text.DrawnName, name), v.Say(text.DrawnMark)
	}
	if as.best {
		class, name, mark = class+" best", v.Say(text.BestName, name), v.Say(text.BestMark)
	}
	if v.safe.Has(t) {
		class, name = class+" safe", v.Say(text.SafeName, name)
	}
	verb := text.Remove
	if as.discards {
		verb = v.report.Throwing(t)
	}
	s.leaf("button", class, "", does(tap), attribute{"data-tile", t.String()},
		attribute{"data-mark", mark}, attribute{"title", hint}, named(v.Say(verb, name)))
}

func (v *view) meld(s *strip, m engine.Meld, red *redFives) {
	tiles := m.Tiles()
	s.open("button", "meld", does(session.Undeclare{Meld: m}), attribute{"data-meld", m.String()},
		named(v.Say(text.Remove, v.Say(text.MeldName, v.Meld(v.game.House.KindOf(m)), v.Tiles(tiles)))))
	for i, t := range tiles {
		class := v.class(t)
		if m.Kind() == engine.ConcealedKong && (i == 0 || i == len(tiles)-1) {
			class = "tile back"
		} else if red.take(t) {
			class += " red"
		}
		s.leaf("span", class, "")
	}
	s.close("button")
}

// redFives counts those that have yet to be drawn as red.
type redFives [3]uint8

func (v *view) redFives() (concealed, declared redFives) {
	if !v.game.Uses(score.FactRed) {
		return concealed, declared
	}
	return v.game.RedFives()
}

func (r *redFives) take(t engine.Tile) bool {
	for suit := range r {
		if t == game.Five(suit) && r[suit] > 0 {
			r[suit]--
			return true
		}
	}
	return false
}

type editButtons struct {
	app.Compo
	Voice   text.Voice
	CanUndo bool
}

func (b *editButtons) Render() app.UI {
	edit := func(a session.Action, i icon, label text.Phrase) app.HTMLElem {
		return button("edit", does(a), i.draw(), say("span", "", b.Voice.Say(label)))
	}
	return el("div", "edits",
		with(edit(session.Undo{}, iconUndo, text.Undo), repeats, flag("aria-disabled", !b.CanUndo)),
		edit(session.NextDeal{}, iconNext, text.NextDeal))
}
