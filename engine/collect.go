package engine

// candidate is a grouping with what it would show.
type candidate struct {
	grouping
	digest     uint16
	patterns   Set[Pattern]
	notability int
	hard       bool
}

// collector gathers the distinct groupings of a complete hand: one more than a
// list holds, and beyond that only those that show something new.
type collector struct {
	position   *Position
	forms      Set[Form]
	patterns   Set[Pattern]
	hard       bool
	count      int
	candidates [MaxReadings + 1 + int(formCount) + int(patternCount) + 1]candidate
}

func (c *collector) collect() {
	p := c.position
	var buffer [8]frame
	frames := p.completeFrames(p.forms, buffer[:0])
	for i := range frames {
		// Even with the list full, each form gives one, so that none is missed.
		if !c.full() || !c.forms.Has(frames[i].form) {
			p.search(&frames[i], nil, func(g grouping) bool {
				c.add(&g)
				return !c.full()
			})
		}
	}
	if c.full() {
		c.addHardReading(frames)
		c.addWitnesses(frames)
	}
}

func (c *collector) full() bool { return c.count > MaxReadings }

// completeFrames lists the frames of the given forms in which the hand may be complete.
func (p *Position) completeFrames(forms Set[Form], frames []frame) []frame {
	all := int(p.target() - p.wildcards)
	for _, faces := range p.palettes {
		if faces == 0 || !p.natural.kinds().within(faces) {
			continue
		}
		for form := range forms.All() {
			// The search of a frame with runs fails as fast as its reach would.
			if form == Standard || form == KnittedStraight || p.reachOf(form, faces, all, nil).kept == all {
				frames = p.framesOf(form, faces, frames)
			}
		}
	}
	return frames
}

// addHardReading finds the hard reading that a cut list may have missed.
func (c *collector) addHardReading(frames []frame) {
	p := c.position
	if p.rules.Wild == 0 || p.jokers > 0 {
		return
	}
	own := p.ownFaces()
	for i := 0; i < len(frames) && !c.hard; i++ {
		own.search(&frames[i], nil, func(g grouping) bool {
			if p.isHard(&g) {
				c.add(&g)
			}
			return !c.hard
		})
	}
}

// addWitnesses finds a reading for each pattern that a cut list may have missed.
func (c *collector) addWitnesses(frames []frame) {
	p := c.position
	held := p.natural.kinds() | p.declaredFaces
	for i := range frames {
		f := &frames[i]
		if !p.whole() || !f.form.hasPatterns() || !held.within(f.faces) {
			continue
		}
		for pattern := range patternCount {
			if c.patterns.Has(pattern) {
				continue
			}
			if w := (witness{position: p, frame: *f, held: held}); w.seek(pattern) {
				c.add(&w.found)
			}
		}
	}
}

func (c *collector) add(g *grouping) {
	g.sort()
	digest := g.digest()
	for i := range c.count {
		if known := &c.candidates[i]; known.digest == digest && known.grouping == *g {
			return // frames can overlap
		}
	}
	next := candidate{grouping: *g, digest: digest, patterns: c.position.patternsOf(g), hard: c.position.isHard(g)}
	next.notability = notabilityOf(g, next.patterns)
	c.forms, c.patterns, c.hard = c.forms.With(g.form), c.patterns|next.patterns, c.hard || next.hard
	c.candidates[c.count] = next
	c.count++
}
