package score

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/inside"
)

// search is the part of a walk that a table's guide leads.
type search struct {
	sketch    inside.Sketch // kept here, where a pointer to it costs no allocation
	enough    func(*Hand) bool
	satisfied bool
}

// guidedWildcards is the number from which guidance pays.
const guidedWildcards = 3

func (w *walk) guide() inside.Guide[Hand] {
	if w.position.Wildcards() < guidedWildcards {
		return nil
	}
	return inside.GuideOf[Hand](w.table)
}

func (w *walk) follow(guide inside.Guide[Hand]) {
	s, finder := &w.search, inside.NewFinder(&w.position)
	visit := func(split engine.Split) bool {
		if w.spent() {
			return false
		}
		w.split = split
		w.try()
		return !s.satisfied
	}
	try := func(sketch inside.Sketch, enough func(*Hand) bool) bool {
		*s = search{sketch: sketch, enough: enough}
		finder.Find(sketch.Form, sketch.Without, sketch.NoRuns, s.sketch.Parts[:sketch.PartCount], &s.sketch.Wild, visit)
		return s.satisfied
	}
	for form := range finder.Forms().All() {
		w.base.Form = form
		guide(&w.base, try)
	}
	*s = search{}
}
