package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func (v *view) bestDiscard() []app.UI {
	best := v.discards("discards best", v.report.Advice[:1])
	if v.wide() || v.report.Unfinished() {
		return []app.UI{best}
	}
	return []app.UI{best, el("div", "buttons", v.detailsButton(session.PanelDiscards, v.Say(text.AllDiscards)))}
}

// discards shows each with the tiles that then help. A tap plays one.
func (v *view) discards(class string, list []engine.Discard) app.UI {
	return newStrip(class, func(s *strip) {
		for _, d := range list {
			v.discard(s, d)
		}
	})
}

func (v *view) discard(s *strip, d engine.Discard) {
	r, class := v.report, "discard"
	if d.Shanten > r.Advice[0].Shanten || d.Left == 0 {
		class += " worse"
	}
	s.open("button", class, does(session.Discard{Tile: d.Tile}), attribute{"data-discard", d.Tile.String()})
	s.open("span", "thrown")
	s.leaf("span", v.class(d.Tile), "", picture(v.Say(r.Throwing(d.Tile), v.name(d.Tile)))...)
	s.close("span")
	s.leaf("span", "summary", r.Distance(d.Shanten)+" · "+r.Prospect(d))
	if tiles := d.Improving.Slice(); r.Position.AnyTile(d.Improving) {
		s.leaf("span", "useful", v.Say(text.AnyTileAtAll))
	} else if len(tiles) > 0 {
		s.open("span", "useful "+crowd(len(tiles)), picture(v.Tiles(tiles))...)
		v.pictures(s, tiles...)
		s.close("span")
	}
	s.close("button")
}
