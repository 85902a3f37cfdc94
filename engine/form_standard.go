package engine

import (
	"github.com/tingpai/tingpai/engine/internal/suit"
	"github.com/tingpai/tingpai/engine/internal/table"
)

// sets is the number of sets in the concealed part of a standard target.
func (p *Position) sets() uint8 { return p.target / 3 }

// standardFrames lists the families of standard targets: one, or under the
// 2-5-8 rule also those for which it is waived.
func (p *Position) standardFrames(faces TileSet, frames []frame) []frame {
	plain := frame{form: Standard, faces: faces, pairFaces: faces, sets: p.sets(), pairs: 1, runs: true}
	if !p.rules.Pair258 {
		return append(frames, plain)
	}
	strict := plain
	strict.pairFaces &= twoFiveEight
	frames = append(frames, strict)
	if !p.whole() {
		return frames
	}
	if !p.declaredRun {
		triplets := plain
		triplets.runs = false
		frames = append(frames, triplets)
	}
	for _, s := range numberedSuits {
		if s.Tiles().within(faces) && p.declaredFaces.within(s.Tiles()) {
			flush := plain
			flush.faces = s.Tiles()
			frames = append(frames, flush)
		}
	}
	return frames
}

func (p *Position) standardReach(faces TileSet, memo *suitMemo) reach {
	if p.tabulated() {
		// The table may park spare sets in a suit that is ruled out. That is
		// harmless: with five sets or fewer they also fit in one that is not.
		kept, wants := p.automaton().Reach(p.countsWithin(faces, new(table.Counts)), p.sets())
		return reach{int(kept), TileSet(wants) & faces}
	}
	best := unreachable
	var buffer [5]frame
	for _, f := range p.standardFrames(faces, buffer[:0]) {
		if p.natural.sizeWithin(f.faces) >= best.kept {
			best = best.or(solve(&p.natural.count, p.room(), &f, memo))
		}
	}
	return best
}

// tabulated reports whether the fast path applies.
func (p *Position) tabulated() bool {
	return p.sets() <= table.MaxSets && !p.rules.Pair258 && (p.unlimited || p.declaredFaces == 0) && !p.noTable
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
	for t := range (p.natural.kinds() & faces).All() {
		scratch[t] = p.natural.count[t]
	}
	return scratch
}

// room returns how many copies of each face a target's concealed part may use.
func (p *Position) room() *[Kinds]uint8 {
	var room [Kinds]uint8
	for t := range room {
		room[t] = p.roomFor(Tile(t))
	}
	return &room
}

func (p *Position) roomFor(t Tile) uint8 {
	if p.unlimited {
		return MaxTiles
	}
	return Copies - min(Copies, p.declared[t])
}

// suitMemo remembers solved suits across the discards of one hand, each of
// which changes a single suit. A nil memo remembers nothing.
type suitMemo map[suit.Query]suit.Yield

func (m *suitMemo) solve(q *suit.Query) suit.Yield {
	if m == nil {
		return suit.Solve(q)
	}
	yield, known := (*m)[*q]
	if !known {
		if *m == nil {
			*m = suitMemo{}
		}
		yield = suit.Solve(q)
		(*m)[*q] = yield
	}
	return yield
}

// solve is the general path: it runs the program on each suit and merges the
// answers, to find the reach of the frame's sets and its pair.
func solve(held, room *[Kinds]uint8, f *frame, memo *suitMemo) reach {
	var total [2][maxSets + 1]reach
	for sets := range f.sets + 1 {
		total[0][sets], total[1][sets] = unreachable, unreachable
	}
	total[0][0] = reach{}
	for s := Characters; s <= Honours; s++ {
		first := s.Tiles().first()
		faces := f.faces & s.Tiles()
		if faces == 0 {
			continue
		}
		q := suit.Query{Pairs: uint16((f.pairFaces & faces) >> first), Runs: f.runs && s != Honours, Sets: f.sets}
		for t := range faces.All() {
			q.Held[t-first], q.Room[t-first] = held[t], min(room[t], suit.Unlimited)
		}
		yield := memo.solve(&q)
		addSuit(&total, &yield, first, int(f.sets))
	}
	return total[1][f.sets]
}

// addSuit merges a suit into the total. It works downwards, so that each entry
// is replaced only after the larger ones that read it.
func addSuit(total *[2][maxSets + 1]reach, yield *suit.Yield, first Tile, mostSets int) {
	for pairs := 1; pairs >= 0; pairs-- {
		for sets := mostSets; sets >= 0; sets-- {
			best := unreachable
			for pairsHere := range pairs + 1 {
				for setsHere := range sets + 1 {
					cell, rest := yield[pairsHere][setsHere], total[pairs-pairsHere][sets-setsHere]
					if cell.Fits() && rest.kept >= 0 {
						best = best.or(reach{rest.kept + int(cell.Kept()), rest.wants | TileSet(cell.Wants())<<first})
					}
				}
			}
			total[pairs][sets] = best
		}
	}
}
