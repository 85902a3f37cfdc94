package engine

// Preset is a named rule set, to be used as it is or as the base of house rules.
type Preset uint8

// The presets. The zero Preset, Family, is the default.
const (
	Family    Preset = iota // 通用 · 推倒胡
	Hongzhong               // 红中
	Hangzhou                // 杭州
	Sichuan                 // 四川
	Changsha                // 长沙
	MCR                     // 国标
	Riichi                  // 日本
	HongKong                // 香港
	Taiwan                  // 台湾
	Free                    // 自由
	Guangdong               // 广东
	Wuhan                   // 武汉
	Nanchang                // 南昌
	Wenzhou                 // 温州
	Fuzhou                  // 福州
	Tianjin                 // 天津
)

const (
	standardOnly Set[Form] = 1 << Standard
	withPairs              = standardOnly | 1<<SevenPairs
	withOrphans            = withPairs | 1<<ThirteenOrphans
)

// Customs is what a rule set does at the table that [Rules] need not know. In
// the zero Customs, runs may be called, there are no flowers, no tile is
// flipped, and the dealer stays after a win or a draw.
type Customs struct {
	NoChows bool // no run may be called
	Flowers bool // the wall has them
	// Generic says that it is no one region's game, so that each table chooses its wild kinds and values.
	Generic bool
	// SeveralWinners says that more than one player may win on the same discard.
	SeveralWinners bool

	flip Flip
	// skins bars the flipped kind and the one before it (皮). The honours then
	// go round as one, in skinOrder.
	skins         bool
	laysWildcards bool
	lays          TileSet // besides the barred kinds
	passing       passing
}

var presets = [...]struct {
	id      string
	rules   Rules
	customs Customs
}{
	Family: {
		"family", Rules{Forms: withOrphans, FifthCopy: true},
		Customs{SeveralWinners: true, Flowers: true, Generic: true},
	},
	Hongzhong: {
		"hongzhong", Rules{Forms: withPairs, Deck: SuitsAndRed, Wild: 1 << Red},
		Customs{SeveralWinners: true, NoChows: true, passing: takenByWinner},
	},
	Hangzhou: {
		"hangzhou", Rules{Forms: withPairs, Wild: 1 << White, FifthCopy: true},
		Customs{passing: takenByWinner},
	},
	Sichuan: {
		"sichuan", Rules{Forms: withPairs, Deck: SuitsOnly, FifthCopy: true, TwoSuits: true},
		Customs{SeveralWinners: true, NoChows: true, passing: takenByWinner},
	},
	Changsha: {
		"changsha", Rules{Forms: withPairs | 1<<All258, Deck: SuitsOnly, FifthCopy: true, Pair258: true},
		Customs{SeveralWinners: true, passing: takenByWinner},
	},
	MCR: {
		"mcr", Rules{Forms: withOrphans | 1<<HonoursAndKnitted | 1<<KnittedStraight, FifthCopy: true},
		Customs{Flowers: true, passing: neverKept},
	},
	Riichi: {
		"riichi", Rules{Forms: withOrphans, DistinctPairs: true},
		Customs{SeveralWinners: true, passing: keptByWinOrReady},
	},
	HongKong: {
		"hongkong", Rules{Forms: standardOnly | 1<<ThirteenOrphans, FifthCopy: true},
		Customs{Flowers: true},
	},
	Taiwan: {
		"taiwan", Rules{Forms: standardOnly | 1<<PairsAndTriplet, Size: Seventeen, FifthCopy: true},
		Customs{SeveralWinners: true, Flowers: true},
	},
	Free: {
		"free", Rules{Forms: standardOnly, Size: AnySize, FifthCopy: true},
		Customs{SeveralWinners: true, Flowers: true, Generic: true},
	},
	Guangdong: {
		"guangdong", Rules{Forms: withPairs, Wild: 1 << White, FifthCopy: true},
		Customs{SeveralWinners: true, NoChows: true, passing: takenByWinner},
	},
	Wuhan: {
		"wuhan", Rules{Forms: standardOnly | 1<<All258 | 1<<AnyHonours, FifthCopy: true, Pair258: true, Barred: 1 << Red, LocalForms: 1 << AnyHonours},
		Customs{flip: flipsNext, skins: true, laysWildcards: true, passing: takenByWinner},
	},
	Nanchang: {
		"nanchang", Rules{Forms: withPairs | 1<<Scattered, FifthCopy: true, HonourRuns: true, LocalForms: 1 << Scattered},
		Customs{flip: flipsBoth},
	},
	Wenzhou: {
		"wenzhou", Rules{Forms: standardOnly | 1<<EightPairs, Size: Seventeen, FifthCopy: true, WhiteStandsIn: true, WinningWildcards: 3, LocalForms: 1 << EightPairs},
		Customs{flip: flipsSelf},
	},
	Fuzhou: {
		"fuzhou", Rules{Forms: standardOnly, Deck: SuitsOnly, Size: Seventeen, FifthCopy: true, WinningWildcards: 3},
		Customs{Flowers: true, flip: flipsSelf, lays: honours},
	},
	Tianjin: {
		"tianjin", Rules{Forms: standardOnly, FifthCopy: true},
		Customs{NoChows: true, flip: flipsBoth},
	},
}

// Presets returns every preset, the default first.
func Presets() []Preset { return Set[Preset](1<<len(presets) - 1).Slice() }

// LookupPreset finds a preset by its id, such as "sichuan".
func LookupPreset(id string) (Preset, bool) {
	for i := range presets {
		if presets[i].id == id {
			return Preset(i), true
		}
	}
	return Family, false
}

// String returns the preset's id.
func (p Preset) String() string {
	if int(p) >= len(presets) {
		return "invalid"
	}
	return presets[p].id
}

// Rules returns the preset's rules.
func (p Preset) Rules() Rules {
	if int(p) >= len(presets) {
		return Rules{}
	}
	return presets[p].rules
}

// Customs returns the preset's customs.
func (p Preset) Customs() Customs {
	if int(p) >= len(presets) {
		return Customs{}
	}
	return presets[p].customs
}
