package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// scoredWin is the answer for a complete hand that has a score.
func (v *view) scoredWin() []app.UI {
	s := v.report.Score
	return []app.UI{v.whoWon(), v.wayOfWinning(), v.recordButton(), el("div", "reading", v.bestReading(s), v.items(s), v.gain(s), note("pays", v.hedged(s.WhoPays(v.Voice))), v.fu(s))}
}

// wayOfWinning changes how the hand was won, and opens the rest of the facts.
func (v *view) wayOfWinning() app.UI {
	drawn, tile := v.game.SelfDraw, v.game.ScoringFacts().Win
	wonOn := button("choice won-on", shows(session.PanelFacts), el("span", v.class(tile)), iconDown.draw())
	return el("div", "choices way",
		choice(turnOn(score.FactSelfDraw, false), v.Say(text.OnDiscard), !drawn),
		choice(turnOn(score.FactSelfDraw, true), v.Say(text.SelfDraw), drawn),
		with(wonOn, named(v.Say(text.Change, v.Say(text.WinningTile, v.name(tile)))), flag("aria-expanded", v.panel.Kind == session.PanelFacts)))
}

func (p painter) bestReading(s *report.Scored) app.UI {
	reading, winning := s.Reading()
	return el("div", "reading", p.groups(reading, winning), note("swaps", report.Substitutions(p.Voice, reading)))
}

// items are buttons that explain them.
func (v *view) items(scored *report.Scored) app.UI {
	if len(scored.Items) == 0 {
		return nil
	}
	return newStrip("chips items", func(s *strip) {
		for _, item := range scored.Items {
			name, value := v.report.Earned(item)
			s.open("button", "chip", does(session.ExplainItem{Item: item.ID}), attribute{"data-item", string(item.ID)})
			s.leaf("span", "", name)
			s.leaf("b", "", value)
			s.close("button")
		}
	})
}

// worth shows a wait's two scores, one that wins first.
func (v *view) worth(w report.Worth) []app.UI {
	first, second := w.Discard, w.SelfDraw
	if !first.Wins() && (second.Wins() || first.Why == score.SelfDrawOnly) {
		first, second = second, first
	}
	var other app.UI
	if second.Split != first.Split || second.WinPart != first.WinPart {
		other = v.bestReading(second)
	}
	if !v.report.Valued() && first.Wins() {
		// The hand comes first, as where nothing is scored.
		reading, winning := first.Reading()
		return []app.UI{v.reading(reading, nil, winning), v.scoreCard(first, nil), v.scoreCard(second, other)}
	}
	return []app.UI{v.scoreCard(first, v.bestReading(first)), v.scoreCard(second, other)}
}

func (v *view) scoreCard(s *report.Scored, reading app.UI) app.UI {
	way, class := text.OnDiscard, "verdict"
	if s.Facts.SelfDraw {
		way = text.SelfDraw
	}
	if !s.Wins() {
		class += " lost"
	}
	return el("div", "reading card", say("h3", class, v.Say(text.MeldName, v.Say(way), s.Full(v.Voice))),
		reading, v.items(s), v.gain(s), note("pays", v.Sentences(v.hedged(s.WhoPays(v.Voice)), v.Because(s.Why))), v.fu(s))
}

func (v *view) gain(s *report.Scored) app.UI { return note("swaps gain", v.report.Gain(s)) }

// basis says what the scores assume.
func (v *view) basis() app.UI {
	if !v.game.Customs().Suggested {
		return nil
	}
	return note("hint", v.Say(text.OurSuggestion))
}

// fu shows where a riichi hand's fu come from.
func (v *view) fu(scored *report.Scored) app.UI {
	items, total := scored.FuAccount(v.Voice)
	if items == nil {
		return nil
	}
	return newStrip("terms fu", func(s *strip) {
		s.leaf("b", "", total)
		for _, item := range items {
			v.term(s, v.Say(text.FuNames[item.ID]), item.Tile.Slice(), strconv.Itoa(item.Value))
		}
	})
}

// term writes a name with the tiles that it is about, and any value.
func (p painter) term(s *strip, name string, tiles []engine.Tile, value string) {
	s.open("span", "term")
	s.leaf("span", "", name+" ")
	for _, t := range tiles {
		s.leaf("span", face(t), "", picture(p.Tile(t))...)
	}
	if value != "" {
		s.leaf("b", "", value)
	}
	s.close("span")
}
