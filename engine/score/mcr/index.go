package mcr

import (
	"math/bits"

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
var chickenHand, flowerTiles = find("chicken-hand"), find("flower-tiles")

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
	tested   itemSet // the items with a predicate
	needing  [traitCount]itemSet
	// joins has the item for each family, suiting, number of sets and step.
	joins [families][suitings][mostSets + 1][ranks]struct {
		item   item
		exists bool
	}
}

var index = newIndex()

func newIndex() *rowIndex {
	x := new(rowIndex)
	for i := range item(len(rows)) {
		r := &rows[i]
		for _, id := range r.excludes {
			x.excludes[i] = x.excludes[i].with(find(id))
		}
		if r.has != nil || r.times != nil {
			x.tested = x.tested.with(i)
		}
		for bit := range x.needing {
			if r.needs>>bit&1 != 0 {
				x.needing[bit] = x.needing[bit].with(i)
			}
		}
		for step := range r.sets.steps.All() {
			entry := &x.joins[r.sets.family][r.sets.suiting][r.sets.count][step]
			entry.item, entry.exists = i, true
		}
	}
	return x
}

// possible returns the items with a predicate whose needs are met.
func (x *rowIndex) possible(has traits) itemSet {
	items := x.tested
	for lacks := ^has & (1<<traitCount - 1); lacks != 0; lacks &= lacks - 1 {
		items = items.minus(x.needing[bits.TrailingZeros16(uint16(lacks))])
	}
	return items
}
