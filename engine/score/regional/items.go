package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// item is something that a reading may have. Where regions mean different things
// by one name, several items share an id.
type item struct {
	id score.ItemID
	// An item has one of these two.
	has   func(reading) bool
	count func(reading) int

	closed bool // no hand with a called set has it
	steady bool // all of a hand's readings in one form have it alike
	// seek leads to the readings that have an item which is not steady. A table
	// with an item that has neither is scored by trying every reading.
	seek seeker
	// wildPart returns the part in which the item needs the wildcards.
	wildPart func(reading) int
}

func (it *item) times(r reading) int {
	if it.has != nil {
		return one(it.has(r))
	}
	return it.count(r)
}

// How the hand was won.
var (
	selfDraw        = &item{id: "self-draw", steady: true, has: func(r reading) bool { return r.SelfDraw }}
	robbedKong      = &item{id: "robbed-kong", steady: true, has: func(r reading) bool { return r.RobbedKong }}
	lastTile        = &item{id: "last-tile", steady: true, has: func(r reading) bool { return r.LastTile }}
	lastDraw        = &item{id: "last-tile", steady: true, has: func(r reading) bool { return r.LastTile && r.SelfDraw }}
	kongReplacement = &item{id: "kong-replacement", steady: true, has: func(r reading) bool { return r.AfterKong && r.SelfDraw }}
	kongDiscard     = &item{id: "kong-discard", steady: true, has: func(r reading) bool { return r.AfterKong && !r.SelfDraw }}
	heavenly        = &item{id: "heavenly", steady: true, closed: true, has: func(r reading) bool { return r.FirstTurn && r.Seat == score.East && r.SelfDraw }}
	earthly         = &item{id: "earthly", steady: true, closed: true, has: reading.earthly}
	earthlyDraw     = &item{id: "earthly", steady: true, closed: true, has: func(r reading) bool { return r.earthly() && r.SelfDraw }}
	earthlyDiscard  = &item{id: "earthly", steady: true, closed: true, has: func(r reading) bool { return r.earthly() && !r.SelfDraw }}
	human           = &item{id: "human", steady: true, closed: true, has: func(r reading) bool { return r.earthly() && !r.SelfDraw }}
	singleWait      = &item{id: "single-wait", has: reading.singleWait}
)

// Calls and kongs.
var (
	concealed         = &item{id: "concealed", steady: true, closed: true, has: reading.Closed}
	concealedSelfDraw = &item{id: "concealed-self-draw", steady: true, closed: true, has: func(r reading) bool { return r.Closed() && r.SelfDraw }}
	anyCall           = &item{id: "called", steady: true, has: func(r reading) bool { return !r.Closed() }}
	everyCall         = &item{id: "called", steady: true, count: func(r reading) int { return r.Called }}
	meldedKong        = &item{id: "melded-kong", steady: true, count: func(r reading) int { return r.Kongs - r.ConcealedKongs }}
	concealedKong     = &item{id: "concealed-kong", steady: true, count: func(r reading) int { return r.ConcealedKongs }}
	fourKongs         = &item{id: "four-kongs", steady: true, has: func(r reading) bool { return r.Kongs >= 4 }}
	allDeclared       = &item{id: "all-melded", steady: true, has: reading.allDeclared}
	allCalled         = &item{id: "all-melded", steady: true, has: reading.allCalled}
)

