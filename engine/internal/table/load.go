package table

import _ "embed" // for table.bin

//go:generate go run ./gen

var (
	// FourCopies is for targets with at most four of a kind.
	FourCopies Starts
	// AnyCopies is for targets with no such limit.
	AnyCopies Starts
)

// The arrays are as long as their index types reach, so that no look-up needs
// a bounds check. The unused parts are never touched and cost no memory.
var (
	next    [1 << 16]State
	merged  [1 << 8][1 << 8]uint16
	vectors [vectorRoom]Vector

	// These follow from each vector, and are too slow to work out at every use.
	reversed [vectorRoom]Vector
	lowBits  [vectorRoom]uint64
	peaks    [vectorRoom][2]uint8

	fourHeads, anyHeads heads
)

const vectorRoom = 1 << 9

// A state is named by the offset of its row in next, which saves the walk a
// multiplication.
const rowLength = 5

//go:embed table.bin
var encoded string

// init reads the format that package gen describes. It decodes the varints
// itself, as encoding/binary imports reflect and cannot read a string.
func init() {
	at := 0
	number := func() uint16 {
		n := uint16(encoded[at])
		if at++; n >= 0x80 {
			n = n&0x7f | uint16(encoded[at])<<7
			at++
		}
		return n
	}
	start := func() State { return State(number()) * rowLength }

	states, lastStates, classes, vectorCount := number(), number(), number(), number()
	FourCopies, AnyCopies = Starts{start(), start(), &fourHeads}, Starts{start(), start(), &anyHeads}
	var row [rowLength]State
	for i := range states {
		scale := State(rowLength)
		if i < lastStates {
			scale = 1
		}
		for held := range row {
			step := State(number())
			row[held] += step>>1 ^ -(step & 1)
			next[int(i)*rowLength+held] = row[held] * scale
		}
	}
	for _, s := range [...]Starts{FourCopies, AnyCopies} {
		s.heads.suit.fill(s.Suit)
		s.heads.honours.fill(s.Honours.read(0).read(0)) // past the padding
	}
	for i := range classes {
		for j := range i + 1 {
			merged[i][j] = number()
			merged[j][i] = merged[i][j]
		}
	}
	for i := range vectorCount {
		for sets := range MaxSets + 1 {
			vectors[i].bare |= uint64(number()) << (8 * sets)
			vectors[i].paired |= uint64(number()) << (8 * sets)
		}
		reversed[i], lowBits[i] = vectors[i].reversed(), vectors[i].lowBits()
		peaks[i] = [2]uint8{firstAtPeak(vectors[i].bare), firstAtPeak(vectors[i].paired)}
	}
}

func (h *head) fill(start State) {
	var halfway [triples]State
	start.readTriples(halfway[:])
	for i, s := range &halfway {
		s.readTriples(h[i][:triples])
	}
}

// triples is the number of ways to hold three ranks.
const triples = rowLength * rowLength * rowLength

// readTriples lists the states that follow each three counts.
func (s State) readTriples(after []State) {
	for first := range uint8(rowLength) {
		for second := range uint8(rowLength) {
			row := int(s.read(first).read(second))
			after = after[copy(after, next[row:row+rowLength]):]
		}
	}
}
