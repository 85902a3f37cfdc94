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
	rows := make([]app.UI, len(shown))
	for i, d := range shown {
		rows[i] = a.discard(d)
	}
	return el("div", "advice", el("div", "discards", rows...),
		el("div", "buttons", a.expander(text.OtherDiscards, len(a.Discards)-best), note("hint", a.Lang.Say(text.TapDiscard))))
}

func (a answer) discard(d engine.Discard) app.UI {
	lang := a.Lang
	useful := say("span", "useful", lang.Say(text.AnyTileAtAll))
	if tiles := d.Improving.Slice(); len(tiles) == 0 {
		useful = el("span", "useful")
	} else if !a.Position.AnyTile(d.Improving) {
		useful = pictured(el("span", "useful", a.pictures(tiles)...), lang.Tiles(tiles))
	}
	usefulLeft := text.UsefulLeft
	if d.Shanten == engine.Ready {
		usefulLeft = text.WinningLeft
	}
	class := "discard"
	if d.Shanten > a.Shanten {
		class += " worse"
	}
	return button(class, doDiscard.on(d.Tile.String()),
		el("span", "thrown", say("span", "", lang.Say(text.Discard)), pictured(el("span", a.class(d.Tile)), a.name(d.Tile))),
		say("span", "summary", lang.Distance(d.Shanten)+" · "+lang.Count(usefulLeft, d.Left)),
		useful,
	).Attr("data-discard", d.Tile.String())
}
