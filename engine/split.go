package engine

import "iter"

// Part is a group of a complete hand, told by its faces alone.
type Part struct {
	Kind  GroupKind
	First Tile // its lowest face
	// Skipped is the wind that 东南北 or 东西北 passes over. In any other part it is zero.
	Skipped Tile
}

func (g group) part() Part {
	if g.goesRound() {
		return Part{Kind: Run, First: East, Skipped: g.first - 1}
	}
	return Part{Kind: g.kind, First: g.first}
}

// Faces returns the different faces in the part.
func (p Part) Faces() TileSet {
	switch {
	case p.Kind != Run:
		return 1 << p.First
	case p.Skipped != 0:
		return winds.Without(p.Skipped)
	default:
		return 0b111 << p.First
	}
}

// Split is a reading in a form that is cheap to walk: the concealed groups by
// their faces. [Position.Reading] puts the real tiles into it.
type Split struct{ grouping grouping }

// Form is the form of the complete hand.
func (s *Split) Form() Form { return s.grouping.form }

// Len is the number of concealed groups. The form [Wildcards] has none.
func (s *Split) Len() int { return int(s.grouping.count) }

// Part returns a concealed group. They are in the order of the [Reading]'s.
func (s *Split) Part(i int) Part { return s.grouping.groups[i].part() }

// Splits yields every reading of a complete hand, each once, with no limit on
// their number. Any other hand has none.
func (p *Position) Splits() iter.Seq[Split] {
	return func(yield func(Split) bool) { p.splits(yield) }
}

func (p *Position) splits(yield func(Split) bool) {
	if p.stage != Drawn {
		return
	}
	forms := p.forms
	if p.isPlain() {
		if !p.plainSplits(yield) {
			return
		}
		forms &^= plainForms
	}
	if (forms == 0 || p.searchSplits(forms, yield)) && p.winsOutright(0) {
		yield(Split{grouping{form: Wildcards}})
	}
}

func (p *Position) searchSplits(forms Set[Form], yield func(Split) bool) bool {
	var buffer [8]frame
	frames := p.completeFrames(forms, buffer[:0])
	for i := range frames {
		if !p.search(&frames[i], nil, func(g grouping) bool {
			for earlier := range i {
				if frames[earlier].has(&g) {
					return true
				}
			}
			g.sort()
			return yield(Split{g})
		}) {
			return false
		}
	}
	return true
}

// has reports whether a target of some frame is one of this frame too. Frames
// of one form differ only in the fields that it looks at.
func (f *frame) has(g *grouping) bool {
	if f.form != g.form {
		return false
	}
	missing := f.fixed
	for _, each := range g.groups[:g.count] {
		switch {
		case !each.faces().within(f.faces), each.kind == Run && !f.runs, each.kind == Pair && !f.pairFaces.Has(each.first):
			return false
		case each.kind == Single:
			missing = missing.Without(each.first)
		}
	}
	return missing == 0
}

// notableSplits is NotableSplits of inside.Position.
func (p *Position) notableSplits(yield func(Split) bool) {
	if p.stage != Drawn || p.winsOutright(0) && !yield(Split{grouping{form: Wildcards}}) {
		return
	}
	c := collector{position: p}
	c.collect()
	for i := range c.count {
		if !yield(Split{c.candidates[i].grouping}) {
			return
		}
	}
	const sample = 112 // enough for every standard hand of honours alone
	flush := oneSuit << p.firstSuit()
	more := true
	for _, f := range p.completeFrames(p.forms, nil) {
		for _, faces := range [...]TileSet{honours, terminals, greens, flush} {
			narrow, left := f, sample
			narrow.faces &= faces
			p.search(&narrow, nil, func(g grouping) bool {
				g.sort()
				more, left = yield(Split{g}), left-1
				return more && left > 0
			})
			if !more {
				return
			}
		}
	}
}

// Reading lays the hand's tiles out as one of its splits.
func (p *Position) Reading(s Split) Reading {
	g := &s.grouping
	if g.form == Wildcards {
		return p.outrightReading()
	}
	l := p.newLayout(1, int(g.count))
	return Reading{g.form, p.patternsOf(g), p.isHard(g), l.of(g)}
}

// Wildcards counts the concealed jokers and tiles of a wild kind.
func (p *Position) Wildcards() int { return int(p.wildcards) }

// Whole reports whether the hand is of the rules' size, with no set missing.
func (p *Position) Whole() bool { return p.whole() }

// Declared yields each declared set with its group, at the faces that it plays.
func (p *Position) Declared() iter.Seq2[Meld, Part] {
	return func(yield func(Meld, Part) bool) {
		for _, m := range p.declared() {
			if !yield(m, p.played(m).part()) {
				return
			}
		}
	}
}
