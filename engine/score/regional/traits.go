package regional

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

const (
	honours engine.TileSet = mask.Honours
	seasons engine.TileSet = 0b1111 << engine.Kinds
	plants                 = seasons << 4

	fiveCharacters engine.Tile = 4

	// unpatterned forms earn nothing by their faces, which the form dictates or lacks.
	unpatterned engine.Set[engine.Form] = 1<<engine.ThirteenOrphans | 1<<engine.HonoursAndKnitted | 1<<engine.Wildcards
)

func one(earned bool) int {
	if earned {
		return 1
	}
	return 0
}

func (r reading) standard() bool { return r.Form == engine.Standard }

func (r reading) tripletCount() (count int) {
	for _, set := range r.Sets() {
		count += one(set.Kind != engine.Run)
	}
	return count
}

func (r reading) allTriplets() bool { return r.standard() && r.tripletCount() == len(r.Sets()) }

func (r reading) within(faces engine.TileSet) bool {
	return r.Faces&^faces == 0 && !unpatterned.Has(r.Form)
}

func (r reading) withinAny(sets []engine.TileSet) bool { return slices.ContainsFunc(sets, r.within) }

// withHonours reports whether the faces are some of these, some honours and nothing else.
func (r reading) withHonours(faces engine.TileSet) bool {
	return r.within(faces|honours) && r.Faces&faces != 0 && r.Faces&honours != 0
}

// suit returns the tiles of the first numbered suit that the reading has, or else of the last.
func (r reading) suit() engine.TileSet {
	return suits[one(r.Faces&mask.Characters == 0)+one(r.Faces&(mask.Characters|mask.Dots) == 0)]
}

func (r reading) nineGates() bool {
	if len(r.Sets()) != 4 || r.Kongs > 0 || r.Faces != r.suit() {
		return false
	}
	for end := range (r.Faces & mask.Terminals).All() {
		if r.Count[end] < 3 {
			return false
		}
	}
	return true
}

// allButPair reports whether one of the kinds is the pair and the rest are triplets.
func (r reading) allButPair(kinds engine.TileSet) bool {
	rest := kinds &^ r.Triplets
	return rest.Len() == 1 && rest&r.Pairs != 0
}

// straightIn returns the tiles of the suit in which some runs make 1 to 9, if any.
func straightIn(runs engine.TileSet) engine.TileSet {
	return (runs & (runs >> 3) & (runs >> 6) & mask.EverySuit) * mask.OneSuit
}

func (r reading) roots() (count int) {
	for face := range r.Faces.All() {
		count += one(r.Count[face] >= engine.Copies && r.Form != engine.Wildcards)
	}
	return count
}

// ownFours counts the kinds with all four tiles concealed at their own face.
func (r reading) ownFours() (count int) {
	for face := range r.Faces.All() {
		count += one(r.Held(face) == engine.Copies && (!r.Rules.Wild.Has(face) || r.AtOwnFace(face) == engine.Copies))
	}
	return count
}

// flowerSets returns the flowers that are in a full set of four.
func (r reading) flowerSets() (sets engine.TileSet) {
	for _, set := range [...]engine.TileSet{seasons, plants} {
		if set&^r.Real.Flowers() == 0 {
			sets |= set
		}
	}
	return sets
}

func (r reading) seatFlowers() int {
	own := r.Real.Flowers() & (0b10001 << engine.Kinds << (r.Seat % score.Seats))
	if sets := r.flowerSets(); sets != 0 && hasRow(r.table.rows, "flower-set") {
		own &^= sets
	}
	return own.Len()
}

// laid counts the tiles of some kinds that are laid aside.
func (r reading) laid(kinds engine.TileSet) (count int) {
	for kind := range (r.Laid.Kinds() & kinds).All() {
		count += int(r.Laid[kind])
	}
	return count
}

func (r reading) laidFours() (count int) {
	for kind := range r.Laid.Kinds().All() {
		count += one(r.Laid[kind] >= engine.Copies)
	}
	return count
}

// flowers counts laid honours too.
func (r reading) flowers() int { return r.Real.Flowers().Len() + r.laid(honours) }

func (r reading) animals() int { return (r.Real.Bonus() & engine.Animals.Tiles()).Len() }

func (r reading) tookWildcard() bool { return !r.SelfDraw && r.WonOnWildcard() }
func (r reading) wonAtOwnFace() bool { return r.Form != engine.Wildcards && r.WinFace == r.Win }
func (r reading) robsGold() bool     { return r.standard() && r.FirstTurn && r.WonOnWildcard() }

func (r reading) hard() bool {
	away := r.Wildcards()
	for kind := range r.Rules.Wild.All() {
		away -= r.AtOwnFace(kind)
	}
	return away == 0 && r.Form != engine.Wildcards
}

// hardAs reports whether some reading of this form is hard, or some one of all triplets.
func (r reading) hardAs(triplets bool) bool {
	forms, hardTriplets := r.HardReadings()
	return forms.Has(r.Form) && (hardTriplets || !triplets)
}

func (r reading) sevenStars() bool {
	for honour := range honours.All() {
		if r.Held(honour) == 0 || r.Rules.Wild.Has(honour) && r.AtOwnFace(honour) == 0 {
			return false
		}
	}
	return honours&^r.Faces == 0
}

func (r reading) wildWait() bool {
	return r.Wait == score.PairWait && r.CanBeWild(r.WinPart())
}

func (r reading) doubleWildWait() bool {
	if r.Wait == score.PairWait || !r.CanBeWild(r.WinPart()) {
		return false
	}
	if straightIn(r.Runs) == 0 || !hasRow(r.table.rows, "pure-straight") {
		return true
	}
	var others engine.TileSet
	won, passed := r.Split().Part(r.WinPart()), false
	for _, set := range r.Sets() {
		if set.Part == won && !set.Called && !passed {
			passed = true
		} else if set.Kind == engine.Run {
			others = others.With(set.First)
		}
	}
	return straightIn(others) != 0
}

func (r reading) wildPair() int { return r.allWild(true) }
func (r reading) wildSet() int  { return r.allWild(false) }

// allWild returns the number of a pair, or else a set, that can be wildcards alone, or -1.
func (r reading) allWild(pair bool) int {
	if r.Wildcards() < 2 {
		return -1
	}
	for i := range r.Split().Len() {
		if (r.Split().Part(i).Kind == engine.Pair) == pair && (i != r.WinPart() || r.WonOnWildcard()) && r.CanBeWild(i) {
			return i
		}
	}
	return -1
}
