package score

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/solver"
)

// Set is a run, triplet, kong or special kong of a reading.
type Set struct {
	engine.Part
	Called bool
	// Concealed is false for a called set, and for a triplet that a discard completed.
	Concealed bool
}

// Wait is the place of the winning tile in its group.
type Wait uint8

// The places.
const (
	SingleWait  Wait = iota // a single, as in thirteen orphans or a knitted straight
	PairWait                // 单钓
	TripletWait             // 双碰
	ClosedWait              // 坎张
	EdgeWait                // 边张
	OpenWait                // 两面
)

const mostSets = 5

// Hand is one reading with the winning tile in one place, told by faces. It has
// all that a table's predicates ask, gathered once, and is valid only during [Table.Judge].
type Hand struct {
	*Facts
	// Real and Rules are the hand as it is held, and its rules.
	Real  *engine.Hand
	Rules *engine.Rules

	Form     engine.Form
	Count    Counts // of each face, declared sets included; a kong has four
	Faces    engine.TileSet
	Runs     engine.TileSet // by their lowest faces
	Triplets engine.TileSet // kongs too
	Pairs    engine.TileSet
	Singles  engine.TileSet

	Called, Kongs, ConcealedKongs int
	ConcealedTriplets             int // concealed kongs too

	WinFace engine.Tile
	Wait    Wait
	winPart int8

	sets     [mostSets]Set
	setCount int
	declared int // the sets start with the declared ones

	walk *walk
}

// Sets lists the declared sets, then the concealed ones by their lowest faces.
func (h *Hand) Sets() []Set { return h.sets[:h.setCount] }

// Closed reports whether the hand has no called set.
func (h *Hand) Closed() bool { return h.Called == 0 }

func (h *Hand) add(part engine.Part, called bool) {
	first, faces := engine.TileSet(0).With(part.First), part.Faces()
	h.Faces |= faces
	switch part.Kind {
	case engine.Single:
		h.Singles |= first
		h.Count[part.First]++
		return
	case engine.Pair:
		h.Pairs |= first
		h.Count[part.First] += 2
		return
	case engine.Run:
		h.Runs |= first
		fallthrough
	case engine.Mixed:
		for face := range faces.All() {
			h.Count[face]++
		}
	case engine.Kong:
		h.Count[part.First]++
		h.Kongs++
		if !called {
			h.ConcealedKongs++
		}
		fallthrough
	case engine.Triplet:
		h.Triplets |= first
		h.Count[part.First] += 3
		if !called {
			h.ConcealedTriplets++
		}
	}
	if called {
		h.Called++
	}
	h.sets[h.setCount] = Set{part, called, !called}
	h.setCount++
}

func waitIn(part engine.Part, face engine.Tile) Wait {
	switch {
	case part.Kind == engine.Single:
		return SingleWait
	case part.Kind == engine.Pair:
		return PairWait
	case part.Kind != engine.Run:
		return TripletWait
	case face == part.First:
		return WaitOf(face+1, face+2)
	case face == part.First+1:
		return WaitOf(face-1, face+1)
	}
	return WaitOf(part.First, part.First+1)
}

// WaitOf names the wait of two faces that lack one to be a set, the lower first.
func WaitOf(low, high engine.Tile) Wait {
	switch {
	case low == high:
		return TripletWait
	case low >= engine.East, high > low+1: // a run of honours has no ends
		return ClosedWait
	case low.Rank() == 1, high.Rank() == 9:
		return EdgeWait
	}
	return OpenWait
}

// FaceWaits returns the kinds that would have completed the faces before the
// winning tile, over all forms, dead waits included. It costs more than any
// other question: ask it last.
func (h *Hand) FaceWaits() engine.TileSet {
	w := h.walk
	if w.asked.faceWaits == 0 || w.position.Wildcards() > 0 {
		w.asked.faceWaits = engine.TileSet(w.inner().FaceWaits((*solver.Split)(&w.split), solver.Tile(h.WinFace)))
	}
	return w.asked.faceWaits
}

// RealWaits returns the waits of the hand as it was held before the winning tile.
func (h *Hand) RealWaits() engine.TileSet {
	w := h.walk
	if w.asked.realWaits == 0 {
		// A hand that fits its rules does so with a tile less.
		before, _ := engine.NewPosition(h.Real.Without(h.Win), *h.Rules)
		_, w.asked.realWaits = before.Improving()
	}
	return w.asked.realWaits
}
