package engine

import (
	"cmp"
	"slices"
)

// Discard is a tile to throw away, and the hand that it leaves.
type Discard struct {
	Tile      Tile
	Shanten   Shanten
	Improving TileSet // the tiles that then lower the shanten
	Left      int     // their copies left; the discard itself is not one
}

// Discards ranks every different discard of a 3n+2 hand: by shanten, then most
// improving tiles left, then keeping wildcards, then tile order. At other
// stages there are none.
func (p *Position) Discards() []Discard {
	if p.Stage() != Drawn {
		return nil
	}
	choices := p.hand.concealed.kinds()
	if p.hand.jokers > 0 {
		choices = choices.With(Joker)
	}
	// plenty[n] has the kinds with more than n copies left.
	var plenty [Copies]TileSet
	for t := range Tile(Kinds) {
		for n := range p.left(t) {
			plenty[n] |= 1 << t
		}
	}
	discards := make([]Discard, 0, choices.Len())
	var memo suitMemo
	for t := range choices.All() {
		after := p.with(p.hand.Without(t), p.rules)
		d := Discard{Tile: t}
		d.Shanten, d.Improving = after.improving(&memo)
		for _, kinds := range plenty {
			d.Left += (d.Improving & kinds).Len()
		}
		discards = append(discards, d)
	}
	slices.SortStableFunc(discards, func(a, b Discard) int {
		return cmp.Or(cmp.Compare(a.Shanten, b.Shanten), cmp.Compare(b.Left, a.Left),
			falseFirst(p.rules.IsWild(a.Tile), p.rules.IsWild(b.Tile)))
	})
	return discards
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	default:
		return 1
	}
}
