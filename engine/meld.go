package engine

import "github.com/tingpai/tingpai/engine/internal/solver"

// MeldKind is the way in which a set was declared.
type MeldKind uint8

// The kinds of declared set.
const (
	CalledRun     = MeldKind(solver.CalledRun)     // 吃
	CalledTriplet = MeldKind(solver.CalledTriplet) // 碰
	CalledKong    = MeldKind(solver.CalledKong)    // 明杠
	ConcealedKong = MeldKind(solver.ConcealedKong) // 暗杠
	SpecialKong   = MeldKind(solver.SpecialKong)   // 特殊杠; see [Rules.SpecialKongs]
)

// Called reports whether such a set took another player's tile, and so opens the hand.
func (k MeldKind) Called() bool { return k < ConcealedKong }

// StandIn is 1条, which may take the place of any tile in a special kong. The set has that tile's face.
const StandIn Tile = 18

// Meld is a declared set. A wildcard in it counts at its face.
type Meld struct {
	kind  MeldKind
	first Tile
}

// NewMeld returns the set of the given kind whose lowest tile is first.
// For a set of different honours, see [NewHonourRun].
func NewMeld(kind MeldKind, first Tile) (Meld, error) {
	m := Meld{kind, first}
	const one, nine Tile = 0, 8
	if kind > SpecialKong || first >= Kinds || kind == CalledRun && !runStarts.Has(first) || kind == SpecialKong && first != one && first != nine {
		return Meld{}, &Error{Reason: NotASet, Text: first.String()}
	}
	return m, nil
}

// NewHonourRun returns the called run of three different winds or of the three
// dragons, in any order. It fits only rules with [Rules.HonourRuns] or [Rules.SpecialKongs].
func NewHonourRun(a, b, c Tile) (Meld, error) {
	faces := SetOf(a, b, c)
	for first := range winds.With(White).All() {
		if m := (Meld{CalledRun, first}); TileSet(m.inner().Group().Faces()) == faces {
			return m, nil
		}
	}
	return Meld{}, &Error{Reason: NotASet, Text: FormatTiles(a, b, c)}
}

func (m Meld) isHonourRun() bool { return m.kind == CalledRun && m.first >= East }

// Kind tells how the set was declared. For different honours, see [Rules.KindOf].
func (m Meld) Kind() MeldKind { return m.kind }

// Tiles returns the set's three or four tiles in ascending order.
func (m Meld) Tiles() []Tile {
	g := m.inner().Group()
	tiles := make([]Tile, g.Size())
	for i := range tiles {
		tiles[i] = Tile(g.Face(i))
	}
	return tiles
}

// String returns the set in canonical notation: "[123m]", "[1111p]" for a
// concealed kong and "[1111p,1]" for a called one.
func (m Meld) String() string {
	if m.kind == CalledKong {
		return "[" + FormatTiles(m.Tiles()...) + ",1]"
	}
	return "[" + FormatTiles(m.Tiles()...) + "]"
}

func (m Meld) inner() solver.Meld {
	return solver.Meld{Kind: solver.MeldKind(m.kind), First: solver.Tile(m.first)}
}

func meldOf(m solver.Meld) Meld { return Meld{MeldKind(m.Kind), Tile(m.First)} }
