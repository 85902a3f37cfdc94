package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// This file is the calculator's side of the table: whose tiles they are, in which seat, and whether the ledger has them.

// whoWon comes first in the answer for a complete hand, since its value depends on it.
func (v *view) whoWon() app.UI {
	if !v.session.AtTable() {
		return nil
	}
	e, place := v.evening(), v.session.Place()
	if place.Line != nil {
		return nil
	}
	var players []app.UI
	for p := range e.Count {
		b := choice(session.WhoWon{Player: p}, e.Name(p), p == place.Holder && place.MayWin.Has(p)).Attr("data-winner", strconv.Itoa(int(p)))
		players = append(players, with(b, flag("aria-disabled", !place.MayWin.Has(p))))
	}
	return question(v.Say(text.WhoWon), players).Attr("class", "question who-won")
}

// recordButton takes a scored win to the ledger, for those who keep one.
func (v *view) recordButton() app.UI {
	if s := v.report.Score; v.session.Evening() == nil || s == nil || !s.Wins() {
		return nil
	}
	place := v.session.Place()
	switch {
	case v.session.AtTable() && !place.MayWin.Has(place.Holder):
		return note("hint", v.Say(text.SayWhoWon))
	case place.Line == nil:
		return textButton("button primary record", does(session.RecordWin{}), v.Say(text.RecordIt))
	case v.session.Book().Unsaved():
		return note("problem", v.Error(ledger.ErrUnsaved))
	case !place.Line.Has(v.game):
		return el("div", "buttons", note("hint", v.Say(text.RecordedBefore)), textButton("button primary record", does(session.RecordWin{}), v.Say(text.CorrectRow)))
	}
	var another app.UI
	if v.session.AtTable() && place.Deal.TakesAnotherWinner() && place.Deal.Number >= v.session.Evening().DealsPlayed() {
		another = textButton("button", does(session.AnotherWinner{}), v.Say(text.AnotherWinner))
	}
	return el("div", "buttons recorded", note("hint", v.Count(text.RecordedFor, place.Deal.Number, v.evening().Name(place.Holder))),
		textButton("button primary", does(session.NextDeal{}), v.Say(text.NextDeal)), another)
}

// seatQuestion asks for the seat with one tap, under the hand.
func (v *view) seatQuestion(s *strip) {
	s.open("div", "fact voids seats", attribute{"role", "group"}, named(v.Say(text.YourSeat)))
	s.leaf("span", "", v.Say(text.YourSeat))
	for seat := range v.game.Seats() {
		s.open("button", "", does(setFact(score.FactSeat, seat.String())), attribute{"data-seat", seat.String()},
			named(v.Say(text.MeldName, v.Option(game.Key(score.FactSeat)), v.Seat(seat))))
		s.leaf("span", face(seat.Tile()), "")
		s.close("button")
	}
	s.close("div")
}

// hedged says whom the words are for while the seat is not known.
func (v *view) hedged(words string) string {
	if words == "" || !v.game.NeedsSeat() {
		return words
	}
	return v.Say(text.IfEast, words)
}

// hedge marks a headline that may be untrue of another seat. Where the round
// does not count, the seat changes only the payments and a win on the first turn.
func (v *view) hedge() app.UI {
	r, g := v.report, v.game
	if !g.NeedsSeat() || r.Unfinished() || !r.Answered() || r.Kind == report.Far || v.session.Problem.NoHand || !g.Uses(score.FactRound) && !g.FirstTurn {
		return nil
	}
	return say("span", "figure hedge", " "+v.Say(text.AsEast))
}

// seatCaveat heads the calls while the seat is not known.
func (v *view) seatCaveat() app.UI {
	if !v.game.NeedsSeat() || !v.game.Uses(score.FactRound) {
		return nil
	}
	return note("why", v.Say(text.ForEast))
}

// ledgerSeat takes the place of the controls for what the ledger decides.
func (v *view) ledgerSeat() app.UI {
	place := v.session.Place()
	seat := v.Say(text.SitsAt, v.evening().Name(place.Holder), v.Seat(v.game.Seat))
	return button("turn", opens(session.SheetTable), say("span", "", seat+" · "+v.evening().TurnLine(place.Deal)), iconDown.draw())
}
