package engine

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

// win describes the hand, which must be complete.
func (p *Position) win() Win {
	c := collector{position: p}
	c.collect()
	w, found, room := Win{Forms: c.forms, Patterns: c.patterns}, c.candidates[:c.count], MaxReadings
	if p.winsOutright(0) {
		w.Forms = w.Forms.With(Wildcards)
		room--
	}
	rank(found)
	listed := cut(found, room)
	w.Readings, w.MoreReadings = p.readingsOf(listed), len(listed) < len(found)
	return w
}

// rank puts the most notable first, and among equals the hard ones.
func rank(candidates []candidate) {
	sortStably(candidates, func(a, b candidate) bool {
		return a.notability > b.notability || a.notability == b.notability && a.hard && !b.hard
	})
}

// cut keeps so many of the candidates, in place and in order. One that is the
// first to show something goes ahead of any that is not.
func cut(ranked []candidate, room int) []candidate {
	if len(ranked) <= room {
		return ranked
	}
	var firsts Set[uint8]
	var forms Set[Form]
	var patterns Set[Pattern]
	hard := false
	for i := range ranked {
		each := &ranked[i]
		if !forms.Has(each.form) || !each.patterns.within(patterns) || each.hard && !hard {
			firsts = firsts.With(uint8(i))
		}
		forms, patterns, hard = forms.With(each.form), patterns|each.patterns, hard || each.hard
	}
	listed, spare := ranked[:0], room-firsts.Len()
	for i := range ranked {
		if !firsts.Has(uint8(i)) {
			if spare--; spare < 0 {
				continue
			}
		}
		listed = append(listed, ranked[i])
	}
	return listed
}

// readingsOf lays out the candidates, and after them a win by wildcards alone.
func (p *Position) readingsOf(listed []candidate) []Reading {
	groups, size := 0, len(listed)
	for i := range listed {
		groups += int(listed[i].count)
	}
	if p.winsOutright(0) {
		size++
	}
	l, readings := p.newLayout(len(listed), groups), make([]Reading, 0, size)
	for i := range listed {
		each := &listed[i]
		readings = append(readings, Reading{each.form, each.patterns, each.hard, l.of(&each.grouping)})
	}
	if p.winsOutright(0) {
		readings = append(readings, p.outrightReading())
	}
	return readings
}

// notabilityOf weighs a sorted grouping that has the given patterns.
func notabilityOf(g *grouping, patterns Set[Pattern]) int {
	notability := g.form.Notability()
	for pattern := range patterns.All() {
		notability += pattern.Notability()
	}
	if g.sevenStars() {
		notability += SevenPairs.Notability() // as [Reading.SevenStars] says
	}
	return notability
}
