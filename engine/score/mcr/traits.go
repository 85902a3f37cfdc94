package mcr

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// traits are the plain facts of a reading that items are made of. They are
// found all at once, which is several times faster than asking item by item.
// Their bits lie above those of the kinds, so that one word holds both.
type traits uint64

const (
	standard    traits = 1 << (engine.Kinds + iota) // the form: sets and a pair
	irregular                                       // any other form
	setsAndPair                                     // standard, or with a knitted straight for three of the chows
	closed                                          // no called set
	allCalled
	noChow
	outsideChows  // none but 123 and 789
	noPung        // a kong is a pung too
	anOutsidePung // of terminals or honours
	aWindPung
	aDragonPung
	concealedPungs // two or more
	aKong
	aWindPair
	aDragonPair
	aSuit
	oneSuit // exactly, with or without honours
	twoSuits
	threeSuits
	noHonours
	anHonour
	aWind
	aDragon
	selfDrawn
	onDiscard
	rareWin   // on the last tile, after a kong or by robbing one
	scarceWin // the winning tile is said to be the last copy, or all four are accounted for
	atEdge    // the winning tile is the 3 of 123 or the 7 of 789
	inMiddle  // of a chow
	inPair
)

const kinds = numbered | honours

var bySuits = [4]traits{0, aSuit | oneSuit, aSuit | twoSuits, aSuit | threeSuits}

// obstacles returns what may keep a reading from an item: the kinds that it
// has, and the traits that it lacks.
func obstacles(h *score.Hand) uint64 {
	t := closed.when(h.Closed()) |
		choice(h.Form == engine.Standard, standard|setsAndPair, irregular) |
		setsAndPair.when(h.Form == engine.KnittedStraight) |
		allCalled.when(h.Called == len(h.Sets())) |
		noChow.when(h.Runs == 0) |
		outsideChows.when(h.Runs&^(ones|sevens) == 0) |
		noPung.when(h.Triplets == 0) |
		anOutsidePung.when(h.Triplets&(terminals|honours) != 0) |
		aWindPung.when(h.Triplets&winds != 0) |
		aDragonPung.when(h.Triplets&dragons != 0) |
		concealedPungs.when(h.ConcealedTriplets >= 2) |
		aKong.when(h.Kongs > 0) |
		choice(h.SelfDraw, selfDrawn, onDiscard) |
		rareWin.when(h.LastTile) | rareWin.when(h.AfterKong) | rareWin.when(h.RobbedKong) |
		scarceWin.when(h.LastCopy)
	if h.Form == engine.Wildcards { // its concealed tiles may be anything
		return uint64(kinds) | uint64(^t)
	}
	t |= bySuits[suits(h.Faces)] |
		choice(h.Faces&honours == 0, noHonours, anHonour) |
		aWind.when(h.Faces&winds != 0) |
		aDragon.when(h.Faces&dragons != 0) |
		aWindPair.when(h.Pairs&winds != 0) |
		aDragonPair.when(h.Pairs&dragons != 0) |
		scarceWin.when(h.Count[h.WinFace]+h.Seen[h.WinFace]+h.Discarded[h.WinFace] >= engine.Copies) |
		atEdge.when(h.Wait == score.EdgeWait) |
		inMiddle.when(h.Wait == score.ClosedWait) |
		inPair.when(h.Wait == score.PairWait)
	return uint64(h.Faces) | uint64(^t)&^uint64(kinds)
}

func (t traits) when(yes bool) traits { return choice(yes, t, 0) }

func choice(yes bool, ifYes, ifNo traits) traits {
	if yes {
		ifNo = ifYes
	}
	return ifNo
}

func suits(faces engine.TileSet) int {
	// Adding 511 to a suit's nine bits carries out of them unless all are zero.
	const outer = characters | bamboo
	return ((faces&outer+outer)&^outer | (faces&dots+dots)&^dots).Len()
}
