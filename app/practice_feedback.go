package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/practice"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

// feedback explains the answer, the slips first.
func (v *puzzleView) feedback() []app.UI {
	answer := report.New(v.Round.Game, v.Voice)
	if v.Drill == practice.Plan {
		return v.comparePlans(answer)
	}
	beyond := note("hint", report.BeyondShape(v.Voice, &v.Round.Game))
	if v.Drill == practice.Discard {
		return append(v.compareDiscards(answer), beyond)
	}
	return append(v.explainWaits(answer), beyond)
}

func (v *puzzleView) explainWaits(answer *report.Report) []app.UI {
	r := &v.Round
	parts := []app.UI{v.results()}
	for _, t := range r.Missed().Slice() {
		reading := answer.Wait(t).Readings[0]
		parts = append(parts, el("div", "lesson missed", say("p", "", v.Say(text.AlsoWins, v.Tile(t))),
			v.groups(reading, report.Find(reading, engine.SetOf(t))),
			note("swaps", report.Substitutions(v.Voice, reading)), note("hint", answer.Shapes(t))))
	}
	for _, t := range r.Wrong().Slice() {
		why, blocks := answer.WhyNot(t)
		var layout app.UI
		if blocks != nil {
			layout = v.blocks(blocks)
		}
		parts = append(parts, el("div", "lesson wrong", say("p", "", v.Sentences(v.Say(text.DoesNotWin, v.Tile(t)), why)), layout))
	}
	if r.Right() {
		parts = append(parts, v.splits(answer.WaysLead()))
	}
	return parts
}

// results marks every wait and every pick, with a sign and a word.
func (v *puzzleView) results() app.UI {
	r := &v.Round
	return newStrip("results", func(s *strip) {
		for _, t := range (r.Answer | r.Given | r.Picks).Slice() {
			class, mark := "right", text.MarkFound
			if r.Wrong().Has(t) {
				class, mark = "wrong", text.MarkWrong
			} else if r.Missed().Has(t) && r.Picks != 0 {
				class, mark = "missed", text.MarkMissed
			}
			s.open("span", "result "+class, append(picture(v.Say(text.MeldName, v.name(t), v.Say(mark))), attribute{"data-result", t.String()})...)
			v.pictures(s, t)
			s.leaf("span", "", v.Say(mark))
			s.close("span")
		}
	})
}

// splits shows the ways in which the puzzle's ready hand waits.
func (v *puzzleView) splits(lead string) app.UI {
	parts := []app.UI{note("", lead)}
	for _, w := range v.Round.Ways() {
		parts = append(parts, v.blocks(w.Blocks))
	}
	if len(parts) == 1 {
		return nil
	}
	return el("div", "lesson splits", parts...)
}

// compareDiscards sets the player's choice beside the best.
func (v *puzzleView) compareDiscards(answer *report.Report) []app.UI {
	r := &v.Round
	best, shortfall := r.Discards[0], ""
	rows := newStrip("discards", func(s *strip) {
		for _, d := range r.Discards {
			if r.Picks.Has(d.Tile) {
				shortfall = report.Shortfall(v.Voice, d, best)
				v.outcome(s, answer, text.YourDiscard, d)
			}
		}
		label := text.BestDiscard
		if r.Right() {
			label = text.JustAsGood
		}
		for _, d := range r.Discards {
			if r.Missed().Has(d.Tile) {
				v.outcome(s, answer, label, d)
			}
		}
	})
	return []app.UI{note("", shortfall), rows, v.splits(v.Say(text.AfterTheBest, v.Tile(best.Tile)))}
}

// outcome writes a discard with the tiles that then help.
func (v *puzzleView) outcome(s *strip, answer *report.Report, label text.Phrase, d engine.Discard) {
	class := "discard wrong"
	if v.Round.Answer.Has(d.Tile) {
		class = "discard right"
	}
	s.open("div", class, attribute{"data-result", d.Tile.String()})
	s.open("span", "thrown")
	s.leaf("span", v.class(d.Tile), "", picture(v.name(d.Tile))...)
	s.close("span")
	s.open("span", "summary")
	s.leaf("b", "", v.Say(label))
	s.leaf("span", "", answer.Distance(d.Shanten)+" · "+answer.Prospect(d))
	s.close("span")
	if tiles := d.Improving.Slice(); len(tiles) > 0 {
		s.open("span", "useful", picture(v.Tiles(tiles))...)
		v.pictures(s, tiles...)
		s.close("span")
	}
	s.close("div")
}
