package engine

import (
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
	choices, useless, wild := TileSet(p.inner().Choices()), p.Useless(), TileSet(p.inner().Rules().Wild).With(Joker)
	var byTile [Joker + 1]Discard
	costs := make([]int, 0, MaxTiles)
	for t := range choices.All() {
		after := *p
		after.inner().Discard(solver.Tile(t))
		shanten, improving := after.improving(memo)
		left := p.Left(improving)
		byTile[t] = Discard{t, shanten, improving, left}
		// Each term outweighs all those after it, and the low byte is the tile.
		costs = append(costs, int(^useless>>t&1)<<26+int(shanten)<<18-left<<9+int(wild>>t&1)<<8+int(t))
	}
	slices.Sort(costs)
	discards := make([]Discard, len(costs))
	for i, cost := range costs {
		discards[i] = byTile[Tile(cost)]
	}
	return discards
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
