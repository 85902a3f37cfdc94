package engine

// finder is inside.Finder.
type finder struct {
	position *Position
	frames   []frame
}

func newFinder(p *Position) *finder {
	if p.stage != Drawn {
		return &finder{position: p}
	}
	return &finder{p, p.completeFrames(p.forms, nil)}
}

func (f *finder) Forms() (forms Set[Form]) {
	for i := range f.frames {
		forms = forms.With(f.frames[i].form)
	}
	if f.position.stage == Drawn && f.position.winsOutright(0) {
		forms = forms.With(Wildcards)
	}
	return forms
}

func (f *finder) Find(form Form, without TileSet, noRuns bool, parts []Part, wild *[Kinds]uint8, visit func(Split) bool) {
	if form == Wildcards && f.Forms().Has(Wildcards) {
		visit(Split{grouping{form: Wildcards}})
	}
	if form == Scattered && len(parts) > 0 { // its search takes no forced groups
		return
	}
	pinned := *f.position
	if !pinned.pin(wild) {
		return
	}
	var forced [maxGroups]group
	for i, part := range parts {
		if forced[i] = (group{part.First, part.Kind}); part.Skipped != 0 {
			forced[i].first = part.Skipped + 1
		}
	}
	for _, narrow := range f.frames {
		narrow.faces &^= without
		narrow.runs = narrow.runs && !noRuns
		if narrow.form == form && !pinned.search(&narrow, forced[:len(parts)], func(g grouping) bool {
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
