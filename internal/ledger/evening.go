// Package ledger keeps an evening's score. An [Evening] is a list of what
// happened; its [Replay] has the dealer, the sticks and the payments. The rule
// sets price a row; this package asks the questions, adds up, and stores.
package ledger

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

// Player is a place at the table, counted from 0 in the order of play.
type Player uint8

// The limits of an evening.
const (
	FewestPlayers = 2
	MostPlayers   = score.Seats
	MostRows      = 500 // besides those that set a deal up
	MostRepeats   = 99
)

// Players is a set of them.
type Players = engine.Set[Player]

// Points has what each player gains, or if negative pays.
type Points [MostPlayers]int

func (p *Points) add(other Points) {
	for i := range p {
		p[i] += other[i]
	}
}

// Sum adds up all players' points.
func (p Points) Sum() int { return p[0] + p[1] + p[2] + p[3] }

// EveningID names an evening, by the Unix millisecond at which it began.
type EveningID int64

// Table is who plays, and for what.
type Table struct {
	Count Player
	Names [MostPlayers]string // empty for a player who has none
	Me    Player              // whose phone this is
	Stake Stake
}

// All returns every player.
func (t *Table) All() Players { return 1<<t.Count - 1 }

// Seated returns the table with no more players than a game seats, and for a match no fewer.
func (t Table) Seated(g *game.Game) Table {
	if t.Count > Player(g.Seats()) || g.InMatches() {
		t.Count = Player(g.Seats())
	}
	t.Me = min(t.Me, t.Count-1)
	return t
}

// Evening is all that is stored of one. The rows of a deal stand together.
type Evening struct {
	ID EveningID
	// Copy tells an evening from the others that began as the same one, such as an imported twin.
	Copy int
	Table
	Rules string // those of the first deal; see [game.Game.Record]
	Rows  []Row
}

// Find returns the place of a row, or -1.
func (e *Evening) Find(id RowID) int {
	return slices.IndexFunc(e.Rows, func(r Row) bool { return r.ID == id })
}

func (e *Evening) newRowID() (id RowID) {
	for i := range e.Rows {
		id = max(id, e.Rows[i].ID)
	}
	return id + 1
}

// Turn is where the evening stands during one deal.
type Turn struct {
	Number  int // counted from 1
	Dealer  Player
	Round   score.Seat
	Repeats uint8
}

func (t *Turn) correct(by *Entry) {
	if by.Answered.Has(FieldDealer) {
		t.Dealer = by.Player(FieldDealer)
	}
	if by.Answered.Has(FieldRound) {
		t.Round = score.Seat(by.Number(FieldRound))
	}
	if by.Answered.Has(FieldRepeats) {
		t.Repeats = uint8(by.Number(FieldRepeats))
	}
}
