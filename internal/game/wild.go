package game

import "github.com/tingpai/tingpai/engine"

// Pointing says which kinds a flipped indicator makes wild.
type Pointing uint8

// The ways to read an indicator.
const (
	PointsNext Pointing = iota
	PointsSelf
	PointsBoth
)

var pointingIDs = []string{"next", "self", "both"}

func (p Pointing) String() string { return pointingIDs[p] }

func pointingOf(flip engine.Flip) Pointing {
	switch {
	case flip.Self && flip.Next:
		return PointsBoth
	case flip.Self:
		return PointsSelf
	}
	return PointsNext
}

// flipped returns the kinds that the indicator makes wild, and those that it bars.
func (g *Game) flipped() (wild, barred engine.TileSet) {
	for indicator := range g.Indicator.All() {
		wild, barred = g.Preset.Flipped(indicator, engine.Flip{Self: g.Pointing != PointsNext, Next: g.Pointing != PointsSelf})
	}
	return wild, barred
}

// AwaitsFlip reports whether this deal's flip has yet to be entered.
func (g *Game) AwaitsFlip() bool { return g.Flips && g.Indicator == 0 }

// NameWild makes the given kinds the only wild ones.
func (g *Game) NameWild(kinds engine.TileSet) error {
	return g.try(func(g *Game) error {
		g.House.Wild, g.Indicator, g.Flips, g.Displaced = kinds, 0, false, 0
		return g.Rules().Validate()
	})
}

// ToggleWild makes one more kind wild, or one fewer.
func (g *Game) ToggleWild(t engine.Tile) error {
	if wild, _ := g.flipped(); wild.Has(t) {
		return g.NameWild(g.Rules().Wild.Without(t))
	}
	return g.try(func(g *Game) error {
		g.House.Wild ^= engine.SetOf(t)
		return g.Rules().Validate()
	})
}

// Flip names the wild kind by its indicator. Kinds that were named beside an
// earlier flip stay wild.
func (g *Game) Flip(t engine.Tile) error {
	return g.try(func(g *Game) error {
		g.setFlips(true)
		g.Indicator = engine.SetOf(t)
		if err := g.Rules().Validate(); err != nil {
			return err
		}
		if !g.House.Deck.Tiles().Has(t) {
			return &engine.Error{Reason: engine.TileNotInDeck, Tile: t}
		}
		return g.checkCopies(t)
	})
}

// Unflip takes the flip back, and with it the habit of flipping.
func (g *Game) Unflip() { g.setFlips(false) }

func (g *Game) setFlips(on bool) {
	switch {
	case on == g.Flips:
	case on:
		g.House.Wild, g.Displaced = 0, g.House.Wild
	default:
		if wild := g.House.Wild | g.Displaced; wild.Len() <= engine.MaxWildKinds {
			g.House.Wild = wild
		}
		g.Indicator, g.Displaced = 0, 0
	}
	g.Flips = on
}
