package engine

import "slices"

// MaxTiles is the size of the largest hand, a declared set counting as three.
const MaxTiles = 32

const maxSets = MaxTiles / 3

// Hand is a player's concealed tiles, declared sets and flowers. It never has
// more copies of a tile than exist, but it may not fit some given [Rules].
//
// The zero Hand is empty. A Hand is a value: its methods return a changed copy,
// and hands can be compared with ==.
type Hand struct {
	concealed pile
	flowers   TileSet
	jokers    uint8
	size      uint8 // concealed tiles, jokers included
	meldCount uint8
	melds     [maxSets]Meld
}

// NewHand returns the hand of the given concealed tiles and flowers.
func NewHand(tiles ...Tile) (Hand, error) {
	var h Hand
	for _, t := range tiles {
		if err := h.add(t); err != nil {
			return Hand{}, err
		}
	}
	return h, nil
}

// With returns the hand with one more concealed tile or flower. If there is an
// error, the hand comes back as it was.
func (h Hand) With(t Tile) (Hand, error) {
	if err := h.add(t); err != nil {
		return h, err
	}
	return h, nil
}

func (h *Hand) add(t Tile) *Error {
	switch {
	case t > Joker:
		return &Error{Reason: UnknownTile, Text: t.String()}
	case t != Joker && h.held(t) >= copiesOf(t):
		return tooManyCopies(t)
	case flowers.Has(t):
		h.flowers = h.flowers.With(t)
		return nil
	case h.Len() >= MaxTiles:
		return &Error{Reason: TooManyTiles, Limit: MaxTiles}
	case t == Joker:
		h.jokers++
	default:
		h.concealed.add(t)
	}
	h.size++
	return nil
}

// Without returns the hand less one concealed tile or flower, if it has it.
func (h Hand) Without(t Tile) Hand {
	h.remove(t)
	return h
}

func (h *Hand) remove(t Tile) {
	switch {
	case t < Kinds && h.concealed.count[t] > 0:
		h.concealed.remove(t)
		h.size--
	case t == Joker && h.jokers > 0:
		h.jokers--
		h.size--
	default:
		h.flowers = h.flowers.Without(t)
	}
}

// WithMeld returns the hand with one more declared set, made of further tiles.
// If there is an error, the hand comes back as it was.
func (h Hand) WithMeld(m Meld) (Hand, error) {
	if err := h.declare(m); err != nil {
		return h, err
	}
	return h, nil
}

func (h *Hand) declare(m Meld) *Error {
	g := m.group()
	for t := range g.faces().All() {
		if h.held(t)+g.copies() > Copies {
			return tooManyCopies(t)
		}
	}
	if h.Len()+3 > MaxTiles {
		return &Error{Reason: TooManyTiles, Limit: MaxTiles}
	}
	h.melds[h.meldCount] = m
	h.meldCount++
	return nil
}

// WithoutMeld returns the hand less the declared set, if it has it.
func (h Hand) WithoutMeld(m Meld) Hand {
	if i := slices.Index(h.declared(), m); i >= 0 {
		copy(h.melds[i:], h.melds[i+1:])
		h.meldCount--
		h.melds[h.meldCount] = Meld{}
	}
	return h
}

// Len is the size of the hand: concealed tiles, and three for a declared set.
func (h Hand) Len() int { return int(h.size + 3*h.meldCount) }

// Count is the number of copies of t in the hand, declared sets included.
func (h Hand) Count(t Tile) int { return int(h.held(t)) }

func (h *Hand) held(t Tile) uint8 {
	if t == Joker {
		return h.jokers
	}
	if t >= Kinds {
		return uint8(h.flowers >> t & 1)
	}
	count := h.concealed.count[t]
	for _, m := range h.declared() {
		count += m.group().copiesOf(t)
	}
	return count
}

// Concealed returns the concealed tiles in ascending order, jokers last.
func (h Hand) Concealed() []Tile {
	tiles := make([]Tile, 0, h.size)
	for t := range h.concealed.kinds().All() {
		for range h.concealed.count[t] {
			tiles = append(tiles, t)
		}
	}
	for range h.jokers {
		tiles = append(tiles, Joker)
	}
	return tiles
}

// Melds returns the declared sets in the order in which they were added.
func (h Hand) Melds() []Meld { return slices.Clone(h.declared()) }

// MeldKinds returns the ways in which the hand's sets were declared.
func (h Hand) MeldKinds() (kinds Set[MeldKind]) {
	for _, m := range h.declared() {
		kinds |= 1 << m.kind
	}
	return kinds
}

func (h *Hand) declared() []Meld { return h.melds[:h.meldCount] }

// Flowers returns the flowers that are set aside.
func (h Hand) Flowers() TileSet { return h.flowers }

// String returns the hand in canonical notation: sorted tiles, jokers, declared
// sets and flowers, as in "123m55p11z*[789s][1111p]12f".
func (h Hand) String() string {
	text := FormatTiles(h.Concealed()...)
	for _, m := range h.declared() {
		text += m.String()
	}
	return text + FormatTiles(h.flowers.Slice()...)
}

// MarshalText returns the hand in canonical notation.
func (h Hand) MarshalText() ([]byte, error) { return []byte(h.String()), nil }
