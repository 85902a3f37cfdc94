package score

import "github.com/tingpai/tingpai/engine"

// Guide is a [Table] that knows where its best readings lie, which spares
// [Best] the walk through all of them.
type Guide interface {
	// Guides reports whether Guide is sure to reach a best reading.
	Guides() bool
	// Guide tries sketches for one form. The hand has only its declared sets.
	Guide(h *Hand, s *Search)
}

// Search is the walk that a [Guide] leads.
type Search struct {
	walk      *walk
	finder    engine.Finder
	enough    func(*Hand) bool
	satisfied bool
}

// guidedWildcards is the number from which guidance pays.
const guidedWildcards = 3

func (w *walk) guide() Guide {
	if w.position.Wildcards() >= guidedWildcards {
		if guide, ok := w.table.(Guide); ok && guide.Guides() {
			return guide
		}
	}
	return nil
}

func (w *walk) follow(guide Guide) {
	w.search = Search{walk: w, finder: w.position.Finder()}
	for form := range w.search.finder.Forms().All() {
		w.base.Form = form
		guide.Guide(&w.base, &w.search)
	}
	w.search = Search{}
}

// Try judges the readings that fit a sketch until one is enough, and reports whether one was.
func (s *Search) Try(sketch *engine.Sketch, enough func(*Hand) bool) bool {
	w := s.walk
	s.enough, s.satisfied = enough, false
	s.finder.Find(sketch, func(split engine.Split) bool {
		if w.spent() {
			return false
		}
		w.split = split
		w.try()
		return !s.satisfied
	})
	return s.satisfied
}
