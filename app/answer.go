package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// answer draws one analysis: the headline first, then the details.
type answer struct {
	painter
	*engine.Analysis
	preset   engine.Preset
	openWait engine.TileSet
	expanded bool
}

func newAnswer(s *state) app.UI {
	p := newPainter(s)
	headline := el("h2", "headline").Attr("aria-live", "polite").Attr("aria-atomic", "true")
	var details []app.UI
	switch {
	case s.misfit != nil:
		headline = headline.Attr("class", "misfit").Body(app.Text(p.Lang.Error(s.misfit)))
		var forget app.UI
		if s.game.SeenTiles() != nil {
			forget = textButton("button", doOption.on("seen=none"), p.Lang.Say(text.ForgetSeen))
		}
		details = []app.UI{
			note("hint", p.Lang.Say(text.Misfit)),
			el("div", "buttons", forget, textButton("button", sheetRules.open(), p.Lang.Say(text.ChangeTheRules))),
		}
	case s.game.Hand.Len() == 0:
		headline = headline.Attr("class", "guidance").Body(app.Text(p.Lang.Say(text.Guidance)))
		details = welcome(s, p)
	default:
		a := answer{p, s.analysis, s.game.Preset, s.openWait, s.expanded}
		headline, details = a.headline(headline), a.details()
	}
	// The headline keeps its place in every case: a live region that is
	// replaced is not announced.
	return labelled(el("section", "answer",
		say("p", "problem", s.problemText()).Role("status"), headline, el("div", "details", details...),
	), p.Lang.Say(text.Answer)).Attr("tabindex", "0")
}

func (a answer) headline(h app.HTMLElem) app.HTMLElem {
	sentence := app.Text(a.Lang.Headline(a.Analysis, a.preset))
	if a.Position.Stage() == engine.Entering {
		return h.Body(sentence)
	}
	if a.Shanten <= engine.Ready && a.MissingSets == 0 {
		h = h.Attr("class", "good")
	}
	return h.Attr("data-shanten", strconv.Itoa(int(a.Shanten))).Body(sentence)
}

func (a answer) details() []app.UI {
	var main app.UI
	switch {
	case a.Position.Stage() == engine.Entering:
		return nil
	case a.Shanten == engine.Complete:
		main = a.readings(&a.Win, 0, nil)
	case a.Discards != nil:
		main = a.discards()
	case a.Shanten == engine.Ready:
		main = a.waits()
	default:
		main = a.improving()
	}
	// Why a hand is not complete or ready is news; why it has no further waits is a footnote.
	news := []app.UI{note("hint", a.Lang.Short(a.Analysis))}
	var footnotes []app.UI
	for _, o := range a.Obstacles {
		if why := note("why", a.Lang.Obstacle(a.Analysis, o)); o.Shanten < a.Shanten {
			news = append(news, why)
		} else {
			footnotes = append(footnotes, why)
		}
	}
	if dead := note("why", a.Lang.DeadWaits(a.Analysis)); a.Shanten > engine.Ready {
		news = append(news, dead)
	} else {
		footnotes = append(footnotes, dead)
	}
	footnotes = append(footnotes, note("why", a.Lang.Gone(a.Analysis)), note("hint", a.Lang.StillNeeded(a.Analysis, a.preset)))
	return []app.UI{el("div", "notes", news...), main, el("div", "notes", footnotes...)}
}

// improving shows the tiles that help a hand that is not ready. A tap draws one.
func (a answer) improving() app.UI {
	tiles := newStrip("tiles", func(s *strip) {
		for _, t := range a.Improving.Slice() {
			left, id := a.Position.Left(engine.SetOf(t)), t.String()
			a.counted(s, t, left, doDraw.on(id).attribute(), attribute{"data-draw", id},
				attribute{"aria-label", a.Lang.Count(text.DrawTile, left, a.name(t))})
		}
	})
	return el("div", "advice",
		say("p", "hint", a.Lang.Sentences(a.Lang.Count(text.UsefulTiles, a.Position.Left(a.Improving)), a.Lang.Say(text.TapUseful))),
		tiles)
}

// expander shows the rest of a list, or hides it again.
func (a answer) expander(label text.Phrase, hidden int) app.UI {
	if hidden <= 0 {
		return nil
	}
	caption := a.Lang.Count(label, hidden)
	if a.expanded {
		caption = a.Lang.Say(text.ShowFewer)
	}
	return textButton("button", doExpand.on(""), caption).Attr("aria-expanded", strconv.FormatBool(a.expanded))
}
