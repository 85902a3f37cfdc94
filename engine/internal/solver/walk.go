package solver

import "github.com/tingpai/tingpai/engine/internal/mask"

// Splits yields every reading of a complete hand, each once.
func (p *Position) Splits(yield func(Split) bool) {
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
	if (forms == 0 || p.searchSplits(forms, yield)) && p.WinsOutright(0) {
		yield(Split{form: Wildcards})
	}
}

func (p *Position) searchSplits(forms Set[Form], yield func(Split) bool) bool {
	var buffer [8]frame
	frames := p.completeFrames(forms, buffer[:0])
	for i := range frames {
		if !p.search(&frames[i], nil, func(g Split) bool {
			for earlier := range i {
				if frames[earlier].has(&g) {
					return true
				}
			}
			g.sort()
			return yield(g)
		}) {
			return false
		}
	}
	return true
}

// has reports whether a target of some frame is one of this frame too. Frames
// of one form differ only in the fields that it looks at.
func (f *frame) has(g *Split) bool {
	if f.form != g.form {
		return false
	}
	missing := f.fixed
	for _, each := range g.Groups() {
		switch {
		case !each.Faces().within(f.faces), each.Kind == Run && !f.runs, each.Kind == Pair && !f.pairFaces.has(each.First):
			return false
		case each.Kind == Single:
			missing = missing.without(each.First)
		}
	}
	return missing == 0
}

// NotableSplits yields about a thousand readings at most, for a complete hand
// that has too many to walk: those of [Position.Collect], and some of each form
// within the kinds that valuable hands keep to. One may come twice.
func (p *Position) NotableSplits(yield func(Split) bool) {
	if p.stage != Drawn || p.WinsOutright(0) && !yield(Split{form: Wildcards}) {
		return
	}
	for _, c := range p.Collect(new(Candidates)) {
		if !yield(c.Split) {
			return
		}
	}
	const sample = 112 // enough for every standard hand of honours alone
	flush := oneSuit << p.firstSuit()
	more := true
	for _, f := range p.completeFrames(p.forms, nil) {
		for _, faces := range [...]TileSet{honours, mask.Terminals, mask.Greens, flush} {
			narrow, left := f, sample
			narrow.faces &= faces
			p.search(&narrow, nil, func(g Split) bool {
				g.sort()
				more, left = yield(g), left-1
				return more && left > 0
			})
			if !more {
				return
			}
		}
	}
}
