package engine

// Discard is a tile to throw away, and the hand that it leaves.
type Discard struct {
	Tile      Tile
	Shanten   Shanten
	Improving TileSet // the tiles that then lower the shanten
	Left      int     // their copies left; the discard itself is not one
}

// Discards ranks every different discard of a 3n+2 hand: tiles of the void suit
// first, then by shanten, then most improving tiles left, then keeping
// wildcards, then tile order. At other stages there are none.
func (p *Position) Discards() []Discard { return p.discards(new(suitMemo)) }

func (p *Position) discards(memo *suitMemo) []Discard {
	if p.stage != Drawn {
		return nil
	}
	choices := p.hand.concealed.kinds()
	if p.hand.jokers > 0 {
		choices = choices.With(Joker)
	}
	discards := make([]Discard, 0, choices.Len())
	after := *p
	for t := range choices.All() {
		after.hand = p.hand
		after.hand.remove(t)
		after.sortOutConcealed()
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
	if void := p.voidTiles(); void&choices != 0 {
		sortStably(discards, func(a, b Discard) bool { return void.Has(a.Tile) && !void.Has(b.Tile) })
	}
	return discards
}

// voidTiles returns the kinds that play in the void suit, which a player must
// throw before any other. A wild one is not among them, since it can take
// another face; a 白 that plays its face is.
func (p *Position) voidTiles() TileSet {
	void := p.rules.Void.Tiles()
	if void.Has(p.rules.WhiteFace()) {
		void = void.With(White)
	}
	return void &^ p.rules.Wild
}
