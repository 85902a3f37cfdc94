package engine

import (
	"iter"

	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/internal/solver"
)

// Part is a group of a complete hand, told by its faces alone.
type Part struct {
	Kind  GroupKind
	First Tile // its lowest face
	// Skipped is the wind that 东南北 or 东西北 passes over. In any other part it is zero.
	Skipped Tile
}

func partOf(g solver.Group) Part {
	if g.GoesRound() {
		return Part{Kind: GroupKind(g.Kind), First: East, Skipped: Tile(g.First) - 1}
	}
	return Part{Kind: GroupKind(g.Kind), First: Tile(g.First)}
}

// Faces returns the different faces in the part.
func (p Part) Faces() TileSet {
	switch {
	case p.Kind != Run && p.Kind != Mixed:
		return 1 << p.First
	case p.Kind == Mixed && p.First < East:
		return mask.EverySuit << p.First
	case p.Skipped != 0:
		return winds.Without(p.Skipped)
	default:
		return 0b111 << p.First
	}
}

// Split is a reading in a form that is cheap to walk: the concealed groups by
// their faces. [Position.Reading] puts the real tiles into it.
type Split solver.Split

func (s *Split) inner() *solver.Split { return (*solver.Split)(s) }

// Form is the form of the complete hand.
func (s *Split) Form() Form { return Form(s.inner().Form()) }

// Len is the number of concealed groups. The form [Wildcards] has none.
func (s *Split) Len() int { return len(s.inner().Groups()) }

// Part returns a concealed group. They are in the order of the [Reading]'s.
func (s *Split) Part(i int) Part { return partOf(s.inner().Groups()[i]) }

// Splits yields every reading of a complete hand, each once, with no limit on
// their number. Any other hand has none.
func (p *Position) Splits() iter.Seq[Split] {
	return func(yield func(Split) bool) {
		p.inner().Splits(func(s solver.Split) bool { return yield(Split(s)) })
	}
}

// Reading lays the hand's tiles out as one of its splits.
func (p *Position) Reading(s Split) Reading {
	if s.Form() == Wildcards {
		return p.outrightReading()
	}
	l, c := p.newLayout(1, s.Len()), p.inner().Describe(s.inner())
	return l.reading(&c)
}

// Declared yields each declared set with its group, at the faces that it plays.
func (p *Position) Declared() iter.Seq2[Meld, Part] {
	return func(yield func(Meld, Part) bool) {
		for _, m := range p.inner().Declared() {
			if !yield(meldOf(m), partOf(p.inner().Played(m))) {
				return
			}
		}
	}
}
