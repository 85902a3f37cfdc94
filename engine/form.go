package engine

import "github.com/tingpai/tingpai/engine/internal/solver"

// Form is a shape of complete hand.
type Form uint8

// The forms.
const (
	Standard          = Form(solver.Standard)          // 平胡: sets and a pair
	SevenPairs        = Form(solver.SevenPairs)        // 七对
	ThirteenOrphans   = Form(solver.ThirteenOrphans)   // 十三幺
	All258            = Form(solver.All258)            // 将将胡
	HonoursAndKnitted = Form(solver.HonoursAndKnitted) // 全不靠
	KnittedStraight   = Form(solver.KnittedStraight)   // 组合龙
	PairsAndTriplet   = Form(solver.PairsAndTriplet)   // 嚦咕嚦咕
	Wildcards         = Form(solver.Wildcards)         // see [Rules.WinningWildcards]
	AnyHonours        = Form(solver.AnyHonours)        // 风一色
	Scattered         = Form(solver.Scattered)         // 十三烂
	EightPairs        = Form(solver.EightPairs)        // 八对

	formCount = Form(solver.FormCount)
)

const localForms Set[Form] = 1<<AnyHonours | 1<<Scattered | 1<<EightPairs

// SwitchableForms returns every form that [Rules.Forms] can turn on: all but [Wildcards].
func SwitchableForms() Set[Form] { return Set[Form](1<<formCount - 1).Without(Wildcards) }

// String returns the form's id, such as "seven-pairs".
func (f Form) String() string {
	return nameIn(f, "standard", "seven-pairs", "thirteen-orphans", "all-258",
		"honours-and-knitted", "knitted-straight", "pairs-and-triplet", "wildcards", "any-honours", "scattered", "eight-pairs")
}

// MarshalText returns the form's id.
func (f Form) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// Notability orders forms and patterns for display, the higher first. It
// follows how rare they are and is not a score.
func (f Form) Notability() int {
	if f >= formCount {
		return 0
	}
	return [formCount]int{
		Standard: 0, SevenPairs: 20, ThirteenOrphans: 400, All258: 22,
		HonoursAndKnitted: 18, KnittedStraight: 12, PairsAndTriplet: 26, Wildcards: 1,
		AnyHonours: 28, Scattered: 16, EightPairs: 24,
	}[f]
}
