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
	useful, names := a.pictures(d.Improving.Slice()), lang.Tiles(d.Improving.Slice())
	if a.Position.AnyTile(d.Improving) {
		names = lang.Say(text.AnyTileAtAll)
		useful = []app.UI{app.Text(names)}
	}
	usefulLeft := text.UsefulLeft
	if d.Shanten == engine.Ready {
		usefulLeft = text.WinningLeft
	}
	summary := lang.Distance(d.Shanten) + " · " + lang.Count(usefulLeft, d.Left)
	class := "discard"
	if d.Shanten > a.Shanten {
		class += " worse"
	}
	return labelled(button(class, doDiscard.on(d.Tile.String()),
		el("span", "thrown", a.picture(d.Tile), app.Text(lang.Say(text.Discard))), say("span", "summary", summary), el("span", "useful", useful...),
	), lang.List([]string{lang.Say(text.DiscardTile, a.name(d.Tile)), summary, names})).Attr("data-discard", d.Tile.String())
}
