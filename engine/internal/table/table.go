// Package table is the program of package suit, precomputed for the common
// case: up to five sets, any pair, and the same limit on every tile.
package table

import (
	_ "embed"
	"encoding/binary"
)

//go:generate go run ./gen

// MaxSets is the most sets that the table covers.
const MaxSets = 5

const (
	laneBits = 5
	laneMask = 1<<laneBits - 1
	pairLane = laneBits * (MaxSets + 1)
)

// State is a place in the automaton that reads a suit's counts.
type State uint16

// Class names a suit by all that matters about it: its Vector.
type Class uint8

// Vector holds the most tiles kept for each number of sets, without the pair
// and then with it, five bits each.
type Vector uint64

// Starts are the automaton's start states under one limit on copies.
type Starts struct{ suit, honours State }

// FourCopies and AnyCopies are for targets with at most four of a kind, and
// with no such limit.
var FourCopies, AnyCopies Starts

// The arrays are as long as their index types reach, so that no look-up needs
// a bounds check. The unused parts are never touched and cost no memory.
var (
	next    [1 << 16]State
	merged  [1 << 8][1 << 8]uint16
	vectors [1 << 9]Vector
)

//go:embed table.bin
var encoded []byte

func init() {
	rest := encoded
	word := func() uint16 {
		w := binary.LittleEndian.Uint16(rest)
		rest = rest[2:]
		return w
	}
	states, classes, vectorCount := word(), word(), word()
	FourCopies = Starts{State(word()), State(word())}
	AnyCopies = Starts{State(word()), State(word())}
	for i := range states * 5 {
		next[i] = State(word())
	}
	for i := range classes {
		for j := range i + 1 {
			merged[i][j] = word()
			merged[j][i] = merged[i][j]
		}
	}
	for i := range int(vectorCount) {
		vectors[i] = Vector(binary.LittleEndian.Uint64(rest[8*i:]))
	}
}

// Counts is the copies held of each of the 34 kinds, none above four.
type Counts = [34]uint8

// Classify reads the three suits and the honours. The four walks are
// interleaved because each is a chain of loads that the others can overlap.
func (s Starts) Classify(c *Counts) (characters, dots, bamboo, honours Class) {
	m, p, b, z := s.suit, s.suit, s.suit, s.honours
	for rank := range 7 {
		m = next[m+State(c[rank])]
		p = next[p+State(c[9+rank])]
		b = next[b+State(c[18+rank])]
		z = next[z+State(c[27+rank])]
	}
	m = next[next[m+State(c[7])]+State(c[8])]
	p = next[next[p+State(c[16])]+State(c[17])]
	b = next[next[b+State(c[25])]+State(c[26])]
	return Class(m), Class(p), Class(b), Class(z)
}

// Vector is what a suit of this class keeps.
func (c Class) Vector() Vector { return vectors[c] }

func merge(a, b Class) Vector { return vectors[merged[a][b]%uint16(len(vectors))] }

// Kept is the most tiles kept by so many sets and pairs (0 or 1).
func (v Vector) Kept(sets, pairs uint8) uint8 {
	return uint8(v >> ((laneBits*sets + pairLane*pairs) & 63) & laneMask)
}

// Kept is the most tiles of the hand that so many sets and a pair can keep.
func (s Starts) Kept(c *Counts, sets uint8) uint8 {
	m, p, b, z := s.Classify(c)
	return best(merge(m, p), merge(b, z), sets)
}

func best(left, right Vector, sets uint8) (kept uint8) {
	for k := range sets + 1 {
		kept = max(kept, left.Kept(k, 0)+right.Kept(sets-k, 1), left.Kept(k, 1)+right.Kept(sets-k, 0))
	}
	return kept
}

// Reach is Kept, together with a bit for each kind whose draw would raise it.
// A kind held four times is never among them.
func (s Starts) Reach(c *Counts, sets uint8) (kept uint8, wants uint64) {
	m, p, b, z := s.Classify(c)
	left, right := merge(m, p), merge(b, z)
	kept = best(left, right, sets)

	// A draw adds at most one to a lane, so it helps only in a lane that is
	// part of a best split and still has a gap.
	var leftLanes, rightLanes Vector
	for pairs := range uint8(2) {
		for k := range sets + 1 {
			if left.Kept(k, pairs)+right.Kept(sets-k, 1-pairs) == kept {
				leftLanes |= left.gap(k, pairs)
				rightLanes |= right.gap(sets-k, 1-pairs)
			}
		}
	}
	if leftLanes != 0 {
		wants |= s.suit.raising(c[0:9], p, left, leftLanes)
		wants |= s.suit.raising(c[9:18], m, left, leftLanes) << 9
	}
	if rightLanes != 0 {
		wants |= s.suit.raising(c[18:27], z, right, rightLanes) << 18
		wants |= s.honours.raising(c[27:34], b, right, rightLanes) << 27
	}
	return kept, wants
}

// gap selects a lane unless its groups are already full.
func (v Vector) gap(sets, pairs uint8) Vector {
	if v.Kept(sets, pairs) == 3*sets+2*pairs {
		return 0
	}
	return laneMask << ((laneBits*sets + pairLane*pairs) & 63)
}

// raising finds the ranks of one suit whose draw changes the given lanes of
// half, the merge of this suit and its partner.
func (s State) raising(counts []uint8, partner Class, half, lanes Vector) (ranks uint64) {
	for rank, held := range counts {
		drawn := next[s+State(min(held+1, 4))]
		s = next[s+State(held)]
		for _, later := range counts[rank+1:] {
			drawn = next[drawn+State(later)]
		}
		if (merge(partner, Class(drawn))^half)&lanes != 0 {
			ranks |= 1 << rank
		}
	}
	return ranks
}
