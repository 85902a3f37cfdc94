package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// facts shows what belongs to this deal, each a button that changes it.
func (v *view) facts() app.UI {
	customs := v.game.Customs()
	class := "facts"
	if v.showsRiichi() || v.showsDeclaring() {
		class += " crowded"
	}
	return newStrip(class, func(s *strip) {
		if v.game.Flips {
			v.fact(s, text.Flipped, session.ModeFlip, v.game.Indicator, true)
		}
		if customs.Wild && (v.Wild != 0 || !v.game.Flips) {
			v.fact(s, text.Wild, session.ModeWild, v.Wild, false)
		}
		if customs.Void {
			v.voids(s)
		}
		v.scoringFacts(s)
		if laid := v.game.LaidTiles(); laid != nil {
			s.open("button", "fact flowers", shows(session.PanelSeen), named(v.Say(text.Change, v.Say(text.MeldName, v.Say(text.LaidAside), v.Tiles(laid)))))
			painter{Wild: v.Wild}.pictures(s, laid...)
			s.close("button")
		}
		if flowers := v.game.Hand.Bonus().Slice(); len(flowers) > 0 {
			s.open("button", "fact flowers", v.toggles(session.ModeFlowers), named(v.Say(text.Change, v.Tiles(flowers))))
			v.pictures(s, flowers...)
			s.close("button")
		}
	})
}

// toggles enters a mode, or leaves it if it is on.
func (v *view) toggles(mode session.Mode) attribute {
	if v.session.Mode == mode && v.session.Panel.Kind == session.NoPanel {
		mode = session.ModeHand
	}
	return does(session.Enter{Mode: mode})
}

func (v *view) fact(s *strip, label text.Phrase, mode session.Mode, kinds engine.TileSet, needed bool) {
	class, name := "fact", v.Say(label)
	if kinds != 0 {
		name = v.Say(text.Change, v.Say(text.MeldName, name, v.Tiles(kinds.Slice())))
	} else if !needed {
		class += " star"
	}
	s.open("button", class, v.toggles(mode), flag("aria-pressed", v.session.Mode == mode), named(name))
	s.leaf("span", "", v.Say(label))
	painter{Wild: v.Wild}.pictures(s, kinds.Slice()...)
	if kinds == 0 && needed {
		s.leaf("span", "blank", "?")
	}
	s.close("button")
}

func (v *view) voids(s *strip) {
	s.open("div", "fact voids", attribute{"role", "group"}, named(v.Say(text.Void)))
	s.leaf("span", "", v.Say(text.Void))
	best := v.report.BestVoid()
	for suit := engine.Characters; suit <= engine.Bamboo; suit++ {
		// The threes look least like a particular tile.
		class, action := face(suit.Tiles().Slice()[2])+" suit", session.SetVoid{Suit: suit}
		if suit == v.game.House.Void {
			class, action = class+" foreign", session.SetVoid{}
		}
		mark, title := "", ""
		if suit == best {
			mark, title = "advised", v.Say(text.Advised)
		}
		s.open("button", mark, does(action), flag("aria-pressed", suit == v.game.House.Void), named(v.Say(text.VoidIn, v.Suit(suit))), attribute{"title", title})
		s.leaf("span", class, "")
		s.close("button")
	}
	s.close("div")
}
