package ledger

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// seating is who sits where. It changes only from one match to the next.
type seating struct {
	count  Player
	order  [MostPlayers]Player // of play
	opener Player              // who dealt first in the match or evening
}

func seatingOf(count Player) seating {
	return seating{count: count, order: [MostPlayers]Player{0, 1, 2, 3}}
}

// place is a player's position in the order of play. For [SelfDraw] it is -1.
func (s *seating) place(p Player) int { return slices.Index(s.order[:], p) }

// windOf is a player's wind while another is East.
func (s *seating) windOf(p, east Player) score.Seat {
	return score.Seat((s.place(p) + int(s.count) - s.place(east)) % int(s.count))
}

// reseat follows a correction that gives every player a wind of their own.
func (s *seating) reseat(by *Entry) {
	order, taken := s.order, Players(0)
	for p := range s.count {
		wind := Player(by.Of(FieldSeats, p)) % s.count
		order[wind], taken = p, taken.With(wind)
	}
	if taken.Len() == int(s.count) {
		s.order, s.opener = order, order[0]
	}
}

// Seat returns a player's wind in the deal.
func (d *Deal) Seat(p Player) score.Seat { return d.windOf(p, d.Dealer) }

// FirstSeat returns the wind with which a player began the match.
func (d *Deal) FirstSeat(p Player) score.Seat { return d.windOf(p, d.opener) }

// Player returns who has a wind in the deal.
func (d *Deal) Player(s score.Seat) Player { return d.order[(d.place(d.Dealer)+int(s))%int(d.count)] }

func (d *Deal) seats(players Players) (seats engine.Set[score.Seat]) {
	for p := range players.All() {
		seats = seats.With(d.Seat(p))
	}
	return seats
}

// players leaves out a wind that nobody has.
func (d *Deal) players(seats engine.Set[score.Seat]) (players Players) {
	for seat := range (seats & (1<<d.count - 1)).All() {
		players = players.With(d.Player(seat))
	}
	return players
}

func (d *Deal) byPlayer(payments score.Payments) (paid Points) {
	for p := range d.count {
		paid[p] = payments[d.Seat(p)]
	}
	return paid
}

func bySeat[T int | uint8](d *Deal, e *Entry, field Field) (answers [score.Seats]T) {
	for p := range d.count {
		answers[d.Seat(p)] = T(e.Of(field, p))
	}
	return answers
}

// nearestWinner is the first in turn after a row's discarder.
func (d *Deal) nearestWinner(r *Row) Player {
	winners := r.Winners()
	for after := range int(d.count) {
		if p := d.order[(d.place(r.Player(FieldFrom))+1+after)%int(d.count)]; winners.Has(p) {
			return p
		}
	}
	return 0
}
