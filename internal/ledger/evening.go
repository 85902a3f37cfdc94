// Package ledger keeps an evening's score: who pays whom, deal by deal. It
// counts points. The rule sets work out the payments; this package asks the
// questions, moves the deal on, adds up, and stores.
package ledger

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

// Player is a place at the table, counted from 0 in the order of play.
type Player uint8

// The limits of an evening.
const (
	FewestPlayers = 2
	MostPlayers   = score.Seats
	MostRows      = 500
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

// RowID names a row within its evening. No row has 0.
type RowID int

// Table is who plays, and for what.
type Table struct {
	Count Player
	Names [MostPlayers]string // empty for a player who has none
	Me    Player              // whose hand is on the calculator
	Stake Stake
}

// All returns every player.
func (t *Table) All() Players { return 1<<t.Count - 1 }

// Evening is one ledger.
type Evening struct {
	ID EveningID
	Table
	Rows []Row
	// Corrected is the turn as the players have set it. It holds until the next row.
	Corrected *Turn
}

// Row is one thing that changed hands. It keeps the rules and the turn under
// which it happened, so nothing that comes later rewrites it.
type Row struct {
	ID    RowID
	Rules string // a table's record; see [game.Game.Record]
	Turn  Turn
	Entry
	Paid Points // sums to zero; riichi sticks are apart
}

// Line is a row as it stands in the ledger.
type Line struct {
	*Row
	Change, Totals Points // with the sticks laid down and taken up
	Sticks         int    // on the table afterwards
}

// Lines adds the rows up. Sticks are worked out here, so that they follow a change to any row.
func (e *Evening) Lines() []Line {
	lines := make([]Line, len(e.Rows))
	var last Line
	for i := range e.Rows {
		last = last.then(&e.Rows[i])
		lines[i] = last
	}
	return lines
}

func (l Line) then(row *Row) Line {
	l.Row, l.Change = row, row.Paid
	for player := range row.Marked(FieldRiichi).All() {
		l.Change[player] -= riichi.Stick
		l.Sticks++
	}
	if row.Kind == Win {
		l.Change[row.Player(FieldWinner)] += riichi.Stick * l.Sticks
		l.Sticks = 0
	}
	l.Totals.add(l.Change)
	return l
}

// Last is the ledger as it stands. Its Row is nil if there is none.
func (e *Evening) Last() (last Line) {
	for i := range e.Rows {
		last = last.then(&e.Rows[i])
	}
	return last
}

// Find returns the place of a row, or -1.
func (e *Evening) Find(id RowID) int {
	return slices.IndexFunc(e.Rows, func(r Row) bool { return r.ID == id })
}

// place is where a row stands, or would: a new one goes last.
func (e *Evening) place(row *Row) int {
	if at := e.Find(row.ID); at >= 0 {
		return at
	}
	return len(e.Rows)
}

// Preview works a row out, new or changed, without recording it.
func (e *Evening) Preview(row Row) (Line, error) {
	earlier := Evening{Table: e.Table, Rows: e.Rows[:e.place(&row)]}
	var err error
	row.Paid, err = earlier.form(&row).price()
	if err != nil && err != ErrTooSmall { //nolint:errorlint // it is returned bare
		return Line{}, err
	}
	return earlier.Last().then(&row), err
}

// Record adds a row that has no ID yet, or changes the one that has its ID.
func (e *Evening) Record(row Row) error {
	at := e.place(&row)
	switch {
	case row.ID != 0 && at == len(e.Rows):
		return ErrRowGone
	case row.ID == 0 && at >= MostRows:
		return ErrFull
	}
	row.Entry = e.Form(&row).asked()
	line, err := e.Preview(row)
	if line.Row == nil {
		return err
	}
	if row = *line.Row; row.ID != 0 {
		changed := *e
		changed.Rows = slices.Clone(e.Rows)
		if changed.Rows[at] = row; !changed.reprice(at+1, row.Turn.Deal) {
			return ErrClash
		}
		e.Rows = changed.Rows
		return nil
	}
	for i := range e.Rows {
		row.ID = max(row.ID, e.Rows[i].ID)
	}
	row.ID++
	e.Rows, e.Corrected = append(e.Rows, row), nil
	return nil
}

// Remove takes a row out.
func (e *Evening) Remove(id RowID) error {
	at := e.Find(id)
	if at < 0 {
		return ErrRowGone
	}
	deal := e.Rows[at].Turn.Deal
	e.Rows = slices.Delete(e.Rows, at, at+1)
	e.reprice(at, deal)
	return nil
}

// reprice works out the rest of a deal again, since who has retired and which
// kongs are refunded may have changed. It reports whether every row still fits.
func (e *Evening) reprice(from int, deal int) (fits bool) {
	fits = true
	for i := from; i < len(e.Rows) && e.Rows[i].Turn.Deal == deal; i++ {
		if line, _ := e.Preview(e.Rows[i]); line.Row != nil {
			e.Rows[i].Paid = line.Paid
		} else {
			fits = false
		}
	}
	return fits
}
