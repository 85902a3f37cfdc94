package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

const (
	oneSuit      engine.TileSet = 1<<9 - 1
	everySuit    engine.TileSet = 1 | 1<<9 | 1<<18 // multiplies ranks into all three suits
	winds        engine.TileSet = 0b1111 << engine.East
	dragons      engine.TileSet = 0b111 << engine.White
	honours                     = winds | dragons
	terminals                   = 0b100000001 * everySuit
	twoFiveEight                = 0b010010010 * everySuit
	seasons      engine.TileSet = 0b1111 << engine.Kinds
	plants                      = seasons << 4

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

// triplets are those that count, which takes the standard form.
func (r reading) triplets() engine.TileSet {
	if !r.standard() {
		return 0
	}
	return r.Triplets
}

func (r reading) tripletCount() (count int) {
	for _, set := range r.Sets() {
		count += one(set.Kind == engine.Triplet || set.Kind == engine.Kong)
	}
	return count
}

func (r reading) allTriplets() bool { return r.standard() && r.tripletCount() == len(r.Sets()) }
func (r reading) allRuns() bool     { return r.standard() && r.Triplets == 0 }
func (r reading) allDeclared() bool {
	return r.standard() && r.Called+r.ConcealedKongs == len(r.Sets())
}

// allCalled is 全求人 at its strictest: the pair too comes from another player.
func (r reading) allCalled() bool { return r.allDeclared() && r.ConcealedKongs == 0 && !r.SelfDraw }

func (r reading) concealedTriplets(count int) bool {
	return r.standard() && r.ConcealedTriplets == count
}

func (r reading) within(faces engine.TileSet) bool {
	return r.Faces&^faces == 0 && !unpatterned.Has(r.Form)
}

// mixes reports whether the faces are some of a, some of b and nothing else.
func (r reading) mixes(a, b engine.TileSet) bool {
	return r.within(a|b) && r.Faces&a != 0 && r.Faces&b != 0
}

// suit returns the tiles of the first numbered suit that the reading has, or else of the last.
func (r reading) suit() engine.TileSet {
	return oneSuit << (9 * (one(r.Faces&oneSuit == 0) + one(r.Faces&(oneSuit|oneSuit<<9) == 0)))
}

func (r reading) fullFlush() bool { return r.within(r.suit()) }

func (r reading) nineGates() bool {
	if !r.standard() || len(r.Sets()) != 4 || r.Called+r.Kongs > 0 || r.Faces != r.suit() {
		return false
	}
	for end := range (r.Faces & terminals).All() {
		if r.Count[end] < 3 {
			return false
		}
	}
	return true
}

// allButPair reports whether one of the kinds is the pair and the rest are triplets.
func (r reading) allButPair(kinds engine.TileSet) bool {
	rest := kinds &^ r.triplets()
	return rest.Len() == 1 && rest&r.Pairs != 0
}

// straightIn returns the tiles of the suit in which some runs make 1 to 9, if any.
func straightIn(runs engine.TileSet) engine.TileSet {
	return (runs & (runs >> 3) & (runs >> 6) & everySuit) * oneSuit
}

func (r reading) straight() engine.TileSet {
	if !r.standard() {
		return 0
	}
	return straightIn(r.Runs)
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

func (r reading) singleWait() bool {
	return r.standard() && (r.Wait == score.PairWait || r.Wait == score.ClosedWait || r.Wait == score.EdgeWait) &&
		(r.RealWaits()&^r.Rules.Wild).Len() <= 1
}

func (r reading) earthly() bool { return r.FirstTurn && r.Seat != score.East }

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
	if sets := r.flowerSets(); sets != 0 && r.table.scores(flowerSet) {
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
	return r.Form == engine.Scattered && honours&^r.Faces == 0
}

func (r reading) wildWait() bool {
	return r.Wait == score.PairWait && r.CanBeWild(r.WinPart())
}

func (r reading) doubleWildWait() bool {
	if !r.standard() || r.Wait == score.PairWait || !r.CanBeWild(r.WinPart()) {
		return false
	}
	if r.straight() == 0 || !r.table.scores(pureStraight) {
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

// allWild returns the number of a pair, or else a set, that can be wildcards alone, or -1.
func (r reading) allWild(pair bool) int {
	if !r.standard() || r.Wildcards() < 2 {
		return -1
	}
	for i := range r.Split().Len() {
		if (r.Split().Part(i).Kind == engine.Pair) == pair && (i != r.WinPart() || r.WonOnWildcard()) && r.CanBeWild(i) {
			return i
		}
	}
	return -1
}
