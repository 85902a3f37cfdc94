package engine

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
func (p *Position) Discards() []Discard { return p.discards(new(suitMemo)) }

func (p *Position) discards(memo *suitMemo) []Discard {
	if p.stage != Drawn {
		return nil
	}
	choices := p.choices()
	discards := make([]Discard, 0, choices.Len())
	for t := range choices.All() {
		after := *p
		after.discard(t)
		shanten, improving := after.improving(memo)
		discards = append(discards, Discard{t, shanten, improving, p.Left(improving)})
	}
	wild := p.rules.Wild.With(Joker)
	sortStably(discards, func(a, b Discard) bool {
		switch {
		case a.Shanten != b.Shanten:
			return a.Shanten < b.Shanten
		case a.Left != b.Left:
			return a.Left > b.Left
		default:
			return wild.Has(b.Tile) && !wild.Has(a.Tile)
		}
	})
	if useless := p.Useless(); useless&choices != 0 {
		sortStably(discards, func(a, b Discard) bool { return useless.Has(a.Tile) && !useless.Has(b.Tile) })
	}
	return discards
}

// Useless returns the kinds that play a void or barred face, which a player
// must be rid of. A wild one is not among them, since it can take another face;
// a 白 that plays its face is.
func (p *Position) Useless() TileSet {
	faces := p.rules.Void.Tiles() | p.rules.Barred
	kinds := faces.Without(White)
	if faces.Has(p.rules.WhiteFace()) {
		kinds = kinds.With(White)
	}
	return kinds &^ p.rules.Wild
}
