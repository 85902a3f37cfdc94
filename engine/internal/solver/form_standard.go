package solver

import (
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/internal/table"
)

// standardFrames lists the families of standard targets: one, or under the
// 2-5-8 rule also those for which it is waived.
func (p *Position) standardFrames(faces TileSet, frames []frame) []frame {
	plain := frame{form: Standard, faces: faces, pairFaces: faces, sets: p.sets, pairs: 1, runs: true}
	if !p.rules.Pair258 {
		return append(frames, plain)
	}
	strict := plain
	strict.pairFaces &= mask.TwoFiveEight
	frames = append(frames, strict)
	if !p.whole() {
		return frames
	}
	if p.sets == 0 { // every set is declared (全求人)
		return append(frames, plain)
	}
	if !p.declaredRun() {
		triplets := plain
		triplets.runs = false
		frames = append(frames, triplets)
	}
	for _, s := range numberedSuits {
		if s&faces != 0 && p.declaredFaces.within(s) {
			flush := plain
			flush.faces &= s
			frames = append(frames, flush)
		}
	}
	return frames
}

func (p *Position) standardReach(faces TileSet, floor int, memo *Memo) reach {
	if p.route.tabulated() {
		// The table may park spare sets in a suit that is ruled out. That is
		// harmless: with five sets or fewer they also fit in one that is not.
		kept, wants := p.automaton().Reach(p.countsWithin(faces, new(table.Counts)), p.sets)
		return reach{int(kept), TileSet(wants) & faces}
	}
	best := unreachable
	var buffer [5]frame
	for _, f := range p.standardFrames(faces, buffer[:0]) {
		if p.keepsAtMost(&f) >= max(floor, best.kept) {
			best = best.or(p.solve(&f, memo))
		}
	}
	return best
}

// keepsAtMost is a cheap bound, which rules out most waivers of the 2-5-8 pair.
func (p *Position) keepsAtMost(f *frame) int {
	over, sets := &p.natural.over, int(f.sets)
	if f.runs || p.unlimited && over[3] != 0 {
		return p.natural.sizeWithin(f.faces)
	}
	return min(over[0].len(), sets+1) + min(over[1].len(), sets+1) + min(over[2].len(), sets)
}

func (p *Position) automaton() table.Starts {
	if p.unlimited {
		return table.AnyCopies
	}
	return table.FourCopies
}

// countsWithin returns the counts of the natural tiles that have the given
// faces, using scratch only if that is not all of them.
func (p *Position) countsWithin(faces TileSet, scratch *table.Counts) *table.Counts {
	if p.natural.kinds().within(faces) {
		return &p.natural.count
	}
	for t := range (p.natural.kinds() & faces).all() {
		scratch[t] = p.natural.count[t]
	}
	return scratch
}

// roomFor returns how many copies of a face a target's concealed part may use.
func (p *Position) roomFor(t Tile) uint8 {
	if p.unlimited {
		return MaxTiles
	}
	room := uint8(Copies)
	if p.declaredFaces.has(t) {
		for _, m := range p.Declared() {
			room -= min(room, p.Played(m).copiesOf(t))
		}
	}
	return room
}
