package regional

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/games"
	"github.com/tingpai/tingpai/engine/internal/guide"
	"github.com/tingpai/tingpai/engine/score"
)

// Readings of one form differ only in a few items. Where one more item never
// lowers the value, one reading for each combination of them is enough.

// ownFace is sought like an item, since it lets a discarded wildcard win.
var ownFace = &item{has: reading.wonAtOwnFace, seek: seekOwnFace}

// mostSought keeps the combinations of items within a set.
const mostSought = 6

// planSearch lists the items in which readings differ, and gives the table a guide
// unless one cannot be sought, or a house has made one worth less than what it replaces.
func (t *Table) planSearch() {
	exact, seekable, anySuit := true, true, true
	for i, r := range slices.Backward(t.rows) {
		steady := r.item.steady || r.item.among == nil && r.item.has == nil && r.item.count == nil
		if !steady {
			t.sought = append(t.sought, r.item)
			seekable = seekable && (r.item.seek != nil || r.item.has == nil && r.item.count == nil)
			anySuit = anySuit && r.item.anySuit
		}
		for j := range t.beaten[i].All() {
			lowers := t.rows[j].value > r.value || r.Alone
			exact = exact && (!lowers || steady)
		}
		// A single point is no more than a plain hand has, and eases the factor.
		exact = exact && (r.effect != score.AddsPoints || r.value > t.game.Plain)
	}
	if !t.needs.Has(games.NotOnWildcard) {
		t.sought = append(t.sought, ownFace)
	}
	switch {
	case exact && seekable && len(t.sought) <= mostSought:
		t.guided = guide.Seeks
	case exact && anySuit:
		t.guided = guide.Narrows
	}
}

// Guided says how much [Table.Guide] helps. It is of no use to other callers.
func (t *Table) Guided() guide.Help { return t.guided }

// Guide leads [score.Best] through a hand with many wildcards. It is of no use to other callers.
func (t *Table) Guide(h *score.Hand, try func(guide.Sketch, func(*score.Hand) bool) bool) {
	if t.guided == guide.Narrows {
		try(guide.Sketch{Form: h.Form, Without: needlessFaces(h)}, nil)
		return
	}
	hunt := &hunt{declared: t.read(h), try: try}
	hunt.enough = hunt.note
	var hopeless engine.Set[uint8]
	for wanted := range uint8(1) << len(t.sought) {
		hunt.wanted = wanted
		if hasSubset(hopeless, wanted) || hasSuperset(hunt.seen, wanted) {
			continue
		}
		if !(goal{Sketch: guide.Sketch{Form: h.Form}, left: wanted}).pursue(hunt) {
			hopeless = hopeless.With(wanted)
		}
		if h.Form == engine.Wildcards { // it has one reading
			return
		}
	}
}

func hasSubset(combinations engine.Set[uint8], of uint8) bool {
	for c := range combinations.All() {
		if c&^of == 0 {
			return true
		}
	}
	return false
}

func hasSuperset(combinations engine.Set[uint8], of uint8) bool {
	for c := range combinations.All() {
		if of&^c == 0 {
			return true
		}
	}
	return false
}

// hunt is the search in one form. A combination has a bit for each item sought.
type hunt struct {
	declared reading
	try      func(guide.Sketch, func(*score.Hand) bool) bool
	wanted   uint8
	seen     engine.Set[uint8] // the combinations of the readings judged
	enough   func(*score.Hand) bool
}

// note records a reading's combination, and reports whether it has all that is wanted.
func (h *hunt) note(hand *score.Hand) bool {
	var has uint8
	r := h.declared.table.read(hand)
	for i, it := range r.table.sought {
		has |= uint8(it.times(r)) << i
	}
	h.seen = h.seen.With(has)
	return h.wanted&^has == 0
}
