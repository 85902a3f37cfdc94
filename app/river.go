package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// river shows the player's own discards, so that no tap makes one unseen. The
// one just made comes last, beside the button that takes it for a slip.
func (v *view) river() app.UI {
	earlier := v.game.Discarded.Tiles()
	throw, thrown := v.session.LastThrow()
	class := "river"
	if thrown {
		class += " fresh"
	}
	return newStrip(class, func(s *strip) {
		if len(earlier) == 0 && !thrown {
			return
		}
		title := v.Say(text.MyDiscards)
		s.open("button", "own-tiles", shows(session.PanelSeen), named(v.Say(text.Change, v.Say(text.MeldName, title, v.Tiles(earlier)))))
		s.leaf("span", "", title)
		if at := slices.Index(earlier, throw.Tile); thrown && at >= 0 {
			earlier = slices.Delete(earlier, at, at+1)
		}
		v.pictures(s, earlier...)
		if thrown {
			latest := v.class(throw.Tile) + " latest"
			if throw.Red {
				latest += " red"
			}
			s.leaf("span", latest, "")
		}
		s.close("button")
		if thrown {
			s.leaf("button", "fact", v.Say(text.JustRemove), does(session.JustRemove{}))
		}
	})
}
