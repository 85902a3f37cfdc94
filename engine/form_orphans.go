package engine

func orphansFrame() frame {
	return frame{form: ThirteenOrphans, faces: orphans, pairFaces: orphans, singles: 12, pairs: 1, distinct: true}
}

func (p *Position) orphansReach() reach {
	held := p.natural.kinds() & orphans
	if p.natural.over[1]&orphans == 0 {
		return reach{held.Len(), orphans} // any of the thirteen may become the pair
	}
	return reach{held.Len() + 1, orphans &^ held}
}
