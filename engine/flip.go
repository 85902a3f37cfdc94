package engine

import "github.com/tingpai/tingpai/engine/internal/games"

// Flip says how a rule set reads a flipped tile.
type Flip struct {
	EveryDeal  bool // a tile is flipped in every deal, not only by a house rule
	Self, Next bool // the kinds that it makes wild
}

// skinOrder leaves out 中, which counts as 北.
var skinOrder = [...]Tile{East, South, West, North, Green, White}

// Flip returns the rule set's way of flipping.
func (p Preset) Flip() Flip {
	g := games.Of(p)
	return Flip{EveryDeal: g.WildFlipped || g.WildNext, Self: g.WildFlipped, Next: g.WildNext || !g.WildFlipped}
}

// Flipped returns the kinds that a flipped tile makes wild when it is read in a
// given way, usually [Preset.Flip], and those that it bars besides the rule set's own.
func (p Preset) Flipped(indicator Tile, way Flip) (wild, barred TileSet) {
	self, next, barred := p.pointed(indicator)
	if way.Self {
		wild = wild.With(self)
	}
	if way.Next {
		wild = wild.With(next)
	}
	return wild, barred &^ wild
}

// pointed returns the kind that a flipped tile counts as, the kind after it,
// and the skins. A tile that is not in the deck points to itself.
func (p Preset) pointed(indicator Tile) (self, next Tile, skins TileSet) {
	deck := p.Rules().Deck
	if !games.Of(p).Skins || !deck.Tiles().Has(indicator) {
		return indicator, deck.Next(indicator), 0
	}
	if self = indicator; self == Red {
		self = North
	}
	for i, honour := range skinOrder {
		if n := len(skinOrder); honour == self {
			return self, skinOrder[(i+1)%n], SetOf(self, skinOrder[(i+n-1)%n])
		}
	}
	before := self - 1
	if self.Rank() == 1 {
		before = self + 8
	}
	return self, deck.Next(self), SetOf(self, before)
}

// Lays returns the tiles that may be laid aside singly, under the rules in
// force. It may have the joker, and kinds that are not in the deck.
func (p Preset) Lays(rules Rules) TileSet {
	g := games.Of(p)
	lays := TileSet(g.Lays) | rules.Barred
	if g.LaysWildcards {
		lays |= rules.Wild.With(Joker)
	}
	return lays
}
