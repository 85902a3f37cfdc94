package regional

import "github.com/tingpai/tingpai/engine/score"

// Pay settles a win: the discarder pays the total, or on a self-draw each opponent.
func (t *Table) Pay(s *score.Score, f *score.Facts) (p score.Payments) {
	for seat := range score.Seat(score.Seats) {
		if seat != f.Seat && (f.SelfDraw || f.From.Has(seat)) {
			p[seat] -= s.Total
			p[f.Seat] += s.Total
		}
	}
	return p
}
