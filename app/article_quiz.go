package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/session/embed"
	"github.com/tingpai/tingpai/internal/text"
)

var questions = [...]*text.Phrase{
	report.Far: &text.QuizUseful, report.Ready: &text.QuizWaits, report.Discarding: &text.QuizDiscard, report.Complete: &text.QuizReading,
}

// quiz draws nothing of the answer until the reader has tried or asked.
func (a article) quiz() []app.UI {
	attempt, kind := a.session.Attempt(), a.report.Kind
	// The outcome keeps its place: a live region that is replaced is not announced.
	outcome := func(parts ...app.UI) app.UI { return el("div", "outcome", parts...).Role("status") }
	if attempt.Revealed && a.report.Busy() { // a verdict must not change once it is given
		return []app.UI{outcome(with(el("div", "", note("hint", a.Say(text.ArticleLoads))), flag("aria-busy", true)))}
	}
	if attempt.Revealed {
		return []app.UI{
			outcome(slices.Concat(a.marking(attempt.Picked), a.authorsPart(), a.solution())...),
			el("div", "buttons", textButton("button", does(session.RetryQuiz), a.Say(text.QuizAgain))),
		}
	}
	var hint, check app.UI
	if kind == report.Ready || kind == report.Far {
		hint = note("hint", a.Say(text.QuizTapAll))
	}
	if kind != report.Complete {
		check = with(textButton("button primary", does(session.CheckQuiz), a.Say(text.QuizCheck)), a.hook("check", "1"), flag("aria-disabled", attempt.Picked == 0))
	}
	reveal := with(textButton("button", does(session.RevealQuiz), a.Say(text.QuizReveal)), a.hook("reveal", "1"))
	return []app.UI{outcome(), say("h2", "riddle", a.Say(*questions[kind])), hint, a.options(attempt.Picked), el("div", "buttons", check, reveal)}
}

// authorsPart is the writer's own answer and explanation, if there are any.
func (a article) authorsPart() []app.UI {
	author := a.session.Author()
	if author == (embed.Author{}) {
		return nil
	}
	return []app.UI{newStrip("authored", func(s *strip) {
		if author.Tiles() != 0 {
			a.cluster(s, givenTiles, a.subject.Cluster(a.Say(text.AuthorsAnswer), author.Tiles().Slice()))
		}
		if author.Explanation != "" {
			s.leaf("p", "", author.Explanation, a.hook("explanation", "1"))
		}
	}), note("hint", a.Say(text.OurAnswer))}
}

func (a article) options(picked engine.TileSet) app.UI {
	var buttons []app.UI
	for _, t := range a.session.QuizOptions().Slice() {
		buttons = append(buttons, with(button("option", does(session.PickOption{Tile: t}), el("span", a.class(t))),
			a.hook("option", t.String()), named(a.name(t)), flag("aria-pressed", picked.Has(t))))
	}
	return with(el("div", "options", buttons...), repeats)
}

// marking says how the reader did, if they tried.
func (a article) marking(picked engine.TileSet) []app.UI {
	if picked == 0 {
		return nil
	}
	missed, wrong := a.session.QuizSlips()
	class, verdict := "marking passed", text.QuizRight
	if missed|wrong != 0 {
		class, verdict = "marking", text.QuizWrong
	}
	parts := []app.UI{newStrip("", func(s *strip) {
		s.leaf("b", "", a.Say(verdict))
		list := func(label text.Phrase, tiles engine.TileSet) {
			if tiles != 0 {
				a.cluster(s, givenTiles, a.subject.Cluster(a.Say(label), tiles.Slice()))
			}
		}
		if a.report.Kind != report.Discarding {
			list(text.QuizMissed, missed)
			list(text.QuizExtra, wrong)
		}
	})}
	for _, d := range a.report.Advice {
		if picked.Has(d.Tile) && d.Tile != a.report.Best().Tile {
			yours := text.QuizYours
			if wrong == 0 && a.session.Author().Answer == "" {
				yours = text.QuizAsGood
			}
			parts = append(parts, note("hint", a.Say(yours)), a.thrown(d))
		}
	}
	return []app.UI{el("div", class, parts...)}
}