// Forms.
var (
	sevenPairs          = &item{id: "seven-pairs", steady: true, closed: true, has: func(r reading) bool { return r.Form == engine.SevenPairs }}
	luxurySevenPairs    = &item{id: "luxury-seven-pairs", closed: true, has: func(r reading) bool { return r.Form == engine.SevenPairs && r.roots() > 0 }}
	luxuryByRoots       = &item{id: "luxury-seven-pairs", closed: true, count: func(r reading) int { return one(r.Form == engine.SevenPairs) * r.roots() }}
	luxuryByOwnFours    = &item{id: "luxury-seven-pairs", closed: true, count: func(r reading) int { return one(r.Form == engine.SevenPairs) * r.ownFours() }}
	thirteenOrphans     = &item{id: "thirteen-orphans", steady: true, closed: true, has: func(r reading) bool { return r.Form == engine.ThirteenOrphans }}
	pairsAndTriplet     = &item{id: "pairs-and-triplet", steady: true, closed: true, has: func(r reading) bool { return r.Form == engine.PairsAndTriplet }}
	scattered           = &item{id: "scattered", steady: true, closed: true, has: func(r reading) bool { return r.Form == engine.Scattered }}
	sevenStars          = &item{id: "seven-stars", seek: seekSevenStars, closed: true, has: reading.sevenStars}
	eightPairs          = &item{id: "eight-pairs", steady: true, closed: true, has: func(r reading) bool { return r.Form == engine.EightPairs }}
	selfDrawnEightPairs = &item{id: "self-drawn-eight-pairs", steady: true, closed: true, has: func(r reading) bool { return r.Form == engine.EightPairs && r.SelfDraw }}
	wildcardsAlone      = &item{id: "wildcards", steady: true, has: func(r reading) bool { return r.Form == engine.Wildcards }}
)

// Faces.
var (
	fullFlush           = &item{id: "full-flush", seek: seekFlush, has: reading.fullFlush}
	halfFlush           = &item{id: "half-flush", has: func(r reading) bool { return r.mixes(r.suit(), honours) }}
	allHonours          = &item{id: "all-honours", has: func(r reading) bool { return r.within(honours) }}
	anyHonours          = &item{id: "any-honours", seek: seekHonours, has: func(r reading) bool { return r.within(honours) }}
	allTerminals        = &item{id: "all-terminals", has: func(r reading) bool { return r.within(terminals) }}
	terminalsAndHonours = &item{id: "terminals-and-honours", has: func(r reading) bool { return r.mixes(terminals, honours) }}
	all258              = &item{id: "all-258", seek: seek258, has: func(r reading) bool { return r.within(twoFiveEight) }}
	nineGates           = &item{id: "nine-gates", closed: true, has: reading.nineGates}
	root                = &item{id: "root", count: reading.roots}
)

// Runs and triplets.
var (
	allTriplets = &item{id: "all-triplets", seek: seekTriplets, has: reading.allTriplets}
	allRuns     = &item{id: "all-runs", has: reading.allRuns}
	bareRuns    = &item{id: "all-runs", has: func(r reading) bool {
		return r.allRuns() && r.Wait == score.OpenWait && !r.SelfDraw && r.Faces&honours == 0 && r.flowers() == 0
	}}
	pureStraight       = &item{id: "pure-straight", seek: seekStraight, has: func(r reading) bool { return r.straight() != 0 }}
	catchFive          = &item{id: "catch-five", seek: seekFive, has: func(r reading) bool { return r.standard() && r.Wait == score.ClosedWait && r.WinFace == fiveCharacters }}
	dragonTriplet      = &item{id: "dragon-triplet", count: func(r reading) int { return (r.triplets() & dragons).Len() }}
	seatWind           = &item{id: "seat-wind", has: func(r reading) bool { return r.triplets().Has(r.Seat.Tile()) }}
	roundWind          = &item{id: "round-wind", has: func(r reading) bool { return r.triplets().Has(r.Round.Tile()) }}
	littleThreeDragons = &item{id: "little-three-dragons", has: func(r reading) bool { return r.allButPair(dragons) }}
	bigThreeDragons    = &item{id: "big-three-dragons", has: func(r reading) bool { return dragons&^r.triplets() == 0 }}
	littleFourWinds    = &item{id: "little-four-winds", has: func(r reading) bool { return r.allButPair(winds) }}
	bigFourWinds       = &item{id: "big-four-winds", has: func(r reading) bool { return winds&^r.triplets() == 0 }}
	threeConcealed     = &item{id: "three-concealed-triplets", has: func(r reading) bool { return r.concealedTriplets(3) }}
	fourConcealed      = &item{id: "four-concealed-triplets", has: func(r reading) bool { return r.concealedTriplets(4) }}
	fourConcealedDrawn = &item{id: "four-concealed-triplets", closed: true, has: func(r reading) bool { return r.concealedTriplets(4) && r.SelfDraw }}
	fiveConcealed      = &item{id: "five-concealed-triplets", closed: true, has: func(r reading) bool { return r.concealedTriplets(5) }}
)

