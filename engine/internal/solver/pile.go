package solver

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
	return (p.over[0] & kinds).len() + (p.over[1] & kinds).len() + (p.over[2] & kinds).len() + (p.over[3] & kinds).len()
}

// drop removes every copy of the given kinds.
func (p *pile) drop(kinds TileSet) {
	for t := range (p.kinds() & kinds).all() {
		p.count[t] = 0
	}
	for n := range p.over {
		p.over[n] &^= kinds
	}
}

// move turns every copy of one kind into another, of which there are none.
func (p *pile) move(from, to Tile) {
	for from != to && p.count[from] > 0 {
		p.remove(from)
		p.add(to)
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

// planes is a pile's bit planes, small enough to pass in registers.
type planes struct{ one, two, three, four TileSet }

// less takes away one copy of each of the kinds.
func (p planes) less(kinds TileSet) planes {
	return planes{p.one&^kinds | p.two&kinds, p.two&^kinds | p.three&kinds, p.three&^kinds | p.four&kinds, p.four &^ kinds}
}

func (p planes) sizeWithin(kinds TileSet) int {
	return (p.one & kinds).len() + (p.two & kinds).len() + (p.three & kinds).len() + (p.four & kinds).len()
}

// more adds one copy of each of the kinds.
func (p planes) more(kinds TileSet) planes {
	return planes{p.one | kinds, p.two | p.one&kinds, p.three | p.two&kinds, p.four | p.three&kinds}
}

func (p *pile) planes() planes { return planes{p.over[0], p.over[1], p.over[2], p.over[3]} }
