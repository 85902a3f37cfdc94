package engine

import "github.com/tingpai/tingpai/engine/internal/solver"

// MaxTiles is the size of the largest hand, a declared set counting as three.
const MaxTiles = solver.MaxTiles

// Hand is a player's concealed tiles, declared sets and bonus tiles. It never has
// more copies of a tile than exist, but it may not fit some given [Rules].
//
// The zero Hand is empty. A Hand is a value: its methods return a changed copy,
// and hands can be compared with ==.
type Hand solver.Hand

func (h *Hand) inner() *solver.Hand { return (*solver.Hand)(h) }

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
	case t > Centipede:
		return &Error{Reason: UnknownTile, Text: t.String()}
	case t != Joker && h.inner().Count(solver.Tile(t)) >= copiesOf(t):
		return tooManyCopies(t)
	case !t.IsBonus() && h.inner().Len() >= MaxTiles:
		return &Error{Reason: TooManyTiles, Limit: MaxTiles}
	}
	h.inner().Add(solver.Tile(t))
	return nil
}

// Without returns the hand less one concealed tile or flower, if it has it.
func (h Hand) Without(t Tile) Hand {
	h.inner().Remove(solver.Tile(t))
	return h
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
	g := m.inner().Group()
	for t := range TileSet(g.Faces()).All() {
		if h.inner().Count(solver.Tile(t))+g.Copies() > Copies {
			return tooManyCopies(t)
		}
	}
	if h.Len()+3 > MaxTiles {
		return &Error{Reason: TooManyTiles, Limit: MaxTiles}
	}
	h.inner().Declare(m.inner())
	return nil
}

// WithoutMeld returns the hand less the declared set, if it has it.
func (h Hand) WithoutMeld(m Meld) Hand {
	h.inner().Undeclare(m.inner())
	return h
}

// Len is the size of the hand: concealed tiles, and three for a declared set.
func (h Hand) Len() int { return h.inner().Len() }

// Count is the number of copies of t in the hand, declared sets included.
func (h Hand) Count(t Tile) int { return int(h.inner().Count(solver.Tile(t))) }

// Concealed returns the concealed tiles in ascending order, jokers last.
func (h Hand) Concealed() []Tile {
	tiles := make([]Tile, 0, h.inner().Len())
	for t := range h.inner().Concealed {
		tiles = append(tiles, Tile(t))
	}
	return tiles
}

// Melds returns the declared sets in the order in which they were added.
func (h Hand) Melds() []Meld {
	melds := make([]Meld, len(h.inner().Melds()))
	for i, m := range h.inner().Melds() {
		melds[i] = meldOf(m)
	}
	return melds
}

// MeldKinds returns the ways in which the hand's sets were declared.
func (h Hand) MeldKinds() (kinds Set[MeldKind]) {
	for _, m := range h.inner().Melds() {
		kinds |= 1 << m.Kind
	}
	return kinds
}

// Flowers returns the flowers that are set aside.
func (h Hand) Flowers() TileSet { return h.Bonus() & flowers }

// Bonus returns the flowers and the animals.
func (h Hand) Bonus() TileSet { return TileSet(h.inner().Aside()) }

// String returns the hand in canonical notation: sorted tiles, jokers, declared
// sets and bonus tiles, as in "123m55p11z*[789s][1111p]12f".
func (h Hand) String() string {
	text := FormatTiles(h.Concealed()...)
	for _, m := range h.Melds() {
		text += m.String()
	}
	return text + FormatTiles(h.Bonus().Slice()...)
}

// MarshalText returns the hand in canonical notation.
func (h Hand) MarshalText() ([]byte, error) { return []byte(h.String()), nil }
