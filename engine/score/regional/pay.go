package regional

import (
	"errors"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// The errors of settling.
var (
	// errSeats says that whoever collects is out, or that there is not one discarder among the opponents.
	errSeats = errors.New("the seats do not fit together")
	// ErrTooSmall says that a loser owes less than the table's least, so that the win does not stand.
	ErrTooSmall = errors.New("the win is too small to stand")
)

// Seating is who takes part in a payment. The zero Seating has all four.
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
}

// WinOf tells what a scored hand shows of its win. The caller may add the rest.
func (t *Table) WinOf(s *score.Score, f *score.Facts) Win {
	w := Win{
		Winner: f.Seat % score.Seats, SelfDraw: f.SelfDraw, From: f.From, Total: s.Total,
		Repeats: f.Repeats, RobbedKong: f.RobbedKong,
	}
	for _, r := range t.rows {
		if slices.ContainsFunc(s.Items, func(e score.Earned) bool { return e.ID == r.item.id }) {
			w.Big = w.Big || r.effect == score.AddsPoints && !r.alone
			w.Flat = w.Flat || r.alone
			w.RobGold = w.RobGold || r.item == robGold
			w.Extras += r.extra
		}
	}
	return w
}

// Pay settles a win of which nothing else is known: four play, no tile hits,
// and no loser has fan. See [Table.PayWin] for more.
func (t *Table) Pay(s *score.Score, f *score.Facts) score.Payments {
	w := t.WinOf(s, f)
	payments, _ := t.tariff().win(&w, t.Info().Cap)
	return payments
}

// PayWin settles a win. It believes the total, and does not hold it to the
// minimum or the cap. With [ErrTooSmall] it still returns what would be paid.
func (t *Table) PayWin(w Win) (score.Payments, error) {
	p := t.tariff()
	if !w.fits(w.Winner, w.From, !w.SelfDraw && (!p.robGold || !w.RobGold)) {
		return score.Payments{}, errSeats
	}
	payments, stands := p.win(&w, t.Info().Cap)
	if p.bloody {
		if err := p.refund(&payments, w.Refund); err != nil {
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
	p := t.tariff()
	w.OwnFan = [score.Seats]uint8{}
	if w.SelfDraw {
		w.From = 0
	}
	for loser := range w.opponentsOf(w.Winner).All() {
		for p.owedBy(loser, &w) < p.least && w.OwnFan[loser] < mostFan {
			w.OwnFan[loser]++
		}
	}
	return w.OwnFan
}

func (p *tariff) win(w *Win, limit int) (payments score.Payments, stands bool) {
	if w.SelfDraw {
		w.From = 0
	}
	losers := w.opponentsOf(w.Winner)
	var owed [score.Seats]int
	stands, topped := true, p.topped > 0 && limit > 0
	for loser := range losers.All() {
		owed[loser] = p.owedBy(loser, w)
		stands, topped = stands && owed[loser] >= p.least, topped && owed[loser] >= limit
	}
	for loser := range losers.All() {
		amount, payer := owed[loser], loser
		if topped {
			amount = limit * p.topped / 3
		} else if p.topped > 0 && limit > 0 {
			amount = min(amount, limit)
		}
		if p.robbedPays && w.RobbedKong {
			for owner := range (w.From & losers).All() {
				payer = owner
			}
		}
		transfer(&payments, payer, w.Winner, amount)
	}
	return payments, stands
}

// owedBy is the formula of a win, before limits that depend on the other losers.
func (p *tariff) owedBy(loser score.Seat, w *Win) int {
	discarded := w.From.Has(loser)
	liable := w.SelfDraw || discarded
	if !liable && !p.everyonePays && (!p.robGold || !w.RobGold) {
		return 0
	}
	if p.extra > 0 && w.Flat {
		return bounded(w.Total)
	}
	points, extras := p.worth(w)
	big := p.bigDiscarder > 0 && w.Big
	if !big && (loser == score.East || w.Winner == score.East) {
		points = p.dealer.apply(points, int(w.Repeats))
	}
	switch {
	case discarded && big:
		points = percent(points, p.bigDiscarder)
	case discarded:
		points = percent(points, p.discarder)
	case w.SelfDraw:
		points = percent(points, p.drawn)
	}
	doubles := p.stakesBetween(loser, w.Winner, w.Staked)
	if p.birds {
		doubles += int(w.Birds[loser]) + int(w.Birds[w.Winner])
	}
	if p.ownFan {
		doubles += int(w.OwnFan[loser])
	}
	if points = doubled(points, doubles); p.ceiling > 0 {
		points = min(points, p.ceiling)
	}
	if liable || p.allExtra {
		points += extras
	}
	return points
}

// worth is what a win costs before anything that depends on who pays.
func (p *tariff) worth(w *Win) (points, extras int) {
	points = p.curve.points(bounded(w.Total))
	if p.extra > 0 {
		extras = max(0, min(w.Extras, points-1)) // a cap may have cut into them
		if points -= extras; w.AllHard {
			points, extras = 2*points, extras+p.extra
		}
	}
	if w.SelfDraw {
		points = max(points+p.selfDrawn, p.leastDrawn)
	}
	return bounded(points + bounded(p.base) + p.perHit*int(w.Hits)), extras
}

func (c curve) points(total int) int {
	const taperFrom = 4
	switch {
	case c == straight:
		return total
	case c == doubling || total <= taperFrom:
		return doubled(1, total)
	}
	over := total - taperFrom
	return doubled((2+over%2)<<(taperFrom-1), over/2)
}

func (d *dealerTerms) apply(points, repeats int) int {
	times := 1
	for _, n := range d.times[:min(repeats+1, len(d.times))] {
		times = max(times, n)
	}
	if d.perUnit > 0 {
		points += max(1, points/d.perUnit)
	}
	return bounded(points*times + d.add + d.perRepeat*repeats)
}

// stakesBetween counts the doublings of a payment between two seats.
func (p *tariff) stakesBetween(a, b score.Seat, staked engine.Set[score.Seat]) int {
	if !p.stakes || a != score.East && b != score.East {
		return 0
	}
	return (staked & engine.SetOf(a, b)).Len()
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

// percent rounds up, and takes 0 to mean no change.
func percent(points, rate int) int {
	if rate == 0 {
		return points
	}
	return int(min((int64(points)*int64(rate)+99)/100, mostPaid))
}
