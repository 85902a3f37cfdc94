package solver

import (
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/internal/table"
)

// frame is a family of targets, told by the groups that its concealed part has.
type frame struct {
	faces     TileSet // the faces that may be used
	pairFaces TileSet // those that may be a pair
	noTriplet TileSet // those that may not be a triplet
	fixed     TileSet // singles that every target has, besides the groups counted below
	form      Form
	sets      uint8
	pairs     uint8
	singles   uint8
	runs      bool // a set may be a run
	distinct  bool // no face is in two groups
}

// search lists the targets of a frame that keep every natural tile, each once.
//
// It gives the lowest uncovered tile a group in every way, and goes on from each.
// Wildcards are only a budget that pays for the gaps, so their faces are never
// tried one by one: in 13m55p*, 111m would cost two, while 123m costs one and
// leaves 55p for the pair. Groups of wildcards alone come last.
type search struct {
	position *Position
	found    Split // the groups placed so far
	menu
	stock
	bounds
}

// menu is the groups that a search may still place. Both arrays are by GroupKind.
type menu struct {
	// allowed has their first tiles. Once a group has been tried it is struck
	// off, as all targets with it are known.
	allowed  [Single + 1]TileSet
	toMake   [Single + 1]uint8 // runs are counted under Triplet
	distinct bool              // no face is in two groups
	taken    TileSet           // the faces in groups; kept up only where they are distinct
}

// stock is the tiles that a search makes its groups of.
type stock struct {
	uncovered      table.Counts // natural tiles that no group has taken yet
	uncoveredKinds TileSet
	budget         uint8        // wildcards not spent yet
	used, declared [Kinds]uint8 // the copies of each face in groups placed, and in declared sets
}

// visitor is given each split found, and returns false to stop.
type visitor func(Split) bool

// search visits the frame's targets that have the forced groups, and reports
// whether it got to the end.
func (p *Position) search(f *frame, forced []Group, visit visitor) bool {
	if !(p.natural.kinds() | p.declaredFaces).within(f.faces) || (f.fixed&^p.natural.kinds()).len() > int(p.wildcards) {
		return true
	}
	if f.form == Scattered {
		return p.searchScattered(f.faces, visit)
	}
	s := search{position: p}
	s.uncovered, s.uncoveredKinds, s.budget = p.natural.count, p.natural.kinds(), p.wildcards
	s.found.form, s.distinct = f.form, f.distinct
	if !p.unlimited {
		for t := range p.declaredFaces.all() {
			s.declared[t] = Copies - p.roomFor(t)
		}
	}
	s.toMake = [...]uint8{Triplet: f.sets, Pair: f.pairs, Single: f.singles + uint8(f.fixed.len())}
	s.allowed = [...]TileSet{Triplet: f.faces &^ f.noTriplet, Pair: f.faces & f.pairFaces, Single: f.faces}
	if f.runs {
		s.allowed[Run] = mask.RunStarts & f.faces & (f.faces >> 1) & (f.faces >> 2)
		if p.rules.HonourRuns {
			s.allowed[Run] |= honourRunsWithin(f.faces)
		}
	}
	for t := range f.fixed.all() {
		if g := (Group{t, Single}); !s.offers(g) || !s.place(g) {
			return true
		}
	}
	for _, g := range forced {
		if !s.offers(g) || !s.place(g) {
			return true
		}
	}
	if s.toMake[Pair] == 1 && s.allowed[Pair] != f.faces {
		return s.pairFirst(visit)
	}
	return s.cover(visit)
}

// pairFirst settles a pair that only some faces may be, which the table behind
// hopeless knows nothing of.
func (s *search) pairFirst(visit visitor) bool {
	for t := range s.allowed[Pair].all() {
		clear(s.needMemo[:])
		if !s.try(Group{t, Pair}, visit) {
			return false
		}
	}
	return true
}

// cover gives the lowest uncovered tile a group, in every way.
func (s *search) cover(visit visitor) bool {
	if s.uncoveredKinds == 0 {
		s.covers++
		return s.fill(visit)
	}
	t, covers, more := s.uncoveredKinds.first(), s.covers, true
	if !s.hopeless() {
		allowed := s.allowed
		options := groupsWith(t)
		for i := 0; more && i < len(options); i++ {
			more = !s.offers(options[i]) || s.try(options[i], visit)
		}
		s.allowed = allowed
	}
	if s.covers == covers {
		s.learn(t)
	}
	return more
}

