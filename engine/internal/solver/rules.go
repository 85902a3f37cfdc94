package solver

import "github.com/tingpai/tingpai/engine/internal/mask"

// Rules says which hands are targets. The fields without a comment are those of engine.Rules.
type Rules struct {
	Forms        Set[Form]
	Absent       TileSet // the kinds that the deck lacks
	Wild, Barred TileSet
	Void         TileSet // the kinds of the void suit

	FiveSets      bool // a whole hand has five sets, not four
	WhiteStandsIn bool // 白 plays the face of the one wild kind

	DistinctPairs, Pair258, FifthCopy, TwoSuits, HonourRuns, SpecialKongs bool
	WinningWildcards                                                      uint8
}

// WhiteFace returns the face that 白 plays.
func (r *Rules) WhiteFace() Tile {
	if r.WhiteStandsIn {
		return r.Wild.first()
	}
	return White
}

func (r *Rules) limitsSuits() bool { return r.TwoSuits || r.Void != 0 }

// hasGaps reports whether a kind is barred, or a numbered suit is only partly in the deck.
func (r *Rules) hasGaps() bool {
	const belowNine = 0xff * mask.EverySuit
	return r.Barred|(r.Absent^r.Absent>>1)&belowNine != 0
}
