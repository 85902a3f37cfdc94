package table

import "math/bits"

// Vector holds the most tiles kept by each number of sets, without the pair and
// with it. Each is a byte, called a lane, so one operation works on all at once.
// A Vector also serves to select lanes: those with every bit set.
type Vector struct{ bare, paired uint64 }

const (
	ones  = 0x01_01_01_01_01_01
	highs = 0x80 * ones

	fullBare   = 0x0f_0c_09_06_03_00 // three tiles a set
	fullPaired = fullBare + 2*ones
)

// Kept is the most tiles kept by so many sets and pairs (0 or 1).
func (v Vector) Kept(sets, pairs uint8) uint8 {
	if pairs == 0 {
		return uint8(v.bare >> (8 * sets & 63))
	}
	return uint8(v.paired >> (8 * sets & 63))
}

// reversed has all the bytes in the opposite order.
func (v Vector) reversed() Vector {
	return Vector{bits.ReverseBytes64(v.paired), bits.ReverseBytes64(v.bare)}
}

// facing finishes what reversed begins: each lane is now in the place of the
// groups that it leaves over, out of so many sets and a pair.
func (v Vector) facing(sets uint8) Vector {
	unused := (56 - 8*uint64(sets)) & 63
	return Vector{v.bare >> unused, v.paired >> unused}
}

func (v Vector) upTo(sets uint8) Vector {
	used := ^uint64(0) >> ((56 - 8*uint64(sets)) & 63)
	return Vector{v.bare & used, v.paired & used}
}

func (v Vector) plus(w Vector) Vector { return Vector{v.bare + w.bare, v.paired + w.paired} }

func (v Vector) minus(w Vector) Vector { return Vector{v.bare - w.bare, v.paired - w.paired} }

func (v Vector) and(w Vector) Vector { return Vector{v.bare & w.bare, v.paired & w.paired} }

func (v Vector) any() bool { return v.bare|v.paired != 0 }

// lowBits gathers the lowest bit of every lane in one word.
func (v Vector) lowBits() uint64 { return v.bare&ones | v.paired&ones<<1 }

// notBelow selects the lanes in which a is at least b. No lane reaches 128, so
// its high bit takes the borrow.
func notBelow(a, b uint64) uint64 { return ((a | highs) - b) & highs >> 7 * 0xff }

func (v Vector) atLeast(tiles uint8) Vector {
	return Vector{notBelow(v.bare, ones*uint64(tiles)), notBelow(v.paired, ones*uint64(tiles))}
}

// reaches reports whether some lane has at least so many tiles.
func (v Vector) reaches(tiles uint8) bool {
	boost := (0x80 - uint64(tiles)) * ones
	return ((v.bare+boost)|(v.paired+boost))&highs != 0
}

// gaps selects the lanes whose groups are not full.
func (v Vector) gaps() Vector {
	return Vector{^notBelow(v.bare, fullBare), ^notBelow(v.paired, fullPaired)}
}

// firstAtPeak is the first of the lanes that equals the last.
func firstAtPeak(lanes uint64) uint8 {
	return uint8(bits.TrailingZeros64(notBelow(lanes, lanes>>(8*MaxSets)*ones)) / 8)
}

// larger adds to each lane of b what a has more.
func larger(a, b uint64) uint64 {
	excess := (a | highs) - b
	kept := excess & highs
	return b + excess&(kept-kept>>7)
}

func (v Vector) largest() uint8 {
	six := larger(v.bare, v.paired)
	three := larger(six, six>>24)
	return uint8(max(three&0xff, three>>8&0xff, three>>16&0xff))
}
