package engine

func (p *Position) sevenPairsFrame(faces TileSet) frame {
	return frame{form: SevenPairs, faces: faces, pairFaces: faces, pairs: 7, distinct: p.rules.DistinctPairs}
}

// sevenPairsKept is the kept of sevenPairsReach where every tile held may be
// used. It has no branch on the tiles, which a processor could not predict.
func (p *Position) sevenPairsKept() int {
	over := &p.natural.over
	pairs, started := over[1].Len(), over[0].Len()
	if !p.rules.DistinctPairs {
		pairs, started = pairs+over[3].Len(), started+over[2].Len()
	}
	return pairs + min(started, 7)
}

func (p *Position) sevenPairsReach(faces TileSet) reach {
	over := &p.natural.over
	if p.rules.DistinctPairs {
		return sevenPairs((over[1] & faces).Len(), over[0]&^over[1]&faces, faces&^over[1])
	}
	return anySevenPairs(over, faces)
}

// anySevenPairs lets four of a kind be two pairs. No kind makes three pairs,
// even where a wildcard may be a fifth copy.
func anySevenPairs(over *[Copies]TileSet, faces TileSet) reach {
	pairs := (over[1] & faces).Len() + (over[3] & faces).Len()
	odd := (over[0] ^ over[1] ^ over[2] ^ over[3]) & faces
	return sevenPairs(pairs, odd, faces&^over[3])
}

// sevenPairs takes the pairs held, then the odd tiles, then any face with room.
func sevenPairs(pairs int, odd, roomy TileSet) reach {
	missing := 7 - pairs
	switch {
	case missing <= 0:
		return reach{kept: 14}
	case odd.Len() >= missing:
		return reach{2*pairs + missing, odd}
	default:
		return reach{2*pairs + odd.Len(), roomy}
	}
}

func pairsAndTripletFrame(faces TileSet) frame {
	return frame{form: PairsAndTriplet, faces: faces, pairFaces: faces, sets: 1, pairs: 7}
}

func (p *Position) pairsAndTripletReach(faces TileSet) reach {
	best := unreachable
	for t := range faces.All() {
		held := p.natural.count[t]
		rest, pairFaces := p.natural.over, faces
		for n := range rest {
			rest[n] = rest[n].Without(t)
		}
		if !p.unlimited {
			pairFaces = faces.Without(t)
		} else if held == Copies {
			rest[0] = rest[0].With(t)
		}
		r := anySevenPairs(&rest, pairFaces)
		r.kept += int(min(held, 3))
		if held < 3 {
			r.wants = r.wants.With(t)
		}
		best = best.or(r)
	}
	return best
}
