package engine

// faceWaits is FaceWaits of inside.Position.
func (p *Position) faceWaits(s *Split, without Tile) TileSet {
	var w waitFinder
	for _, g := range s.grouping.groups[:s.grouping.count] {
		for t := range g.faces().All() {
			w.count[t] += g.copies()
		}
		w.kinds |= g.faces()
	}
	if !w.kinds.Has(without) {
		return 0
	}
	if w.count[without]--; w.count[without] == 0 {
		w.kinds = w.kinds.Without(without)
	}
	others, kinds := p.forms.Without(Standard), w.kinds
	// The kinds alone rule out the other forms for most hands.
	if kinds.Len() > 7 {
		others = others.Without(SevenPairs)
	}
	if kinds.Len() < 12 || (kinds&honours).Len() < 4 {
		others &^= 1<<ThirteenOrphans | 1<<HonoursAndKnitted
	}
	if !kinds.within(twoFiveEight) {
		others = others.Without(All258)
	}
	if others.Has(KnittedStraight) && !nearKnitted(kinds) {
		others = others.Without(KnittedStraight)
	}
	if p.rules.HonourRuns {
		others |= p.forms & standardOnly // the finder knows only runs of numbers
	}
	var waits TileSet
	for _, faces := range &p.palettes {
		if !kinds.within(faces) {
			continue
		}
		if p.forms.Has(Standard) {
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
	for t := range w.kinds.All() {
		if w.count[t] > Copies {
			return 0 // a pile has no room for it
		}
		for range w.count[t] {
			plain.natural.add(t)
		}
	}
	all := int(p.target()) - 1
	for form := range forms.All() {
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
		w.runStarts = runStarts
	}
	if w.kinds.within(f.faces) {
		w.group(w.kinds, 0, false)
	}
	return w.waits
}

// group gives the lowest tile left a group, in every way. The kinds may include
// some that are used up; gap has those that fill the short group, once there is one.
func (w *waitFinder) group(kinds, gap TileSet, paired bool) {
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
			w.group(kinds, gap, paired)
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
