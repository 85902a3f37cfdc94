package engine

import "iter"

// Held counts the concealed tiles that are t itself, wild or not.
func (p *Position) Held(t Tile) int {
	if t >= Kinds && t != Joker {
		return 0
	}
	return int(p.held(t))
}

// HardSplits yields the readings in which every wildcard, if any, is at its own face.
func (p *Position) HardSplits() iter.Seq[Split] {
	return func(yield func(Split) bool) {
		if p.stage != Drawn || p.jokers > 0 {
			return
		}
		hard := p.ownFaces()
		hard.searchSplits(p.forms, func(s Split) bool { return p.wildcards > 0 && !p.isHard(&s.grouping) || yield(s) })
	}
}

// Sketch tells a part of what a reading is to be. With many wildcards there are
// too many readings to look through, and a sketch leads straight to a few.
type Sketch struct {
	Form    Form
	Without TileSet // faces that it may not have
	NoRuns  bool    // no concealed set is a run
	// Parts has concealed groups that it must have, PartCount of them.
	Parts     [6]Part
	PartCount uint8
	Wild      [Kinds]uint8 // the fewest wildcards that play each face
}

// Finder finds the readings of a hand that fit sketches.
type Finder struct {
	position *Position
	frames   []frame
}

// Finder returns a finder, which is valid while the position does not change.
func (p *Position) Finder() Finder {
	if p.stage != Drawn {
		return Finder{position: p}
	}
	return Finder{p, p.completeFrames(p.forms, nil)}
}

// Forms has every form in which the hand is complete, and maybe others.
func (f Finder) Forms() (forms Set[Form]) {
	for i := range f.frames {
		forms = forms.With(f.frames[i].form)
	}
	if f.position.stage == Drawn && f.position.winsOutright(0) {
		forms = forms.With(Wildcards)
	}
	return forms
}

// Find visits every reading that fits a sketch, until visit returns false. One may come twice.
func (f Finder) Find(s *Sketch, visit func(Split) bool) {
	if s.Form == Wildcards && f.Forms().Has(Wildcards) {
		visit(Split{grouping{form: Wildcards}})
	}
	if s.Form == Scattered && s.PartCount > 0 { // its search takes no forced groups
		return
	}
	pinned := *f.position
	if !pinned.pin(&s.Wild) {
		return
	}
	var forced [len(s.Parts)]group
	for i, part := range s.Parts[:s.PartCount] {
		if forced[i] = (group{part.First, part.Kind}); part.Skipped != 0 {
			forced[i].first = part.Skipped + 1
		}
	}
	for _, narrow := range f.frames {
		narrow.faces &^= s.Without
		narrow.runs = narrow.runs && !s.NoRuns
		if narrow.form == s.Form && !pinned.search(&narrow, forced[:s.PartCount], func(g grouping) bool {
			g.sort()
			return visit(Split{g})
		}) {
			return
		}
	}
}

// pin turns wildcards into natural tiles of the given faces, if there are enough.
func (p *Position) pin(faces *[Kinds]uint8) bool {
	for t, count := range faces {
		if count > p.wildcards {
			return false
		}
		for p.wildcards -= count; count > 0; count-- {
			if p.natural.count[t] < Copies {
				p.natural.add(Tile(t))
			} else {
				p.natural.count[t]++
				p.route = noTable
			}
		}
	}
	return p.unlimited || p.route != noTable
}
