// Command gen writes table.bin: the program of package suit, run on every
// count pattern and folded into a minimal automaton.
//
// The file is a row of varints of one or two bytes:
//
//   - the numbers of states, of states that read a suit's last rank, of suit
//     classes and of vectors;
//   - four start states: suit and honours with four copies, then with any number;
//   - five successors a state, each as a signed step from the state before;
//   - the vector of each unordered pair of classes;
//   - twelve lanes a vector, of which the first belong to the classes.
//
// States and vectors are sorted, which halves the size of the compressed file.
package main

import (
	"encoding/binary"
	"log"
	"maps"
	"os"
	"slices"

	"github.com/tingpai/tingpai/engine/internal/suit"
)

const (
	maxSets       = 5
	honourPadding = 2 // ranks without room, before the seven honours
)

func main() {
	if err := os.WriteFile("table.bin", generate(), 0o644); err != nil {
		log.Fatal(err)
	}
}

type (
	// vector has the tiles kept without the pair, then with it, by sets.
	vector [2 * (maxSets + 1)]uint8
	// state has a successor for each count of the next rank.
	state [5]uint16
)

// numbering gives values numbers in the order in which they are first seen.
type numbering[T comparable] map[T]uint16

func (n numbering[T]) of(value T) uint16 {
	if _, known := n[value]; !known {
		n[value] = uint16(len(n))
	}
	return n[value]
}

type builder struct {
	layers  [suit.Ranks]numbering[state] // by the ranks that come after
	classes numbering[vector]
}

// automaton returns the start state for a suit that begins at a rank. Equal rows
// are stored once, which is all that minimising an acyclic automaton takes.
func (b *builder) automaton(first int, room uint8) uint16 {
	q := suit.Query{Pairs: 1<<suit.Ranks - 1, Runs: first == 0, Sets: maxSets}
	for rank := first; rank < suit.Ranks; rank++ {
		q.Room[rank] = room
	}
	var visit func(p *suit.Progress, rank int) uint16
	visit = func(p *suit.Progress, rank int) uint16 {
		if rank == suit.Ranks {
			return b.classes.of(keptOf(p.Yield()))
		}
		var row state
		var next suit.Progress
		for held := range row {
			q.Held[rank] = uint8(held)
			p.Step(&q, rank, &next)
			row[held] = visit(&next, rank+1)
		}
		return b.layers[suit.Ranks-1-rank].of(row)
	}
	var start suit.Progress
	start.Start()
	return visit(&start, 0)
}

// sorted renumbers the classes, and then each layer of states after the one
// that it leads to. It also returns the start states' new numbers by their old.
func (b *builder) sorted() (classes []vector, states []state, starts map[uint16]uint16) {
	classes = slices.SortedFunc(maps.Keys(b.classes), compareVectors)
	below := map[uint16]uint16{}
	for i, class := range classes {
		below[b.classes[class]] = uint16(i)
	}
	for _, layer := range b.layers {
		old := map[state]uint16{}
		for row, number := range layer {
			for held, successor := range row {
				row[held] = below[successor]
			}
			old[row] = number
		}
		below = map[uint16]uint16{}
		for _, row := range slices.SortedFunc(maps.Keys(old), func(a, b state) int { return slices.Compare(a[:], b[:]) }) {
			below[old[row]] = uint16(len(states))
			states = append(states, row)
		}
	}
	return classes, states, below
}

func compareVectors(a, b vector) int {
	slices.Reverse(a[:])
	slices.Reverse(b[:])
	return slices.Compare(a[:], b[:])
}

func generate() []byte {
	b := builder{classes: numbering[vector]{}}
	for i := range b.layers {
		b.layers[i] = numbering[state]{}
	}
	var starts []uint16
	for _, room := range []uint8{4, suit.Unlimited} {
		starts = append(starts, b.automaton(0, room), b.automaton(honourPadding, room))
	}
	classes, states, numbers := b.sorted()
	vectors, merges := mergeAll(classes)

	out := appendAll(nil, len(states), len(b.layers[0]), len(classes), len(vectors))
	for _, start := range starts {
		out = appendAll(out, numbers[start])
	}
	var before state
	for _, row := range states {
		for held := range row {
			out = binary.AppendVarint(out, int64(row[held])-int64(before[held]))
		}
		before = row
	}
	out = appendAll(out, merges...)
	for _, v := range vectors {
		for sets := range maxSets + 1 {
			out = appendAll(out, v[sets], v[withPair+sets])
		}
	}
	return out
}

func appendAll[T int | uint16 | uint8](out []byte, numbers ...T) []byte {
	for _, n := range numbers {
		out = binary.AppendUvarint(out, uint64(n))
	}
	return out
}

const withPair = maxSets + 1

func keptOf(yield suit.Yield) (v vector) {
	for sets := range maxSets + 1 {
		v[sets], v[withPair+sets] = yield[0][sets].Kept(), yield[1][sets].Kept()
	}
	return v
}

// mergeAll returns the classes followed by the further vectors that pairs of
// them make, and the place in that list of each pair's.
func mergeAll(classes []vector) (vectors []vector, merges []int) {
	vectors = slices.Clone(classes)
	for i, a := range classes {
		for _, b := range classes[:i+1] {
			v := merge(a, b)
			if !slices.Contains(vectors, v) {
				vectors = append(vectors, v)
			}
			merges = append(merges, slices.Index(vectors, v))
		}
	}
	return vectors, merges
}

func merge(a, b vector) (v vector) {
	for sets := range maxSets + 1 {
		for inA := range sets + 1 {
			inB := sets - inA
			v[sets] = max(v[sets], a[inA]+b[inB])
			v[withPair+sets] = max(v[withPair+sets], a[withPair+inA]+b[inB], a[inA]+b[withPair+inB])
		}
	}
	return v
}
