package report

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/text"
)

// HandName is what a match's players call a deal: "South 4 · 1 repeat".
func (e Evening) HandName(d *ledger.Deal) string {
	name := e.Voice.Count(text.HandOfRound, d.Ordinal(), e.Voice.Seat(d.Round))
	if d.Repeats > 0 {
		name += dot + e.Voice.Count(text.Counters, int(d.Repeats))
	}
	return name
}

func (e Evening) seats(d *ledger.Deal) string {
	var seats []string
	for wind := range score.Seat(e.Count) {
		seats = append(seats, e.Voice.Say(text.SitsAt, e.Name(d.Player(wind)), e.Voice.Seat(wind)))
	}
	return e.Voice.List(seats)
}

// MatchTitle names a match, and says so if it has not ended.
func (e Evening) MatchTitle(m *ledger.Match) string {
	if m.Over {
		return e.Voice.Count(text.MatchResult, m.Last.Match)
	}
	return e.Voice.Count(text.MatchSoFar, m.Last.Match)
}

// Figure writes a sum of the evening. For matches it is a result, with at least one decimal.
func (e Evening) Figure(points int) string {
	if !e.InMatches() {
		return strconv.Itoa(points)
	}
	result := game.Thousands(points)
	if !strings.Contains(result, ".") {
		result += ".0"
	}
	return result
}

// Gain is Figure with a plus before a gain.
func (e Evening) Gain(points int) string {
	if points > 0 {
		return "+" + e.Figure(points)
	}
	return e.Figure(points)
}

// Course has the evening's totals after each step: a match where there are several, and otherwise a row.
func (e Evening) Course() (steps []ledger.Points) {
	matches := e.Matches()
	if len(matches) < 2 {
		for _, line := range e.Lines() {
			if matches == nil || line.In.Match == matches[0].Last.Match {
				steps = append(steps, line.Totals)
			}
		}
		return steps
	}
	var sum ledger.Points
	for _, m := range matches {
		for p, result := range m.Results() {
			sum[p] += result
		}
		steps = append(steps, sum)
	}
	return steps
}

// matchLine is a match's standings on one line.
func (e Evening) matchLine(m *ledger.Match) string {
	var places []string
	for _, place := range m.Places {
		places = append(places, e.Name(place.Player)+" "+strconv.Itoa(place.Points)+" ("+e.Gain(place.Result)+")")
	}
	return e.Voice.Say(text.MeldName, e.MatchTitle(m), e.Voice.List(places))
}
