package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func (v *puzzleView) planChoices() app.UI {
	r, words := &v.Round, report.New(v.Round.Game, v.Voice)
	var buttons []app.UI
	for place := range uint8(len(r.Plans)) {
		option := choice(session.GuessPlan{Place: place}, words.PlanTitle(&r.Plans[place]), r.PlanPicks.Has(place))
		buttons = append(buttons, with(option, attribute{"data-guess-plan", strconv.Itoa(int(place))}))
	}
	return el("div", "plan-choices", buttons...)
}

// comparePlans sets the player's choice beside the best.
func (v *puzzleView) comparePlans(answer *report.Report) []app.UI {
	r := &v.Round
	lessons := []app.UI{v.planLesson(answer, r.BestPlan, "right", text.BestPlan)}
	for _, place := range r.PlanPicks.Without(r.BestPlan).Slice() {
		lessons = append(lessons, v.planLesson(answer, place, "wrong", text.YourDiscard))
	}
	return append(lessons, note("hint", v.Say(text.PlansLegend)))
}

func (v *puzzleView) planLesson(answer *report.Report, place uint8, class string, label text.Phrase) app.UI {
	p := &v.Round.Plans[place]
	return newStrip("lesson of-plan "+class, func(s *strip) {
		s.open("span", "summary")
		s.leaf("b", "", v.Say(label))
		s.leaf("strong", "", answer.PlanTitle(p))
		s.close("span")
		s.leaf("span", "hint", dotted(append([]string{report.Roughly(p.Prospect), answer.PlanDistance(p)}, answer.PlanTerms(p)...)...))
		s.leaf("span", "hint", v.Say(text.TilesToKeep))
		s.open("span", "kept", picture(v.Say(text.MeldName, v.Say(text.TilesToKeep), v.Tiles(p.Keep.Tiles())))...)
		v.pictures(s, p.Keep.Tiles()...)
		s.close("span")
		s.leaf("span", "hint", v.Say(text.FinishedHand))
		(&view{painter: v.painter, report: answer}).finishedHand(s, p)
	})
}
