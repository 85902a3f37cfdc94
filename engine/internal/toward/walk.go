package toward

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// walk goes through a frame's targets a face at a time, and knows from each
// place the fewest tiles that the rest of a target lacks of one hand.
type walk struct {
	*frame
	*seeker
	fixedLack int      // a quick bound, which spares most frames their table
	outlooks  []uint64 // by place: 0 if not known, or else the least lack plus one, above its faces
	target    score.Counts
}

// place is how far a target has been built.
type place struct {
	face engine.Tile
	owed
	// ending and passing count the runs that started two faces back, and one.
	// In a scattered hand they count the singles there.
	ending, passing uint8
	touched         bool // a face of this family is taken, and the frame cares
}

const (
	hopeless  = 100
	lackShift = engine.Kinds
)

// steps calls visit with each number of copies that a place's face may have, and the place that follows.
func (w *walk) steps(p place, visit func(copies uint8, next place)) {
	f, face := w.frame, p.face
	scattered := f.form == engine.Scattered
	var most struct{ runs, triplets, pairs, singles uint8 }
	if !f.without.Has(face) {
		if engine.TileSet(mask.RunStarts).Has(face) && f.allows(engine.Part{Kind: engine.Run, First: face}) {
			most.runs = p.sets - p.triplets
		}
		if !f.noTriplets.Has(face) {
			most.triplets = p.sets
		}
		if !f.noPairs.Has(face) {
			most.pairs = min(p.pairs, 2)
		}
		if !scattered || p.ending+p.passing == 0 {
			most.singles = p.singles
		}
	}
	base, room := f.fixed[face], w.room[face]
	if !scattered {
		base += p.ending + p.passing
	}
	if f.most > 0 {
		room = min(room, f.most)
	}
	ends := engine.TileSet(familyEnds).Has(face)
	for runs := uint8(0); runs <= most.runs; runs++ {
		for triplets := uint8(0); triplets <= min(most.triplets, p.sets-runs); triplets++ {
			for pairs := uint8(0); pairs <= most.pairs; pairs++ {
				copies := base + runs + 3*triplets + 2*pairs
				for singles := uint8(0); singles <= most.singles && copies+singles <= room; singles++ {
					next := place{
						face + 1, owed{p.sets - runs - triplets, p.triplets - min(p.triplets, triplets), p.pairs - pairs, p.singles - singles},
						p.passing, runs, f.touching.Has(face) && (p.touched || copies+singles > 0),
					}
					if scattered && face < engine.East {
						next.passing = singles
					}
					if ends && f.touching.Has(face) && !next.touched || copies+singles+w.declared[face] < f.least[face] {
						continue
					}
					if ends {
						next.ending, next.passing, next.touched = 0, 0, false
					}
					visit(copies+singles, next)
				}
			}
		}
	}
}

const familyEnds = 1<<8*mask.EverySuit | 1<<engine.North | 1<<engine.Red

// cell finds a place's outlook in the table.
func (w *walk) cell(p place) *uint64 {
	o, touched := w.owed, 0
	runs := int(max(o.sets, 1)) + 1
	if p.touched {
		touched = 1
	}
	at := (touched*engine.Kinds+int(p.face))*runs*runs + int(p.ending)*runs + int(p.passing)
	at = (at*int(o.sets+1)+int(p.sets))*int(o.triplets+1) + int(p.triplets)
	at = (at*int(o.pairs+1)+int(p.pairs))*int(o.singles+1) + int(p.singles)
	if w.outlooks == nil {
		size := engine.Kinds * runs * runs * int(o.sets+1) * int(o.triplets+1) * int(o.pairs+1) * int(o.singles+1)
		w.outlooks = make([]uint64, size*(1+min(1, w.touching.Len())))
	}
	return &w.outlooks[at]
}

// outlook returns the fewest tiles that the rest of a target lacks, and the faces lacked by any that lacks so few.
func (w *walk) outlook(p place) (least int, faces engine.TileSet) {
	if p.face == engine.Kinds {
		if p.owed == (owed{}) {
			return 0, 0
		}
		return hopeless, 0
	}
	cell := w.cell(p)
	if *cell != 0 {
		return int(*cell>>lackShift) - 1, engine.TileSet(*cell & mask.AllKinds)
	}
	least = hopeless
	w.steps(p, func(copies uint8, next place) {
		lack, lacked := w.outlook(next)
		if copies > w.natural[p.face] {
			lack, lacked = lack+int(copies-w.natural[p.face]), lacked.With(p.face)
		}
		if lack < least {
			least, faces = lack, 0
		}
		if lack == least {
			faces |= lacked
		}
	})
	*cell = uint64(least+1)<<lackShift | uint64(faces)
	return least, faces
}

// list shows the seeker each target that lacks just so many more tiles, unless it could teach nothing new.
func (w *walk) list(p place, lack int, lacked engine.TileSet) {
	w.work--
	least, faces := w.outlook(p)
	if least < lack {
		faces = ^w.without
	}
	switch {
	case least > lack, w.spent(), !w.mayLearn(lacked | faces):
	case p.face < engine.Kinds:
		w.steps(p, func(copies uint8, next place) {
			w.target[p.face] = copies
			if held := w.natural[p.face]; copies > held {
				w.list(next, lack-int(copies-held), lacked.With(p.face))
			} else {
				w.list(next, lack, lacked)
			}
		})
	case lack == 0:
		w.try(&w.target, lacked)
	}
}
