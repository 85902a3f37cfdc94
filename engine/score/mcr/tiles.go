package mcr

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// Each rank in all three suits.
const (
	ones engine.TileSet = (1 | 1<<ranks | 1<<(2*ranks)) << iota
	twos
	threes
	fours
	fives
	sixes
	sevens
	eights
	nines
)

const (
	characters engine.TileSet = 1<<ranks - 1
	dots                      = characters << ranks
	bamboo                    = dots << ranks
	numbered                  = characters | dots | bamboo

	winds   engine.TileSet = 0b1111 << engine.East
	dragons engine.TileSet = 0b111 << engine.White
	honours                = winds | dragons

	terminals  = ones | nines
	greens     = bamboo&(twos|threes|fours|sixes|eights) | 1<<engine.Green
	reversible = dots&^(sixes|sevens) | bamboo&^(ones|threes|sevens) | 1<<engine.White
)

// traits are broad facts of a reading, each shared by several items.
type traits uint16

const (
	closed      traits = 1 << iota // no called set
	standard                       // sets and a pair
	irregular                      // any other form
	aPung                          // or kong
	anHonourSet                    // a pung or kong of honours
	aKong
	oneSuit   // at most; honours aside
	noHonours // only suit tiles
	noOnes
	noNines
	rareWin // on the last tile, after a kong or by robbing one

	traitCount = iota
)

func traitsOf(h *score.Hand) traits {
	return closed.when(h.Closed()) |
		standard.when(h.Form == engine.Standard) |
		irregular.when(h.Form != engine.Standard) |
		aPung.when(h.Triplets != 0) |
		anHonourSet.when(h.Triplets&honours != 0) |
		aKong.when(h.Kongs > 0) |
		oneSuit.when(suits(h) <= 1 && hasFaces(h)) |
		noHonours.when(only(h, numbered)) |
		noOnes.when(h.Faces&ones == 0) |
		noNines.when(h.Faces&nines == 0) |
		rareWin.when(h.LastTile || h.AfterKong || h.RobbedKong)
}

func (t traits) when(yes bool) traits {
	if yes {
		return t
	}
	return 0
}

// hasFaces is false for a hand that wins by its number of wildcards alone.
func hasFaces(h *score.Hand) bool { return h.Form != engine.Wildcards }

// only reports whether the hand has no tile but these.
func only(h *score.Hand, tiles engine.TileSet) bool { return h.Faces&^tiles == 0 && hasFaces(h) }

func some(h *score.Hand, tiles engine.TileSet) bool { return h.Faces&tiles != 0 }

func suits(h *score.Hand) int {
	// Adding 511 to a suit's nine bits carries out of them unless all are zero.
	const outer = characters | bamboo
	return ((h.Faces&outer+outer)&^outer | (h.Faces&dots+dots)&^dots).Len()
}

// everyGroup reports whether each chow starts at one of starts, and each pung
// and the pair is one of tiles.
func everyGroup(h *score.Hand, starts, tiles engine.TileSet) bool {
	return h.Runs&^starts == 0 && (h.Triplets|h.Pairs)&^tiles == 0
}

func pungsOf(h *score.Hand, tiles engine.TileSet) int { return (h.Triplets & tiles).Len() }

// suitOf returns the tiles of the winning tile's suit.
func suitOf(h *score.Hand) engine.TileSet { return h.WinFace.Suit().Tiles() }

// nineGates reports whether the hand was 1112345678999 before its winning tile.
func nineGates(h *score.Hand) bool {
	if h.Faces != suitOf(h)&numbered || !h.Closed() || h.Kongs > 0 {
		return false
	}
	for face := range h.Faces.All() {
		want := uint8(1)
		if terminals.Has(face) {
			want = 3
		}
		if face == h.WinFace {
			want++
		}
		if h.Count[face] != want {
			return false
		}
	}
	return true
}

func sevenShiftedPairs(h *score.Hand) bool {
	lowest := h.Pairs & -h.Pairs
	return h.Form == engine.SevenPairs && h.Pairs == lowest*0b1111111
}

// pureTerminalChows is 123 123 789 789 55, given one suit.
func pureTerminalChows(h *score.Hand) bool {
	suit := suitOf(h)
	if h.Runs != suit&(ones|sevens) || h.Pairs != suit&fives || h.Triplets != 0 {
		return false
	}
	for start := range h.Runs.All() {
		if h.Count[start] < 2 {
			return false
		}
	}
	return true
}

// threeSuitedTerminalChows is 123 789 in two suits and 55 in the third.
func threeSuitedTerminalChows(h *score.Hand) bool {
	five := h.Pairs & fives
	return five != 0 && h.Runs == (ones|sevens)&^(five>>4|five<<2)
}

func knittedStraight(h *score.Hand) bool {
	return h.Form == engine.KnittedStraight || h.Form == engine.HonoursAndKnitted && (h.Faces&numbered).Len() == ranks
}

// allChows counts a knitted straight as three chows.
func allChows(h *score.Hand) bool { return hasOnePair(h) && h.Triplets == 0 }

func hasOnePair(h *score.Hand) bool {
	return h.Form == engine.Standard || h.Form == engine.KnittedStraight
}

// lastCopy also holds unasked, when the other three copies are known to be in view.
func lastCopy(h *score.Hand) bool {
	inView := int(h.Seen[h.WinFace]) + int(h.Discarded[h.WinFace])
	for _, set := range h.Sets() {
		switch {
		case !set.Called:
		case set.Kind != engine.Run && set.First == h.WinFace:
			inView += 3
		case set.Kind == engine.Run && h.WinFace-set.First < 3:
			inView++
		}
	}
	return h.LastCopy || hasFaces(h) && inView >= engine.Copies-1
}

// tileHogs counts the kinds of which all four are used, but not as a kong.
func tileHogs(h *score.Hand) int {
	count := -h.Kongs
	for face := range h.Faces.All() {
		if h.Count[face] >= engine.Copies {
			count++
		}
	}
	return count
}

// plainOutsidePungs counts the pungs of terminals and winds that no other item pays for.
func plainOutsidePungs(h *score.Hand) int {
	count := pungsOf(h, terminals)
	if pungsOf(h, winds) < 3 {
		count += pungsOf(h, winds.Without(h.Seat.Tile()).Without(h.Round.Tile()))
	}
	if count > 0 && nineGates(h) {
		count--
	}
	return count
}

// onlyWait reports whether the winning tile is in this place, and no other kind
// would have completed the hand. A kind with no copy left is a wait too.
func onlyWait(h *score.Hand, place score.Wait) bool {
	return h.Wait == place && hasOnePair(h) && h.FaceWaits().Len() == 1
}
