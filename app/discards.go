package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// The chances arrive after the tile counts. They fill places that were kept for
// them, or are added at the end, so that nothing moves under a finger.

func (v *view) bestDiscard() []app.UI {
	r := v.report
	first := v.discards("discards best", r.Advice[:1])
	if r.Unfinished() {
		return []app.UI{first}
	}
	var all app.UI
	if !v.wide() {
		all = v.detailsButton(session.PanelDiscards, v.Say(text.AllDiscards))
	}
	return []app.UI{first, el("div", "buttons", all, v.betterDiscard())}
}

// betterDiscard offers the one with the best chance, if that is not the first.
func (v *view) betterDiscard() app.UI {
	r := v.report
	if !r.Steered() {
		return nil
	}
	t := r.Best().Tile
	return with(button("button primary better", does(session.Discard{Tile: t}),
		app.Text(v.Say(text.BetterThrow)), with(el("span", v.class(t)), picture(v.Say(r.Throwing(t), v.name(t)))...),
		app.Text(report.Percent(r.Odds(t).Chance))), attribute{"data-discard", t.String()})
}

// discards shows each with the tiles that then help. A tap plays one.
func (v *view) discards(class string, list []engine.Discard) app.UI {
	rows := make([]app.UI, len(list))
	for i, d := range list {
		rows[i] = v.discard(d, len(list) > 1)
	}
	if v.report.HasOdds() {
		class += " weighed"
	}
	return with(el("div", class, rows...), flag("aria-busy", v.report.Weighing()))
}

func (v *view) discard(d engine.Discard, listed bool) app.UI {
	r, class := v.report, "discard"
	if d.Shanten > r.Advice[0].Shanten || d.Left == 0 {
		class += " worse"
	}
	odds := r.Odds(d.Tile)
	if d.Tile == r.Best().Tile && r.Steered() {
		class += " likeliest"
	} else if r.Outdone(odds) {
		class += " outdone"
	}
	prospect := newStrip("prospect", func(s *strip) {
		s.open("span", "thrown")
		s.leaf("span", v.class(d.Tile), "", picture(v.Say(r.Throwing(d.Tile), v.name(d.Tile)))...)
		s.close("span")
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
	return with(button(class, does(session.Discard{Tile: d.Tile}), prospect, v.odds(odds, listed)), attribute{"data-discard", d.Tile.String()})
}

// odds is the last column of a discard or a call.
func (v *view) odds(odds advice.Odds, valued bool) app.UI {
	if !v.report.HasOdds() {
		return nil
	}
	return newStrip("odds", func(s *strip) {
		if figure, caption := v.report.Column(odds, valued); odds.Known {
			s.leaf("b", "", figure, attribute{"data-chance", strconv.Itoa(int(1000*odds.Chance + 0.5))})
			s.leaf("span", "", " "+caption)
		}
	})
}

func (v *view) discardsPanel() (body, buttons []app.UI) {
	r := v.report
	var sort app.UI
	if r.Misranked() {
		sort = textButton("button", does(session.Rank{}), v.Say(text.SortByChance))
	}
	body = append([]app.UI{v.discards("discards", r.Advice)}, v.chanceBasis()...)
	switch {
	case !r.HasOdds():
		return body, []app.UI{note("hint", v.Say(text.TapDiscard))}
	case v.wide():
		return body, []app.UI{el("div", "buttons", sort), v.drawsStepper()}
	}
	return append(body, sort), []app.UI{v.drawsStepper()}
}

func (v *view) chanceBasis() []app.UI {
	basis := v.report.ChanceBasis()
	switch {
	case !v.report.Outlook().Exact:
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
