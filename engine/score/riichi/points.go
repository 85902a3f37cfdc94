package riichi

import (
	"slices"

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
	total := thrownTotal(base, f.Seat)
	if f.SelfDraw {
		total = t.drawnShare(base, f.Seat == score.East, true) + (t.opponents()-1)*t.drawnShare(base, f.Seat == score.East, false)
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
	case han >= yakumanHan && fu == 0 && t.OneYakuman:
		return 4 * manganBase * min(han/yakumanHan, 1+one(t.DoubleYakuman)), "yakuman"
	case han >= yakumanHan && fu == 0:
		return 4 * manganBase * (han / yakumanHan), "yakuman"
	case han >= yakumanHan && !t.NoCountedYakuman:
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

func (t Table) opponents() int { return 3 - one(t.Sanma) }

func roundUp(points int) int { return (points + 99) / 100 * 100 }

// thrownTotal is what a discarder pays.
func thrownTotal(base int, winner score.Seat) int {
	if winner == score.East {
		return roundUp(6 * base)
	}
	return roundUp(4 * base)
}

// drawnShare is what one opponent pays for a self-draw.
func (t Table) drawnShare(base int, toDealer, fromDealer bool) int {
	share := roundUp(base << one(toDealer || fromDealer))
	if t.Sanma && t.SplitNorth {
		share += roundUp(roundUp(base<<one(toDealer)) / 2)
	}
	return share
}

// Pay settles a win, with repeats, sticks and liability. It needs only the score's Value, and for
// liability its Items. The payments sum to the sticks, which the winner takes from the table.
func (t Table) Pay(s *score.Score, f *score.Facts) score.Payments {
	return t.PayLiable(&s.Value, t.Covered(s.Items), f)
}

// Covered returns the han of the yakuman for which a player may be liable, or 0 if the items have none.
func (t Table) Covered(items []score.Earned) int {
	for _, i := range [...]item{daisangen, daisuushii, suukantsu} {
		earned := slices.ContainsFunc(items, func(e score.Earned) bool { return e.ID == rows[i].ID })
		if earned && t.han(i, false) >= yakumanHan && (i != suukantsu || t.LiableForKongs) {
			return t.han(i, false)
		}
	}
	return 0
}

// PayLiable is Pay for a win of which the liable player, if the facts name one, answers for so many han of yakuman.
func (t Table) PayLiable(v *score.Value, covered int, f *score.Facts) score.Payments {
	owed, repeats := t.owed(v, f), repeatPoints*int(f.Repeats)
	liable := f.Liable.Without(f.Seat) & (1<<(t.opponents()+1) - 1)
	var payments score.Payments
	move := func(payer score.Seat, amount int) {
		payments[payer] -= amount
		payments[f.Seat%score.Seats] += amount
	}
	for payer, amount := range owed {
		if amount == 0 {
			continue
		}
		counters, taken := repeats, 0
		if !f.SelfDraw {
			counters *= t.opponents()
		}
		if covered > 0 && liable != 0 {
			taken = t.takenOver(amount, v.Han, covered, f.SelfDraw) + counters*one(f.SelfDraw || !t.DiscarderPaysRepeats)
			move(liable.Slice()[0], taken)
		}
		move(score.Seat(payer), amount+counters-taken)
	}
	payments[f.Seat%score.Seats] += stickPoints * int(f.Sticks)
	return payments
}

// owed is what each seat pays for the hand itself, if nobody is liable.
func (t Table) owed(v *score.Value, f *score.Facts) (owed [score.Seats]int) {
	base, _ := t.base(v.Han, v.Fu)
	capped := t.house != nil && v.Total == t.house.info.Cap
	for payer := range score.Seat(t.opponents() + 1) {
		switch {
		case payer == f.Seat:
		case f.SelfDraw && capped:
			owed[payer] = t.shareOf(v.Total, payer, f.Seat)
		case f.SelfDraw:
			owed[payer] = t.drawnShare(base, f.Seat == score.East, payer == score.East)
		case f.From.Has(payer):
			owed[payer] = v.Total
		}
	}
	return owed
}

// takenOver is the part of one player's amount that the liable player pays in their place.
func (t Table) takenOver(amount, han, covered int, selfDraw bool) int {
	if t.LiableForItAlone && covered < han && !t.OneYakuman {
		amount = roundUp(amount * (covered / yakumanHan) / (han / yakumanHan))
	}
	if selfDraw {
		return amount
	}
	return min(amount, roundUp(amount/2))
}

// PayMangan has a seat collect a self-drawn mangan with no repeats or sticks, as for nagashi mangan.
func (t Table) PayMangan(seat score.Seat) score.Payments {
	const manganHan = 5
	t.house = nil
	return t.PayLiable(&score.Value{Han: manganHan}, 0, &score.Facts{Seat: seat, SelfDraw: true})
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
