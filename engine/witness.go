package engine

import "slices"

// witness looks for one reading of a frame that shows a pattern. It narrows the
// frame until every target left has the pattern, since a hand with many
// wildcards has far too many readings to look through.
type witness struct {
	position *Position
	frame    frame
	held     TileSet // the faces of the natural tiles and the declared sets
	found    grouping
}

func (w *witness) seek(pattern Pattern) bool {
	for _, row := range &byFaces {
		if row.pattern == pattern && w.tryFaces(row.one, row.other) {
			return true
		}
	}
	for _, row := range &byHonourSets {
		if row.big == pattern && w.tryEach(row.kinds, Triplet) || row.little == pattern && w.tryAllButPair(row.kinds) {
			return true
		}
	}
	// A shape is tested in one way and built in another, so these few are in patternsOf as well.
	switch pattern {
	case AllTriplets:
		w.frame.runs = false
		return w.frame.form == Standard && !w.position.declaredRun && w.try(allKinds)
	case PureStraight:
		return anySuit(func(s TileSet) bool { return w.tryEach(ranks147<<s.first(), Run) })
	case NineGates:
		return w.frame.form == Standard && w.position.target() == 14 && anySuit(w.tryNineGates)
	case SevenShiftedPairs:
		return w.frame.form == SevenPairs && w.tryShiftedPairs()
	case LuxurySevenPairs:
		return w.frame.form == SevenPairs && w.tryFourOfAKind()
	default:
		return false // sought above, or FourKongs, which every reading has or none does
	}
}

func anySuit(try func(TileSet) bool) bool {
	return slices.ContainsFunc(numberedSuits[:], func(s Suit) bool { return try(s.Tiles()) })
}

// try looks for a target of the given faces that has the forced groups.
func (w *witness) try(faces TileSet, forced ...group) bool {
	if !w.held.within(faces) {
		return false
	}
	f := w.frame
	f.faces &= faces
	return !w.position.search(&f, forced, w.keep)
}

func (w *witness) keep(g grouping) bool {
	w.found = g
	return false
}

// tryEach looks for a target with a group at each of the first tiles, be it
// declared or concealed, and with the further groups.
func (w *witness) tryEach(firsts TileSet, kind GroupKind, further ...group) bool {
	p := w.position
	for _, m := range p.declared() {
		if g := p.played(m); (g.kind == Run) == (kind == Run) {
			firsts = firsts.Without(g.first)
		}
	}
	var buffer [7]group
	forced, gaps := append(buffer[:0], further...), 0
	for t := range firsts.All() {
		g := group{t, kind}
		forced = append(forced, g)
		gaps += g.size() - min(g.size(), p.natural.sizeWithin(g.faces()))
	}
	return gaps <= int(p.wildcards) && w.try(allKinds, forced...)
}

// tryFaces looks for a target that has some of a, some of b if there are any,
// and nothing else. A side that the hand lacks must be a whole group of wildcards.
func (w *witness) tryFaces(a, b TileSet) bool {
	if b == 0 {
		return w.try(a)
	}
	if !w.held.within(a | b) {
		return false
	}
	for _, fromA := range w.someOf(a) {
		for _, fromB := range w.someOf(b) {
			if w.try(a|b, slices.Concat(fromA, fromB)...) {
				return true
			}
		}
	}
	return false
}

// someOf lists ways to get one of the kinds into the target. The hand has none
// of them to tell apart, so one stands for all.
func (w *witness) someOf(kinds TileSet) [][]group {
	if kinds&w.held != 0 {
		return [][]group{nil}
	}
	kinds &= w.frame.faces
	if kinds == 0 {
		return nil
	}
	return [][]group{{{kinds.first(), Pair}}, {{kinds.first(), Triplet}}, {{kinds.first(), Single}}}
}

func (w *witness) tryAllButPair(kinds TileSet) bool {
	pairs := kinds
	for _, m := range w.position.declared() {
		if g := w.position.played(m); g.kind != Run {
			pairs = pairs.Without(g.first)
		}
	}
	for pair := range pairs.All() {
		// With a triplet of the pair's kind as well, this would be the big hand.
		w.frame.noTriplet = 1 << pair
		if w.tryEach(kinds.Without(pair), Triplet, group{pair, Pair}) {
			return true
		}
	}
	return false
}

// tryNineGates tries the grouping of 1112345678999 with each fourteenth tile.
func (w *witness) tryNineGates(suit TileSet) bool {
	p := w.position
	if p.meldCount > 0 || !p.natural.kinds().within(suit) {
		return false
	}
	one := suit.first()
	for extra := range suit.All() {
		exact := Position{unlimited: true}
		for t := range suit.All() {
			exact.natural.add(t)
		}
		for _, t := range [...]Tile{one, one, one + 8, one + 8, extra} {
			exact.natural.add(t)
		}
		if !p.natural.within(&exact.natural) {
			continue
		}
		if !exact.search(&w.frame, nil, w.keep) {
			return true
		}
	}
	return false
}

func (w *witness) tryShiftedPairs() bool {
	for first := range (0b111 * everySuit).All() {
		faces := TileSet(0b1111111) << first
		if w.held.within(faces) && w.tryEach(faces, Pair) {
			return true
		}
	}
	return false
}

func (w *witness) tryFourOfAKind() bool {
	// A kind that is held is never dearer to double than one that is not.
	kinds := w.position.natural.kinds()
	if kinds == 0 {
		kinds = w.frame.faces
	}
	for t := range kinds.All() {
		if w.try(allKinds, group{t, Pair}, group{t, Pair}) {
			return true
		}
	}
	return false
}
