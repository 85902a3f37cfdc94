package engine

import (
	"cmp"
	"slices"
)

// MaxReadings is the most readings that a [Win] lists.
const MaxReadings = 24

// Win describes a complete hand.
type Win struct {
	// Forms and Patterns are those of all readings, listed or not.
	Forms    Set[Form]
	Patterns Set[Pattern]
	// Readings has the most notable first. It shows each form and each pattern
	// at least once, and a hard reading if there is one.
	Readings []Reading
	// MoreReadings says that the list was cut.
	MoreReadings bool
}

// candidate is a grouping with what it would show.
type candidate struct {
	grouping
	patterns   Set[Pattern]
	hard       bool
	notability int
}

// collector gathers the distinct groupings of a complete hand.
type collector struct {
	position   *Position
	candidates []candidate
	patterns   Set[Pattern]
}

// win describes the hand, which must be complete.
func (p *Position) win(memo *suitMemo) Win {
	var buffer [MaxReadings + 8]candidate
	c := collector{position: p, candidates: buffer[:0]}
	frames := p.completeFrames(memo)
	exhaustive := true
	for i := range frames {
		// Even with the list full, each frame gives one, so that no form is missed.
		exhaustive = p.search(&frames[i], nil, func(g *grouping) bool {
			c.add(g)
			return len(c.candidates) <= MaxReadings
		}) && exhaustive
	}
	if !exhaustive {
		c.addWitnesses(frames)
	}
	return c.win()
}

// completeFrames lists the frames of the forms in which the hand is complete.
func (p *Position) completeFrames(memo *suitMemo) []frame {
	var frames []frame
	all := int(p.target - p.wildcards)
	for _, faces := range p.palettes {
		if faces == 0 || !p.natural.kinds().within(faces) {
			continue
		}
		for form := range p.forms.All() {
			// The search of a standard frame fails as fast as its reach would.
			if form == Standard || form == KnittedStraight || p.reachOf(form, faces, all, memo).kept == all {
				frames = p.framesOf(form, faces, frames)
			}
		}
	}
	return frames
}

// addWitnesses finds what a cut list may have missed: hard readings, and one
// reading for each further pattern.
func (c *collector) addWitnesses(frames []frame) {
	p := c.position
	hard, canBeHard := p.ownFaces()
	for i := range frames {
		f := &frames[i]
		if canBeHard {
			hard.search(f, nil, func(g *grouping) bool {
				if !p.isHard(g) {
					return true
				}
				c.add(g)
				return false
			})
		}
		if !p.whole() || !f.form.hasPatterns() {
			continue
		}
		for pattern := range patternCount {
			if c.patterns.Has(pattern) {
				continue
			}
			if g, found := p.witness(f, pattern); found {
				c.add(&g)
			}
		}
	}
}

func (c *collector) add(found *grouping) {
	g := *found
	slices.SortFunc(g.groups[:g.count], func(a, b group) int { return g.form.place(a) - g.form.place(b) })
	for i := range c.candidates {
		if c.candidates[i].grouping == g {
			return
		}
	}
	next := candidate{grouping: g, patterns: c.position.patternsOf(&g), hard: c.position.isHard(&g)}
	next.notability = g.form.Notability()
	for pattern := range next.patterns.All() {
		next.notability += pattern.Notability()
	}
	if g.form == HonoursAndKnitted && g.groups[7].first == East {
		next.notability += SevenPairs.Notability() // 七星不靠
	}
	c.patterns |= next.patterns
	c.candidates = append(c.candidates, next)
}

// place orders the groups of a reading: singles, sets, then pairs, each by tile.
func (f Form) place(g group) int {
	section := [...]int{Single: 0, Triplet: 1, Run: 1, Pair: 2}[g.kind]
	if f == ThirteenOrphans {
		section = 0
	}
	return (section*Kinds+int(g.first))*2 + int(g.kind&Run)
}

// win ranks the candidates and cuts the list. A reading that is the first to
// show something is kept ahead of any that is not.
func (c *collector) win() Win {
	p := c.position
	ranked := make([]*candidate, len(c.candidates))
	for i := range ranked {
		ranked[i] = &c.candidates[i]
	}
	slices.SortStableFunc(ranked, func(a, b *candidate) int {
		return cmp.Or(b.notability-a.notability, falseFirst(b.hard, a.hard))
	})

	var w Win
	spare := MaxReadings
	if p.winsOutright(0) {
		w.Forms = SetOf(Wildcards)
		spare--
	}
	needed := make([]bool, len(ranked))
	hardShown := false
	for i, each := range ranked {
		if !w.Forms.Has(each.form) || !each.patterns.within(w.Patterns) || each.hard && !hardShown {
			needed[i] = true
			spare--
		}
		w.Forms, w.Patterns, hardShown = w.Forms.With(each.form), w.Patterns|each.patterns, hardShown || each.hard
	}
	w.Readings = make([]Reading, 0, min(len(ranked)+1, MaxReadings))
	for i, each := range ranked {
		if !needed[i] {
			if spare <= 0 {
				w.MoreReadings = true
				continue
			}
			spare--
		}
		w.Readings = append(w.Readings, Reading{each.form, each.patterns, each.hard, p.layOut(&each.grouping)})
	}
	if p.winsOutright(0) {
		w.Readings = append(w.Readings, p.outrightReading())
	}
	return w
}
