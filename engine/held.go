package engine

// setWildcardsAside takes the tiles of wild kinds out of the natural ones, and
// moves a 白 that stands in to the face that it plays.
func (p *Position) setWildcardsAside() {
	for t := range p.rules.Wild.All() {
		*p.wildCopies(t) = p.natural.count[t]
		p.wildcards += p.natural.count[t]
	}
	p.natural.drop(p.rules.Wild)
	p.natural.move(White, p.rules.WhiteFace())
}

// hand puts together the hand that the position has.
func (p *Position) hand() Hand {
	h := Hand{
		concealed: p.natural, flowers: TileSet(p.flowers) << firstFlower, jokers: p.jokers,
		size: 3*p.sets + uint8(p.stage), meldCount: p.meldCount, melds: p.melds,
	}
	h.concealed.move(p.rules.WhiteFace(), White)
	for t := range p.rules.Wild.All() {
		for range *p.wildCopies(t) {
			h.concealed.add(t)
		}
	}
	return h
}

// wildCopies is where the concealed copies of a wild kind, or the jokers, are counted.
func (p *Position) wildCopies(t Tile) *uint8 {
	if t == Joker {
		return &p.jokers
	}
	return &p.wildHeld[(p.rules.Wild & (1<<t - 1)).Len()]
}

func (p *Position) isWild(t Tile) bool { return p.rules.Wild.With(Joker).Has(t) }

// faceOf returns the face that a natural tile plays.
func (p *Position) faceOf(t Tile) Tile {
	if t == White {
		return p.rules.WhiteFace()
	}
	return t
}

// held counts the concealed tiles that are t itself, which is a kind or the joker.
func (p *Position) held(t Tile) uint8 {
	if p.isWild(t) {
		return *p.wildCopies(t)
	}
	return p.natural.count[p.faceOf(t)]
}

// choices returns the different tiles that can be discarded.
func (p *Position) choices() TileSet {
	tiles := p.natural.kinds()
	if face := p.faceOf(White); tiles.Has(face) {
		tiles = tiles.Without(face).With(White)
	}
	for t := range p.rules.Wild.With(Joker).All() {
		if *p.wildCopies(t) > 0 {
			tiles = tiles.With(t)
		}
	}
	return tiles
}

// draw adds a tile or a joker to a 3n+1 hand, which must not hold all four.
func (p *Position) draw(t Tile) {
	if p.isWild(t) {
		*p.wildCopies(t)++
		p.wildcards++
	} else {
		p.natural.add(p.faceOf(t))
	}
	copies := p.held(t)
	for _, m := range p.declared() {
		copies += m.group().copiesOf(t)
	}
	if copies == Copies && t != Joker {
		p.exhausted = p.exhausted.With(t)
	}
	p.stage = Drawn
	p.chooseRoute()
}

// discard takes a concealed tile from a 3n+2 hand, which must hold it.
func (p *Position) discard(t Tile) {
	if p.isWild(t) {
		*p.wildCopies(t)--
		p.wildcards--
	} else {
		p.natural.remove(p.faceOf(t))
	}
	p.exhausted = p.exhausted.Without(t)
	p.stage = Waiting
	p.chooseRoute()
}
