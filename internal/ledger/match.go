package ledger

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/game"
)

// opensMatch are the fields of a correction that begin a match, wherever the last one stood.
const opensMatch engine.Set[Field] = 1<<FieldNewMatch | 1<<FieldSeats

// InMatch reports whether the deal is part of a match.
func (d *Deal) InMatch() bool { return d.MatchRules().Players == int(d.count) }

// InMatches reports whether the evening is a series of matches, whose results it adds up.
func (r *Replay) InMatches() bool { return len(r.Deals) > 0 && r.Deals[0].InMatch() }

// Ordinal numbers the deal within its round: the 4 of South 4.
func (d *Deal) Ordinal() int { return int(d.FirstSeat(d.Dealer)) + 1 }

// Held returns the points that the players have after so many gains: in a match, with those that they started with.
func (d *Deal) Held(gains Points) Points {
	for p := range d.count {
		gains[p] += d.MatchRules().Start
	}
	return gains
}

func (d *Deal) byFirstSeat(points Points) (bySeat riichi.Points) {
	for p := range d.count {
		bySeat[d.FirstSeat(p)] = points[p]
	}
	return bySeat
}

func (d *Deal) ending() riichi.Ending {
	win, draw := d.First(Win), d.First(Draw)
	return riichi.Ending{
		Round: d.Round, Dealer: d.FirstSeat(d.Dealer), Points: d.byFirstSeat(d.Held(d.gains)), Passes: d.nextTurn().Dealer != d.Dealer,
		Earned: win != nil && win.Winners().Has(d.Dealer) || draw != nil && draw.Marked(FieldReady).Has(d.Dealer),
	}
}

// Match is one in which something was recorded. It is ranked as it stands, by the rules of its last deal.
type Match struct {
	Last   *Deal
	Over   bool
	Places []Place // the first first
}

// Place is how a player finished a match.
type Place struct {
	Player Player
	riichi.Standing
}

// Results has each player's.
func (m *Match) Results() (results Points) {
	for _, place := range m.Places {
		results[place.Player] = place.Result
	}
	return results
}

// Matches lists those of the evening.
func (r *Replay) Matches() (matches []Match) {
	var penalties Points
	played := false
	for i, d := range r.Deals {
		if d.First(Chombo) != nil {
			penalties[d.First(Chombo).Player(FieldWinner)] += d.MatchRules().Chombo
		}
		played = played || slices.ContainsFunc(d.Lines, func(l *Line) bool { return !l.Kind.SetsUp() })
		if over := d != r.Now() && r.Deals[i+1].Opens; over || d == r.Now() {
			if played && d.InMatch() {
				matches = append(matches, Match{d, over, d.places(penalties)})
			}
			penalties, played = Points{}, false
		}
	}
	return matches
}

func (d *Deal) places(penalties Points) (places []Place) {
	for _, s := range d.MatchRules().Standings(d.byFirstSeat(d.Held(d.gains)), d.sticksLeft(), d.byFirstSeat(penalties)) {
		places = append(places, Place{d.order[(d.place(d.opener)+int(s.Seat))%int(d.count)], s})
	}
	return places
}

// OpenMatch makes a deal the first of a match, which ends the one before. Without on, it takes that and any change of seats back.
func (r *Replay) OpenMatch(id game.DealID, on bool) *Replay {
	deal := r.Deal(id)
	row := deal.correction()
	row.Answered &^= opensMatch
	row.Answers[FieldNewMatch], row.Answers[FieldSeats] = [MostPlayers]int32{}, [MostPlayers]int32{}
	if on {
		row = Row{} // the dealer, the round and the repeats were those of the old match
		row.Set(FieldNewMatch, 0, 1)
	}
	return r.setUp(deal, Correction, row)
}

// OpensByHand reports whether only a correction makes the deal the first of its match.
func (r *Replay) OpensByHand(d *Deal) bool {
	return d.Opens && d.Number > 1 && !r.Deals[d.Number-2].Closes
}

// Reseat gives a player a wind in the first deal of a match. Whoever had that wind takes theirs.
func (r *Replay) Reseat(id game.DealID, p Player, wind score.Seat) *Replay {
	deal := r.Deal(id)
	if !deal.Opens || !deal.InMatch() || p >= r.Count || Player(wind) >= r.Count || deal.Seat(p) == wind {
		return r
	}
	row := deal.correction()
	row.Unset(FieldDealer, 0)
	for each := range r.Count {
		row.Set(FieldSeats, each, int(deal.Seat(each)))
	}
	row.Set(FieldSeats, deal.Player(wind), int(deal.Seat(p)))
	row.Set(FieldSeats, p, int(wind))
	return r.setUp(deal, Correction, row)
}

// convert turns matches on or off, which is for the whole evening, since results and plain points do not add up.
func (r *Replay) convert(record string) (*Replay, error) {
	e := r.Evening
	e.Rules = record
	next := e.Replay()
	changesGame := r.DealsPlayed() > 0 && next.Deals[0].Game.Preset != r.Deals[0].Game.Preset
	if changesGame || slices.ContainsFunc(e.Rows, func(row Row) bool { return row.Kind == NewRules }) || next.clash() != nil || Compare(r, next).Moved != nil {
		return nil, ErrMixedEvening
	}
	return next, nil
}
