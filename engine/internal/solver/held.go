package solver

// setWildcardsAside takes the tiles of wild kinds out of the natural ones, and
// moves a 白 that stands in to the face that it plays.
func (p *Position) setWildcardsAside() {
	for t := range p.rules.Wild.all() {
		*p.wildCopies(t) = p.natural.count[t]
		p.wildcards += p.natural.count[t]
	}
	p.natural.drop(p.rules.Wild)
	p.natural.move(White, p.rules.WhiteFace())
}

// Hand puts together the hand that the position has.
func (p *Position) Hand() Hand {
	h := Hand{
		concealed: p.natural, aside: TileSet(p.aside) << Kinds, jokers: p.jokers,
		size: 3*p.sets + uint8(p.stage), meldCount: p.meldCount, melds: p.melds,
	}
	h.concealed.move(p.rules.WhiteFace(), White)
	for t := range p.rules.Wild.all() {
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
	return &p.wildHeld[(p.rules.Wild & (1<<t - 1)).len()]
}

func (p *Position) isWild(t Tile) bool { return p.rules.Wild.with(Joker).has(t) }

// faceOf returns the face that a natural tile plays.
func (p *Position) faceOf(t Tile) Tile {
	if t == White {
		return p.rules.WhiteFace()
	}
	return t
}

// Wildcards counts the concealed jokers and tiles of a wild kind.
func (p *Position) Wildcards() int { return int(p.wildcards) }

// Natural counts the concealed tiles that play a face and are no wildcards.
func (p *Position) Natural(face Tile) int { return int(p.natural.count[face]) }

// Naturals has [Position.Natural] for every face, and must not be changed.
func (p *Position) Naturals() *[Kinds]uint8 { return &p.natural.count }

// Held counts the concealed tiles that are t itself, wild or not.
func (p *Position) Held(t Tile) int {
	if t >= Kinds && t != Joker {
		return 0
	}
	return int(p.held(t))
}

// held is Held for a kind or the joker.
func (p *Position) held(t Tile) uint8 {
	if p.isWild(t) {
		return *p.wildCopies(t)
	}
	return p.natural.count[p.faceOf(t)]
}

// Choices returns the different tiles that can be discarded.
func (p *Position) Choices() TileSet {
	tiles := p.natural.kinds()
	if face := p.faceOf(White); tiles.has(face) {
		tiles = tiles.without(face).with(White)
	}
	for t := range p.rules.Wild.with(Joker).all() {
		if *p.wildCopies(t) > 0 {
			tiles = tiles.with(t)
		}
	}
	return tiles
}

// Draw adds a tile or a joker to a 3n+1 hand, which must not hold all four.
func (p *Position) Draw(t Tile) {
	if p.isWild(t) {
		*p.wildCopies(t)++
		p.wildcards++
	} else {
		p.natural.add(p.faceOf(t))
	}
	copies := p.held(t)
	for _, m := range p.Declared() {
		copies += m.Group().copiesOf(t)
	}
	if copies == Copies && t != Joker {
		p.exhausted = p.exhausted.with(t)
	}
	p.stage = Drawn
	p.chooseRoute()
}

// Discard takes a concealed tile from a 3n+2 hand, which must hold it.
func (p *Position) Discard(t Tile) {
	if p.isWild(t) {
		*p.wildCopies(t)--
		p.wildcards--
	} else {
		p.natural.remove(p.faceOf(t))
	}
	p.exhausted = p.exhausted.without(t)
	p.stage = Waiting
	p.chooseRoute()
}
