package engine

import (
	"slices"

	"github.com/tingpai/tingpai/engine/internal/solver"
)

// MaxReadings is the most readings that a [Win] lists.
const MaxReadings = solver.MaxReadings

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
func (p *Position) win() (w Win) {
	var buffer solver.Candidates
	found, room := p.inner().Collect(&buffer), MaxReadings
	for i := range found {
		c := &found[i]
		w.Forms, w.Patterns = w.Forms.With(Form(c.Form())), w.Patterns|Set[Pattern](c.Patterns)
	}
	if p.inner().WinsOutright(0) {
		w.Forms = w.Forms.With(Wildcards)
		room--
	}
	ranked := rank(found, make([]rankedCandidate, 0, len(buffer)))
	listed, groups := cut(found, ranked, room), 0
	for _, each := range listed {
		groups += len(found[each.index()].Groups())
	}
	l := p.newLayout(len(listed), groups)
	w.Readings, w.MoreReadings = make([]Reading, 0, len(listed)+MaxReadings-room), len(listed) < len(found)
	for _, each := range listed {
		w.Readings = append(w.Readings, l.reading(&found[each.index()]))
	}
	if w.Forms.Has(Wildcards) {
		w.Readings = append(w.Readings, p.outrightReading())
	}
	return w
}

// rankedCandidate is a candidate's place in the order, and in its low byte the candidate's index.
type rankedCandidate int

func (r rankedCandidate) index() uint8 { return uint8(r) }

// rank puts the most notable first, and among equals the hard ones.
func rank(found []solver.Candidate, ranked []rankedCandidate) []rankedCandidate {
	for i := range found {
		place := -2 * notabilityOf(&found[i])
		if found[i].Hard {
			place--
		}
		ranked = append(ranked, rankedCandidate(place<<8|i))
	}
	slices.Sort(ranked)
	return ranked
}

// cut keeps so many of the candidates, in place and in order. One that is the
// first to show something goes ahead of any that is not.
func cut(found []solver.Candidate, ranked []rankedCandidate, room int) []rankedCandidate {
	if len(ranked) <= room {
		return ranked
	}
	var firsts Set[uint8]
	var forms Set[Form]
	var patterns Set[Pattern]
	hard := false
	for i := range ranked {
		each := &found[ranked[i].index()]
		form, shown := Form(each.Form()), Set[Pattern](each.Patterns)
		if !forms.Has(form) || !shown.within(patterns) || each.Hard && !hard {
			firsts = firsts.With(uint8(i))
		}
		forms, patterns, hard = forms.With(form), patterns|shown, hard || each.Hard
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

func notabilityOf(c *solver.Candidate) int {
	notability := Form(c.Form()).Notability()
	for pattern := range Set[Pattern](c.Patterns).All() {
		notability += pattern.Notability()
	}
	// Its singles are sorted, so with all seven honours the eighth is 东.
	if c.Form() == solver.HonoursAndKnitted && c.Groups()[7].First == solver.East {
		notability += SevenPairs.Notability() // as [Reading.SevenStars] says
	}
	return notability
}
