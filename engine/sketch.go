package engine

import "iter"

// Held counts the concealed tiles that are t itself, wild or not.
func (p *Position) Held(t Tile) int {
	switch {
	case t < Kinds:
		return int(p.hand.concealed.count[t])
	case t == Joker:
		return int(p.hand.jokers)
	}
	return 0
}

// HardSplits yields the readings in which every wildcard, if any, is at its own face.
func (p *Position) HardSplits() iter.Seq[Split] {
	return func(yield func(Split) bool) {
		if p.stage != Drawn || p.hand.jokers > 0 {
			return
		}
		hard := p.ownFaces()
		hard.searchSplits(p.forms, func(s Split) bool { return p.wildcards > 0 && !p.isHard(&s.grouping) || yield(s) })
	}
}
