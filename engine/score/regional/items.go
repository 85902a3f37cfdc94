package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// item is something that a reading may have. It asks all that its fields say.
// Scoring and the search among wildcards both go by when and among.
type item struct {
	// name is the id. Where games mean different things by one, a slash and a word tell them apart.
	name  string
	when  circumstances
	among []engine.TileSet // the faces are all in one of these
	has   func(reading) bool
	count func(reading) int // in place of has, for an item that counts more than once

	// These only make it faster. A table with an item whose has or count is neither
	// steady nor sought is scored by trying every reading.
	steady bool   // all of a hand's readings in one form have it alike
	seek   seeker // leads to the readings that it holds for
	// anySuit says that a reading never loses the item when its groups of wildcards
	// alone move to the same ranks of one suit that it has; see [needlessFaces].
	anySuit bool
	// wildPart returns the part in which the item needs the wildcards.
	wildPart func(reading) int
}

func (it *item) times(r reading) int {
	switch {
	case it.when&^r.now != 0, it.among != nil && !r.withinAny(it.among):
		return 0
	case it.count != nil:
		return it.count(r)
	}
	return one(it.has == nil || it.has(r))
}

// itemNamed panics on a slip in a game's file, which any test of that game then shows.
func itemNamed(name string) *item {
	for i := range items {
		if items[i].name == name {
			return &items[i]
		}
	}
	panic("no item is named " + name)
}

// circumstances are what all of a hand's readings in one form share.
type circumstances uint32

const (
	drawn circumstances = 1 << iota
	discard
	robbed
	last
	afterKong
	dealer
	nonDealer
	opening
	closed // no set is called
	called
	inForm // shifted by the form

	firstTurn       = opening | closed
	standard        = inForm << engine.Standard
	sevenPairs      = inForm<<engine.SevenPairs | closed
	thirteenOrphans = inForm<<engine.ThirteenOrphans | closed
	pairsAndTriplet = inForm<<engine.PairsAndTriplet | closed
	scattered       = inForm<<engine.Scattered | closed
	eightPairs      = inForm<<engine.EightPairs | closed
)

func circumstancesOf(h *score.Hand) circumstances {
	return inForm<<h.Form | drawn.or(discard, h.SelfDraw) | dealer.or(nonDealer, h.Seat == score.East) | closed.or(called, h.Closed()) |
		robbed.or(0, h.RobbedKong) | last.or(0, h.LastTile) | afterKong.or(0, h.AfterKong) | opening.or(0, h.FirstTurn)
}

func (c circumstances) or(otherwise circumstances, holds bool) circumstances {
	if holds {
		return c
	}
	return otherwise
}

// robGold also changes who may win and who pays.
const robGold = "rob-gold"

var suits = []engine.TileSet{mask.Characters, mask.Dots, mask.Bamboo}

