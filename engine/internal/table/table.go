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
//
// The honours take two ranks that count for nothing before their seven, so that
// they can be read like any suit.
type Starts struct {
	Suit, Honours State
	heads         *heads
}

// heads has the state after the first six counts of a suit, and of the honours.
// Each index is three counts as a number in base five.
type heads struct{ suit, honours head }

type head [1 << 7][1 << 7]State

// read takes six counts in one step. The multiplication leaves in each byte the
// number that it makes with the two before it, and none is large enough to carry.
func (h *head) read(counts uint64) State {
	triples := counts * (25<<16 | 5<<8 | 1)
	return h[triples>>16&0x7f][triples>>40&0x7f]
}

// word compiles to one load.
func word(c []uint8) uint64 {
	return uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
		uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
}

// Row is the counts of one suit.
type Row = [suit.Ranks]uint8

// HonourPadding is the number of ranks before the first honour in its Row.
const HonourPadding = 2

// Counts is the copies held of each of the 34 kinds, none above four.
type Counts = [34]uint8

// classify reads the three suits and the honours. Each walk is a chain of
// loads; they are interleaved to overlap, and written out because a loop
// doubles their cost in WebAssembly.
func (s Starts) classify(c *Counts) (characters, dots, bamboo, honours Class) {
	h := s.heads
	m, p, b := h.suit.read(word(c[0:])), h.suit.read(word(c[9:])), h.suit.read(word(c[18:]))
	z := h.honours.read(word(c[26:]) >> 8).read(c[33])
	m, p, b = m.read(c[6]), p.read(c[15]), b.read(c[24])
	m, p, b = m.read(c[7]), p.read(c[16]), b.read(c[25])
	m, p, b = m.read(c[8]), p.read(c[17]), b.read(c[26])
	return Class(m), Class(p), Class(b), Class(z)
}

// Classify reads one suit.
func (s State) Classify(c *Row) Class {
	return Class(s.read(c[0]).read(c[1]).read(c[2]).read(c[3]).read(c[4]).read(c[5]).read(c[6]).read(c[7]).read(c[8]))
}

func (s State) read(held uint8) State { return next[s+State(held)] }

// Vector is what a suit of this class keeps.
func (c Class) Vector() Vector { return vectors[c] }

// SetsToKeepAll is the fewest sets, without the pair and with it, that keep as
// many of the suit's tiles as MaxSets do. No fewer can keep them all.
func (c Class) SetsToKeepAll() (bare, paired uint8) {
	return peaks[c][0], peaks[c][1]
}

// merge returns the number of the vector of two suits together.
func merge(a, b Class) uint16 { return merged[a][b] % vectorRoom }

// Kept is the most tiles of the hand that so many sets and a pair can keep.
// A lane of the sum has one way to share the groups between two halves of the hand.
func (s Starts) Kept(c *Counts, sets uint8) uint8 {
	m, p, b, z := s.classify(c)
	return vectors[merge(m, p)].upTo(sets).plus(reversed[merge(b, z)].facing(sets)).largest()
}

// Keeps reports whether Kept is at least so many tiles, a little sooner.
func (s Starts) Keeps(c *Counts, sets, tiles uint8) bool {
	m, p, b, z := s.classify(c)
	return vectors[merge(m, p)].upTo(sets).plus(reversed[merge(b, z)].facing(sets)).reaches(tiles)
}

// Reach is Kept, together with a bit for each kind whose draw would raise it.
// A kind held four times is never among them.
func (s Starts) Reach(c *Counts, sets uint8) (kept uint8, wants uint64) {
	m, p, b, z := s.classify(c)
	left, right := vectors[merge(m, p)], vectors[merge(b, z)]
	splits := left.upTo(sets).plus(reversed[merge(b, z)].facing(sets))
	kept = splits.largest()

	// A draw adds at most one to a lane, so it helps only in a lane that is
	// part of a best split and still has a gap.
	best := splits.atLeast(kept).upTo(sets)
	if lanes := best.and(left.gaps()); lanes.any() {
		wants |= s.Suit.raising((*Row)(c[0:]), p, left, lanes)
		wants |= s.Suit.raising((*Row)(c[9:]), m, left, lanes) << 9
	}
	if lanes := best.reversed().facing(sets).and(right.gaps()); lanes.any() {
		wants |= s.Suit.raising((*Row)(c[18:]), z, right, lanes) << 18
		wants |= s.Honours.raising((*Row)(c[25:]), b, right, lanes) << 25
	}
	return kept, wants
}

