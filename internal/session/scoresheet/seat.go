package scoresheet

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
)

// Place is where the calculator's tiles belong in the evening.
type Place struct {
	Deal   *ledger.Deal
	Holder ledger.Player
	// Line is the row that has the hand already, or nil.
	Line *ledger.HandLine
	// MayWin has the players who can still win that deal.
	MayWin ledger.Players
}

// Locate finds the place of a game's tiles. There must be an evening.
func (s *Sheet) Locate(g *game.Game) Place {
	e := s.Evening()
	if line := e.LineOf(g); line != nil {
		winner := line.Entry().Player(ledger.FieldWinner)
		return Place{line.In, winner, line, engine.SetOf(winner)}
	}
	place := Place{Deal: e.Now(), Holder: (e.Me + ledger.Player(g.Holder)) % e.Count, MayWin: e.Now().Playing}
	last := e.Previous()
	switch {
	case s.Behind(g):
		place.MayWin = e.All()
	case last != nil && last.ID == g.Late && last.TakesAnotherWinner() && !e.Now().Begun() && !g.SelfDraw && !e.HasHandOf(g.HandID):
		win := last.First(ledger.Win)
		place.Deal, place.MayWin = last, (e.All() &^ win.Winners()).Without(win.Player(ledger.FieldFrom))
	}
	return place
}

// Seats reports whether there is an evening, and the game has a seat for each of its players.
func (s *Sheet) Seats(g *game.Game) bool {
	return s.Evening() != nil && s.Evening().Count <= ledger.Player(g.Seats())
}

// Seat gives a game the winds, the repeats and the sticks of its place, if the evening seats it.
func (s *Sheet) Seat(g *game.Game) {
	if !s.Seats(g) {
		return
	}
	if g.Hand.Len() == 0 {
		g.Holder = 0
	}
	before, place := g.Seat, s.Locate(g)
	g.MoveTo(place.Deal.Seat(place.Holder))
	g.Seated, g.Round, g.Repeats = true, place.Deal.Round%g.Seats(), place.Deal.Repeats
	g.Sticks = uint8(min(place.Deal.Sticks, ledger.MostRepeats))
	if g.Seat != before {
		g.From, g.Liable = g.From.Without(g.Seat), g.Liable.Without(g.Seat)
	}
	if place.Line != nil {
		e := s.Evening()
		g.Holder = int((place.Holder + e.Count - e.Me) % e.Count) // for when the row is undone
	}
}

// Unseat takes from a game what an evening gave it.
func Unseat(g *game.Game) {
	g.MoveTo(score.East)
	g.Seated, g.Round, g.Repeats, g.Sticks, g.From, g.Liable = false, 0, 0, 0, 0, 0
	g.Sitting = game.Sitting{HandID: g.HandID}
}

// NextDeal starts the calculator's, and notes if the ledger has yet to hear how the last one ended.
func (s *Sheet) NextDeal(g *game.Game) {
	g.NextDeal()
	if e := s.Evening(); e != nil && e.Now().Begun() {
		g.Left = e.Now().ID
	}
	s.Seat(g)
}

// Behind reports whether the ledger is still in a deal that the calculator has left.
func (s *Sheet) Behind(g *game.Game) bool {
	e := s.Evening()
	return e != nil && e.Now().Begun() && g.Left == e.Now().ID
}

// AnotherWinner clears the calculator for the next hand that won the same deal.
func (s *Sheet) AnotherWinner(g *game.Game) {
	deal, dora, ura := s.Locate(g).Deal, g.Dora, g.Ura
	g.Play = g.Cleared()
	g.HandID, g.Late, g.Dora, g.Ura = g.HandID+1, deal.ID, dora, ura
}

// TakeHand puts the calculator's winning hand in hand: as a new row, or as a change to the row that has it.
func (s *Sheet) TakeHand(g *game.Game, winner ledger.Player) {
	s.Drop()
	place, part := s.Locate(g), ledger.Part(0)
	switch win := place.Deal.First(ledger.Win); {
	case place.Line != nil:
		s.Take(place.Line.ID)
		part, winner = place.Line.Part, place.Holder
	case place.Deal.Over:
		s.Take(win.ID)
		s.AddWinner()
		part = ledger.Part(len(s.draft.Also))
	}
	s.form().TakeHand(part, *g, winner)
}
