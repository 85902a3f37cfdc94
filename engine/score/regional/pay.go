package regional

import (
	"errors"
	"math"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/games"
	"github.com/tingpai/tingpai/engine/score"
)

// The errors of settling.
var (
	// errSeats says that whoever collects is out, or that there is not one discarder among the opponents.
	errSeats = errors.New("the seats do not fit together")
	// ErrTooSmall says that a loser owes less than the table's least, so that the win does not stand.
	ErrTooSmall = errors.New("the win is too small to stand")
)

// Seating is who takes part in a payment. The zero Seating has all the game's seats.
type Seating struct {
	Out    engine.Set[score.Seat] // empty seats, and winners who have retired
	Staked engine.Set[score.Seat] // see [TermStakes]
}

// Win is a win and all that its payments depend on. It needs no tiles. A table
// ignores the fields that are not among its [Table.Terms].
type Win struct {
	Seating
	Winner   score.Seat
	SelfDraw bool
	From     engine.Set[score.Seat] // the discarder, or a robbed kong's owner
	Total    int                    // in the table's Unit, as in a [score.Value]

	Repeats    uint8
	RobbedKong bool
	Big        bool
	Extras     int // the points of the Total that are extras
	Flat       bool
	AllHard    bool
	RobGold    bool
	Hits       uint8
	Birds      [score.Seats]uint8 // how many name each seat
	OwnFan     [score.Seats]uint8
	Refund     Kong // the zero Kong is none

	Declared engine.Set[score.Seat] // those who have declared ready
	Liable   engine.Set[score.Seat] // one seat, or none
	Bound    engine.Set[score.Seat] // the winner's partners
	AsDrawn  bool
	Raises   [score.Seats]uint8
	Horse    uint8
}

// WinOf tells what a scored hand shows of its win. The caller may add the rest.
func (t *Table) WinOf(s *score.Score, f *score.Facts) Win {
	w := Win{
		Winner: f.Seat % score.Seats, SelfDraw: f.SelfDraw, From: f.From, Total: s.Total,
		Repeats: f.Repeats, RobbedKong: f.RobbedKong, Declared: f.Declared, Liable: f.Liable,
	}
	for _, r := range t.rows {
		if slices.ContainsFunc(s.Items, func(e score.Earned) bool { return e.ID == r.id }) {
			w.Big = w.Big || r.effect == score.AddsPoints && !r.Alone
			w.Flat = w.Flat || r.Alone
			w.AsDrawn = w.AsDrawn || r.AsDrawn
			w.RobGold = w.RobGold || r.id == robGold
			w.Extras += r.Extra
		}
	}
	return w
}

// Pay settles a win of which nothing else is known: all play, no tile hits,
// and no loser has fan. See [Table.PayWin] for more.
func (t *Table) Pay(s *score.Score, f *score.Facts) score.Payments {
	w := t.WinOf(s, f)
	payments, _ := t.win(&w)
	return payments
}

// PayWin settles a win. It believes the total, and does not hold it to the
// minimum or the cap. With [ErrTooSmall] it still returns what would be paid.
func (t *Table) PayWin(w Win) (score.Payments, error) {
	t.tidy(&w)
	if !w.fits(w.Winner, w.From, !w.SelfDraw && !t.paysGold(&w)) {
		return score.Payments{}, errSeats
	}
	payments, stands := t.win(&w)
	if t.picks(games.Bloody) {
		if err := t.refund(&payments, w.Refund); err != nil {
			return score.Payments{}, err
		}
	}
	if !stands {
		return payments, ErrTooSmall
	}
	return payments, nil
}

// OwnFanNeeded gives the least [Win.OwnFan] with which each loser owes [Table.Least].
// It is all zero if the win stands whatever they hold.
func (t *Table) OwnFanNeeded(w Win) [score.Seats]uint8 {
	const mostFan = 32 // past which nothing doubles
	t.tidy(&w)
	w.OwnFan = [score.Seats]uint8{}
	for loser := range w.opponentsOf(w.Winner).All() {
		for t.owedBy(loser, &w) < t.tariff.n[games.Least] && w.OwnFan[loser] < mostFan {
			w.OwnFan[loser]++
		}
	}
	return w.OwnFan
}

func (t *Table) win(w *Win) (payments score.Payments, stands bool) {
	t.tidy(w)
	losers, limit, thirds := w.opponentsOf(w.Winner), t.info.Cap, t.tariff.n[games.Topped]
	var owed [score.Seats]int
	least := math.MaxInt
	for loser := range losers.All() {
		owed[loser] = t.owedBy(loser, w)
		least = min(least, owed[loser])
	}
	for loser := range losers.All() {
		amount := owed[loser]
		if thirds > 0 && limit > 0 {
			if amount = min(amount, limit); least >= limit {
				amount = limit * thirds / 3
			}
		}
		transfer(&payments, firstOr(t.solePayer(w), loser), w.Winner, amount)
	}
	if t.picks(games.Bound) {
		t.payBound(&payments, w)
	}
	return payments, least >= t.tariff.n[games.Least]
}

// solePayer returns whoever pays every share, if anybody does.
func (t *Table) solePayer(w *Win) engine.Set[score.Seat] {
	switch losers := w.opponentsOf(w.Winner); {
	case t.picks(games.LiablePaysAll) && w.Liable&losers != 0:
		return w.Liable & losers
	case t.picks(games.RobbedPaysAll) && w.RobbedKong, t.picks(games.DiscarderPaysAll):
		return w.From & losers
	case t.picks(games.UndeclaredPaysAll):
		return w.From & losers &^ w.Declared
	}
	return 0
}

// payBound changes a win's payments for the winner's partners.
func (t *Table) payBound(payments *score.Payments, w *Win) {
	partners, total := w.Bound&w.opponentsOf(w.Winner), bounded(w.Total)
	if partners != 0 && w.SelfDraw {
		*payments, total = score.Payments{}, percent(total, 100*t.tariff.n[games.Bound])
	}
	for partner := range partners.All() {
		transfer(payments, firstOr(w.From&^w.Declared, partner), w.Winner, total)
	}
}

func firstOr(seats engine.Set[score.Seat], otherwise score.Seat) score.Seat {
	for seat := range seats.All() {
		return seat
	}
	return otherwise
}

// tidy leaves out a seat that the game lacks, and a discarder that a self-draw does.
func (t *Table) tidy(w *Win) {
	if w.Out |= t.absent; w.SelfDraw {
		w.From = 0
	}
}

const everySeat engine.Set[score.Seat] = 1<<score.Seats - 1

func (s Seating) playing() engine.Set[score.Seat] { return everySeat &^ s.Out }

func (s Seating) opponentsOf(seat score.Seat) engine.Set[score.Seat] {
	return s.playing().Without(seat)
}

// fits reports whether a seat plays, and if need be has one opponent as its discarder.
func (s Seating) fits(seat score.Seat, from engine.Set[score.Seat], needsDiscarder bool) bool {
	return s.playing().Has(seat) && (!needsDiscarder || from.Len() == 1 && from&s.opponentsOf(seat) != 0)
}

func transfer(payments *score.Payments, from, to score.Seat, amount int) {
	payments[from] -= amount
	payments[to] += amount
}

// mostPaid keeps an uncapped table's doublings from overflowing, even in 32 bits.
const mostPaid = 100_000_000

func bounded(points int) int { return min(max(points, 0), mostPaid) }

func doubled(points, times int) int {
	return int(min(int64(points)<<min(times, 32), mostPaid))
}

// percent rounds up.
func percent(points, rate int) int {
	return int(min((int64(points)*int64(rate)+99)/100, mostPaid))
}