// raising finds the ranks of one suit whose draw changes the given lanes of
// half, the merge of this suit and its partner. As a draw adds at most one,
// the lowest bit of each lane tells.
func (s State) raising(counts *Row, partner Class, half, lanes Vector) uint64 {
	var d [suit.Ranks]Class
	s.draws(counts, &d)
	withPartner, before, watched := &merged[partner], half.lowBits(), lanes.lowBits()
	raises := func(drawn Class) uint64 {
		return -((lowBits[withPartner[drawn]%vectorRoom] ^ before) & watched) >> 63
	}
	return raises(d[0]) | raises(d[1])<<1 | raises(d[2])<<2 | raises(d[3])<<3 | raises(d[4])<<4 |
		raises(d[5])<<5 | raises(d[6])<<6 | raises(d[7])<<7 | raises(d[8])<<8
}

// draws returns the class of one suit, and finds its class after each draw. At
// each rank one more walk forks off, and all go on side by side.
func (s State) draws(c *Row, drawn *[suit.Ranks]Class) Class {
	d1, s := s.fork(c[0])
	d1 = d1.read(c[1])
	d2, s := s.fork(c[1])
	d1, d2 = d1.read(c[2]), d2.read(c[2])
	d3, s := s.fork(c[2])
	d1, d2, d3 = d1.read(c[3]), d2.read(c[3]), d3.read(c[3])
	d4, s := s.fork(c[3])
	d1, d2, d3, d4 = d1.read(c[4]), d2.read(c[4]), d3.read(c[4]), d4.read(c[4])
	d5, s := s.fork(c[4])
	d1, d2, d3, d4, d5 = d1.read(c[5]), d2.read(c[5]), d3.read(c[5]), d4.read(c[5]), d5.read(c[5])
	d6, s := s.fork(c[5])
	d1, d2, d3, d4, d5, d6 = d1.read(c[6]), d2.read(c[6]), d3.read(c[6]), d4.read(c[6]), d5.read(c[6]), d6.read(c[6])
	d7, s := s.fork(c[6])
	d1, d2, d3, d4, d5, d6, d7 = d1.read(c[7]), d2.read(c[7]), d3.read(c[7]), d4.read(c[7]), d5.read(c[7]), d6.read(c[7]), d7.read(c[7])
	d8, s := s.fork(c[7])
	d1, d2, d3, d4, d5, d6, d7, d8 = d1.read(c[8]), d2.read(c[8]), d3.read(c[8]), d4.read(c[8]), d5.read(c[8]), d6.read(c[8]), d7.read(c[8]), d8.read(c[8])
	d9, s := s.fork(c[8])
	*drawn = [...]Class{Class(d1), Class(d2), Class(d3), Class(d4), Class(d5), Class(d6), Class(d7), Class(d8), Class(d9)}
	return Class(s)
}

// fork reads a rank with one more tile, if there can be one, and as it is.
func (s State) fork(held uint8) (drawn, same State) { return s.read(held + 1 - held/4), s.read(held) }

// Yield is what [suit.Solve] gives for the suit that starts at s, except that
// it never wants a fifth copy.
func (s State) Yield(counts *Row, mostSets uint8) (yield suit.Yield) {
	var drawn [suit.Ranks]Class
	v := s.draws(counts, &drawn).Vector()
	// Lane by lane, the first eight ranks each have a bit in low, the ninth in high.
	var low, high Vector
	for rank, class := range &drawn {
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
