package solver

const (
	ranks147 TileSet = 0b001001001
	ranks258         = ranks147 << 1
	ranks369         = ranks147 << 2
)

// knittings are the six ways to put 147, 258 and 369 in three different suits.
var knittings = [...]TileSet{
	ranks147 | ranks258<<9 | ranks369<<18,
	ranks147 | ranks369<<9 | ranks258<<18,
	ranks258 | ranks147<<9 | ranks369<<18,
	ranks258 | ranks369<<9 | ranks147<<18,
	ranks369 | ranks147<<9 | ranks258<<18,
	ranks369 | ranks258<<9 | ranks147<<18,
}

// honoursAndKnittedFrames puts the targets with all seven honours first, so
// that no cut list of readings hides 七星不靠.
func honoursAndKnittedFrames(faces TileSet, frames []frame) []frame {
	for _, fixed := range [...]TileSet{honours, 0} {
		for _, knitted := range knittings {
			frames = append(frames, frame{
				form: HonoursAndKnitted, faces: (knitted | honours) & faces, distinct: true,
				fixed: fixed, singles: uint8(14 - fixed.len()),
			})
		}
	}
	return frames
}

func (p *Position) honoursAndKnittedReach(faces TileSet) reach {
	best, held := unreachable, p.natural.kinds()
	for _, knitted := range knittings {
		if pool := (knitted | honours) & faces; pool.len() >= 14 {
			best = best.or(reach{(held & pool).len(), pool &^ held})
		}
	}
	return best
}

func (p *Position) knittedStraightFrames(faces TileSet, frames []frame) []frame {
	for _, knitted := range knittings {
		if !knitted.within(faces) {
			continue
		}
		frames = append(frames, frame{
			form: KnittedStraight, faces: faces, pairFaces: faces,
			fixed: knitted, sets: p.sets - 3, pairs: 1, runs: true,
		})
	}
	return frames
}

// knittedStraightReach passes over knittings that cannot keep floor tiles,
// which for most hands is all six.
func (p *Position) knittedStraightReach(faces TileSet, floor int, memo *Memo) reach {
	best := unreachable
	var buffer [len(knittings)]frame
	for _, f := range p.knittedStraightFrames(faces, buffer[:0]) {
		kept := (p.natural.kinds() & f.fixed).len()
		if kept+int(p.Target())-9 < max(floor, best.kept) {
			continue
		}
		if rest := p.solve(&f, memo); rest != unreachable {
			best = best.or(reach{kept + rest.kept, rest.wants | f.fixed&^p.natural.kinds()})
		}
	}
	return best
}
