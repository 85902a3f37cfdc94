package solver

import "github.com/tingpai/tingpai/engine/internal/mask"

// FaceWaits returns the kinds that complete the faces of a split once one copy
// of a face is taken out. No face is wild, every form that is on counts, and
// so does a kind of which all four are held.
func (p *Position) FaceWaits(s *Split, without Tile) TileSet {
	var w waitFinder
	for _, g := range s.Groups() {
		for t := range g.Faces().all() {
			w.count[t] += g.Copies()
		}
		w.kinds |= g.Faces()
	}
	if !w.kinds.has(without) {
		return 0
	}
	if w.count[without]--; w.count[without] == 0 {
		w.kinds = w.kinds.without(without)
	}
	others, kinds := p.forms.without(Standard), w.kinds
	// The kinds alone rule out the other forms for most hands.
	if kinds.len() > 7 {
		others = others.without(SevenPairs)
	}
	if kinds.len() < 12 || (kinds&honours).len() < 4 {
		others &^= 1<<ThirteenOrphans | 1<<HonoursAndKnitted
	}
	if !kinds.within(mask.TwoFiveEight) {
		others = others.without(All258)
	}
	if others.has(KnittedStraight) && !nearKnitted(kinds) {
		others = others.without(KnittedStraight)
	}
	if p.rules.HonourRuns {
		others |= p.forms & standardOnly // the finder knows only runs of numbers
	}
	var waits TileSet
	for _, faces := range &p.palettes {
		if !kinds.within(faces) {
			continue
		}
		if p.forms.has(Standard) {
			var buffer [6]frame
			for _, f := range p.standardFrames(faces, buffer[:0]) {
				waits |= w.waitsOf(&f) & f.faces
			}
		}
		if others != 0 {
			waits |= p.waitsIn(others, faces, &w)
		}
	}
	return waits
}

// nearKnitted reports whether the kinds lack at most one of a knitted straight.
func nearKnitted(kinds TileSet) bool {
	for _, knitted := range &knittings {
		if lacking := knitted &^ kinds; lacking&(lacking-1) == 0 {
			return true
		}
	}
	return false
}

// waitsIn finds the waits of the finder's tiles in the given forms, the general way.
func (p *Position) waitsIn(forms Set[Form], faces TileSet, w *waitFinder) (waits TileSet) {
	plain := *p
	plain.natural, plain.wildcards, plain.unlimited, plain.route = pile{}, 0, true, noTable
	for t := range w.kinds.all() {
		if w.count[t] > Copies {
			return 0 // a pile has no room for it
		}
		for range w.count[t] {
			plain.natural.add(t)
		}
	}
	all := int(p.Target()) - 1
	for form := range forms.all() {
		if r := plain.reachOf(form, faces, all, nil); r.kept == all {
			waits |= r.wants
		}
	}
	return waits
}

// waitFinder groups 3n+1 tiles into sets and a pair, of which one lacks a tile.
type waitFinder struct {
	count [Kinds + 2]uint8 // padded for a look past the last kind
	kinds TileSet
	waits TileSet

	pairFaces, runStarts TileSet // of the frame in hand
}

func (w *waitFinder) waitsOf(f *frame) TileSet {
	w.waits, w.pairFaces, w.runStarts = 0, f.pairFaces, 0
	if f.runs {
		w.runStarts = mask.RunStarts
	}
	if w.kinds.within(f.faces) {
		w.cover(w.kinds, 0, false)
	}
	return w.waits
}

// cover gives the lowest tile left a group, in every way. The kinds may include
// some that are used up; gap has those that fill the short group, once there is one.
func (w *waitFinder) cover(kinds, gap TileSet, paired bool) {
	for kinds != 0 && w.count[kinds.first()] == 0 {
		kinds &= kinds - 1
	}
	if kinds == 0 {
		w.waits |= gap
		return
	}
	t, lowest := kinds.first(), kinds&-kinds
	count := (*[3]uint8)(w.count[t:])
	before := *count
	take := func(first, second, third uint8, gap TileSet, paired bool) {
		if before[0] >= first && before[1] >= second && before[2] >= third {
			count[0], count[1], count[2] = before[0]-first, before[1]-second, before[2]-third
			w.cover(kinds, gap, paired)
		}
	}
	starts, mayPair := lowest&w.runStarts, !paired && lowest&w.pairFaces != 0
	take(3, 0, 0, gap, paired)
	if starts != 0 {
		take(1, 1, 1, gap, paired)
	}
	if mayPair {
		take(2, 0, 0, gap, true)
	}
	if gap == 0 {
		take(2, 0, 0, lowest, paired)
		if mayPair {
			take(1, 0, 0, lowest, true)
		}
		if ends := starts<<2 | lowest>>1&w.runStarts; ends != 0 {
			take(1, 1, 0, ends, paired)
		}
		if starts != 0 {
			take(1, 0, 1, lowest<<1, paired)
		}
	}
	*count = before
}
