package ledger

import (
	"slices"

	"github.com/tingpai/tingpai/internal/game"
)

// Form returns the questions about a draft, in the place where it would stand. Answers go into the draft.
func (r *Replay) Form(d *Draft) *Form {
	next, at, _ := r.place(*d)
	line := next.replayAfter(r.untouchedBy(d)).Lines()[at]
	f := &Form{Row: &d.Row, In: line.In, Standing: line.before}
	_ = f.tidy() // pricing gives the refusal
	return f
}

// Trial is what a draft would make of the evening.
type Trial struct {
	*Replay
	Line    *Line
	Placing Placing
}

// Put adds a row that has no ID yet, or changes the one that has its ID. The error is a [Fault] or a [*Refusal].
func (r *Replay) Put(d Draft) (Trial, error) {
	if d.ID != 0 && r.Find(d.ID) < 0 {
		return Trial{}, ErrRowGone
	}
	e, at, how := r.place(d)
	if e.rowsOfPlay() > MostRows {
		return Trial{}, ErrFull
	}
	next := e.replayAfter(r.untouchedBy(&d))
	line := next.Lines()[at]
	if line.Fault != nil {
		return Trial{}, line.Fault
	}
	if host := r.Deal(d.Deal).SharedWith(&line.Row); host != nil && (how == OwnDeal || d.Before == Shared) {
		return r.join(host, &line.Row)
	}
	e.Rows[at] = line.Row // without the answers that nobody asked for
	return Trial{next, line, how}, next.clash()
}

func (e *Evening) rowsOfPlay() (count int) {
	for i := range e.Rows {
		if !e.Rows[i].Kind.SetsUp() {
			count++
		}
	}
	return count
}

// SharedWith returns the deal's last win if a new one could have been on the same discard, and otherwise nil.
func (d *Deal) SharedWith(row *Row) *Line {
	for _, l := range slices.Backward(d.Lines) {
		if l.Kind != Win {
			continue
		}
		if d.TakesAnotherWinner() && row.Winners() != 0 && row.Winners()&l.Winners() == 0 && row.named(FieldFrom)&l.named(FieldFrom) != 0 {
			return l
		}
		break
	}
	return nil
}

func (r *Replay) join(host *Line, row *Row) (Trial, error) {
	joined := host.Clone()
	joined.Also = slices.Concat(joined.Also, []Entry{row.Entry}, row.Also)
	// Both rows speak of one table, so what both say counts once.
	for field := range (ofTheDiscard & row.Answered).Without(FieldFrom).All() {
		if namesOne.Has(field) && host.Marked(field) != 0 {
			continue
		}
		for p := range row.Marked(field).All() {
			joined.Set(field, p, max(host.Of(field, p), row.Of(field, p)))
		}
	}
	trial, err := r.without(row.ID).Replay().Put(Draft{Row: joined})
	trial.Placing = JoinsAWin
	return trial, err
}

// clash refuses an evening with a row that cannot be priced at all, such as a win by a player who has retired.
func (r *Replay) clash() error {
	for _, line := range r.Lines() {
		if _, priced := line.Fault.(*Refusal); line.Fault != nil && !priced { //nolint:errorlint // it is held bare
			return &Refusal{Fault: ErrClash, Limit: line.In.Number}
		}
	}
	return nil
}

// Remove takes a row out.
func (r *Replay) Remove(id RowID) (*Replay, error) {
	if r.Find(id) < 0 {
		return nil, ErrRowGone
	}
	next := r.without(id).Replay()
	return next, next.clash()
}

// setUp replaces a deal's rows of one kind with the given one, unless that is empty.
func (r *Replay) setUp(deal *Deal, kind Kind, row Row) *Replay {
	e := r.Evening
	e.Rows = slices.DeleteFunc(slices.Clone(e.Rows), func(other Row) bool { return other.Deal == deal.ID && other.Kind == kind })
	if row.Answered != 0 || row.Rules != "" {
		row.ID, row.Deal, row.Kind = r.newRowID(), deal.ID, kind
		if old := deal.First(kind); old != nil {
			row.ID = old.ID
		}
		e.Rows = slices.Insert(e.Rows, r.startOf(deal, &e), row)
	}
	return e.Replay()
}

// correction returns all that is corrected in the deal, as one row.
func (d *Deal) correction() (row Row) {
	for _, line := range d.Lines {
		if line.Kind == Correction {
			row.take(&line.Entry, line.Answered)
		}
	}
	return row
}

// Correct sets the dealer, the round or the repeats of a deal. A correction that changes nothing is not kept.
func (r *Replay) Correct(id game.DealID, field Field, value int) *Replay {
	deal := r.Deal(id)
	row, value := deal.correction(), min(max(value, 0), mostOf(field, r.Count))
	row.Unset(field, 0)
	plain := r.setUp(deal, Correction, row)
	turn := plain.Deals[deal.Number-1].Turn
	corrected := turn
	row.Set(field, 0, value)
	if corrected.correct(&row.Entry); corrected == turn {
		return plain
	}
	return r.setUp(deal, Correction, row)
}

// ChangeRules plays a deal, and those after it, under other rules. Once it has begun, only its house rules can change.
func (r *Replay) ChangeRules(id game.DealID, record string) (*Replay, error) {
	deal, rules := r.Deal(id), readRules(record)
	if deal.Begun() && rules.Game.Preset != deal.Game.Preset {
		return nil, ErrMidDeal
	}
	switch seats := r.Seated(&rules.Game).Count; {
	case seats < r.Count:
		return nil, ErrNoSeat
	case seats > r.Count:
		return nil, ErrEmptySeat
	case rules.Game.InMatches() != r.InMatches():
		return r.convert(record)
	}
	next := r.setUp(deal, NewRules, Row{})
	switch {
	case deal.Number == 1:
		next.Rules = record
		next = next.Replay()
	case !next.Deals[deal.Number-1].Fit(&rules.Game):
		next = r.setUp(deal, NewRules, Row{Rules: record})
	}
	return next, next.clash()
}

// WithTable changes the names, the stake or whose phone this is.
func (r *Replay) WithTable(table Table) *Replay {
	e := r.Evening
	e.Table, e.Count = table, r.Count
	return e.Replay()
}
