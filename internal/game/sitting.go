package game

import (
	"math"
	"strconv"

	"github.com/tingpai/tingpai/engine/score"
)

// DealID names a deal of an evening. No deal has 0.
type DealID int

// HandID tells a hand from the same tiles held in another deal. Next deal counts it up.
type HandID int

// Sitting ties the tiles on the calculator to the evening's score.
type Sitting struct {
	HandID HandID
	// Holder is whose tiles they are: so many places after this phone's player.
	Holder int
	// Late is a deal that has a winner already, and that these tiles won too.
	Late DealID
	// Left is a deal that had not ended when the calculator went on to the next.
	Left DealID
}

// Cleared returns what outlasts the tiles within one deal: the winds, the counters and the hand's place in the evening.
func (p *Play) Cleared() Play {
	cleared := Play{Facts: score.Facts{Seat: p.Seat, Round: p.Round, Repeats: p.Repeats, Sticks: p.Sticks}, Seated: p.Seated, Sitting: p.Sitting}
	cleared.Holder = 0
	return cleared
}

// NeedsSeat reports whether the rules score by the seat, and the player has not said theirs.
func (g *Game) NeedsSeat() bool { return !g.Seated && g.Uses(score.FactSeat) }

func getSeat(g *Game) string {
	if !g.Seated && g.Seat == score.East {
		return ""
	}
	return g.Seat.String()
}

func setSeat(g *Game, text string) (err error) {
	seat := score.East
	if g.Seated = text != ""; g.Seated {
		seat, err = parseSeat(text)
	}
	g.MoveTo(seat)
	return err
}

// Found says whose declaration of ready a hand's seat has.
type Found int

const (
	foundNone   Found = iota // the hand's, if any
	foundOwners              // the seat's player was marked before the hand came
	foundBoth
)

// MoveTo gives the hand another seat. Its declaration of ready goes along, and the other players' stay theirs.
func (p *Play) MoveTo(seat score.Seat) {
	if seat == p.Seat {
		return
	}
	own := p.Declared.Has(p.Seat) && p.Found != foundOwners
	if p.Found == foundNone {
		p.Declared = p.Declared.Without(p.Seat)
	}
	switch p.Seat, p.Found = seat, foundNone; {
	case p.Declared.Has(seat) && own:
		p.Found = foundBoth
	case p.Declared.Has(seat):
		p.Found = foundOwners
	case own:
		p.Declared = p.Declared.With(seat)
	}
}

func sittingOptions() []Option {
	return []Option{
		serialOption("hand-id", math.MaxInt32, func(g *Game) *HandID { return &g.HandID }),
		serialOption("holder", score.Seats-1, func(g *Game) *int { return &g.Holder }),
		serialOption("seat-had", int(foundBoth), func(g *Game) *Found { return &g.Found }),
		serialOption("late-in", math.MaxInt32, func(g *Game) *DealID { return &g.Late }),
		serialOption("left-deal", math.MaxInt32, func(g *Game) *DealID { return &g.Left }),
	}
}

func serialOption[T ~int](key Key, most int, field func(*Game) *T) Option {
	return private(Option{
		Key: key, Scope: OfDeal,
		Get: func(g *Game) string { return strconv.Itoa(int(*field(g))) },
		set: func(g *Game, text string) error {
			number, err := ParseNumber(text, most)
			*field(g) = T(number)
			return err
		},
	})
}
