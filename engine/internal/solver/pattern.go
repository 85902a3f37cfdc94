package solver

import "github.com/tingpai/tingpai/engine/internal/mask"

// Pattern is a name that a whole, complete hand can earn.
type Pattern uint8

// The patterns. No pattern excludes another.
const (
	AllTriplets Pattern = iota
	FullFlush
	HalfFlush
	AllHonours
	AllSimples
	AllTerminals
	TerminalsAndHonours
	PureStraight
	SevenShiftedPairs
	BigThreeDragons
	LittleThreeDragons
	BigFourWinds
	LittleFourWinds
	AllGreen
	NineGates
	FourKongs
	LuxurySevenPairs

	PatternCount
)

// hasPatterns reports whether hands of a form earn patterns at all.
func (f Form) hasPatterns() bool {
	return f == Standard || f == SevenPairs || f == All258 || f == PairsAndTriplet || f == AnyHonours || f == EightPairs
}

// byFaces has the patterns that ask only for certain faces: some of one set,
// some of the other if there is one, and no more. With byHonourSets it serves both
// to name a reading's patterns and to seek a [witness].
var byFaces = [...]struct {
	pattern    Pattern
	one, other TileSet
}{
	{FullFlush, oneSuit, 0}, {FullFlush, oneSuit << 9, 0}, {FullFlush, oneSuit << 18, 0},
	{HalfFlush, oneSuit, honours}, {HalfFlush, oneSuit << 9, honours}, {HalfFlush, oneSuit << 18, honours},
	{AllHonours, honours, 0},
	{AllSimples, mask.Simples, 0},
	{AllTerminals, mask.Terminals, 0},
	{TerminalsAndHonours, mask.Terminals, honours},
	{AllGreen, mask.Greens, 0},
}

// byHonourSets has the patterns of a triplet of every kind, and of all but one, which is the pair.
var byHonourSets = [...]struct {
	big, little Pattern
	kinds       TileSet
}{
	{BigThreeDragons, LittleThreeDragons, mask.Dragons},
	{BigFourWinds, LittleFourWinds, winds},
}

// facts is what the patterns need to know about one reading.
type facts struct {
	faces    TileSet
	runs     TileSet // by first tile
	triplets TileSet // kongs too
	pairs    TileSet
	kongs    int
}

func (f *facts) add(g Group) {
	f.faces |= g.Faces()
	switch g.Kind {
	case Run:
		f.runs = f.runs.with(g.First)
	case Kong:
		f.kongs++
		fallthrough
	case Triplet:
		f.triplets = f.triplets.with(g.First)
	case Pair:
		f.pairs = f.pairs.with(g.First)
	case Single, Mixed:
	}
}

func (p *Position) patternsOf(g *Split) (patterns Set[Pattern]) {
	if !p.whole() || !g.form.hasPatterns() {
		return 0
	}
	var f facts
	for _, each := range g.Groups() {
		f.add(each)
	}
	for _, m := range p.Declared() {
		f.add(p.Played(m))
	}
	for _, row := range &byFaces {
		if f.faces.within(row.one | row.other) {
			patterns |= row.pattern.when(f.faces&row.one != 0 && (row.other == 0 || f.faces&row.other != 0))
		}
	}
	for _, row := range &byHonourSets {
		if f.triplets&row.kinds != 0 {
			patterns |= row.big.when(row.kinds.within(f.triplets)) | row.little.when(f.allButPair(row.kinds))
		}
	}
	lowest, flush := f.faces.first(), patterns.has(FullFlush)
	closed14 := p.meldCount == 0 && p.Target() == 14
	return patterns | AllTriplets.when(g.form == Standard && f.runs == 0) |
		PureStraight.when(f.runs&(f.runs>>3)&(f.runs>>6)&mask.EverySuit != 0) |
		SevenShiftedPairs.when(g.form == SevenPairs && flush && f.faces == 0b1111111<<lowest) |
		NineGates.when(closed14 && flush && f.faces.len() == 9 && g.copiesOf(lowest) >= 3 && g.copiesOf(lowest+8) >= 3) |
		FourKongs.when(f.kongs >= 4) |
		LuxurySevenPairs.when(g.form == SevenPairs && f.faces.len() < 7)
}

func (p Pattern) when(earned bool) Set[Pattern] {
	if earned {
		return 1 << p
	}
	return 0
}

// allButPair reports whether one of the kinds is the pair and the rest are triplets.
func (f *facts) allButPair(kinds TileSet) bool {
	rest := kinds &^ f.triplets
	return rest.within(f.pairs) && rest.len() == 1
}
