package engine

// isPlain reports whether the concealed tiles need only be grouped as they are.
// That is far cheaper than the search, and nearly every hand scored is so.
func (p *Position) isPlain() bool {
	return p.wildcards == 0 && !p.rules.Pair258 && !p.rules.WhiteStandsIn && p.natural.kinds().within(p.palettes[0])
}

// planes is a pile's bit planes, small enough to pass in registers.
type planes struct{ one, two, three, four TileSet }

// less takes away one copy of each of the kinds.
func (p planes) less(kinds TileSet) planes {
	return planes{p.one&^kinds | p.two&kinds, p.two&^kinds | p.three&kinds, p.three&^kinds | p.four&kinds, p.four &^ kinds}
}

// plainSplits yields the standard readings of a plain hand, and reports whether
// it got to the end.
func (p *Position) plainSplits(yield func(Split) bool) bool {
	if !p.forms.Has(Standard) {
		return true
	}
	over := &p.natural.over
	all, g := planes{over[0], over[1], over[2], over[3]}, grouping{count: p.sets + 1}
	// The tiles of a set sum to a multiple of three, which leaves a third of the kinds for the pair.
	const everyThird = ranks147*everySuit | ranks147<<East
	sum := p.natural.sizeWithin(everyThird<<1) + 2*p.natural.sizeWithin(everyThird<<2)
	for pair := range (all.two & (everyThird << (2 * sum % 3))).All() {
		g.groups[p.sets] = group{pair, Pair}
		if !all.less(1<<pair).less(1<<pair).intoSets(&g, 0, yield) {
			return false
		}
	}
	return true
}

// intoSets groups the tiles as g's sets from number n on, in sorted order.
func (p planes) intoSets(g *grouping, n int, yield func(Split) bool) bool {
	for ; p.one != 0; n++ {
		t := p.one.first()
		lowest := p.one & -p.one
		// After a run of the same tile, the triplet would repeat a reading.
		if p.three&lowest != 0 && (n == 0 || g.groups[n-1] != group{t, Run}) {
			g.groups[n] = group{t, Triplet}
			if !p.less(lowest).less(lowest).less(lowest).intoSets(g, n+1, yield) {
				return false
			}
		}
		if lowest&runStarts&(p.one>>1)&(p.one>>2) == 0 {
			return true
		}
		g.groups[n], p = group{t, Run}, p.less(0b111*lowest)
	}
	return yield(Split{*g})
}

// otherPlainForms returns the forms besides the standard one that a glance at a
// plain hand does not rule out.
func (p *Position) otherPlainForms() Set[Form] {
	forms, kinds := p.forms.Without(Standard), p.natural.kinds()
	if kinds != p.natural.over[1] {
		forms = forms.Without(SevenPairs)
	}
	if kinds.Len() < 13 {
		forms &^= 1<<ThirteenOrphans | 1<<HonoursAndKnitted
	}
	if forms.Has(KnittedStraight) && !nearKnitted(kinds, 0) {
		forms = forms.Without(KnittedStraight)
	}
	return forms
}

// nearKnitted reports whether the kinds lack at most so many of a knitted straight.
func nearKnitted(kinds TileSet, lacking int) bool {
	fewest := Kinds
	for _, knitted := range &knittings {
		fewest = min(fewest, (knitted &^ kinds).Len())
	}
	return fewest <= lacking
}
