package solver

// A scattered hand has fourteen faces: up to three of a suit, and the rest honours.
const (
	scatteredSize = 14
	mostInSuit    = 3
)

// spreads lists the sets of ranks that are at least three apart, the smaller
// first. The empty one is left out, as two suits and the honours are too few.
var spreads = func() (list [9 + 21 + 10]TileSet) {
	n := 0
	for size := 1; size <= mostInSuit; size++ {
		for ranks := range oneSuit {
			if ranks.len() == size && ranks&(ranks>>1|ranks>>2) == 0 {
				list[n] = ranks
				n++
			}
		}
	}
	return list
}()

func (p *Position) scatteredReach(faces TileSet) reach {
	held := p.natural.kinds() & faces
	var bySize [len(numberedSuits)][mostInSuit + 1]reach
	for suit := range bySize {
		bySize[suit] = [...]reach{unreachable, unreachable, unreachable, unreachable}
		for _, ranks := range &spreads {
			if spread := ranks << (9 * suit); spread.within(faces) {
				best := &bySize[suit][ranks.len()]
				*best = best.or(reach{(spread & held).len(), spread &^ held})
			}
		}
	}
	best, heldHonours := unreachable, (held & honours).len()
	for m, characters := range &bySize[0] {
		for d, dots := range &bySize[1] {
			for b, bamboo := range &bySize[2] {
				rest := scatteredSize - m - d - b
				if rest > (faces&honours).len() || min(characters.kept, dots.kept, bamboo.kept) < 0 {
					continue
				}
				r := reach{characters.kept + dots.kept + bamboo.kept + min(rest, heldHonours), characters.wants | dots.wants | bamboo.wants}
				if heldHonours < rest {
					r.wants |= faces & honours &^ held
				}
				best = best.or(r)
			}
		}
	}
	return best
}

// searchScattered is the search for a form whose groups depend on one another.
// Targets with more honours tend to come first.
func (p *Position) searchScattered(faces TileSet, visit visitor) bool {
	return p.natural.over[1] != 0 || p.scatter(faces, p.natural.kinds()&honours, 0, visit)
}

// scatter adds a spread in each suit from the one that starts at first.
func (p *Position) scatter(faces, chosen TileSet, first Tile, visit visitor) bool {
	spareHonours := faces & honours &^ chosen
	if first == East {
		return scatterHonours(chosen, spareHonours, visit)
	}
	held, later := p.natural.kinds()&(oneSuit<<first), mostInSuit*(2-int(first/9))
	for _, ranks := range &spreads {
		spread := ranks << first
		if held.within(spread) && spread.within(faces) && (chosen|spread|spareHonours).len()+later >= scatteredSize &&
			!p.scatter(faces, chosen|spread, first+9, visit) {
			return false
		}
	}
	return true
}

// scatterHonours fills the hand with spare honours, in every way.
func scatterHonours(chosen, spare TileSet, visit visitor) bool {
	if chosen.len() == scatteredSize {
		return visit(planes{one: chosen}.intoPairsAndSingles(Scattered))
	}
	for ; chosen.len() < scatteredSize && (chosen|spare).len() >= scatteredSize; spare &= spare - 1 {
		if !scatterHonours(chosen|spare&-spare, spare&(spare-1), visit) {
			return false
		}
	}
	return true
}
