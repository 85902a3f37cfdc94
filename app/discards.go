package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// mostBestDiscards is as many rows as a small phone shows without scrolling.
const mostBestDiscards = 2

// discards shows the best discards, and the rest on demand. A tap plays one.
func (a answer) discards() app.UI {
	best := 1
	for best < min(len(a.Discards), mostBestDiscards) && a.Discards[best].Shanten == a.Shanten {
		best++
	}
	shown := a.Discards[:best]
	if a.expanded {
		shown = a.Discards
	}
	rows := newStrip("discards", func(s *strip) {
		for _, d := range shown {
			a.discard(s, d)
		}
	})
	return el("div", "advice", rows,
		el("div", "buttons", a.expander(text.OtherDiscards, len(a.Discards)-best), note("hint", a.Lang.Say(text.TapDiscard))))
}

func (a answer) discard(s *strip, d engine.Discard) {
	lang, class, usefulLeft := a.Lang, "discard", text.UsefulLeft
	if d.Shanten > a.Shanten {
		class += " worse"
	}
	if d.Shanten == engine.Ready {
		usefulLeft = text.WinningLeft
	}
	s.open("button", class, doDiscard.on(d.Tile.String()).attribute(), attribute{"data-discard", d.Tile.String()})
	s.open("span", "thrown")
	s.leaf("span", "", lang.Say(text.Discard))
	s.leaf("span", a.class(d.Tile), "", picture(a.name(d.Tile))...)
	s.close("span")
	s.leaf("span", "summary", lang.Distance(d.Shanten)+" · "+lang.Count(usefulLeft, d.Left))
	if tiles := d.Improving.Slice(); a.Position.AnyTile(d.Improving) {
		s.leaf("span", "useful", lang.Say(text.AnyTileAtAll))
	} else if len(tiles) > 0 {
		s.open("span", "useful", picture(lang.Tiles(tiles))...)
		for _, t := range tiles {
			s.leaf("span", a.class(t), "")
		}
		s.close("span")
	}
	s.close("button")
}
