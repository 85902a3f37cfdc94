package engine

import "slices"

// witness looks for one reading of a frame that shows a pattern. It narrows the
// frame until every target left has the pattern, since a hand with many
// wildcards has far too many readings to look through.
type witness struct {
	position *Position
	frame    frame
	found    grouping
}

func (p *Position) witness(f *frame, pattern Pattern) (grouping, bool) {
	w := witness{position: p, frame: *f}
	ok := w.seek(pattern)
	return w.found, ok
}

func (w *witness) seek(pattern Pattern) bool {
	switch pattern {
	case AllTriplets:
		w.frame.runs = false
		return w.frame.form == Standard && !w.position.declaredRun && w.try(allKinds)
	case FullFlush:
		return anySuit(func(s TileSet) bool { return w.try(s) })
	case HalfFlush:
		return anySuit(func(s TileSet) bool { return w.tryBoth(s, honours) })
	case AllHonours:
		return w.try(honours)
	case AllSimples:
		return w.try(simples)
	case AllTerminals:
		return w.try(terminals)
	case TerminalsAndHonours:
		return w.tryBoth(terminals, honours)
	case AllGreen:
		return w.try(greens)
	case PureStraight:
		return anySuit(func(s TileSet) bool { return w.try(allKinds, w.undeclared(ranks147<<s.first(), Run)...) })
	case BigThreeDragons:
		return w.try(allKinds, w.undeclared(dragons, Triplet)...)
	case BigFourWinds:
		return w.try(allKinds, w.undeclared(winds, Triplet)...)
	case LittleThreeDragons:
		return w.tryAllButPair(dragons)
	case LittleFourWinds:
		return w.tryAllButPair(winds)
	case NineGates:
		return w.frame.form == Standard && w.position.target == 14 && anySuit(w.tryNineGates)
	case SevenShiftedPairs:
		return w.frame.form == SevenPairs && w.tryShiftedPairs()
	case LuxurySevenPairs:
		return w.frame.form == SevenPairs && w.tryFourOfAKind()
	default:
		return false // kongs are declared, so every reading has them or none does
	}
}

func anySuit(try func(TileSet) bool) bool {
	return slices.ContainsFunc(numberedSuits[:], func(s Suit) bool { return try(s.Tiles()) })
}

// try looks for a target of the given faces that has the forced groups.
func (w *witness) try(faces TileSet, forced ...group) bool {
	f := w.frame
	f.faces &= faces
	return !w.position.search(&f, forced, func(g *grouping) bool {
		w.found = *g
		return false
	})
}

// tryBoth looks for a target that has some of a, some of b and nothing else.
// A side that the hand lacks must be a whole group of wildcards.
func (w *witness) tryBoth(a, b TileSet) bool {
	held := w.position.natural.kinds() | w.position.declaredFaces
	if !held.within(a | b) {
		return false
	}
	for _, fromA := range w.someOf(a, held) {
		for _, fromB := range w.someOf(b, held) {
			if w.try(a|b, slices.Concat(fromA, fromB)...) {
				return true
			}
		}
	}
	return false
}

// someOf lists ways to get one of the kinds into the target. The hand has none
// of them to tell apart, so one stands for all: a 2, 5 or 8 if the pair needs it.
func (w *witness) someOf(kinds, held TileSet) [][]group {
	if kinds&held != 0 {
		return [][]group{nil}
	}
	kinds &= w.frame.faces
	if kinds == 0 {
		return nil
	}
	if kinds&w.frame.pairFaces != 0 {
		kinds &= w.frame.pairFaces
	}
	return [][]group{{{kinds.first(), Pair}}, {{kinds.first(), Triplet}}}
}

// undeclared returns a group for each of the first tiles, less those declared.
func (w *witness) undeclared(firsts TileSet, kind GroupKind) []group {
	for _, m := range w.position.hand.declared() {
		if g := w.position.played(m); (g.kind == Run) == (kind == Run) {
			firsts = firsts.Without(g.first)
		}
	}
	return groupsOf(firsts, kind)
}

func groupsOf(firsts TileSet, kind GroupKind) []group {
	groups := make([]group, 0, firsts.Len()+1)
	for t := range firsts.All() {
		groups = append(groups, group{t, kind})
	}
	return groups
}

func (w *witness) tryAllButPair(kinds TileSet) bool {
	for pair := range (kinds &^ w.position.declaredFaces).All() {
		// With a triplet of the pair's kind as well, this would be the big hand.
		w.frame.noTriplet = 1 << pair
		if w.try(allKinds, append(w.undeclared(kinds.Without(pair), Triplet), group{pair, Pair})...) {
			return true
		}
	}
	return false
}

// tryNineGates tries the grouping of 1112345678999 with each fourteenth tile.
func (w *witness) tryNineGates(suit TileSet) bool {
	p := w.position
	if p.hand.meldCount > 0 || !p.natural.kinds().within(suit) {
		return false
	}
	one := suit.first()
	for extra := range suit.All() {
		exact := Position{target: p.target, unlimited: true}
		for t := range suit.All() {
			exact.natural.add(t)
		}
		for _, t := range [...]Tile{one, one, one + 8, one + 8, extra} {
			exact.natural.add(t)
		}
		if !p.natural.within(&exact.natural) {
			continue
		}
		if !exact.search(&w.frame, nil, func(g *grouping) bool { w.found = *g; return false }) {
			return true
		}
	}
	return false
}

func (w *witness) tryShiftedPairs() bool {
	for first := range (0b111 * everySuit).All() {
		faces := TileSet(0b1111111) << first
		if w.position.natural.kinds().within(faces) && w.try(faces, groupsOf(faces, Pair)...) {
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
