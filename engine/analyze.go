package engine

import "github.com/tingpai/tingpai/engine/internal/solver"

// Wait is a tile that completes the hand, and the hand that it makes.
type Wait struct {
	Tile Tile
	Left int // copies neither held nor seen; it may be 0
	Win
}

// Analysis is everything there is to say about a position. A field that does
// not apply is zero.
type Analysis struct {
	Position Position
	// MissingSets is how many sets a short hand is taken to have declared
	// besides those entered. No pattern or closed form is claimed for it.
	MissingSets int
	// Shanten has no meaning at the stage Entering.
	Shanten Shanten

	// Improving has the tiles that lower the shanten of a 3n+1 hand. If the
	// hand is ready, Waits describes each of them, in tile order.
	Improving TileSet
	Waits     []Wait
	// DeadWaits would complete the shape, but the player holds all four.
	DeadWaits TileSet
	// AnyTile says that every tile left to draw completes the hand (爆头).
	AnyTile bool

	// Win describes a complete hand; Discards ranks the choices of any other 3n+2.
	Win      Win
	Discards []Discard

	// Obstacles names the house rules but for which the hand would do better.
	Obstacles []Obstacle
}

// Analyze checks a hand against its rules, as [NewPosition] does, and answers
// every question about it.
func Analyze(hand Hand, rules Rules, seen ...Tile) (*Analysis, error) {
	position, err := NewPosition(hand, rules, seen...)
	if err != nil {
		return nil, err
	}
	a := &Analysis{Position: position}
	p := &a.Position
	if p.Stage() == Entering {
		return a, nil
	}
	var memo solver.Memo
	a.MissingSets = p.inner().MissingSets()
	a.Shanten, a.Improving = p.improving(&memo)
	switch {
	case a.Shanten == Complete:
		a.Win = p.win()
		return a, nil
	case p.Stage() == Drawn:
		a.Discards = p.discards(&memo)
	default:
		a.DeadWaits = TileSet(p.inner().DeadWaits(&memo))
		if a.Shanten == Ready {
			a.Waits = p.waits(a.Improving)
			a.AnyTile = p.AnyTile(a.Improving)
		}
	}
	a.Obstacles = p.obstacles(rules, a.Shanten, a.Improving, &memo)
	return a, nil
}

// AnyTile reports whether the given kinds include every tile left to draw.
func (p *Position) AnyTile(kinds TileSet) bool { return p.Left(kinds) > 0 && p.Left(^kinds) == 0 }

func (p *Position) waits(tiles TileSet) []Wait {
	waits := make([]Wait, 0, tiles.Len())
	for t := range tiles.All() {
		won := *p
		won.inner().Draw(solver.Tile(t)) // a wait is never a fifth copy, nor one tile too many
		waits = append(waits, Wait{Tile: t, Left: p.Left(1 << t), Win: won.win()})
	}
	return waits
}
