// Package mcr scores hands by the Mahjong Competition Rules (国标麻将), as
// Chinese tournaments read them. Give a [Table] to [score.Best].
package mcr

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

const (
	minimum     = 8 // fan before flowers
	basePayment = 8 // what every loser pays, whatever the hand
)

// Table is a [score.Table]. Its zero value is the standard rules.
type Table struct{}

// value is the only reader of what an item is worth.
func (Table) value(i item) int { return rows[i].value }

var info = describe(Table{})

func describe(t Table) score.Info {
	items := make([]score.Item, len(rows))
	for i := range rows {
		items[i] = score.Item{ID: rows[i].id, Value: t.value(item(i))}
		if rows[i].needs&closed == 0 {
			items[i].Open = items[i].Value
		}
	}
	return score.Info{
		Unit: score.Fan, ItemUnit: score.Fan, Items: items, FourCopies: true,
		Facts: []score.Fact{
			score.FactSeat, score.FactRound, score.FactLastTile,
			score.FactAfterKong, score.FactRobbedKong, score.FactLastCopy,
		},
	}
}

// Info lists the 81 fan and concealed-kong-and-melded-kong, the highest first.
func (Table) Info() *score.Info { return &info }

// Check refuses facts that contradict each other or the declared sets. It does
// not ask about the winning tile, so its answer holds for every wait of a hand.
func (Table) Check(h *engine.Hand, f *score.Facts) error {
	switch {
	case f.SelfDraw && f.From != 0:
		return &score.FactError{Fact: score.FactFrom, Conflict: score.FactSelfDraw}
	case f.From.Has(f.Seat):
		return &score.FactError{Fact: score.FactFrom, Conflict: score.FactSeat}
	case f.RobbedKong && f.SelfDraw:
		return &score.FactError{Fact: score.FactRobbedKong, Conflict: score.FactSelfDraw}
	case f.RobbedKong && f.LastTile: // no kong is made without a tile to replace it
		return &score.FactError{Fact: score.FactRobbedKong, Conflict: score.FactLastTile}
	case f.AfterKong && f.SelfDraw && !slices.ContainsFunc(h.Melds(), isKong):
		return &score.FactError{Fact: score.FactAfterKong, Conflict: score.NoKong}
	}
	return nil
}

func isKong(m engine.Meld) bool {
	return m.Kind() == engine.CalledKong || m.Kind() == engine.ConcealedKong
}

// Judge adds up the fan of one reading. It wins with 8 before flowers.
func (t Table) Judge(h *score.Hand, items *[]score.Earned) score.Value {
	fan := 0
	earn := func(i item, count int) {
		fan += count * t.value(i)
		if items != nil {
			*items = append(*items, score.Earned{ID: rows[i].id, Count: count, Value: t.value(i)})
		}
	}
	var joined joins
	t.bestJoins(h, &joined)
	// An item excludes only later ones, and one that is excluded excludes nothing.
	for open := index.possible(obstacles(h)).union(joined.items); open != (itemSet{}); {
		i := open.takeFirst()
		count := 1 + int(joined.repeats[i])
		if r := &rows[i]; r.has != nil && !r.has(h) {
			continue
		} else if r.times != nil {
			count = r.times(h)
		}
		if count > 0 {
			earn(i, count)
			open = open.minus(index.excludes[i])
		}
	}
	if fan == 0 {
		earn(chickenHand, 1)
	}
	var v score.Value
	if fan < minimum {
		v.Why, v.Short = score.BelowMinimum, minimum-fan
	}
	if flowers := h.Real.Flowers().Len(); flowers > 0 {
		earn(flowerTiles, flowers)
	}
	v.Total, v.Rank = fan, int64(fan)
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
