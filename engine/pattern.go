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
	return [...]int{
		AllSimples: 2, HalfFlush: 6, AllTriplets: 8, PureStraight: 16, FullFlush: 24,
		LuxurySevenPairs: 30, TerminalsAndHonours: 32, LittleThreeDragons: 60, AllHonours: 62,
		LittleFourWinds: 64, AllTerminals: 66, AllGreen: 100, SevenShiftedPairs: 102,
		BigThreeDragons: 104, BigFourWinds: 106, FourKongs: 108, NineGates: 110,
	}[p]
}

// hasPatterns reports whether hands of a form earn patterns at all.
func (f Form) hasPatterns() bool {
	return SetOf(Standard, SevenPairs, All258, PairsAndTriplet).Has(f)
}

// facts is what the patterns need to know about one reading.
type facts struct {
	form     Form
	closed   bool
	faces    TileSet
	runs     TileSet // by first tile
	triplets TileSet // kongs too
	pairs    TileSet
	kongs    int
	size     int
	count    [Kinds]uint8
}

func (f *facts) add(g group) {
	f.faces |= g.faces()
	f.size += g.size()
	for i := range g.size() {
		f.count[g.face(i)]++
	}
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

func (p *Position) patternsOf(g *grouping) Set[Pattern] {
	if !p.whole() || !g.form.hasPatterns() {
		return 0
	}
	f := facts{form: g.form, closed: p.hand.meldCount == 0}
	for _, each := range g.groups[:g.count] {
		f.add(each)
	}
	for _, m := range p.hand.declared() {
		f.add(p.played(m))
	}
	var patterns Set[Pattern]
	for pattern := range patternCount {
		if f.show(pattern) {
			patterns = patterns.With(pattern)
		}
	}
	return patterns
}

func (f *facts) show(pattern Pattern) bool {
	lowest := f.faces.first()
	oneSuit := lowest < East && (f.faces & numbered).within(lowest.Suit().Tiles())
	switch pattern {
	case AllTriplets:
		return f.form == Standard && f.runs == 0
	case FullFlush:
		return oneSuit && f.faces&honours == 0
	case HalfFlush:
		return oneSuit && f.faces&honours != 0
	case AllHonours:
		return f.faces.within(honours)
	case AllSimples:
		return f.faces.within(simples)
	case AllTerminals:
		return f.faces.within(terminals)
	case TerminalsAndHonours:
		return f.faces.within(orphans) && f.faces&terminals != 0 && f.faces&honours != 0
	case PureStraight:
		return f.runs&(f.runs>>3)&(f.runs>>6)&everySuit != 0
	case SevenShiftedPairs:
		return f.form == SevenPairs && oneSuit && f.faces == 0b1111111<<lowest && f.faces.within(numbered)
	case BigThreeDragons:
		return dragons.within(f.triplets)
	case LittleThreeDragons:
		return f.allButPair(dragons)
	case BigFourWinds:
		return winds.within(f.triplets)
	case LittleFourWinds:
		return f.allButPair(winds)
	case AllGreen:
		return f.faces.within(greens)
	case NineGates:
		return f.closed && f.size == 14 && lowest < East && f.faces == lowest.Suit().Tiles() &&
			f.count[lowest] >= 3 && f.count[lowest+8] >= 3
	case FourKongs:
		return f.kongs >= 4
	default:
		return f.form == SevenPairs && f.faces.Len() < 7
	}
}

// allButPair reports whether one of the kinds is the pair and the rest are triplets.
func (f *facts) allButPair(kinds TileSet) bool {
	rest := kinds &^ f.triplets
	return rest.Len() == 1 && rest.within(f.pairs)
}
