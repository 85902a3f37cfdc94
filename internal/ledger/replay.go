package ledger

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/game"
)

// Replay is an evening with all that follows from its rows. It is never changed: a change makes another.
type Replay struct {
	Evening
	// Deals ends with the one being played, which may have no rows yet.
	Deals  []*Deal
	Totals Points // what each has gained: in the match being played, if the evening has matches
	Sticks int    // on the table
}

// Deal is one deal of a replay.
type Deal struct {
	ID game.DealID
	Turn
	*Rules
	Sticks int // on the table when it began
	Lines  []*Line
	// Standing is how its last row left it.
	Standing

	// Match is the number of its match, from 1, or 0 in an evening without.
	Match int
	// Opens and Closes say that it is the first deal of its match or evening, and that it ended its match.
	Opens, Closes bool
	seating
	gains Points // the Totals after it
}

// Standing is what the rows of a deal have come to so far.
type Standing struct {
	Playing Players // those who have not retired
	Over    bool

	hadKong    bool
	kongs      []regional.Kong // paid for and not refunded, or waiting for a win
	refundable bool            // the last of them may still be
}

// Line is a row as it stands in the ledger. A scored hand has the value of its seat.
type Line struct {
	Row
	In             *Deal
	Change, Totals Points // with the sticks laid down and taken up
	// Fault is why the rules do not allow the row. Changes to earlier rows can bring that about.
	Fault error

	hands  []heldHand // for each of its entries
	before Standing
	paid   Points // the Change without the sticks
	agrees bool   // the rules give what the row was settled at
}

// Replay works out the dealer, the round, the repeats, the sticks and the payments of every deal.
func (e Evening) Replay() *Replay { return e.replayAfter(nil) }

// replayAfter spares the work for the first deals, which must be as they were.
func (e Evening) replayAfter(known []*Deal) *Replay {
	r, rest := &Replay{Evening: e, Deals: slices.Clone(known)}, e.Rows
	var lastID game.DealID
	for _, d := range known {
		lastID, rest = max(lastID, d.ID), rest[len(d.Lines):]
		r.Totals, r.Sticks = d.gains, d.sticksLeft()
	}
	for len(rest) > 0 {
		end := 1
		for end < len(rest) && rest[end].Deal == rest[0].Deal {
			end++
		}
		lastID = max(lastID, rest[0].Deal)
		r.play(r.nextDeal(rest[0].Deal), rest[:end])
		rest = rest[end:]
	}
	if len(r.Deals) == 0 || r.Now().Over {
		r.play(r.nextDeal(lastID+1), nil)
	}
	return r
}

// Now is the deal being played.
func (r *Replay) Now() *Deal { return r.Deals[len(r.Deals)-1] }

// Previous is the deal before it, or nil.
func (r *Replay) Previous() *Deal {
	if len(r.Deals) < 2 {
		return nil
	}
	return r.Deals[len(r.Deals)-2]
}

// Deal finds one. For 0, or one that is gone, it is the one being played.
func (r *Replay) Deal(id game.DealID) *Deal {
	for _, d := range r.Deals {
		if d.ID == id {
			return d
		}
	}
	return r.Now()
}

// Lines lists those of all deals.
func (r *Replay) Lines() (lines []*Line) {
	for _, d := range r.Deals {
		lines = append(lines, d.Lines...)
	}
	return lines
}

// Line finds that of a row, or is nil.
func (r *Replay) Line(id RowID) *Line {
	if at := r.Find(id); at >= 0 {
		return r.Lines()[at]
	}
	return nil
}

// DealsPlayed counts them, the one being played too if anything has happened in it.
func (r *Replay) DealsPlayed() int {
	if r.Now().Begun() {
		return len(r.Deals)
	}
	return len(r.Deals) - 1
}

// nextDeal returns the deal that follows those so far, before any correction.
func (r *Replay) nextDeal(id game.DealID) *Deal {
	next := &Deal{ID: id, Standing: Standing{Playing: r.All()}}
	if len(r.Deals) == 0 {
		next.Turn, next.Rules, next.seating, next.Opens = Turn{Number: 1}, readRules(r.Rules), seatingOf(r.Count), true
		return next
	}
	last := r.Now()
	next.Turn, next.Rules, next.seating, next.Match, next.Opens = last.nextTurn(), last.Rules, last.seating, last.Match, last.Closes
	return next
}

func (r *Replay) play(d *Deal, rows []Row) {
	r.Deals = append(r.Deals, d)
	if d.setUp(rows); d.Opens {
		r.Totals, r.Sticks = Points{}, 0
	}
	d.Sticks = r.Sticks
	for _, row := range rows {
		line := d.price(row)
		r.moveSticks(line)
		r.Totals.add(line.Change)
		line.Totals = r.Totals
		d.Lines = append(d.Lines, line)
		d.follow(line)
	}
	d.gains = r.Totals
	d.Closes = d.Over && d.InMatch() && d.MatchRules().Ends(d.ending())
}

