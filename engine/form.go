package engine

// Form is a shape of complete hand.
type Form uint8

// The forms.
const (
	Standard          Form = iota // 平胡: sets and a pair
	SevenPairs                    // 七对
	ThirteenOrphans               // 十三幺
	All258                        // 将将胡
	HonoursAndKnitted             // 全不靠
	KnittedStraight               // 组合龙
	PairsAndTriplet               // 嚦咕嚦咕
	Wildcards                     // see [Rules.WinningWildcards]
	AnyHonours                    // 风一色
	Scattered                     // 十三烂
	EightPairs                    // 八对
)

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
	if f > Wildcards {
		return 0
	}
	return [...]int{
		Standard: 0, SevenPairs: 20, ThirteenOrphans: 400, All258: 22,
		HonoursAndKnitted: 18, KnittedStraight: 12, PairsAndTriplet: 26, Wildcards: 1,
	}[f]
}

// reach is the one primitive: how near a hand comes to some targets.
type reach struct {
	kept  int     // the most natural tiles that a target keeps; -1 if there is no target
	wants TileSet // the faces of which some such target has more than the hand
}

var unreachable = reach{kept: -1}

// or is the reach of two families of targets together.
func (r reach) or(other reach) reach {
	switch {
	case other.kept > r.kept:
		return other
	case other.kept == r.kept:
		r.wants |= other.wants
	}
	return r
}

// reachOf measures the targets of one form that use only the given faces. It
// may pass over those that keep fewer tiles than floor.
func (p *Position) reachOf(form Form, faces TileSet, floor int, memo *suitMemo) reach {
	switch form {
	case Standard:
		return p.standardReach(faces, floor, memo)
	case SevenPairs:
		return p.sevenPairsReach(faces)
	case ThirteenOrphans:
		return p.orphansReach()
	case All258:
		return p.all258Reach(faces)
	case HonoursAndKnitted:
		return p.honoursAndKnittedReach()
	case KnittedStraight:
		return p.knittedStraightReach(faces, floor, memo)
	default:
		return p.pairsAndTripletReach(faces)
	}
}

// framesOf describes the same targets as reachOf, in the way the search needs.
func (p *Position) framesOf(form Form, faces TileSet, frames []frame) []frame {
	switch form {
	case Standard:
		return p.standardFrames(faces, frames)
	case SevenPairs:
		return append(frames, p.sevenPairsFrame(faces))
	case ThirteenOrphans:
		return append(frames, orphansFrame())
	case All258:
		return append(frames, p.all258Frame(faces))
	case HonoursAndKnitted:
		return honoursAndKnittedFrames(frames)
	case KnittedStraight:
		return p.knittedStraightFrames(faces, frames)
	default:
		return append(frames, pairsAndTripletFrame(faces))
	}
}

// fittingForms returns the forms whose size and declared sets match the hand's.
func (p *Position) fittingForms() Set[Form] {
	forms := standardOnly
	size, closed := int(p.target()+3*p.hand.meldCount), p.hand.meldCount == 0
	threeSuits := !p.rules.TwoSuits && p.rules.Void == NoSuit
	if threeSuits && p.target() >= 11 && size <= 14 {
		forms |= 1 << KnittedStraight
	}
	if size == 14 && p.declaredFaces.within(twoFiveEight) {
		forms |= 1 << All258
	}
	if size == 14 && closed {
		forms |= 1 << SevenPairs
		if threeSuits {
			forms |= 1<<ThirteenOrphans | 1<<HonoursAndKnitted
		}
	}
	if size == 17 && closed {
		forms |= 1 << PairsAndTriplet
	}
	return forms & p.rules.PossibleForms()
}
