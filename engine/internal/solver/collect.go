package solver

// Candidate is a split with what it would show.
type Candidate struct {
	Split
	Hard     bool // wildcards are in play, and each is at its own face
	digest   uint16
	Patterns Set[Pattern]
}

// Describe finds what a split would show.
func (p *Position) Describe(g *Split) Candidate {
	return Candidate{Split: *g, Patterns: p.patternsOf(g), Hard: p.isHard(g)}
}

// MaxReadings is the length of a list of readings.
const MaxReadings = 24

// Candidates has room for all that [Position.Collect] finds.
type Candidates [MaxReadings + 1 + int(FormCount) + int(PatternCount) + 1]Candidate

// collector gathers the distinct splits of a complete hand: one more than a
// list holds, and beyond that only those that show something new.
type collector struct {
	position   *Position
	forms      Set[Form]
	patterns   Set[Pattern]
	hard       bool
	count      int
	candidates *Candidates
}

// Collect returns readings of a complete hand that show each of its forms and
// patterns, and a hard one if there is one. It keeps them in room.
func (p *Position) Collect(room *Candidates) []Candidate {
	c := collector{position: p, candidates: room}
	var buffer [8]frame
	frames := p.completeFrames(p.forms, buffer[:0])
	for i := range frames {
		// Even with the list full, each form gives one, so that none is missed.
		if !c.full() || !c.forms.has(frames[i].form) {
			p.search(&frames[i], nil, func(g Split) bool {
				c.add(&g)
				return !c.full()
			})
		}
	}
	if c.full() {
		c.addHardReading(frames)
		c.addWitnesses(frames)
	}
	return room[:c.count]
}

func (c *collector) full() bool { return c.count > MaxReadings }

// completeFrames lists the frames of the given forms in which the hand may be complete.
func (p *Position) completeFrames(forms Set[Form], frames []frame) []frame {
	all := int(p.Target() - p.wildcards)
	for _, faces := range p.palettes {
		if faces == 0 || !p.natural.kinds().within(faces) {
			continue
		}
		for form := range forms.all() {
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
		own.search(&frames[i], nil, func(g Split) bool {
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
		for pattern := range PatternCount {
			if c.patterns.has(pattern) {
				continue
			}
			if w := (witness{position: p, frame: *f, held: held}); w.seek(pattern) {
				c.add(&w.found)
			}
		}
	}
}

func (c *collector) add(g *Split) {
	g.sort()
	digest := g.digest()
	for i := range c.count {
		if known := &c.candidates[i]; known.digest == digest && known.Split == *g {
			return // frames can overlap
		}
	}
	next := &c.candidates[c.count]
	next.Split, next.digest, next.Patterns, next.Hard = *g, digest, c.position.patternsOf(g), c.position.isHard(g)
	c.forms, c.patterns, c.hard = c.forms.with(g.form), c.patterns|next.Patterns, c.hard || next.Hard
	c.count++
}
