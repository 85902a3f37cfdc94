package mcr

import (
	"math/bits"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// item is a place in rows.
type item uint8

// itemSet has room for more items than an engine.Set.
type itemSet struct{ low, high uint64 }

func (s itemSet) with(i item) itemSet {
	return s.union(itemSet{1 << i, 1 << (i - 64)}) // one of the shifts overflows to 0
}

func (s itemSet) union(t itemSet) itemSet { return itemSet{s.low | t.low, s.high | t.high} }

func (s itemSet) minus(t itemSet) itemSet { return itemSet{s.low &^ t.low, s.high &^ t.high} }

func (s *itemSet) takeFirst() item {
	if s.low != 0 {
		i := bits.TrailingZeros64(s.low)
		s.low &= s.low - 1
		return item(i)
	}
	i := bits.TrailingZeros64(s.high)
	s.high &= s.high - 1
	return item(64 + i)
}

// The items that Judge gives by itself, since they depend on all the others.
var chickenHand, flowerTiles, outsidePungs = find("chicken-hand"), find("flower-tiles"), find("pung-of-terminals-or-honors")

func setOf(ids ...score.ItemID) (s itemSet) {
	for _, id := range ids {
		s = s.with(find(id))
	}
	return s
}

func find(id score.ItemID) item {
	for i := range rows {
		if rows[i].id == id {
			return item(i)
		}
	}
	panic("mcr: no item " + string(id))
}

// rowIndex is rows rearranged, so that Judge visits only those that may apply.
type rowIndex struct {
	excludes [len(rows)]itemSet
	tested   itemSet // the items with conditions, a pattern aside
	// barred has the items that each byte of a reading's obstacles rules out.
	barred [8][256]itemSet
	// joins has the item for each number of sets, family, suiting and step.
	joins [mostSets + 1][families][suitings][noStep + 1]struct {
		item  item
		count uint8 // 1, or 0 if there is none
	}
}

var index = newIndex()

func newIndex() *rowIndex {
	x := new(rowIndex)
	for i := range item(len(rows)) {
		r := &rows[i]
		x.excludes[i] = setOf(r.excludes...)
		barredBy := engine.Set[uint8](r.needs)
		if r.only != 0 {
			barredBy |= engine.Set[uint8](kinds &^ r.only)
		}
		for bit := range barredBy.All() {
			entry := &x.barred[bit/8][1<<(bit%8)]
			*entry = entry.with(i)
		}
		if barredBy != 0 || r.has != nil || r.times != nil {
			x.tested = x.tested.with(i)
		}
		for step := range r.sets.steps.All() {
			entry := &x.joins[r.sets.count][r.sets.family][r.sets.suiting][step]
			entry.item, entry.count = i, 1
		}
	}
	for i := range x.barred {
		barred := &x.barred[i]
		for b := range barred {
			barred[b] = barred[b&-b].union(barred[b&(b-1)])
		}
	}
	return x
}

// possible returns the items that have the traits and tiles that they need.
func (x *rowIndex) possible(obstacles uint64) itemSet {
	items := x.tested
	for i := range x.barred {
		items = items.minus(x.barred[i][uint8(obstacles)])
		obstacles >>= 8
	}
	return items
}
