package engine

// pile is a multiset of the 34 kinds, four of each at most. The table walks
// its counts; the forms made of pairs and singles read its bit planes.
type pile struct {
	over  [Copies]TileSet // over[n] has the kinds with more than n copies
	count [Kinds]uint8
}

func (p *pile) add(t Tile) {
	p.over[p.count[t]] |= 1 << t
	p.count[t]++
}

func (p *pile) remove(t Tile) {
	p.count[t]--
	p.over[p.count[t]] &^= 1 << t
}

func (p *pile) kinds() TileSet { return p.over[0] }

// sizeWithin counts the tiles that are of the given kinds.
func (p *pile) sizeWithin(kinds TileSet) int {
	return (p.over[0] & kinds).Len() + (p.over[1] & kinds).Len() + (p.over[2] & kinds).Len() + (p.over[3] & kinds).Len()
}

// drop removes every copy of the given kinds.
func (p *pile) drop(kinds TileSet) {
	for t := range (p.kinds() & kinds).All() {
		p.count[t] = 0
	}
	for n := range p.over {
		p.over[n] &^= kinds
	}
}

// within reports whether other has every tile of p.
func (p *pile) within(other *pile) bool {
	for n, plane := range p.over {
		if !plane.within(other.over[n]) {
			return false
		}
	}
	return true
}
