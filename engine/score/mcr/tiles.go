package mcr

import (
	"math/bits"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// Each rank in all three suits.
const (
	ones engine.TileSet = mask.EverySuit << iota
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
	characters, dots, bamboo    engine.TileSet = mask.Characters, mask.Dots, mask.Bamboo
	winds, dragons, honours     engine.TileSet = mask.Winds, mask.Dragons, mask.Honours
	numbered, terminals, greens engine.TileSet = mask.Numbered, mask.Terminals, mask.Greens

	reversible = dots&^(sixes|sevens) | bamboo&^(ones|threes|sevens) | mask.White
)

// pungsAndPair reports whether each pung and the pair is of one of these tiles.
func pungsAndPair(h *score.Hand, tiles engine.TileSet) bool { return (h.Triplets|h.Pairs)&^tiles == 0 }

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
	return h.LastCopy || inView >= engine.Copies-1
}

// tileHogs counts the kinds of which all four are used, but not as a kong.
func tileHogs(h *score.Hand) int {
	// Eight counts at a time: adding 124 sets a byte's top bit if it is 4 or more.
	const each = 0x0101010101010101
	c, full := &h.Count, uint64(0)
	for i, word := range [...]uint64{eight(c[0:]), eight(c[8:]), eight(c[16:]), eight(c[24:]), eight(c[26:]) >> 48} {
		full |= (word + 124*each) & (128 * each) >> i
	}
	return bits.OnesCount64(full) - h.Kongs
}

func eight(counts []uint8) uint64 {
	c := (*[8]uint8)(counts)
	return uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
		uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
}

// paidPungs are the pungs of terminals and honours that an item pays for.
type paidPungs uint8

const (
	forAllWinds paidPungs = 1 << iota
	forSeatWind
	forRoundWind
	forDragons
	forOneTerminal
)

// unpaidOutsidePungs counts the pungs of terminals and honours that no item earned pays for.
func unpaidOutsidePungs(h *score.Hand, paid paidPungs) int {
	unpaid := terminals | honours
	if paid&forAllWinds != 0 {
		unpaid &^= winds
	}
	if paid&forSeatWind != 0 {
		unpaid = unpaid.Without(h.Seat.Tile())
	}
	if paid&forRoundWind != 0 {
		unpaid = unpaid.Without(h.Round.Tile())
	}
	if paid&forDragons != 0 {
		unpaid &^= dragons
	}
	count := pungsOf(h, unpaid)
	if paid&forOneTerminal != 0 {
		count--
	}
	return count
}

func meldedKongs(h *score.Hand) int { return h.Kongs - h.ConcealedKongs }

// onlyWait reports whether no other kind would have completed the hand. A kind
// with no copy left is a wait too.
func onlyWait(h *score.Hand) bool { return h.FaceWaits().Len() == 1 }
