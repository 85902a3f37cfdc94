package engine

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine/internal/solver"
)

// Discard is a tile to throw away, and the hand that it leaves.
type Discard struct {
	Tile      Tile
	Shanten   Shanten
	Improving TileSet // the tiles that then lower the shanten
	Left      int     // their copies left; the discard itself is not one
}

// Discards ranks every different discard of a 3n+2 hand: void and barred tiles
// first, then by shanten, then most improving tiles left, then keeping
// wildcards, then tile order. At other stages there are none.
func (p *Position) Discards() []Discard { return p.discards(new(solver.Memo)) }

func (p *Position) discards(memo *solver.Memo) []Discard {
	if p.Stage() != Drawn {
		return nil
	}
	choices := TileSet(p.inner().Choices())
	discards := make([]Discard, 0, choices.Len())
	for t := range choices.All() {
		after := *p
		after.inner().Discard(solver.Tile(t))
		shanten, improving := after.improving(memo)
		discards = append(discards, Discard{t, shanten, improving, p.Left(improving)})
	}
	useless, wild := p.Useless(), TileSet(p.inner().Rules().Wild).With(Joker)
	slices.SortStableFunc(discards, func(a, b Discard) int {
		return cmp.Or(trueFirst(useless.Has(a.Tile), useless.Has(b.Tile)),
			int(a.Shanten-b.Shanten), b.Left-a.Left, trueFirst(!wild.Has(a.Tile), !wild.Has(b.Tile)))
	})
	return discards
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// Useless returns the kinds that play a void or barred face, which a player
// must be rid of. A wild one is not among them, since it can take another face;
// a 白 that plays its face is.
func (p *Position) Useless() TileSet {
	rules := p.inner().Rules()
	faces := TileSet(rules.Void | rules.Barred)
	kinds := faces.Without(White)
	if faces.Has(Tile(rules.WhiteFace())) {
		kinds = kinds.With(White)
	}
	return kinds &^ TileSet(rules.Wild)
}