// groupsWith lists the groups that could have a tile. One that cannot exist is never
// on the menu, and one that is listed twice is struck off by the second time.
func groupsWith(t Tile) [6]Group {
	own, before, earlier := t, t-min(t, 1), t-min(t, 2) // where its runs start
	switch {
	case t >= White:
		own, before, earlier = White, White, White
	case t >= East:
		before, earlier = East+(t-East+3)%4, East+(t-East+2)%4
	}
	return [...]Group{{t, Triplet}, {own, Run}, {t, Pair}, {before, Run}, {earlier, Run}, {t, Single}}
}

// try visits the targets that have the group as well, then strikes it off.
func (s *search) try(g Group, visit visitor) bool {
	more := true
	if s.place(g) {
		more = s.cover(visit)
		s.lift()
	}
	s.allowed[g.Kind] = s.allowed[g.Kind].without(g.First)
	return more
}

// fill makes the remaining groups of wildcards alone. Faces start in the suit
// of the hand's first tile, where a flush is likeliest.
func (s *search) fill(visit visitor) bool {
	var kind GroupKind
	var runs TileSet
	switch {
	case s.toMake[Pair] > 0:
		kind = Pair
	case s.toMake[Triplet] > 0:
		kind, runs = Triplet, s.allowed[Run]
	case s.distinct && (s.allowed[Single]&^s.taken).len() < int(s.toMake[Single]):
		return true
	case s.toMake[Single] > 0:
		kind = Single
	default:
		return visit(s.found)
	}
	start := s.position.firstSuit()
	allowed, more := s.allowed, true
	for firsts := allowed[kind] | runs; more && firsts != 0; {
		t := firsts.first()
		if later := firsts >> start << start; later != 0 {
			t = later.first()
		}
		firsts = firsts.without(t)
		more = (!allowed[kind].has(t) || s.try(Group{t, kind}, visit)) && (!runs.has(t) || s.try(Group{t, Run}, visit))
	}
	s.allowed = allowed
	return more
}

// firstSuit returns the tile that starts the suit of the hand's first face, or
// 1m if it has only wildcards.
func (p *Position) firstSuit() Tile {
	faces := p.natural.kinds() | p.declaredFaces
	if faces == 0 {
		return 0
	}
	return faces.first() / 9 * 9
}

func (s *search) offers(g Group) bool {
	return s.allowed[g.Kind]>>g.First&1 != 0 && s.toMake[g.slot()] > 0
}

// place adds a group on offer, if the limit on copies and the budget allow it.
func (s *search) place(g Group) bool {
	if s.distinct && s.taken.has(g.First) || g.Kind == Pair && s.placedTwice(g) {
		return false
	}
	faces, each := g.Faces(), g.Copies()
	var cost uint8
	for rest := faces; rest != 0; rest &= rest - 1 {
		t := rest.first()
		if !s.position.unlimited && s.used[t]+s.declared[t]+each > Copies {
			return false
		}
		cost += each - min(each, s.uncovered[t])
	}
	if cost > s.budget {
		return false
	}
	s.budget -= cost
	for rest := faces; rest != 0; rest &= rest - 1 {
		t := rest.first()
		s.used[t] += each
		if s.uncovered[t] -= min(each, s.uncovered[t]); s.uncovered[t] == 0 {
			s.uncoveredKinds &^= rest & -rest
		}
	}
	s.taken ^= 1 << g.First
	s.toMake[g.slot()]--
	s.found.groups[s.found.count] = g
	s.found.count++
	return true
}

func (s *search) placedTwice(g Group) bool {
	if s.used[g.First] < 4 {
		return false
	}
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
	s.found.groups[s.found.count] = Group{}
	s.taken ^= 1 << g.First
	s.toMake[g.slot()]++
	each := g.Copies()
	for rest := g.Faces(); rest != 0; rest &= rest - 1 {
		t := rest.first()
		s.used[t] -= each
		s.budget += each
		if natural := s.position.natural.count[t]; natural > s.used[t] {
			freed := natural - s.used[t] - s.uncovered[t]
			s.uncovered[t] += freed
			s.budget -= freed
			s.uncoveredKinds |= rest & -rest
		}
	}
}

// slot is the place in toMake where a group is counted.
func (g Group) slot() GroupKind {
	if g.Kind == Run {
		return Triplet
	}
	return g.Kind
}
