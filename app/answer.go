package app

import (
	"errors"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// answer draws the headline and the tiles that it is about.
func (v *view) answer() app.UI {
	r, class := v.report, "answer"
	var words report.Headline
	var body []app.UI
	var hook []attribute
	switch {
	case v.session.Problem.NoHand:
		words.Words, class = v.Say(text.Unchanged), class+" quiet"
	case r.Kind == report.Misfit:
		words, body, class = r.Headline(), v.misfit(), class+" misfit"
	case v.game.Hand.Len() == 0:
		words, body = report.Headline{Words: v.Say(text.Guidance), Figure: v.Say(text.GuidanceWhy)}, v.welcome()
	default:
		words, body = r.Headline(), v.answerBody()
		if r.Answered() {
			hook = append(hook, attribute{"data-shanten", strconv.Itoa(int(r.Shanten))})
		}
		class += tone(r)
		if r.Planning() {
			class += " planned"
		}
	}
	// The headline keeps its place in every case: a live region that is
	// replaced is not announced.
	headline := with(el("h2", "headline", say("span", "", words.Words+" "), say("span", "figure", words.Figure), v.hedge()),
		append(hook, attribute{"aria-live", "polite"}, attribute{"aria-atomic", "true"})...)
	return labelled(el("section", class, headline, el("div", "body", body...)), v.Say(text.Answer)).Attr("tabindex", "0")
}

func tone(r *report.Report) string {
	switch {
	case r.Unfinished():
		return " quiet"
	case r.CannotWin():
		return " refused"
	case r.Kind == report.Ready, r.Kind == report.Complete:
		return " good"
	}
	return ""
}

func (v *view) misfit() []app.UI {
	var forget app.UI
	if bad, ok := errors.AsType[*score.FactError](v.report.Err); ok {
		forget = textButton("button", does(session.Reconcile{}), v.Say(text.DropFact, v.Option(game.Key(bad.Fact))))
	} else if v.game.Noticed() {
		forget = textButton("button", does(session.ForgetSeen{}), v.Say(text.ForgetSeen))
	}
	return []app.UI{
		note("hint", v.Say(text.Misfit)),
		el("div", "buttons", forget, textButton("button", opens(session.SheetRules), v.Say(text.ChangeTheRules))),
	}
}

func (v *view) answerBody() []app.UI {
	r := v.report
	var body, footnotes []app.UI
	if r.Unfinished() {
		body = append(body, v.progress(), note("provisional", r.Provisional()))
	}
	for _, n := range r.Notes() {
		switch n.Weight {
		case report.News:
			body = append(body, note("why", n.Text))
		case report.Caution:
			footnotes = append(footnotes, note("why", n.Text))
		case report.Aside:
			footnotes = append(footnotes, note("hint", n.Text))
		}
	}
	if r.Kind != report.Discarding {
		body = append(body, v.layingOffer())
	}
	switch r.Kind {
	case report.Far:
		body = append(body, v.planLine(), v.claims(), v.usefulTiles())
	case report.Ready:
		body = append(append(body, v.waits()...), v.planLine(), v.claims())
	case report.Discarding:
		body = append(append(body, v.planLine()), v.bestDiscard()...)
	case report.Complete:
		body = append(body, v.won()...)
	case report.Misfit, report.Entering:
	}
	if r.Kind == report.Far || r.Kind == report.Ready {
		footnotes = append(footnotes, v.questions())
	}
	return append(body, footnotes...)
}

// layingOffer has a button for each held tile that must be laid aside.
func (v *view) layingOffer() app.UI {
	tiles := v.report.ToLay().Slice()
	if len(tiles) == 0 {
		return nil
	}
	return newStrip("buttons laying", func(s *strip) {
		for _, t := range tiles {
			s.open("button", "button", does(session.Lay{Tile: t}), named(v.Say(text.LayTile, v.Tile(t))))
			s.leaf("span", "", v.Say(text.LayAside))
			v.pictures(s, t)
			s.close("button")
		}
	})
}

func (v *view) progress() app.UI {
	return with(el("progress", ""), attribute{"aria-hidden", "true"},
		attribute{"max", strconv.Itoa(v.game.Holding())}, attribute{"value", strconv.Itoa(v.game.Hand.Len())})
}

// usefulTiles gives way to a plan, and is then in the details. Scripts find its hooks here until those are open.
func (v *view) usefulTiles() app.UI {
	switch {
	case !v.report.Planning():
		return v.improving()
	case v.panel.Kind == session.PanelWhy:
		return nil
	}
	return el("div", "", v.improving()).Attr("hidden", true)
}

// improving shows the tiles that help a hand that is not ready. A tap draws one.
func (v *view) improving() app.UI {
	draws := v.report.Draws(v.report.Improving)
	return newStrip("tiles helping "+crowd(len(draws)), func(s *strip) {
		for _, d := range draws {
			action := session.Action(session.Draw{Tile: d.Tile})
			if v.report.Unfinished() {
				action = session.Press{Tile: d.Tile} // the hand is still being entered
			}
			v.counted(s, "counted", d, nil, does(action), attribute{"data-draw", d.Tile.String()}, named(v.Count(text.DrawTile, d.Left, v.name(d.Tile))))
		}
	})
}

// won shows the best reading of a complete hand, and names all that it makes in any.
func (v *view) won() []app.UI {
	r := v.report
	if r.Score != nil && (r.Valued() || !r.Score.Wins()) {
		return v.scoredWin()
	}
	best, winning := r.Win.Readings[0], report.Nowhere
	var buttons []app.UI
	var who app.UI
	if r.Score != nil {
		who = v.whoWon()
		best, winning = r.Score.Reading()
		buttons = append(buttons, v.recordButton(), v.detailsButton(session.PanelScore, v.Say(text.ScoreLabel)))
	}
	if more := len(r.Win.Readings) - 1; more > 0 {
		buttons = append(buttons, v.detailsButton(session.PanelReadings, v.Count(text.OtherReadings, more)))
	}
	return []app.UI{who, v.reading(best, r.Win.Readings, winning), el("div", "buttons", buttons...)}
}
