// Package table is the program of package suit, precomputed for the common
// case: up to five sets, any pair, and the same limit on every tile.
package table

import "github.com/tingpai/tingpai/engine/internal/suit"

// MaxSets is the most sets that the table covers.
const MaxSets = 5

// State is a place in the automaton that reads a suit's counts.
type State uint16

// Class names a suit by all that matters about it: its Vector.
type Class uint8

// Starts are the automaton's start states under one limit on copies.
type Starts struct{ Suit, Honours State }

// Counts is the copies held of each of the 34 kinds, none above four.
type Counts = [34]uint8

// Classify reads the three suits and the honours. Each walk is a chain of
// loads; they are interleaved to overlap, and written out because a loop
// doubles their cost in WebAssembly.
func (s Starts) Classify(c *Counts) (characters, dots, bamboo, honours Class) {
	m, p, b, z := s.Suit.read(c[0]), s.Suit.read(c[9]), s.Suit.read(c[18]), s.Honours.read(c[27])
	m, p, b, z = m.read(c[1]), p.read(c[10]), b.read(c[19]), z.read(c[28])
	m, p, b, z = m.read(c[2]), p.read(c[11]), b.read(c[20]), z.read(c[29])
	m, p, b, z = m.read(c[3]), p.read(c[12]), b.read(c[21]), z.read(c[30])
	m, p, b, z = m.read(c[4]), p.read(c[13]), b.read(c[22]), z.read(c[31])
	m, p, b, z = m.read(c[5]), p.read(c[14]), b.read(c[23]), z.read(c[32])
	m, p, b, z = m.read(c[6]), p.read(c[15]), b.read(c[24]), z.read(c[33])
	m, p, b = m.read(c[7]), p.read(c[16]), b.read(c[25])
	return Class(m.read(c[8])), Class(p.read(c[17])), Class(b.read(c[26])), Class(z)
}

func (s State) read(held uint8) State { return next[s+State(held)] }

// Vector is what a suit of this class keeps.
func (c Class) Vector() Vector { return vectors[c] }

func merge(a, b Class) Vector { return vectors[merged[a][b]%uint16(len(vectors))] }

// Kept is the most tiles of the hand that so many sets and a pair can keep.
func (s Starts) Kept(c *Counts, sets uint8) uint8 {
	m, p, b, z := s.Classify(c)
	return merge(m, p).splits(merge(b, z), sets).largest()
}

// Keeps reports whether Kept is at least so many tiles, a little sooner.
func (s Starts) Keeps(c *Counts, sets, tiles uint8) bool {
	m, p, b, z := s.Classify(c)
	return merge(m, p).splits(merge(b, z), sets).atLeast(tiles).any()
}

// Reach is Kept, together with a bit for each kind whose draw would raise it.
// A kind held four times is never among them.
func (s Starts) Reach(c *Counts, sets uint8) (kept uint8, wants uint64) {
	m, p, b, z := s.Classify(c)
	left, right := merge(m, p), merge(b, z)
	splits := left.splits(right, sets)
	kept = splits.largest()

	// A draw adds at most one to a lane, so it helps only in a lane that is
	// part of a best split and still has a gap.
	best := splits.atLeast(kept).upTo(sets)
	if lanes := best.and(left.gaps()); lanes.any() {
		wants |= s.Suit.raising(c[0:9], p, left, lanes)
		wants |= s.Suit.raising(c[9:18], m, left, lanes) << 9
	}
	if lanes := best.mirror(sets).and(right.gaps()); lanes.any() {
		wants |= s.Suit.raising(c[18:27], z, right, lanes) << 18
		wants |= s.Honours.raising(c[27:34], b, right, lanes) << 27
	}
	return kept, wants
}

// raising finds the ranks of one suit whose draw changes the given lanes of
// half, the merge of this suit and its partner.
func (s State) raising(counts []uint8, partner Class, half, lanes Vector) (ranks uint64) {
	var drawn [suit.Ranks]Class
	s.draws(counts, &drawn)
	for rank, class := range drawn[:len(counts)] {
		ranks |= merge(partner, class).differs(half, lanes) << (rank & 15)
	}
	return ranks
}

// draws returns the class of one suit, and finds its class after each draw.
func (s State) draws(counts []uint8, drawn *[suit.Ranks]Class) Class {
	for rank, held := range counts {
		after := s.read(min(held+1, 4))
		for _, later := range counts[rank+1:] {
			after = after.read(later)
		}
		drawn[rank], s = Class(after), s.read(held)
	}
	return Class(s)
}

// Yield is what [suit.Solve] gives for the suit that starts at s, except that
// it never wants a fifth copy.
func (s State) Yield(counts []uint8, mostSets uint8) (yield suit.Yield) {
	var drawn [suit.Ranks]Class
	v := s.draws(counts, &drawn).Vector()
	// Lane by lane, the first eight ranks each have a bit in low, the ninth in high.
	var low, high Vector
	for rank, class := range drawn[:len(counts)] {
		gains := class.Vector().minus(v)
		if rank == 8 {
			high = gains
		} else {
			low = Vector{low.bare | gains.bare<<rank, low.paired | gains.paired<<rank}
		}
	}
	for pairs := range uint8(2) {
		for sets := range mostSets + 1 {
			wants := uint16(low.Kept(sets, pairs)) | uint16(high.Kept(sets, pairs))<<8
			yield[pairs][sets] = suit.NewCell(v.Kept(sets, pairs), wants)
		}
	}
	return yield
}
