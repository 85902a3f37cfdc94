package solver

func orphansFrame() frame {
	return frame{form: ThirteenOrphans, faces: orphans, pairFaces: orphans, singles: 12, pairs: 1, distinct: true}
}

func (p *Position) orphansKept() int {
	kept := (p.natural.kinds() & orphans).len()
	if p.natural.over[1]&orphans != 0 {
		kept++
	}
	return kept
}

func (p *Position) orphansReachWithin(faces TileSet) reach {
	if !orphans.within(faces) {
		return unreachable
	}
	return p.orphansReach()
}

func (p *Position) orphansReach() reach {
	if p.natural.over[1]&orphans == 0 {
		return reach{p.orphansKept(), orphans} // any of the thirteen may become the pair
	}
	return reach{p.orphansKept(), orphans &^ p.natural.kinds()}
}
