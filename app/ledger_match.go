package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// matchOver shows the standings of the match that has just ended, until the next has begun.
func (v *view) matchOver(e report.Evening) app.UI {
	matches := e.Matches()
	if len(matches) == 0 || !matches[len(matches)-1].Over {
		return nil
	}
	return el("div", "match-over", matchStandings(e, &matches[len(matches)-1]), el("div", "buttons",
		textButton("button", opens(session.SheetTable), v.Say(text.ChangeSeats)),
		textButton("button", opens(session.SheetStandings), v.Say(text.SettleUp))))
}

func matchStandings(e report.Evening, m *ledger.Match) app.UI {
	return newStrip("places", func(s *strip) {
		s.leaf("h3", "", e.MatchTitle(m))
		for _, place := range m.Places {
			s.open("p", "", attribute{"data-place", strconv.Itoa(int(place.Player))})
			s.leaf("span", "", strconv.Itoa(place.Place)+". ")
			s.leaf("span", "name", e.Name(place.Player))
			s.leaf("span", "points", " "+strconv.Itoa(place.Points)+" ")
			s.leaf("b", pointsClass(place.Result), e.Gain(place.Result))
			s.close("p")
		}
	})
}

// resultRow stands among the rows, after the last of its match.
func resultRow(s *strip, e report.Evening, m *ledger.Match) {
	if !m.Over {
		return
	}
	s.open("div", "ledger-row result")
	s.leaf("span", "hint", e.MatchTitle(m))
	s.open("span", "columns")
	results := m.Results()
	for _, result := range results[:e.Count] {
		s.leaf("b", pointsClass(result), e.Gain(result))
	}
	s.close("span")
	s.close("div")
}

// matchEditor says whether a deal begins a match, and if so who sits where.
func (v *view) matchEditor(e report.Evening, d *ledger.Deal) (rows []app.UI) {
	if !d.Opens || e.OpensByHand(d) {
		rows = append(rows, switchRow(session.OpenMatch{On: !d.Opens}, v.Say(text.MatchBeginsHere), d.Opens))
	}
	for wind := range score.Seat(e.Count) {
		var players []app.UI
		for p := range e.Count {
			players = append(players, choice(session.Reseat{Player: p, Wind: wind}, e.Name(p), d.Seat(p) == wind))
		}
		if d.Opens {
			rows = append(rows, question(v.Seat(wind), players).Attr("data-wind", wind.String()))
		}
	}
	return rows
}