// setUp applies the deal's change of rules and its corrections.
func (d *Deal) setUp(rows []Row) {
	var corrected Entry
	for i := range rows {
		switch row := &rows[i]; row.Kind {
		case Correction:
			corrected.take(&row.Entry, row.Answered)
		case NewRules:
			d.Rules = readRules(row.Rules)
		default:
		}
	}
	if d.InMatch() && (d.Opens || corrected.Answered&opensMatch != 0) {
		d.reseat(&corrected)
		d.Turn, d.Match, d.Opens = Turn{Number: d.Number, Dealer: d.opener}, d.Match+1, true
	}
	d.correct(&corrected)
	d.Round %= d.Game.Seats() // a game for three has no north round
	if d.Opens {
		d.opener = d.Dealer
	}
}

// sticksLeft counts those on the table after the deal, which are all that the players' points lack.
func (d *Deal) sticksLeft() int { return -d.gains.Sum() / riichi.Stick }

func (d *Deal) price(row Row) *Line {
	line := &Line{Row: row, In: d, before: d.Standing}
	if row.Kind.SetsUp() {
		return line
	}
	line.Row, line.hands = row.Clone(), row.hands()
	line.paid, line.Fault = line.form().price()
	if row.Settled != nil {
		line.agrees = line.Fault == nil && line.paid == *row.Settled
		line.Row, line.paid, line.Fault = row, *row.Settled, nil
	}
	return line
}

func (l *Line) form() *Form { return &Form{Row: &l.Row, In: l.In, Standing: l.before} }

// moveSticks lays down those of the row's riichi, and gives all to the winner who is nearest to the discarder.
func (r *Replay) moveSticks(line *Line) {
	line.Change = line.paid
	for player := range line.Marked(FieldRiichi).All() {
		line.Change[player] -= riichi.Stick
		r.Sticks++
	}
	if line.Kind != Win {
		return
	}
	if line.In.MatchRules().OwnSticks {
		for winner := range (line.Winners() & line.Marked(FieldRiichi)).All() {
			line.Change[winner] += riichi.Stick
			r.Sticks--
		}
	}
	line.Change[line.In.nearestWinner(&line.Row)] += riichi.Stick * r.Sticks
	r.Sticks = 0
}

// follow retires a row's winners, notes its kong, and ends the deal if the row does.
func (d *Deal) follow(line *Line) {
	switch f := line.form(); line.Kind {
	case Draw, Abort, Chombo:
		d.Over = true
	case Win:
		if f.refunds() {
			d.kongs, d.refundable = d.kongs[:len(d.kongs)-1], false
		}
		if d.Retires() {
			d.Playing &^= line.Winners()
		}
		d.Over = !d.Retires() || d.Playing.Len() < FewestPlayers
	case Kong:
		if d.hadKong = true; d.Retires() || d.KongsWait() {
			_, err := d.regional.PayKong(f.kong())
			if d.refundable = err == nil; d.refundable {
				d.kongs = append(slices.Clip(d.kongs), f.kong())
			}
		}
	default:
	}
}

// nextTurn follows the deal's first win, or else its draw. After a chombo, or a deal with no result, nothing moves.
func (d *Deal) nextTurn() Turn {
	preset := d.Game.Preset
	dealing := engine.Dealing{Players: int(d.count), First: d.place(d.opener), Dealer: d.place(d.Dealer), Round: int(d.Round), Repeats: int(d.Repeats)}
	switch win, draw := d.First(Win), d.First(Draw); {
	case win != nil:
		var winners []int
		for p := range win.Winners().All() {
			winners = append(winners, d.place(p))
		}
		dealing = preset.AfterWins(dealing, winners, d.place(win.Player(FieldFrom)))
	case draw != nil && (d.hadKong || draw.Number(FieldHadKong) != 0):
		dealing = preset.AfterDrawWithKong(dealing, draw.Marked(FieldReady).Has(d.Dealer))
	case draw != nil:
		dealing = preset.AfterDraw(dealing, draw.Marked(FieldReady).Has(d.Dealer))
	case d.First(Abort) != nil:
		dealing = preset.AfterDraw(dealing, true)
	}
	return Turn{d.Number + 1, d.order[dealing.Dealer], score.Seat(dealing.Round), uint8(min(dealing.Repeats, MostRepeats))}
}

// First returns the deal's first line of a kind, or nil.
func (d *Deal) First(kind Kind) *Line {
	for _, line := range d.Lines {
		if line.Kind == kind {
			return line
		}
	}
	return nil
}

// Begun reports whether anything was played in the deal.
func (d *Deal) Begun() bool {
	return slices.ContainsFunc(d.Lines, func(l *Line) bool { return l.Kind < Free })
}

// TakesAnotherWinner reports whether someone else can still win the deal: it goes on, or its winning discard can be shared.
func (d *Deal) TakesAnotherWinner() bool {
	win := d.First(Win)
	return !d.Over || win != nil && !d.Retires() && win.form().TakesAnotherWinner()
}
