package engine

// Flip says how a rule set reads a flipped tile.
type Flip struct {
	EveryDeal  bool // a tile is flipped in every deal, not only by a house rule
	Self, Next bool // the kinds that it makes wild
}

// Flip returns the rule set's way of flipping.
func (p Preset) Flip() Flip {
	return Flip{EveryDeal: p >= Wuhan, Self: p >= Nanchang, Next: p != Wenzhou && p != Fuzhou}
}

// Pointed returns the kind that a flipped tile counts as, the kind after it,
// and the kinds that it bars besides the rule set's own.
func (p Preset) Pointed(indicator Tile) (self, next Tile, barred TileSet) {
	return indicator, p.Rules().Deck.Next(indicator), 0
}

// Lays returns the tiles that may be laid aside singly, under the rules in force.
func (p Preset) Lays(rules Rules) TileSet { return rules.Barred }