var items = [...]item{
	// How the hand was won.
	{name: "self-draw", when: drawn},
	{name: "robbed-kong", when: robbed},
	{name: "last-tile", when: last},
	{name: "last-tile/drawn", when: last | drawn},
	{name: "kong-replacement", when: afterKong | drawn},
	{name: "kong-discard", when: afterKong | discard},
	{name: "heavenly", when: firstTurn | dealer | drawn},
	{name: "earthly", when: firstTurn | nonDealer},
	{name: "earthly/drawn", when: firstTurn | nonDealer | drawn},
	{name: "earthly/discard", when: firstTurn | nonDealer | discard},
	{name: "human", when: firstTurn | nonDealer | discard},
	{name: "single-wait", when: standard, has: reading.singleWait},
	{name: "narrow-wait", when: standard, has: reading.narrowWait},
	{name: "middle-five", when: standard, has: func(r reading) bool { return r.Wait == score.ClosedWait && fives.Has(r.WinFace) }},
	{name: "melded-four", when: standard | called, has: reading.meldedFour},
	{name: "concealed-four", when: standard, has: reading.concealedFour},
	{name: "pips", count: func(r reading) int { return pips(r.wonOn()) }},
	{name: "declared", steady: true, has: func(r reading) bool { return r.Declared.Has(r.Seat) }},
	{name: "dealt-ready", steady: true, has: func(r reading) bool { return r.DealtReady }},
	{name: "treasure-drawn", when: drawn, steady: true, has: func(r reading) bool { return r.Treasure == score.TreasureDrawn }},
	{name: "treasure-wait", when: drawn, steady: true, has: func(r reading) bool { return r.Treasure == score.TreasureWait }},

	// Any hand has these, until a later row replaces them.
	{name: "plain"},
	{name: "no-flowers/unless-replaced"},

	// Calls and kongs.
	{name: "concealed", when: closed},
	{name: "concealed/standard", when: closed | standard},
	{name: "concealed-self-draw", when: closed | drawn},
	{name: "called", when: called},
	{name: "called/each", steady: true, count: func(r reading) int { return r.Called }},
	{name: "melded-kong", steady: true, count: func(r reading) int { return r.Kongs - r.ConcealedKongs }},
	{name: "concealed-kong", steady: true, count: func(r reading) int { return r.ConcealedKongs }},
	{name: "four-kongs", steady: true, has: func(r reading) bool { return r.Kongs >= 4 }},
	{name: "all-melded", when: standard, steady: true, has: func(r reading) bool { return r.Called+r.ConcealedKongs == len(r.Sets()) }},
	{name: "all-melded/strict", when: standard | discard, steady: true, has: func(r reading) bool { return r.Called == len(r.Sets()) }},

	// Forms.
	{name: "seven-pairs", when: sevenPairs},
	{name: "luxury-seven-pairs", when: sevenPairs, has: func(r reading) bool { return r.roots() > 0 }},
	{name: "luxury-seven-pairs/each", when: sevenPairs, count: reading.roots},
	{name: "luxury-seven-pairs/natural", when: sevenPairs, count: reading.ownFours},
	{name: "luxury-seven-pairs/won", when: sevenPairs, has: func(r reading) bool { return r.Count[r.WinFace] >= engine.Copies }},
	{name: "thirteen-orphans", when: thirteenOrphans},
	{name: "pairs-and-triplet", when: pairsAndTriplet},
	{name: "scattered", when: scattered},
	{name: "seven-stars", when: scattered, has: reading.sevenStars, seek: seekSevenStars},
	{name: "eight-pairs", when: eightPairs},
	{name: "self-drawn-eight-pairs", when: eightPairs | drawn},
	{name: "wildcards", when: inForm << engine.Wildcards},

	// Faces.
	{name: "full-flush", anySuit: true, among: suits},
	{name: "full-flush/or-honours", anySuit: true, among: []engine.TileSet{mask.Characters, mask.Dots, mask.Bamboo, mask.Honours}},
	{name: "all-green", among: []engine.TileSet{mask.Greens}},
	{name: "all-honours", anySuit: true, among: []engine.TileSet{mask.Honours}},
	{name: "any-honours", among: []engine.TileSet{mask.Honours}},
	{name: "all-terminals", anySuit: true, among: []engine.TileSet{mask.Terminals}},
	{name: "all-258", among: []engine.TileSet{mask.TwoFiveEight}},
	{name: "half-flush", anySuit: true, has: func(r reading) bool { return r.withHonours(r.suit()) }},
	{name: "terminals-and-honours", anySuit: true, has: func(r reading) bool { return r.withHonours(mask.Terminals) }},
	{name: "terminals-and-honours/standard", anySuit: true, when: standard, has: func(r reading) bool { return r.withHonours(mask.Terminals) }},
	{name: "nine-gates", anySuit: true, when: standard | closed, has: reading.nineGates},
	{name: "root", count: reading.roots},

	// Runs and triplets.
	{name: "all-triplets", anySuit: true, when: standard, has: reading.allTriplets, seek: seekTriplets},
	{name: "all-runs", anySuit: true, when: standard, has: func(r reading) bool { return r.Triplets == 0 }},
	{name: "all-runs/bare", when: standard | discard, has: func(r reading) bool {
		return r.Triplets == 0 && r.Wait == score.OpenWait && r.Faces&mask.Honours == 0 && r.flowers() == 0
	}},
	{name: "all-runs/valueless", when: standard, has: func(r reading) bool { return r.Real.Bonus() == 0 && r.valuelessRuns() }},
	{name: "flowered-runs", when: standard, has: func(r reading) bool { return r.Real.Bonus() != 0 && r.valuelessRuns() }},
	{name: "pure-straight", when: standard, has: func(r reading) bool { return straightIn(r.Runs) != 0 }, seek: seekStraight},
	{name: "catch-five", when: standard, has: func(r reading) bool { return r.Wait == score.ClosedWait && r.WinFace == fiveCharacters }, seek: seekFive},
	{name: "dragon-triplet", anySuit: true, when: standard, count: func(r reading) int { return (r.Triplets & mask.Dragons).Len() }},
	{name: "wind-triplet", anySuit: true, when: standard, count: func(r reading) int { return (r.Triplets & mask.Winds).Len() }},
	{name: "seat-wind", anySuit: true, when: standard, has: func(r reading) bool { return r.Triplets.Has(r.Seat.Tile()) }},
	{name: "round-wind", anySuit: true, when: standard, has: func(r reading) bool { return r.Triplets.Has(r.Round.Tile()) }},
	{name: "little-three-dragons", anySuit: true, when: standard, has: func(r reading) bool { return r.allButPair(mask.Dragons) }},
	{name: "big-three-dragons", anySuit: true, when: standard, has: func(r reading) bool { return mask.Dragons&^r.Triplets == 0 }},
	{name: "little-four-winds", anySuit: true, when: standard, has: func(r reading) bool { return r.allButPair(mask.Winds) }},
	{name: "big-four-winds", anySuit: true, when: standard, has: func(r reading) bool { return mask.Winds&^r.Triplets == 0 }},
	{name: "three-concealed-triplets", when: standard, has: func(r reading) bool { return r.ConcealedTriplets == 3 }},
	{name: "four-concealed-triplets", when: standard, has: func(r reading) bool { return r.ConcealedTriplets == 4 }},
	{name: "four-concealed-triplets/drawn", anySuit: true, when: standard | closed | drawn, has: func(r reading) bool { return r.ConcealedTriplets == 4 }},
	{name: "five-concealed-triplets", when: standard | closed, has: func(r reading) bool { return r.ConcealedTriplets == 5 }},

	// Tiles set aside.
	{name: "flower", steady: true, count: reading.flowers},
	{name: "flower-set", steady: true, count: func(r reading) int { return r.flowerSets().Len()/4 + r.laidFours() }},
	{name: "seat-flower", steady: true, count: reading.seatFlowers},
	{name: "no-flowers", steady: true, has: func(r reading) bool { return r.flowers() == 0 }},
	{name: "no-flowers/or-kongs", steady: true, has: func(r reading) bool { return r.flowers() == 0 && r.Kongs == 0 }},
	{name: "one-flower", steady: true, has: func(r reading) bool { return r.flowers() == 1 && r.Kongs == 0 }},
	{name: "animal", steady: true, count: reading.animals},
	{name: "animal-set", steady: true, has: func(r reading) bool { return r.animals() == engine.Animals.Tiles().Len() }},
	{name: "laid-tile", steady: true, count: func(r reading) int { return r.laid(^r.Rules.Wild) }},
	{name: "laid-wildcard", steady: true, count: func(r reading) int { return r.laid(r.Rules.Wild) + int(r.LaidJokers) }},

	// Wildcards.
	{name: "no-wildcards", steady: true, has: func(r reading) bool { return r.Wildcards() == 0 }},
	{name: "gold", steady: true, count: reading.Wildcards},
	{name: "three-wildcards", steady: true, has: func(r reading) bool { return r.Wildcards() >= 3 && (r.standard() || r.Form == engine.EightPairs) }},
	{name: robGold, when: firstTurn, steady: true, has: reading.robsGold},
	{name: "hard", has: reading.hard, seek: seekHard},
	{name: "hard/any-reading", has: func(r reading) bool { return r.hardAs(r.allTriplets()) }, seek: seekHardForm},
	{name: "hard-seven-pairs", when: sevenPairs, steady: true, has: func(r reading) bool { return r.hardAs(false) }},
	{name: "hard-eight-pairs", when: eightPairs, has: reading.hard, seek: seekHard},
	{name: "wild-wait", has: reading.wildWait, seek: seekWildWait, wildPart: reading.WinPart},
	{name: "wild-wait/drawn", when: drawn, has: reading.wildWait, seek: seekWildWait, wildPart: reading.WinPart},
	{name: "wild-float", count: func(r reading) int { return one(r.wildWait()) * int(r.Floats) }, wildPart: reading.WinPart},
	{name: "double-wild-wait", when: standard, has: reading.doubleWildWait, seek: seekDoubleWildWait, wildPart: reading.WinPart},
	{name: "wild-suit-straight", when: standard, has: func(r reading) bool { return straightIn(r.Runs)&r.Rules.Wild != 0 }, seek: seekWildSuitStraight},
	{name: "gold-pair", when: standard, has: func(r reading) bool { return r.wildPair() >= 0 }, seek: seekWildPair, wildPart: reading.wildPair},
	{name: "gold-triplet", when: standard, has: func(r reading) bool { return r.wildSet() >= 0 }, seek: seekWildSet, wildPart: reading.wildSet},
}
