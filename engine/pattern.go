package engine

import "github.com/tingpai/tingpai/engine/internal/solver"

// Pattern is a name that a whole, complete hand can earn.
type Pattern uint8

// The patterns. No pattern excludes another.
const (
	AllTriplets         = Pattern(solver.AllTriplets)         // 碰碰胡
	FullFlush           = Pattern(solver.FullFlush)           // 清一色
	HalfFlush           = Pattern(solver.HalfFlush)           // 混一色
	AllHonours          = Pattern(solver.AllHonours)          // 字一色
	AllSimples          = Pattern(solver.AllSimples)          // 断幺九
	AllTerminals        = Pattern(solver.AllTerminals)        // 清幺九
	TerminalsAndHonours = Pattern(solver.TerminalsAndHonours) // 混幺九
	PureStraight        = Pattern(solver.PureStraight)        // 一条龙
	SevenShiftedPairs   = Pattern(solver.SevenShiftedPairs)   // 连七对
	BigThreeDragons     = Pattern(solver.BigThreeDragons)     // 大三元
	LittleThreeDragons  = Pattern(solver.LittleThreeDragons)  // 小三元
	BigFourWinds        = Pattern(solver.BigFourWinds)        // 大四喜
	LittleFourWinds     = Pattern(solver.LittleFourWinds)     // 小四喜
	AllGreen            = Pattern(solver.AllGreen)            // 绿一色
	NineGates           = Pattern(solver.NineGates)           // 九莲宝灯
	FourKongs           = Pattern(solver.FourKongs)           // 四杠
	LuxurySevenPairs    = Pattern(solver.LuxurySevenPairs)    // 龙七对

	patternCount = Pattern(solver.PatternCount)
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
