package riichi

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// ResultUnit is the points that one unit of a result stands for. Uma, oka and penalties are given in such units.
const ResultUnit = 1000

// Match is the rules that end a match and rank its players. Start from a [Rulebook]; the zero Match is none.
type Match struct {
	Book    Rulebook // that it started from
	Players int

	Start, Return int    // points; the difference from every player makes the oka
	Uma           [2]int // for first and second place. The last two places lose as much, and with three players second has none
	// Goal is the points that somebody needs for the match to end. Without one, it ends with its last deal.
	Goal     int
	EastOnly bool
	Bust     bool // it ends when a player is below 0

	Winners       int  // the most on one discard. One is the nearest; with two, three abort the deal
	RepeatsToEach bool // of several winners, not only the nearest
	OwnSticks     bool // each of them takes their own stick back
	Abortive      bool // it has abortive draws
	Nagashi       bool // it has nagashi mangan
	Chombo        int  // the penalty, off the result. With none, the offender pays a self-drawn mangan in reverse

	SharedTies bool // otherwise the earlier starting seat ranks higher
	SticksLost bool // those left at the end go to nobody, and not to first place
}

// Oka is first place's prize, in points.
func (m *Match) Oka() int { return (m.Return - m.Start) * m.Players }

// Points has a number for each player, by the seat at which they started the match.
type Points [score.Seats]int

// Ending is how a deal ended, and where that leaves the match.
type Ending struct {
	Round  score.Seat
	Dealer score.Seat // by starting seat, which numbers the deal within its round
	Points Points     // that each has now
	Passes bool       // the deal goes to the next player
	Earned bool       // the dealer won, or was ready when the wall ran out
}

// Ends reports whether the match is over.
func (m *Match) Ends(e Ending) bool {
	points := e.Points[:m.Players]
	lastRound, lastDeal := score.South-score.Seat(one(m.EastOnly)), int(e.Dealer) == m.Players-1
	switch {
	case m.Bust && slices.Min(points) < 0:
		return true
	case e.Round < lastRound, e.Round == lastRound && !lastDeal:
		return false
	case m.Goal == 0:
		return e.Passes
	case e.Passes:
		return slices.Max(points) >= m.Goal || e.Round > lastRound && lastDeal
	}
	return e.Earned && m.ranking(e.Points)[0] == e.Dealer && points[e.Dealer] >= m.Goal
}

// ranking lists the starting seats by their points, the earlier first among equals.
func (m *Match) ranking(points Points) []score.Seat {
	seats := []score.Seat{score.East, score.South, score.West, score.North}[:m.Players]
	slices.SortStableFunc(seats, func(a, b score.Seat) int { return points[b] - points[a] })
	return seats
}

// Standing is how one player finished a match.
type Standing struct {
	Seat   score.Seat // at its start
	Place  int        // from 1; players who share a tie have the same
	Points int        // with any sticks that were left over
	Result int        // in points; see [ResultUnit]
}

// Standings ranks the players, given their points, the sticks on the table and each one's penalties in result units.
func (m *Match) Standings(points Points, sticks int, penalties Points) (standings []Standing) {
	prizes := []int{ResultUnit*m.Uma[0] + m.Oka(), ResultUnit * m.Uma[1], -ResultUnit * m.Uma[1], -ResultUnit * m.Uma[0]}
	if m.Players == 3 {
		prizes = []int{prizes[0], 0, prizes[3]}
	}
	leftOver := stickPoints * sticks * one(!m.SticksLost)
	for ranked := m.ranking(points); len(ranked) > 0; leftOver = 0 {
		tied, prize := 0, 0
		for tied == 0 || m.SharedTies && tied < len(ranked) && points[ranked[tied]] == points[ranked[0]] {
			prize += prizes[len(standings)+tied]
			tied++
		}
		place := len(standings) + 1
		for i, seat := range ranked[:tied] {
			final := points[seat] + portion(leftOver, tied, i)
			result := final - m.Return + portion(prize, tied, i) - ResultUnit*penalties[seat]
			standings = append(standings, Standing{seat, place, final, result})
		}
		ranked = ranked[tied:]
	}
	return standings
}

// portion is one of so many equal parts, in whole hundreds. The first takes the remainder.
func portion(amount, parts, nth int) int {
	each := amount / parts / 100 * 100
	if each*parts > amount {
		each -= 100
	}
	if nth == 0 {
		return amount - each*(parts-1)
	}
	return each
}

// Abort is the cause of an abortive draw.
type Abort uint8

// The causes.
const (
	NineTerminals Abort = iota
	FourWinds
	FourRiichi
	FourKongs
	ThreeWinners
)

// Aborts returns those that the match has.
func (m *Match) Aborts() (causes engine.Set[Abort]) {
	if m.Abortive {
		causes = engine.SetOf(NineTerminals, FourKongs)
	}
	if m.Abortive && m.Players == score.Seats {
		causes |= engine.SetOf(FourWinds, FourRiichi)
	}
	if m.Winners == 2 && m.Players == score.Seats {
		causes = causes.With(ThreeWinners)
	}
	return causes
}
