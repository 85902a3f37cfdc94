package solver

import "github.com/tingpai/tingpai/engine/internal/mask"

// isPlain reports whether the concealed tiles need only be grouped as they are.
// That is far cheaper than the search, and nearly every hand scored is so.
func (p *Position) isPlain() bool {
	return p.wildcards == 0 && !p.rules.Pair258 && !p.rules.WhiteStandsIn && !p.rules.HonourRuns &&
		p.natural.kinds().within(p.palettes[0])
}

// plainForms are those that plainSplits knows. The search takes any other.
const plainForms = withOrphans | 1<<HonoursAndKnitted | 1<<KnittedStraight

// plainSplits yields the readings of a plain hand, and reports whether it got to the end.
func (p *Position) plainSplits(yield func(Split) bool) bool {
	all := p.natural.planes()
	if p.forms.has(Standard) && !all.intoPairAndSets(&Split{count: p.sets + 1}, 0, yield) {
		return false
	}
	switch {
	case all.one == all.two && all.three == all.four && p.forms.has(SevenPairs):
		return p.rules.DistinctPairs && all.four != 0 || yield(all.intoPairsAndSingles(SevenPairs))
	case all.one == orphans && p.forms.has(ThirteenOrphans):
		return yield(all.intoPairsAndSingles(ThirteenOrphans))
	case p.forms&^withOrphans == 0 || all.one.len() < 9:
		return true
	}
	for _, knitted := range &knittings {
		switch {
		case all.one.within(knitted|honours) && all.two == 0 && p.forms.has(HonoursAndKnitted):
			return yield(all.intoPairsAndSingles(HonoursAndKnitted))
		case knitted.within(all.one) && p.forms.has(KnittedStraight):
			g := planes{one: knitted}.intoPairsAndSingles(KnittedStraight)
			g.count += p.sets - 3 + 1
			if !all.less(knitted).intoPairAndSets(&g, knitted.len(), yield) {
				return false
			}
		}
	}
	return true
}

// intoPairsAndSingles pairs off what it can, in tile order.
func (p planes) intoPairsAndSingles(form Form) Split {
	g := Split{form: form}
	for ; p.one != 0; g.count++ {
		t, kind := p.one.first(), Single
		if p = p.less(1 << t); p.one.has(t) {
			p, kind = p.less(1<<t), Pair
		}
		g.groups[g.count] = Group{t, kind}
	}
	return g
}

// intoPairAndSets groups the tiles as g's groups from number n on.
func (p planes) intoPairAndSets(g *Split, n int, yield func(Split) bool) bool {
	// The tiles of a set sum to a multiple of three, which leaves a third of the kinds for the pair.
	const everyThird = ranks147*mask.EverySuit | ranks147<<East
	sum := p.sizeWithin(everyThird<<1) + 2*p.sizeWithin(everyThird<<2)
	for pair := range (p.two & (everyThird << (2 * sum % 3))).all() {
		g.groups[g.count-1] = Group{pair, Pair}
		if !p.less(1<<pair).less(1<<pair).intoSets(g, n, yield) {
			return false
		}
	}
	return true
}

// intoSets groups the tiles as g's sets from number n on, in sorted order.
func (p planes) intoSets(g *Split, n int, yield func(Split) bool) bool {
	for ; p.one != 0; n++ {
		t := p.one.first()
		lowest := p.one & -p.one
		// After a run of the same tile, the triplet would repeat a reading.
		if p.three&lowest != 0 && (n == 0 || g.groups[n-1] != Group{t, Run}) {
			g.groups[n] = Group{t, Triplet}
			if !p.less(lowest).less(lowest).less(lowest).intoSets(g, n+1, yield) {
				return false
			}
		}
		if lowest&mask.RunStarts&(p.one>>1)&(p.one>>2) == 0 {
			return true
		}
		g.groups[n], p = Group{t, Run}, p.less(0b111*lowest)
	}
	return yield(*g)
}
