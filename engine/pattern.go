package engine

// Pattern is a name that a whole, complete hand can earn.
type Pattern uint8

// The patterns. No pattern excludes another.
const (
	AllTriplets         Pattern = iota // 碰碰胡
	FullFlush                          // 清一色
	HalfFlush                          // 混一色
	AllHonours                         // 字一色
	AllSimples                         // 断幺九
	AllTerminals                       // 清幺九
	TerminalsAndHonours                // 混幺九
	PureStraight                       // 一条龙
	SevenShiftedPairs                  // 连七对
	BigThreeDragons                    // 大三元
	LittleThreeDragons                 // 小三元
	BigFourWinds                       // 大四喜
	LittleFourWinds                    // 小四喜
	AllGreen                           // 绿一色
	NineGates                          // 九莲宝灯
	FourKongs                          // 四杠
	LuxurySevenPairs                   // 龙七对

	patternCount
)

// String returns the pattern's id, such as "full-flush".
func (p Pattern) String() string {
	return nameIn(p, "all-triplets", "full-flush", "half-flush", "all-honours", "all-simples",
		"all-terminals", "terminals-and-honours", "pure-straight", "seven-shifted-pairs",
		"big-three-dragons", "little-three-dragons", "big-four-winds", "little-four-winds",
		"all-green", "nine-gates", "four-kongs", "luxury-seven-pairs")
}

// MarshalText returns the pattern's id.
func (p Pattern) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// Notability is on the same scale as [Form.Notability].
func (p Pattern) Notability() int {
	if p >= patternCount {
		return 0
	}
	return int(patternNotability[p])
}

var patternNotability = [...]uint8{
	AllSimples: 2, HalfFlush: 6, AllTriplets: 8, PureStraight: 16, FullFlush: 24,
	LuxurySevenPairs: 30, TerminalsAndHonours: 32, LittleThreeDragons: 60, AllHonours: 62,
	LittleFourWinds: 64, AllTerminals: 66, AllGreen: 100, SevenShiftedPairs: 102,
	BigThreeDragons: 104, BigFourWinds: 106, FourKongs: 108, NineGates: 110,
}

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
	{AllSimples, simples, 0},
	{AllTerminals, terminals, 0},
	{TerminalsAndHonours, terminals, honours},
	{AllGreen, greens, 0},
}

// byHonourSets has the patterns of a triplet of every kind, and of all but one, which is the pair.
var byHonourSets = [...]struct {
	big, little Pattern
	kinds       TileSet
}{
	{BigThreeDragons, LittleThreeDragons, dragons},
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

func (f *facts) add(g group) {
	f.faces |= g.faces()
	switch g.kind {
	case Run:
		f.runs = f.runs.With(g.first)
	case Kong:
		f.kongs++
		fallthrough
	case Triplet:
		f.triplets = f.triplets.With(g.first)
	case Pair:
		f.pairs = f.pairs.With(g.first)
	case Single:
	}
}

func (p *Position) patternsOf(g *grouping) (patterns Set[Pattern]) {
	if !p.whole() || !g.form.hasPatterns() {
		return 0
	}
	var f facts
	for _, each := range g.groups[:g.count] {
		f.add(each)
	}
	for _, m := range p.declared() {
		f.add(p.played(m))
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
	lowest, flush := f.faces.first(), patterns.Has(FullFlush)
	closed14 := p.meldCount == 0 && p.target() == 14
	return patterns | AllTriplets.when(g.form == Standard && f.runs == 0) |
		PureStraight.when(f.runs&(f.runs>>3)&(f.runs>>6)&everySuit != 0) |
		SevenShiftedPairs.when(g.form == SevenPairs && flush && f.faces == 0b1111111<<lowest) |
		NineGates.when(closed14 && flush && f.faces.Len() == 9 && g.copiesOf(lowest) >= 3 && g.copiesOf(lowest+8) >= 3) |
		FourKongs.when(f.kongs >= 4) |
		LuxurySevenPairs.when(g.form == SevenPairs && f.faces.Len() < 7)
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
	return rest.within(f.pairs) && rest.Len() == 1
}
