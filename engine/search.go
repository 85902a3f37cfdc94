package engine

import "github.com/tingpai/tingpai/engine/internal/table"

// frame is a family of targets, told by the groups that its concealed part has.
type frame struct {
	form      Form
	faces     TileSet // the faces that may be used
	pairFaces TileSet // those that may be a pair
	noTriplet TileSet // those that may not be a triplet
	fixed     TileSet // singles that every target has, besides the groups counted below
	sets      uint8
	pairs     uint8
	singles   uint8
	runs      bool // a set may be a run
	distinct  bool // no face is in two groups
}

// maxGroups is the most groups in a concealed hand: fourteen singles.
const maxGroups = 14

// grouping is the concealed part of one target.
type grouping struct {
	form   Form
	count  uint8
	groups [maxGroups]group
}

// search lists the targets of a frame that keep every natural tile. Wildcards
// are only a budget that pays for the gaps, so their faces are never tried one
// by one.
type search struct {
	frame
	position  *Position
	uncovered pile // natural tiles that no group has taken yet
	used      [Kinds]uint8
	budget    uint8 // wildcards not spent yet
	found     grouping
	visit     func(*grouping) bool // returns false to stop
}

// search visits the frame's targets that have the forced groups, and reports
// whether it got to the end.
func (p *Position) search(f *frame, forced []group, visit func(*grouping) bool) bool {
	if !(p.natural.kinds() | p.declaredFaces).within(f.faces) {
		return true
	}
	s := search{frame: *f, position: p, uncovered: p.natural, budget: p.wildcards, visit: visit}
	s.found.form = f.form
	s.singles += uint8(f.fixed.Len())
	for t := range f.fixed.All() {
		if !s.place(group{t, Single}) {
			return true
		}
	}
	for _, g := range forced {
		if !s.place(g) {
			return true
		}
	}
	return s.cover(Kinds, 0)
}

// cover gives the lowest uncovered tile a group. While it stays on one tile it
// never returns to an earlier option, which would repeat a grouping.
func (s *search) cover(previous Tile, firstOption int) bool {
	if s.uncovered.kinds() == 0 {
		return s.fill(0)
	}
	if s.runs && s.sets > 1 && s.hopeless() {
		return true
	}
	t := s.uncovered.kinds().first()
	if t != previous {
		firstOption = 0
	}
	// Below the lowest tile, t-1 and t-2 wrap around to no tile and are refused.
	options := [...]group{{t, Triplet}, {t, Run}, {t, Pair}, {t - 1, Run}, {t - 2, Run}, {t, Single}}
	for i := firstOption; i < len(options); i++ {
		if s.place(options[i]) {
			more := s.cover(t, i)
			s.lift()
			if !more {
				return false
			}
		}
	}
	return true
}

// hopeless asks the table whether the groups left can keep the tiles left.
func (s *search) hopeless() bool {
	m, p, b, z := table.AnyCopies.Classify(&s.uncovered.count)
	var needed, savedByPair uint8
	for i, class := range [...]table.Class{m, p, b, z} {
		size := uint8(s.uncovered.sizeWithin((Characters + Suit(i)).Tiles()))
		bare := setsToKeep(class.Vector(), size, 0)
		needed += bare
		if s.pairs > 0 {
			savedByPair = max(savedByPair, bare-setsToKeep(class.Vector(), size, 1))
		}
	}
	return needed-savedByPair > s.sets
}

// setsToKeep is the fewest sets that keep all of a suit's tiles. Beyond the
// table it is a lower bound: each further set keeps at most three more.
func setsToKeep(v table.Vector, size, pairs uint8) uint8 {
	for sets := range uint8(table.MaxSets) {
		if v.Kept(sets, pairs) == size {
			return sets
		}
	}
	return table.MaxSets + (size-v.Kept(table.MaxSets, pairs)+2)/3
}

// fill makes the remaining groups of wildcards alone. It starts in the suit of
// the hand's first tile, where a flush is likeliest.
func (s *search) fill(firstOption int) bool {
	var kinds []GroupKind
	switch {
	case s.sets > 0:
		kinds = []GroupKind{Triplet, Run}
	case s.pairs > 0:
		kinds = []GroupKind{Pair}
	case s.singles > 0:
		kinds = []GroupKind{Single}
	default:
		return s.visit(&s.found)
	}
	start := int((s.position.natural.kinds() | s.position.declaredFaces).first()) % 64 / 9 * 9
	slots := s.slots(kinds[0])
	for i := firstOption; i < Kinds*len(kinds); i++ {
		if !s.place(group{Tile((start + i/len(kinds)) % Kinds), kinds[i%len(kinds)]}) {
			continue
		}
		next := i
		if *slots == 0 {
			next = 0
		}
		more := s.fill(next)
		s.lift()
		if !more {
			return false
		}
	}
	return true
}

// slots points at the number of groups of a kind that are still to be made.
func (s *search) slots(kind GroupKind) *uint8 {
	switch kind {
	case Pair:
		return &s.pairs
	case Single:
		return &s.singles
	default:
		return &s.sets
	}
}

// place adds a group if the frame, the limit on copies and the budget allow it.
func (s *search) place(g group) bool {
	slots := s.slots(g.kind)
	switch {
	case *slots == 0,
		g.kind == Run && !(s.runs && runStarts.Has(g.first)),
		g.kind == Pair && (!s.pairFaces.Has(g.first) || s.placedTwice(g)),
		g.kind == Triplet && s.noTriplet.Has(g.first),
		!g.faces().within(s.faces),
		s.distinct && s.used[g.first] > 0:
		return false
	}
	each := uint8(g.size())
	if g.kind == Run {
		each = 1
	}
	var cost uint8
	for t := range g.faces().All() {
		if s.used[t]+each > s.position.roomFor(t) {
			return false
		}
		cost += each - min(each, s.uncovered.count[t])
	}
	if cost > s.budget {
		return false
	}
	s.budget -= cost
	for i := range g.size() {
		t := g.face(i)
		s.used[t]++
		if s.uncovered.count[t] > 0 {
			s.uncovered.remove(t)
		}
	}
	*slots--
	s.found.groups[s.found.count] = g
	s.found.count++
	return true
}

func (s *search) placedTwice(g group) bool {
	times := 0
	for _, placed := range s.found.groups[:s.found.count] {
		if placed == g {
			times++
		}
	}
	return times >= 2
}

// lift takes back the last group placed.
func (s *search) lift() {
	s.found.count--
	g := s.found.groups[s.found.count]
	s.found.groups[s.found.count] = group{}
	*s.slots(g.kind)++
	for i := range g.size() {
		t := g.face(i)
		if s.used[t] <= s.position.natural.count[t] {
			s.uncovered.add(t)
		} else {
			s.budget++
		}
		s.used[t]--
	}
}
