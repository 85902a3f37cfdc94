package engine

import "github.com/tingpai/tingpai/engine/internal/hook"

// opened is a position as package inside shows it. That package documents the
// exported methods of opened, [trial] and [finder], which no user can reach.
type opened Position

func init() {
	hook.Position = func(p any) any { return (*opened)(p.(*Position)) }
	hook.Trial = func(p any) any { return &trial{*p.(*Position), suitMemo{lasting: true}} }
	hook.Finder = func(p any) any { return newFinder(p.(*Position)) }
}

func (o *opened) Held(t Tile) int {
	if t >= Kinds && t != Joker {
		return 0
	}
	return int((*Position)(o).held(t))
}

func (o *opened) Natural(face Tile) int { return int(o.natural.count[face]) }

func (o *opened) NotableSplits(yield func(Split) bool) { (*Position)(o).notableSplits(yield) }

func (o *opened) FaceWaits(s *Split, without Tile) TileSet {
	return (*Position)(o).faceWaits(s, without)
}

func (o *opened) HardReadings() (forms Set[Form], triplets bool) {
	p := (*Position)(o)
	if p.stage != Drawn || p.jokers > 0 {
		return 0, false
	}
	hard := p.ownFaces()
	hard.searchSplits(p.forms, func(s Split) bool {
		if g := &s.grouping; p.wildcards == 0 || p.isHard(g) {
			forms, triplets = forms.With(g.form), triplets || g.form == Standard && !g.hasRun()
		}
		return true
	})
	return forms, triplets
}
