package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// questions are what a player may ask of a hand that waits for its next tile.
func (v *view) questions() app.UI {
	if v.report.Unfinished() || v.report.Planning() && v.report.Weighing() { // the strip above may yet take two rows
		return nil
	}
	ask := func(kind session.PanelKind, question text.Phrase) app.UI {
		return with(textButton("ask", shows(kind), v.Say(question)), flag("aria-expanded", v.panel.Kind == kind))
	}
	var call app.UI
	switch g := v.game; {
	case g.Locked():
	case g.Customs().Chows:
		call = ask(session.PanelCalls, text.ShouldICall)
	default:
		call = ask(session.PanelCalls, text.ShouldIPung)
	}
	why := text.WhyThese
	if v.report.Kind == report.Far && v.report.Planning() {
		why = text.ShowUseful
	}
	return el("div", "asks", ask(session.PanelWhy, why), call)
}

// claims says which of the other players' discards to call. A tap lays the set down, and the page then names the discard.
func (v *view) claims() app.UI {
	r := v.report
	if !r.WatchesDiscards() {
		return nil
	} else if r.Weighing() {
		return awaited("claims")
	}
	calls := r.WorthCalling()
	return newStrip("claims", func(s *strip) {
		for _, kind := range [...]engine.MeldKind{engine.CalledTriplet, engine.CalledKong, engine.CalledRun} {
			verb, labelled := v.Meld(kind), false
			for _, c := range calls {
				if c.Meld.Kind() != kind {
					continue
				}
				if !labelled {
					s.leaf("b", "", verb)
				}
				labelled = true
				s.open("button", "", does(session.TakeCall{Tile: c.Tile, Meld: c.Meld}), attribute{"data-claim", c.Tile.String()},
					attribute{"data-set", c.Meld.String()}, named(v.Say(text.CallOn, verb, v.name(c.Tile))))
				v.pictures(s, c.Tile)
				s.close("button")
			}
		}
		if calls == nil {
			s.leaf("span", "none", v.Say(text.LetAllPass))
		} else if lost := r.GivesUp(calls...); lost != "" {
			s.leaf("p", "hint", lost)
		}
	}, attribute{"role", "group"}, named(v.Say(text.ThrownByOther)))
}

var verdictHeadings = [...]struct {
	verdict advice.Verdict
	heading text.Phrase
	class   string
}{
	{advice.Worthwhile, text.WorthCalls, "discard"},
	{advice.Unchecked, text.UnsureCalls, "discard"},
	{advice.CostsTheWin, text.LosingCalls, "discard losing"},
	{advice.NoGain, text.IdleCalls, "discard worse"},
}

// callsPanel lists the other players' discards that the hand could take. A tap plays one.
func (v *view) callsPanel() (body, buttons []app.UI) {
	r := v.report
	outlook := r.Outlook()
	body = v.winningCalls()
	promising := slices.ContainsFunc(outlook.Calls, func(c advice.Call) bool { return c.Verdict == advice.Unchecked })
	for _, group := range verdictHeadings {
		var rows []app.UI
		for _, c := range outlook.Calls {
			if c.Verdict == group.verdict {
				rows = append(rows, v.call(group.class, c))
			}
		}
		if rows != nil {
			body = append(body, say("h3", "", v.Say(group.heading)), el("div", "discards weighed", rows...))
		} else if group.verdict == advice.Worthwhile && !r.Weighing() && !promising {
			body = append(body, note("lead", v.Say(text.NoneWorth)))
		}
	}
	if outlook.Coached {
		body = append([]app.UI{note("lead", r.PassingFigure()), note("hint", r.GivesUp(outlook.Calls...))}, body...)
	} else if outlook.Exact {
		body = append([]app.UI{note("lead", r.PassingFigure()), note("why", r.Detour())}, body...)
	}
	return append(body, v.chanceBasis()...), []app.UI{v.drawsStepper()}
}

// winningCalls shows, once each, the tiles that could be called but win as they are. A tap wins on one.
func (v *view) winningCalls() []app.UI {
	var tiles engine.TileSet
	for _, c := range v.report.Outlook().Calls {
		if c.Verdict == advice.Wins {
			tiles = tiles.With(c.Tile)
		}
	}
	if tiles == 0 {
		return nil
	}
	return []app.UI{say("h3", "", v.Say(text.WinningCalls)), newStrip("tiles "+crowd(tiles.Len()), func(s *strip) {
		for _, d := range v.report.Draws(tiles) {
			v.counted(s, "counted", d, nil, does(session.Win{Tile: d.Tile}), attribute{"data-win", d.Tile.String()},
				named(v.List([]string{v.name(d.Tile), v.Count(text.Left, d.Left)})))
		}
	})}
}

func (v *view) call(class string, c advice.Call) app.UI {
	r, verb := v.report, v.Meld(c.Meld.Kind())
	summary := r.Distance(c.Shanten) + " · " + r.CallProspect(c)
	if c.Verdict == advice.CostsTheWin {
		c.Why = "" // the summary gives it
	}
	prospect := newStrip("prospect", func(s *strip) {
		s.open("span", "thrown", picture(v.Say(text.CallOn, verb, v.name(c.Tile)))...)
		v.pictures(s, c.Tile)
		s.close("span")
		s.open("span", "useful move")
		s.leaf("b", "", verb)
		s.open("span", "pieces", picture(v.Tiles(c.Meld.Tiles()))...)
		v.pictures(s, c.Meld.Tiles()...)
		s.close("span")
		for _, t := range c.Then.Slice() {
			then := text.ThenThrow
			if v.game.Lays().Has(t) {
				then = text.ThenLay
			}
			s.leaf("span", "", v.Say(then))
			s.leaf("span", v.class(t), "", picture(v.name(t))...)
		}
		s.close("span")
		s.leaf("span", "summary", summary)
	})
	figure, caption := r.CallColumn(c)
	return with(button(class, does(session.TakeCall{Tile: c.Tile, Meld: c.Meld, Then: c.Then}), prospect, oddsColumn(c.Odds, figure, caption)),
		attribute{"data-call", c.Tile.String() + c.Meld.String()})
}
