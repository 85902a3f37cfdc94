// Package mcr scores hands by the Mahjong Competition Rules (国标麻将), as
// Chinese tournaments read them. Give a [Table] to [score.Best].
package mcr

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/internal/conflict"
)

const (
	usualMinimum = 8 // fan before flowers
	basePayment  = 8 // what every loser pays, whatever the hand
)

// Table is a [score.Table]. Its zero value is the standard rules.
type Table struct{ house *prices }

// Info lists the 81 fan and concealed-kong-and-melded-kong, the usually highest first.
func (t Table) Info() *score.Info { return &t.prices().info }

// Check refuses facts that contradict each other or the declared sets. It does
// not ask about the winning tile, so its answer holds for every wait of a hand.
func (Table) Check(h *engine.Hand, f *score.Facts) error {
	return conflict.Checks{Replacement: true}.In(h, f)
}

// Judge adds up the fan of one reading. Flowers do not count towards the minimum.
func (t Table) Judge(h *score.Hand, items *[]score.Earned) score.Value {
	p, fan := t.prices(), 0
	earn := func(i item, count int) {
		fan += count * p.values[i]
		if items != nil {
			*items = append(*items, score.Earned{ID: rows[i].id, Count: count, Value: p.values[i]})
		}
	}
	var joined joins
	p.bestJoins(h, &joined)
	var paid paidPungs
	// An item excludes only later ones, and one that is excluded excludes nothing.
	for open := index.possible(obstacles(h)).union(joined.items).minus(p.off); open != (itemSet{}); {
		i := open.takeFirst()
		count := 1 + int(joined.repeats[i])
		if r := &rows[i]; r.has != nil && !r.has(h) {
			continue
		} else if r.times != nil {
			count = r.times(h)
		} else if i == outsidePungs {
			count = unpaidOutsidePungs(h, paid)
		}
		if count > 0 {
			earn(i, count)
			paid, open = paid|rows[i].pays, open.minus(index.excludes[i])
		}
	}
	if fan == 0 && p.values[chickenHand] > 0 {
		earn(chickenHand, 1)
	}
	var v score.Value
	if minimum := p.info.Minimum; fan < minimum {
		v.Why, v.Short = score.BelowMinimum, minimum-fan
	}
	if flowers := h.Real.Flowers().Len(); flowers > 0 && p.values[flowerTiles] > 0 {
		earn(flowerTiles, flowers)
	}
	v.Total, v.Rank = fan, int64(fan)
	if p.info.Cap > 0 {
		v.Total = min(fan, p.info.Cap)
	}
	return v
}

// Pay has each loser pay 8. The discarder, or on a self-draw each loser, adds the total.
func (Table) Pay(s *score.Score, f *score.Facts) score.Payments {
	var payments score.Payments
	winner := f.Seat % score.Seats
	for seat := range score.Seat(score.Seats) {
		owed := basePayment
		if f.SelfDraw || f.From.Has(seat) {
			owed += s.Total
		}
		payments[seat] -= owed // for the winner, these two cancel
		payments[winner] += owed
	}
	return payments
}
