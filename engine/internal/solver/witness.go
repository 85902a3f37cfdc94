package solver

import (
	"slices"

	"github.com/tingpai/tingpai/engine/internal/mask"
)

// witness looks for one reading of a frame that shows a pattern. It narrows the
// frame until every target left has the pattern, since a hand with many
// wildcards has far too many readings to look through.
type witness struct {
	position *Position
	frame    frame
	held     TileSet // the faces of the natural tiles and the declared sets
	found    Split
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
		return w.frame.form == Standard && !w.position.declaredRun() && w.try(mask.AllKinds)
	case PureStraight:
		return slices.ContainsFunc(numberedSuits[:], func(s TileSet) bool { return w.tryEach(ranks147<<s.first(), Run) })
	case NineGates:
		return w.frame.form == Standard && w.position.Target() == 14 && slices.ContainsFunc(numberedSuits[:], w.tryNineGates)
	case SevenShiftedPairs:
		return w.frame.form == SevenPairs && w.tryShiftedPairs()
	case LuxurySevenPairs:
		return w.frame.form == SevenPairs && w.tryFourOfAKind()
	default:
		return false // sought above, or FourKongs, which every reading has or none does
	}
}

// try looks for a target of the given faces that has the forced groups.
func (w *witness) try(faces TileSet, forced ...Group) bool {
	if !w.held.within(faces) {
		return false
	}
	f := w.frame
	f.faces &= faces
	return !w.position.search(&f, forced, w.keep)
}

func (w *witness) keep(g Split) bool {
	w.found = g
	return false
}

// tryEach looks for a target with a group at each of the first tiles, be it
// declared or concealed, and with the further groups.
func (w *witness) tryEach(firsts TileSet, kind GroupKind, further ...Group) bool {
	p := w.position
	for _, m := range p.Declared() {
		if g := p.Played(m); g.Kind != Mixed && (g.Kind == Run) == (kind == Run) {
			firsts = firsts.without(g.First)
		}
	}
	var buffer [7]Group
	forced, gaps := append(buffer[:0], further...), 0
	for t := range firsts.all() {
		g := Group{t, kind}
		forced = append(forced, g)
		gaps += g.Size() - min(g.Size(), p.natural.sizeWithin(g.Faces()))
	}
	return gaps <= int(p.wildcards) && w.try(mask.AllKinds, forced...)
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
func (w *witness) someOf(kinds TileSet) [][]Group {
	if kinds&w.held != 0 {
		return [][]Group{nil}
	}
	kinds &= w.frame.faces
	if kinds == 0 {
		return nil
	}
	return [][]Group{{{kinds.first(), Pair}}, {{kinds.first(), Triplet}}, {{kinds.first(), Single}}}
}

func (w *witness) tryAllButPair(kinds TileSet) bool {
	pairs := kinds
	for _, m := range w.position.Declared() {
		if g := w.position.Played(m); g.Copies() > 1 {
			pairs = pairs.without(g.First)
		}
	}
	for pair := range pairs.all() {
		// With a triplet of the pair's kind as well, this would be the big hand.
		w.frame.noTriplet = 1 << pair
		if w.tryEach(kinds.without(pair), Triplet, Group{pair, Pair}) {
			return true
		}
	}
	return false
}

// tryNineGates tries the split of 1112345678999 with each fourteenth tile.
func (w *witness) tryNineGates(suit TileSet) bool {
	p := w.position
	if p.meldCount > 0 || !p.natural.kinds().within(suit) {
		return false
	}
	one := suit.first()
	for extra := range suit.all() {
		exact := Position{unlimited: true}
		for t := range suit.all() {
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
	for first := range TileSet(0b111 * mask.EverySuit).all() {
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
	for t := range kinds.all() {
		if w.try(mask.AllKinds, Group{t, Pair}, Group{t, Pair}) {
			return true
		}
	}
	return false
}
