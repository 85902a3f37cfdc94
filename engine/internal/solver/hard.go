package solver

// HardReadings tells what a hand makes with every wildcard at its own face:
// its forms, and whether some standard reading has no concealed run.
func (p *Position) HardReadings() (forms Set[Form], triplets bool) {
	if p.stage != Drawn || p.jokers > 0 {
		return 0, false
	}
	hard := p.ownFaces()
	hard.searchSplits(p.forms, func(s Split) bool {
		if p.wildcards == 0 || p.isHard(&s) {
			forms, triplets = forms.with(s.form), triplets || s.form == Standard && !s.hasRun()
		}
		return true
	})
	return forms, triplets
}

// ownFaces returns the position with every wildcard as a natural tile of its
// own face. None may be a joker.
func (p *Position) ownFaces() Position {
	hard := *p
	hard.wildcards = 0
	for t := range p.rules.Wild.all() {
		for range p.held(t) {
			if hard.natural.count[t] == Copies {
				// Standing in, 白 has filled the face; the search pays for the rest.
				hard.wildcards++
				continue
			}
			hard.natural.add(t)
		}
	}
	return hard
}

// Gaps is how many tiles of a face the wildcards supply to a split.
func (p *Position) Gaps(g *Split, face Tile) uint8 {
	return g.copiesOf(face) - p.natural.count[face]
}

func (p *Position) isHard(g *Split) bool {
	if p.rules.Wild == 0 || p.jokers > 0 {
		return false
	}
	for t := range p.rules.Wild.all() {
		if p.Gaps(g, t) != p.held(t) {
			return false
		}
	}
	return true
}
