// Command gen writes table.bin: the program of package suit, run on every
// count pattern and folded into a minimal automaton.
//
// The file is little-endian: three uint16 lengths (states, suit classes,
// vectors), four uint16 start states (suit and honours with four copies, then
// with any number), five uint16 a state, a uint16 for each unordered pair of
// suit classes, and a uint64 a vector.
package main

import (
	"encoding/binary"
	"log"
	"os"

	"github.com/tingpai/tingpai/engine/internal/suit"
)

const (
	maxSets  = 5
	laneBits = 5
	counts   = 5 // a rank holds 0 to 4 tiles
)

func main() {
	if err := os.WriteFile("table.bin", generate(), 0o644); err != nil {
		log.Fatal(err)
	}
}

type (
	vector [2][maxSets + 1]uint8
	state  [counts]uint16
)

// interner numbers values in the order in which they are first seen.
type interner[T comparable] struct {
	values []T
	ids    map[T]uint16
}

func (in *interner[T]) id(value T) uint16 {
	id, known := in.ids[value]
	if !known {
		if in.ids == nil {
			in.ids = map[T]uint16{}
		}
		id = uint16(len(in.values))
		in.ids[value] = id
		in.values = append(in.values, value)
	}
	return id
}

type builder struct {
	states  interner[state]
	vectors interner[vector]
}

func generate() []byte {
	var b builder
	var starts []uint16
	for _, room := range []uint8{4, suit.Unlimited} {
		starts = append(starts, b.automaton(suit.Ranks, room), b.automaton(7, room))
	}
	classes := len(b.vectors.values)
	var merges []uint16
	for i := range classes {
		for j := range i + 1 {
			merges = append(merges, b.vectors.id(merge(b.vectors.values[i], b.vectors.values[j])))
		}
	}

	words := []uint16{uint16(len(b.states.values)), uint16(classes), uint16(len(b.vectors.values))}
	words = append(words, starts...)
	for _, s := range b.states.values {
		words = append(words, s[:]...)
	}
	var out []byte
	for _, word := range append(words, merges...) {
		out = binary.LittleEndian.AppendUint16(out, word)
	}
	for _, v := range b.vectors.values {
		out = binary.LittleEndian.AppendUint64(out, v.packed())
	}
	return out
}

// automaton returns the start state for a suit of so many ranks. Equal rows
// are stored once, which is all that minimising an acyclic automaton takes.
func (b *builder) automaton(ranks int, room uint8) uint16 {
	q := suit.Query{Pairs: 1<<ranks - 1, Runs: ranks == suit.Ranks, Sets: maxSets}
	for rank := range ranks {
		q.Room[rank] = room
	}
	var visit func(p *suit.Progress, rank int) uint16
	visit = func(p *suit.Progress, rank int) uint16 {
		if rank == ranks {
			return b.vectors.id(keptOf(p.Yield()))
		}
		var row state
		var next suit.Progress
		for held := range uint8(counts) {
			q.Held[rank] = held
			p.Step(&q, rank, &next)
			row[held] = visit(&next, rank+1)
		}
		// A state is named by the offset of its row, which saves the walk a multiplication.
		return b.states.id(row) * counts
	}
	var start suit.Progress
	start.Start()
	return visit(&start, 0)
}

func keptOf(yield suit.Yield) (v vector) {
	for pairs := range v {
		for sets := range v[pairs] {
			v[pairs][sets] = yield[pairs][sets].Kept()
		}
	}
	return v
}

func merge(a, b vector) (v vector) {
	for sets := range maxSets + 1 {
		for inA := range sets + 1 {
			inB := sets - inA
			v[0][sets] = max(v[0][sets], a[0][inA]+b[0][inB])
			v[1][sets] = max(v[1][sets], a[1][inA]+b[0][inB], a[0][inA]+b[1][inB])
		}
	}
	return v
}

func (v vector) packed() (word uint64) {
	for pairs := range v {
		for sets, kept := range v[pairs] {
			word |= uint64(kept) << (laneBits * (pairs*(maxSets+1) + sets))
		}
	}
	return word
}
