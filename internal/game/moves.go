package game

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// Add puts a tile in the hand. Like every move that can fail, it leaves the
// game as it was when it does.
func (g *Game) Add(t engine.Tile) error {
	hand, err := g.Hand.With(t)
	if err != nil {
		return err
	}
	return g.grow(hand, t)
}

// grow takes a hand that gained the given tiles, if there is room for them.
func (g *Game) grow(hand engine.Hand, gained ...engine.Tile) error {
	next := *g
	next.Hand = hand
	for _, t := range gained {
		if t < engine.Kinds && next.Used(t) > engine.Copies {
			return noCopyLeft(t)
		}
	}
	if limit := g.House.Size.Max(); hand.Len() > max(limit, g.Hand.Len()) {
		return &engine.Error{Reason: engine.TooManyTiles, Limit: limit}
	}
	*g = next
	return nil
}

func noCopyLeft(t engine.Tile) error {
	return &engine.Error{Reason: engine.TooManyCopies, Tile: t, Limit: engine.Copies}
}

// Discard moves a tile from the hand to the table.
func (g *Game) Discard(t engine.Tile) {
	hand := g.Hand.Without(t)
	if hand != g.Hand && t < engine.Kinds {
		g.Seen[t]++
	}
	g.Hand = hand
}

// See notes one more copy of a kind on the table.
func (g *Game) See(t engine.Tile) error {
	if g.Used(t) >= engine.Copies {
		return noCopyLeft(t)
	}
	g.Seen[t]++
	return nil
}

// Unsee takes back one copy noted on the table.
func (g *Game) Unsee(t engine.Tile) { g.Seen[t] -= min(g.Seen[t], 1) }

// Declare adds a set. While a hand is being entered, the set is further tiles.
// Where there is no room for that, it is a call in mid-game, and the set takes
// the tiles that it can from the hand. A kong extends a triplet of its kind.
func (g *Game) Declare(m engine.Meld) error {
	hand, tiles := g.Hand, m.Tiles()
	if len(tiles) == engine.Copies {
		triplet, _ := engine.NewMeld(engine.CalledTriplet, tiles[0]) // any kong's kind makes a triplet
		if slices.Contains(hand.Melds(), triplet) {
			hand = hand.WithoutMeld(triplet)
			m, _ = engine.NewMeld(engine.CalledKong, tiles[0])
		}
	}
	if with, err := hand.WithMeld(m); err == nil && g.grow(with, tiles...) == nil {
		return nil
	}
	for _, t := range tiles {
		hand = hand.Without(t)
	}
	with, err := hand.WithMeld(m)
	if err != nil {
		return err
	}
	next := *g
	for _, t := range tiles {
		// The tile that is called may have been noted as seen when it was thrown.
		if next.Used(t)-g.Hand.Count(t)+with.Count(t) > engine.Copies {
			next.Unsee(t)
		}
	}
	if err := next.grow(with, tiles...); err != nil {
		return err
	}
	*g = next
	return nil
}

// NameWild makes the given kinds the only wild ones.
func (g *Game) NameWild(kinds engine.TileSet) { g.House.Wild, g.Indicator = kinds, 0 }

// ToggleWild makes one more kind wild, or one fewer.
func (g *Game) ToggleWild(t engine.Tile) error {
	next := *g
	if wild := g.Rules().Wild; wild.Has(t) && !g.House.Wild.Has(t) {
		next.NameWild(wild.Without(t))
	} else {
		next.House.Wild ^= engine.SetOf(t)
	}
	if next.Rules().Wild.Len() > engine.MaxWildKinds {
		return &engine.Error{Reason: engine.TooManyWild, Limit: engine.MaxWildKinds}
	}
	*g = next
	return nil
}

// Flip names the wild kind by its indicator, in place of any other.
func (g *Game) Flip(t engine.Tile) error {
	if !g.Indicator.Has(t) && g.Used(t) >= engine.Copies {
		return noCopyLeft(t)
	}
	g.House.Wild, g.Indicator = 0, engine.SetOf(t)
	return nil
}

// Choose switches to a preset and drops the house rules. A wild kind that the
// player named stays, unless the preset brings its own or lacks the tile.
func (g *Game) Choose(preset engine.Preset) {
	before := *g
	g.Preset, g.House, g.Indicator = preset, preset.Rules(), 0
	named := before.Rules().Wild != before.Preset.Rules().Wild || before.Indicator != 0
	fits := (before.Rules().Wild|before.Indicator)&^g.House.Deck.Tiles() == 0
	if named && fits && g.House.Wild == 0 {
		g.House.Wild, g.Indicator = before.House.Wild, before.Indicator
	}
}

// Clear empties the hand and the table for a new deal under the same rules.
func (g *Game) Clear() { g.Hand, g.Seen = engine.Hand{}, [engine.Kinds]uint8{} }
