package solver

// Finder finds those readings of a hand that have given features.
type Finder struct {
	position *Position
	frames   []frame
}

// NewFinder returns a finder, which is valid while the position does not change.
func NewFinder(p *Position) *Finder {
	if p.stage != Drawn {
		return &Finder{position: p}
	}
	return &Finder{p, p.completeFrames(p.forms, nil)}
}

// Forms has every form in which the hand is complete, and maybe others.
func (f *Finder) Forms() (forms Set[Form]) {
	for i := range f.frames {
		forms = forms.with(f.frames[i].form)
	}
	if f.position.stage == Drawn && f.position.WinsOutright(0) {
		forms = forms.with(Wildcards)
	}
	return forms
}

// Find visits every reading of a form that has the forced groups, none of the faces
// in without, and so many wildcards at each face, until visit returns false. One may come twice.
func (f *Finder) Find(form Form, without TileSet, noRuns bool, forced []Group, wild *[Kinds]uint8, visit func(Split) bool) {
	if form == Wildcards && f.Forms().has(Wildcards) {
		visit(Split{form: Wildcards})
	}
	if form == Scattered && len(forced) > 0 { // its search takes no forced groups
		return
	}
	pinned := *f.position
	if !pinned.pin(wild) {
		return
	}
	for _, narrow := range f.frames {
		narrow.faces &^= without
		narrow.runs = narrow.runs && !noRuns
		if narrow.form == form && !pinned.search(&narrow, forced, func(g Split) bool {
			g.sort()
			return visit(g)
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
