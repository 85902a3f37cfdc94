// Package game holds what a player tells the calculator: the hand, the rules
// and the tiles on the table. The page's links and the command's flags are two
// spellings of it, and both go through [Options].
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

// Game is a comparable value, so an undo history is a list of them. Its hand
// need not fit its rules: a change of rules never drops a tile.
type Game struct {
	Hand   engine.Hand
	Preset engine.Preset
	// House is the preset with the table's changes. Its Wild has only the kinds
	// named directly; Rules adds the indicator's.
	House     engine.Rules
	Indicator engine.TileSet // the flipped tile, or empty
	Pointing  Pointing
	Seen      [engine.Kinds]uint8
}

// New returns an empty game under a preset.
func New(preset engine.Preset) Game { return Game{Preset: preset, House: preset.Rules()} }

// Rules returns the rules in force.
func (g *Game) Rules() engine.Rules {
	rules := g.House
	for _, flipped := range g.Indicator.Slice() {
		if g.Pointing != PointsNext {
			rules.Wild = rules.Wild.With(flipped)
		}
		if g.Pointing != PointsSelf {
			rules.Wild = rules.Wild.With(rules.Deck.Next(flipped))
		}
	}
	return rules
}

// Customised reports whether the rules differ from the preset in more than what
// is chosen for each deal: a wild kind where it has none, and its void suit.
func (g *Game) Customised() bool {
	preset, rules := g.Preset.Rules(), g.Rules()
	if preset.Wild == 0 {
		preset.Wild = rules.Wild
	}
	if preset.TwoSuits {
		preset.Void = rules.Void
	}
	return rules != preset
}

// SeenTiles lists the tiles entered as seen, in order.
func (g *Game) SeenTiles() []engine.Tile {
	var tiles []engine.Tile
	for t, count := range g.Seen {
		for range count {
			tiles = append(tiles, engine.Tile(t))
		}
	}
	return tiles
}

// Used counts the copies of a tile that are held, seen or flipped.
func (g *Game) Used(t engine.Tile) int {
	used := g.Hand.Count(t)
	if t < engine.Kinds {
		used += int(g.Seen[t])
	}
	if g.Indicator.Has(t) {
		used++
	}
	return used
}

// Analyze asks the engine about the game.
func (g *Game) Analyze() (*engine.Analysis, error) {
	return engine.Analyze(g.Hand, g.Rules(), append(g.SeenTiles(), g.Indicator.Slice()...)...)
}
