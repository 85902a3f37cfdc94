package solver

import "slices"

// MeldKind is the way in which a set was declared.
type MeldKind uint8

// The kinds of declared set.
const (
	CalledRun MeldKind = iota
	CalledTriplet
	CalledKong
	ConcealedKong
	SpecialKong
)

// Meld is a declared set.
type Meld struct {
	Kind  MeldKind
	First Tile
}

// Group returns the set at its own faces.
func (m Meld) Group() Group {
	switch m.Kind {
	case CalledRun:
		return Group{m.First, Run}
	case CalledTriplet:
		return Group{m.First, Triplet}
	case SpecialKong:
		return Group{m.First, Mixed}
	default:
		return Group{m.First, Kong}
	}
}

// Hand is a player's tiles. Its methods check nothing.
type Hand struct {
	concealed pile
	aside     TileSet // flowers and the like, which are in no group
	jokers    uint8
	size      uint8 // concealed tiles, jokers included
	meldCount uint8
	melds     [maxSets]Meld
}

// Add adds a concealed tile, or sets one aside.
func (h *Hand) Add(t Tile) {
	switch {
	case t < Kinds:
		h.concealed.add(t)
		h.size++
	case t == Joker:
		h.jokers++
		h.size++
	default:
		h.aside = h.aside.with(t)
	}
}

// Remove undoes [Hand.Add], if the hand has the tile.
func (h *Hand) Remove(t Tile) {
	switch {
	case t < Kinds && h.concealed.count[t] > 0:
		h.concealed.remove(t)
		h.size--
	case t == Joker && h.jokers > 0:
		h.jokers--
		h.size--
	default:
		h.aside = h.aside.without(t)
	}
}

// Declare adds a declared set.
func (h *Hand) Declare(m Meld) {
	h.melds[h.meldCount] = m
	h.meldCount++
}

// Undeclare removes a declared set, if the hand has it.
func (h *Hand) Undeclare(m Meld) {
	if i := slices.Index(h.Melds(), m); i >= 0 {
		h.meldCount = uint8(len(slices.Delete(h.Melds(), i, i+1)))
	}
}

// Len counts the concealed tiles, and three for a declared set.
func (h *Hand) Len() int { return int(h.size + 3*h.meldCount) }

// Count is the number of copies of t, declared sets included.
func (h *Hand) Count(t Tile) uint8 {
	if t == Joker {
		return h.jokers
	}
	if t >= Kinds {
		return uint8(h.aside >> t & 1)
	}
	count := h.concealed.count[t]
	for _, m := range h.Melds() {
		count += m.Group().copiesOf(t)
	}
	return count
}

// Concealed yields the concealed tiles in ascending order.
func (h *Hand) Concealed(yield func(Tile) bool) {
	for t := range h.concealed.kinds().all() {
		for range h.concealed.count[t] {
			if !yield(t) {
				return
			}
		}
	}
	for left := h.jokers; left > 0 && yield(Joker); {
		left--
	}
}

// Melds returns the declared sets, not a copy of them.
func (h *Hand) Melds() []Meld { return h.melds[:h.meldCount] }

// Aside returns the tiles that are set aside.
func (h *Hand) Aside() TileSet { return h.aside }
