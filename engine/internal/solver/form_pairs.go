package solver

func (p *Position) sevenPairsFrame(faces TileSet) frame {
	return frame{form: SevenPairs, faces: faces, pairFaces: faces, pairs: 7, distinct: p.rules.DistinctPairs}
}

// sevenPairsKept is the kept of sevenPairsReach where every tile held may be
// used. It has no branch on the tiles, which a processor could not predict.
func (p *Position) sevenPairsKept() int {
	over := &p.natural.over
	pairs, started := over[1].len(), over[0].len()
	if !p.rules.DistinctPairs {
		pairs, started = pairs+over[3].len(), started+over[2].len()
	}
	return pairs + min(started, 7)
}

func (p *Position) sevenPairsReach(faces TileSet) reach {
	over := &p.natural.over
	if p.rules.DistinctPairs {
		return pairsReach(7, (over[1] & faces).len(), over[0]&^over[1]&faces, faces&^over[1])
	}
	return anyPairsReach(7, over, faces, faces)
}

// anyPairsReach lets four of a kind be two pairs. No kind makes three pairs,
// even where a wildcard may be a fifth copy, and only those in twice make two.
func anyPairsReach(needed int, over *[Copies]TileSet, faces, twice TileSet) reach {
	pairs := (over[1] & faces).len() + (over[3] & twice).len()
	odd := (over[0]^over[1])&faces | (over[2]^over[3])&twice
	return pairsReach(needed, pairs, odd, faces&^over[1]|twice&^over[3])
}

// pairsReach takes the pairs held, then the odd tiles, then any face with room.
func pairsReach(needed, pairs int, odd, roomy TileSet) reach {
	missing := needed - pairs
	switch {
	case missing <= 0:
		return reach{kept: 2 * needed}
	case odd.len() >= missing:
		return reach{2*pairs + missing, odd}
	default:
		return reach{2*pairs + odd.len(), roomy}
	}
}

func pairsAndTripletFrame(faces TileSet) frame {
	return frame{form: PairsAndTriplet, faces: faces, pairFaces: faces, sets: 1, pairs: 7}
}

func (p *Position) pairsAndTripletReach(faces TileSet) reach {
	best := unreachable
	for t := range faces.all() {
		held := p.natural.count[t]
		rest, pairFaces := p.natural.over, faces
		for n := range rest {
			rest[n] = rest[n].without(t)
		}
		if !p.unlimited {
			pairFaces = faces.without(t)
		} else if held == Copies {
			rest[0] = rest[0].with(t)
		}
		r := anyPairsReach(7, &rest, pairFaces, pairFaces)
		r.kept += int(min(held, 3))
		if held < 3 {
			r.wants = r.wants.with(t)
		}
		best = best.or(r)
	}
	return best
}

func eightPairsFrame(faces TileSet) frame {
	return frame{form: EightPairs, faces: faces, pairFaces: faces, pairs: 8, singles: 1}
}

// eightPairsReach tries each face as the odd tile.
func (p *Position) eightPairsReach(faces TileSet) reach {
	best := unreachable
	for t := range faces.all() {
		rest, twice, odd := p.natural.over, faces, reach{wants: 1 << t}
		if held := p.natural.count[t]; held > 0 {
			rest[held-1], odd = rest[held-1].without(t), reach{kept: 1}
		}
		if !p.unlimited {
			twice = faces.without(t)
		}
		pairs := anyPairsReach(8, &rest, faces, twice)
		best = best.or(reach{pairs.kept + odd.kept, pairs.wants | odd.wants})
	}
	return best
}
