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
)

const vectorRoom = 1 << 9

// A state is named by the offset of its row in next, which saves the walk a
// multiplication.
const rowLength = 5

//go:embed table.bin
var encoded string

// init reads the format that package gen describes.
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
	FourCopies, AnyCopies = Starts{start(), start()}, Starts{start(), start()}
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
