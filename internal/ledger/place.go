package ledger

import (
	"slices"

	"github.com/tingpai/tingpai/internal/game"
)

// Draft is a row that is being entered or changed, with where it is to go. A Deal of 0 is the one being played.
type Draft struct {
	Row
	// Before places the row among the wins of a deal that goes on after one. It
	// is a win's ID, Last or Shared. With 0 a recorded row stays where it is.
	Before RowID
}

// Places that are not before a win.
const (
	Last   RowID = -1 // as late in the deal as the row can stand
	Shared RowID = -2 // on the same discard as the deal's last win
)

// Placing is how a row goes into its deal.
type Placing uint8

// The placings.
const (
	Within    Placing = iota
	OwnDeal           // the deal has its result, so the row is a forgotten deal before it
	JoinsAWin         // it is a further winner on the deal's winning discard
)

// without takes a row out. A deal left with nothing but its set-up passes that on to the next.
func (r *Replay) without(id RowID) Evening {
	e := r.Evening
	line := r.Line(id)
	if line == nil {
		e.Rows = slices.Clone(e.Rows)
		return e
	}
	e.Rows = slices.DeleteFunc(slices.Clone(e.Rows), func(row Row) bool { return row.ID == id })
	played := slices.ContainsFunc(line.In.Lines, func(l *Line) bool { return l.ID != id && !l.Kind.SetsUp() })
	if !played && line.In != r.Now() {
		e.moveSetUp(line.In.ID, r.Deals[line.In.Number].ID)
	}
	return e
}

func (e *Evening) moveSetUp(from, to game.DealID) {
	for i := range e.Rows {
		if row := &e.Rows[i]; row.Deal == from && row.Kind.SetsUp() {
			row.Deal = to
		}
	}
}

// place returns the evening with a draft in it, whatever its answers are.
func (r *Replay) place(d Draft) (e Evening, at int, how Placing) {
	row, old := d.Clone(), r.Line(d.ID)
	deal := r.Deal(row.Deal)
	row.Deal, row.Settled = deal.ID, nil
	if old == nil {
		row.ID = r.newRowID()
	}
	if old != nil && old.In == deal && d.Before == 0 && old.Kind == row.Kind {
		e, at = r.Evening, r.Find(row.ID)
		e.Rows = slices.Clone(e.Rows)
		e.Rows[at] = row
		return e, at, Within
	}
	if old != nil && old.In == deal {
		e = r.Evening
		e.Rows = slices.DeleteFunc(slices.Clone(e.Rows), func(other Row) bool { return other.ID == row.ID })
	} else {
		e = r.without(row.ID)
	}
	start := r.startOf(deal, &e)
	others := slices.DeleteFunc(slices.Clone(deal.Lines), func(l *Line) bool { return l.ID == row.ID })
	at, how = deal.placeAmong(others, row.Kind, d.Before)
	if how == OwnDeal {
		row.Deal = r.newDealID()
		e.Rows = slices.Insert(e.Rows, start, row)
		// It is played under the deal's rules. A correction stays with the deal that it was made for.
		if rules := deal.First(NewRules); rules != nil {
			changed := e.Rows[e.Find(rules.ID)]
			changed.Deal = row.Deal
			e.Rows = slices.Insert(slices.Delete(e.Rows, e.Find(rules.ID), e.Find(rules.ID)+1), start, changed)
		}
		return e, e.Find(row.ID), how
	}
	if at < len(others) {
		at = e.Find(others[at].ID)
	} else {
		for at = start; at < len(e.Rows) && e.Rows[at].Deal == deal.ID; {
			at++
		}
	}
	e.Rows = slices.Insert(e.Rows, at, row)
	return e, at, how
}

// startOf returns where the rows of a deal begin in a changed evening, or would.
func (r *Replay) startOf(deal *Deal, e *Evening) int {
	for _, d := range r.Deals[deal.Number-1:] {
		if at := slices.IndexFunc(e.Rows, func(row Row) bool { return row.Deal == d.ID }); at >= 0 {
			return at
		}
	}
	return len(e.Rows)
}

func (r *Replay) newDealID() (id game.DealID) {
	for _, d := range r.Deals {
		id = max(id, d.ID)
	}
	return id + 1
}

// placeAmong returns the line before which a row goes, or their number if it goes last.
func (d *Deal) placeAmong(lines []*Line, kind Kind, before RowID) (int, Placing) {
	ending, playing := len(lines), d.count
	for i, line := range lines {
		playing -= Player(line.Winners().Len())
		if line.Kind.isResult() && (line.Kind != Win || !d.Retires() || playing < FewestPlayers) {
			ending = i
			break
		}
	}
	ended := ending < len(lines)
	winsBeforeDraw := ended && d.Retires() && kind == Win && lines[ending].Kind == Draw && playing > FewestPlayers
	if ended && kind.isResult() && !winsBeforeDraw {
		return 0, OwnDeal
	}
	if at := slices.IndexFunc(lines, func(l *Line) bool { return l.ID == before }); at >= 0 && kind != Draw {
		return at, Within
	}
	if kind == Held || kind == Free {
		return len(lines), Within // they are paid after the win
	}
	return ending, Within
}

// untouchedBy returns the deals before those that a draft leaves or joins.
func (r *Replay) untouchedBy(d *Draft) []*Deal {
	first := r.Deal(d.Deal).Number
	if old := r.Line(d.ID); old != nil {
		first = min(first, old.In.Number)
	}
	return r.Deals[:first-1]
}