// Tiles set aside.
var (
	flower         = &item{id: "flower", steady: true, count: reading.flowers}
	flowerSet      = &item{id: "flower-set", steady: true, count: func(r reading) int { return r.flowerSets().Len()/4 + r.laidFours() }}
	seatFlower     = &item{id: "seat-flower", steady: true, count: reading.seatFlowers}
	noFlowers      = &item{id: "no-flowers", steady: true, has: func(r reading) bool { return r.flowers() == 0 }}
	noFlowerOrKong = &item{id: "no-flowers", steady: true, has: func(r reading) bool { return r.flowers() == 0 && r.Kongs == 0 }}
	oneFlower      = &item{id: "one-flower", steady: true, has: func(r reading) bool { return r.flowers() == 1 && r.Kongs == 0 }}
	laidTile       = &item{id: "laid-tile", steady: true, count: func(r reading) int { return r.laid(^r.Rules.Wild) }}
	laidWildcard   = &item{id: "laid-wildcard", steady: true, count: func(r reading) int { return r.laid(r.Rules.Wild) + int(r.LaidJokers) }}
)

// Wildcards.
var (
	noWildcards      = &item{id: "no-wildcards", steady: true, has: func(r reading) bool { return r.Wildcards() == 0 }}
	gold             = &item{id: "gold", steady: true, count: reading.Wildcards}
	threeWildcards   = &item{id: "three-wildcards", steady: true, has: func(r reading) bool { return r.Wildcards() >= 3 && (r.standard() || r.Form == engine.EightPairs) }}
	robGold          = &item{id: "rob-gold", steady: true, closed: true, has: reading.robsGold}
	hard             = &item{id: "hard", seek: seekHard, has: reading.hard}
	hardForm         = &item{id: "hard", seek: seekHardForm, has: func(r reading) bool { return r.hardAs(r.allTriplets()) }}
	hardSevenPairs   = &item{id: "hard-seven-pairs", steady: true, closed: true, has: func(r reading) bool { return r.Form == engine.SevenPairs && r.hardAs(false) }}
	hardEightPairs   = &item{id: "hard-eight-pairs", seek: seekHardEightPairs, closed: true, has: func(r reading) bool { return r.Form == engine.EightPairs && r.hard() }}
	wildWait         = &item{id: "wild-wait", seek: seekWildWait, wildPart: reading.WinPart, has: reading.wildWait}
	drawnWildWait    = &item{id: "wild-wait", seek: seekDrawnWildWait, wildPart: reading.WinPart, has: func(r reading) bool { return r.SelfDraw && r.wildWait() }}
	wildFloat        = &item{id: "wild-float", wildPart: reading.WinPart, count: func(r reading) int { return one(r.wildWait()) * int(r.Floats) }}
	doubleWildWait   = &item{id: "double-wild-wait", seek: seekDoubleWildWait, wildPart: reading.WinPart, has: reading.doubleWildWait}
	wildSuitStraight = &item{id: "wild-suit-straight", seek: seekWildSuitStraight, has: func(r reading) bool { return r.straight()&r.Rules.Wild != 0 }}
	goldPair         = &item{id: "gold-pair", seek: seekWildPair, wildPart: func(r reading) int { return r.allWild(true) }, has: func(r reading) bool { return r.allWild(true) >= 0 }}
	goldTriplet      = &item{id: "gold-triplet", seek: seekWildSet, wildPart: func(r reading) int { return r.allWild(false) }, has: func(r reading) bool { return r.allWild(false) >= 0 }}
)
