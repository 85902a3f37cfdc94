package solver

import "github.com/tingpai/tingpai/engine/internal/mask"

// Form is a shape of complete hand.
type Form uint8

// The forms.
const (
	Standard Form = iota
	SevenPairs
	ThirteenOrphans
	All258
	HonoursAndKnitted
	KnittedStraight
	PairsAndTriplet
	Wildcards
	AnyHonours
	Scattered
	EightPairs

	FormCount
)

const (
	standardOnly Set[Form] = 1 << Standard
	withOrphans            = standardOnly | 1<<SevenPairs | 1<<ThirteenOrphans
)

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
func (p *Position) reachOf(form Form, faces TileSet, floor int, memo *Memo) reach {
	switch form {
	case Standard:
		return p.standardReach(faces, floor, memo)
	case SevenPairs:
		return p.sevenPairsReach(faces)
	case ThirteenOrphans:
		return p.orphansReachWithin(faces)
	case All258:
		return p.looseReach(faces & mask.TwoFiveEight)
	case HonoursAndKnitted:
		return p.honoursAndKnittedReach(faces)
	case KnittedStraight:
		return p.knittedStraightReach(faces, floor, memo)
	case PairsAndTriplet:
		return p.pairsAndTripletReach(faces)
	case AnyHonours:
		return p.looseReach(faces & honours)
	case Scattered:
		return p.scatteredReach(faces)
	case EightPairs:
		return p.eightPairsReach(faces)
	case Wildcards, FormCount:
	}
	return unreachable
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
		return append(frames, p.looseFrame(form, faces&mask.TwoFiveEight))
	case HonoursAndKnitted:
		return honoursAndKnittedFrames(faces, frames)
	case KnittedStraight:
		return p.knittedStraightFrames(faces, frames)
	case PairsAndTriplet:
		return append(frames, pairsAndTripletFrame(faces))
	case AnyHonours:
		return append(frames, p.looseFrame(form, faces&honours))
	case Scattered:
		return append(frames, frame{form: Scattered, faces: faces})
	case EightPairs:
		return append(frames, eightPairsFrame(faces))
	case Wildcards, FormCount:
	}
	return frames
}

const (
	threeSuitForms Set[Form] = 1<<ThirteenOrphans | 1<<HonoursAndKnitted | 1<<Scattered | 1<<KnittedStraight
	// closedForms are those that fit fourteen concealed tiles.
	closedForms = standardOnly | 1<<SevenPairs | 1<<All258 | 1<<AnyHonours | threeSuitForms
)

// otherForms returns the forms that fit a hand of another size, or with declared sets.
func (p *Position) otherForms() Set[Form] {
	forms, sets := standardOnly, p.sets+p.meldCount
	if sets == 5 && p.meldCount == 0 {
		forms |= 1<<PairsAndTriplet | 1<<EightPairs
	}
	if sets <= 4 && p.sets >= 3 {
		forms |= 1 << KnittedStraight
	}
	if sets == 4 && p.declaredFaces.within(mask.TwoFiveEight) {
		forms |= 1 << All258
	}
	if sets == 4 && p.declaredFaces.within(honours) {
		forms |= 1 << AnyHonours
	}
	return forms
}

// FormsWithRoom returns the forms that a deck has the kinds for, in hands of fourteen tiles, seventeen, or both.
func FormsWithRoom(deck TileSet, fourteen, seventeen bool) Set[Form] {
	forms := standardOnly
	if seventeen {
		forms |= 1<<PairsAndTriplet | 1<<EightPairs
	}
	if !fourteen {
		return forms
	}
	if mask.Numbered&^deck == 0 {
		forms |= 1 << KnittedStraight
	}
	if orphans.within(deck) {
		forms |= 1<<ThirteenOrphans | 1<<HonoursAndKnitted | 1<<AnyHonours | 1<<Scattered
	}
	return forms | 1<<SevenPairs | 1<<All258
}
