package engine

import "iter"

// Part is a group of a complete hand, told by its faces alone.
type Part struct {
	Kind  GroupKind
	First Tile // its lowest face
}

// Faces returns the different faces in the part.
func (p Part) Faces() TileSet { return group{p.First, p.Kind}.faces() }

// Split is a reading in a form that is cheap to walk: the concealed groups by
// their faces. [Position.Reading] puts the real tiles into it.
type Split struct{ grouping grouping }

// Form is the form of the complete hand.
func (s *Split) Form() Form { return s.grouping.form }

// Len is the number of concealed groups. The form [Wildcards] has none.
func (s *Split) Len() int { return int(s.grouping.count) }

// Part returns a concealed group. They are in the order of the [Reading]'s.
func (s *Split) Part(i int) Part {
	g := s.grouping.groups[i]
	return Part{g.kind, g.first}
}

// Splits yields every reading of a complete hand, with no limit on their
// number. Where house rules make families of targets overlap, one may come twice.
func (p *Position) Splits() iter.Seq[Split] {
	return func(yield func(Split) bool) {
		if p.stage != Drawn {
			return
		}
		var buffer [8]frame
		frames := p.completeFrames(buffer[:0])
		for i := range frames {
			if !p.search(&frames[i], nil, func(g grouping) bool {
				g.sort()
				return yield(Split{g})
			}) {
				return
			}
		}
		if p.winsOutright(0) {
			yield(Split{grouping{form: Wildcards}})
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

// Natural counts the concealed tiles that play a face and are no wildcards.
func (p *Position) Natural(face Tile) int { return int(p.natural.count[face]) }

// Wildcards counts the concealed jokers and tiles of a wild kind.
func (p *Position) Wildcards() int { return int(p.wildcards) }

// Whole reports whether the hand is of the rules' size, with no set missing.
func (p *Position) Whole() bool { return p.whole() }

// Declared yields each declared set with its group, at the faces that it plays.
func (p *Position) Declared() iter.Seq2[Meld, Part] {
	return func(yield func(Meld, Part) bool) {
		for _, m := range p.hand.declared() {
			if g := p.played(m); !yield(m, Part{g.kind, g.first}) {
				return
			}
		}
	}
}
