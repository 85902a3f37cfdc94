package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// bestDiscard is the card of the tile that the headline names. Its place stays empty until that is known.
func (v *view) bestDiscard() []app.UI {
	r := v.report
	first := awaited("card")
	if !r.Weighing() {
		first = v.discards("discards best", r.Ranked()[:1], false)
	}
	if r.Unfinished() {
		return []app.UI{first}
	}
	var all app.UI
	if !v.wide() {
		all = v.detailsButton(session.PanelDiscards, v.Say(text.AllDiscards))
	}
	return []app.UI{first, el("div", "buttons", all)}
}

// discards shows each with the tiles that then help. A tap plays one.
func (v *view) discards(class string, list []engine.Discard, listed bool) app.UI {
	rows := make([]app.UI, len(list))
	for i, d := range list {
		rows[i] = v.discard(d, listed)
	}
	if v.report.HasOdds() || v.report.Outlook().Coached {
		class += " weighed"
	}
	return el("div", class, rows...)
}

func (v *view) discard(d engine.Discard, listed bool) app.UI {
	r, class, reason := v.report, "discard", ""
	switch best := r.Best(); {
	case !listed:
		reason = r.DiscardReason()
	case d.Tile == best.Tile:
		class += " likeliest"
	case d.Shanten > best.Shanten || d.Left == 0:
		class += " worse"
	case r.Outdone(d.Tile):
		class += " outdone"
	}
	prospect := newStrip("prospect", func(s *strip) {
		s.open("span", "thrown")
		s.leaf("span", v.class(d.Tile), "", picture(v.Say(r.Throwing(d.Tile), v.name(d.Tile)))...)
		s.close("span")
		if reason != "" {
			s.leaf("span", "reason", reason)
			s.leaf("span", "summary", v.Say(text.TapOnceThrown))
			return
		}
		s.leaf("span", "summary", r.Distance(d.Shanten)+" · "+r.Prospect(d))
		tiles, useful := d.Improving.Slice(), r.Useful(d)
		if r.Position.AnyTile(useful) {
			s.leaf("span", "useful", v.Say(text.AnyTileAtAll))
		} else if len(tiles) > 0 {
			s.open("span", "useful "+crowd(len(tiles)), picture(v.Tiles(tiles))...)
			for _, t := range tiles {
				if useful.Has(t) {
					s.leaf("span", v.class(t), "")
				} else {
					s.leaf("span", v.class(t)+" lost", "")
				}
			}
			s.close("span")
		}
	})
	figure, caption := r.DiscardColumn(d.Tile, listed)
	return with(button(class, does(session.Discard{Tile: d.Tile}), prospect, oddsColumn(r.Odds(d.Tile), figure, caption)), attribute{"data-discard", d.Tile.String()})
}

// oddsColumn is the last column of a discard or a call.
func oddsColumn(odds advice.Odds, figure, caption string) app.UI {
	if caption == "" {
		return nil
	}
	return newStrip("odds", func(s *strip) {
		s.leaf("b", "", figure, attribute{"data-chance", strconv.Itoa(int(1000*odds.Chance + 0.5))})
		s.leaf("span", "", " "+caption)
	})
}

func (v *view) discardsPanel() (body, buttons []app.UI) {
	r := v.report
	list := awaited("")
	if !r.Weighing() {
		list = v.discards("discards", r.Ranked(), true)
	}
	return append([]app.UI{list}, v.chanceBasis()...), []app.UI{v.drawsStepper()}
}

func (v *view) chanceBasis() []app.UI {
	basis, outlook := v.report.ColumnBasis(), v.report.Outlook()
	switch {
	case !outlook.Exact && !outlook.Coached:
		return []app.UI{note("hint", basis)}
	case v.game.Draws.Set:
		return []app.UI{note("hint", basis), el("div", "buttons", textButton("button", does(session.SetDraws{}), v.Say(text.EstimateThem)))}
	}
	return []app.UI{note("hint", v.Sentences(basis, v.Say(text.DrawsGuessed)))}
}

func (v *view) drawsStepper() app.UI {
	step := func(sign string, by int, name text.Phrase) app.UI {
		return with(textButton("choice", does(session.SetDraws{By: by}), sign), named(v.Say(name)), repeats)
	}
	return el("div", "draws", step("−", -1, text.FewerDraws),
		say("span", "", v.Count(text.DrawsLeft, v.game.DrawsLeft())).Attr("aria-live", "polite"), step("+", 1, text.MoreDraws))
}
