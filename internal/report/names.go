package report

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// FormTerm returns the term for a form.
func FormTerm(f engine.Form) text.Term { return text.Term(f.String()) }

// PatternTerm returns the term for a pattern.
func PatternTerm(p engine.Pattern) text.Term { return text.Term(p.String()) }

// Name is something that a hand makes.
type Name struct {
	Term text.Term
	// Only has the waits that make it, unless all of them do.
	Only       engine.TileSet
	notability int
}

// Special reports whether the name is a special hand's, not a remark on any.
func (n Name) Special() bool { return n.notability > remark }

const remark = 1

// names is a list without repeats, the most notable first.
type names []Name

func (list *names) add(term text.Term, notability int, wait engine.TileSet) {
	at := slices.IndexFunc(*list, func(n Name) bool { return n.Term == term })
	if at < 0 {
		for at = 0; at < len(*list) && (*list)[at].notability >= notability; {
			at++
		}
		*list = slices.Insert(*list, at, Name{Term: term, notability: notability})
	}
	(*list)[at].Only |= wait
}

// gather adds what the readings make. The standard form goes without saying.
func (list *names) gather(readings []engine.Reading, wait engine.TileSet) {
	for _, r := range readings {
		switch {
		case r.Form == engine.HonoursAndKnitted && r.SevenStars():
			list.add(text.SevenStars, r.Form.Notability()+engine.SevenPairs.Notability(), wait)
		case r.Form != engine.Standard:
			list.add(FormTerm(r.Form), r.Form.Notability(), wait)
		}
		for _, pattern := range r.Patterns.Slice() {
			list.add(PatternTerm(pattern), pattern.Notability(), wait)
		}
		if r.Hard {
			list.add(text.HardWin, remark, wait)
		}
	}
}

// Names lists what some readings make. A standard hand is called so only if it is nothing better.
func Names(readings ...engine.Reading) []Name {
	var list names
	list.gather(readings, 0)
	if len(list) == 0 || len(list) == 1 && list[0].Term == text.HardWin {
		list.add(FormTerm(engine.Standard), 0, 0)
	}
	return list
}

// Besides lists the special hands that some readings make and the given names lack.
func Besides(shown []Name, readings []engine.Reading) []Name {
	var list names
	list.gather(readings, 0)
	return slices.DeleteFunc(list, func(n Name) bool { return slices.Contains(shown, n) })
}

// Terms leaves only the terms of some names.
func Terms(list []Name) []text.Term {
	terms := make([]text.Term, len(list))
	for i, name := range list {
		terms[i] = name.Term
	}
	return terms
}

// WaitNames lists the special hands that the waits would make.
func (r *Report) WaitNames() []Name {
	var list names
	if r.AnyTile {
		list.add(text.AnyTile, remark, 0)
	}
	for i := range r.Waits {
		list.gather(r.Waits[i].Readings, engine.SetOf(r.Waits[i].Tile))
	}
	for i := range list {
		if list[i].Only == r.Improving {
			list[i].Only = 0
		}
	}
	return list
}

// Example returns a reading that shows the term.
func Example(term text.Term) (engine.Reading, bool) {
	g, _ := game.ParseQuery(term.Example()).Game() // the examples are tested
	if a, err := g.Analyze(); err == nil {
		for _, r := range a.Win.Readings {
			if term == text.AnyTile || slices.Contains(Terms(Names(r)), term) {
				return r, true
			}
		}
	}
	return engine.Reading{}, false
}
