package riichi

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

const (
	manganBase   = 2000
	repeatPoints = 100 // from each opponent
	stickPoints  = 1000
)

// Value prices a win from its han and fu alone, for [Table.Pay]. With no fu,
// each 13 han is a yakuman; with fu they are counted, and make one at most.
func (t Table) Value(han, fu int, f *score.Facts) score.Value {
	if han <= 0 {
		return score.Value{Why: score.NoYaku}
	}
	base, limit := t.base(han, fu)
	total := roundUp(4 * base)
	switch dealer := f.Seat == score.East; {
	case f.SelfDraw && dealer:
		total = t.opponents() * roundUp(2*base)
	case f.SelfDraw:
		total = roundUp(2*base) + (t.opponents()-1)*roundUp(base)
	case dealer:
		total = roundUp(6 * base)
	}
	// Most points, then a true yakuman over a counted one, then han, then fu.
	rank := int64(total)<<32 | int64(han)<<12 | int64(fu)
	if fu == 0 {
		rank |= 1 << 31
	}
	why, short := score.Why(""), 0
	if t.house != nil {
		why, short, total = t.house.bound(total)
	}
	return score.Value{Why: why, Total: total, Short: short, Han: han, Fu: fu, Limit: limit, Rank: rank}
}

// base returns the basic points, of which every payment is a multiple.
func (t Table) base(han, fu int) (points int, limit string) {
	switch {
	case han >= yakumanHan && fu == 0:
		return 4 * manganBase * (han / yakumanHan), "yakuman"
	case han >= yakumanHan:
		return 4 * manganBase, "yakuman"
	case han >= 11:
		return 3 * manganBase, "sanbaiman"
	case han >= 8:
		return 2 * manganBase, "baiman"
	case han >= 6:
		return 3 * manganBase / 2, "haneman"
	}
	points = fu << (2 + max(0, han))
	if han == 5 || points >= manganBase || t.RoundUp && points == 1920 {
		return manganBase, "mangan"
	}
	return points, ""
}

func (t Table) opponents() int {
	if t.NoNorth {
		return 2
	}
	return 3
}

func roundUp(points int) int { return (points + 99) / 100 * 100 }

// Pay settles a win, with repeats and sticks. It needs only the score's Value.
// The payments sum to the sticks, which the winner takes from the table.
func (t Table) Pay(s *score.Score, f *score.Facts) score.Payments {
	var payments score.Payments
	base, _ := t.base(s.Han, s.Fu)
	repeats, gain := repeatPoints*int(f.Repeats), stickPoints*int(f.Sticks)
	capped := t.house != nil && s.Total == t.house.info.Cap
	for payer := range score.Seat(t.opponents() + 1) {
		switch {
		case payer == f.Seat:
		case f.SelfDraw && capped:
			payments[payer] = -t.shareOf(s.Total, payer, f.Seat) - repeats
		case f.SelfDraw && (payer == score.East || f.Seat == score.East):
			payments[payer] = -roundUp(2*base) - repeats
		case f.SelfDraw:
			payments[payer] = -roundUp(base) - repeats
		case f.From.Has(payer):
			payments[payer] = -s.Total - t.opponents()*repeats
		}
		gain -= payments[payer]
	}
	payments[f.Seat%score.Seats] = gain
	return payments
}

// Stick is what a declaration of riichi lays on the table.
const Stick = stickPoints

// PayDraw settles a drawn deal: those who are not ready pay those who are,
// 1,000 in all for each player but one.
func PayDraw(playing, ready engine.Set[score.Seat]) (payments score.Payments) {
	ready &= playing
	if ready == 0 || ready == playing {
		return payments
	}
	pot := stickPoints * (playing.Len() - 1)
	for seat := range playing.All() {
		if payments[seat] = -pot / (playing &^ ready).Len(); ready.Has(seat) {
			payments[seat] = pot / ready.Len()
		}
	}
	return payments
}

// Possible reports whether any hand has so many han and fu. Twenty fu is pinfu
// with a self-draw, and 25 is seven pairs; from five han the fu no longer count.
func (t Table) Possible(han, fu int, selfDraw bool) bool {
	drawn := 0
	if selfDraw {
		drawn = t.han(menzenTsumo, true)
	}
	switch {
	case han >= 5:
		return true
	case fu == pinfuFu:
		return selfDraw && han >= drawn+t.han(pinfu, true)
	case fu == sevenPairsFu:
		return han >= drawn+t.han(chiitoitsu, true)
	}
	return han > 0
}
