package score

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/guide"
	"github.com/tingpai/tingpai/engine/internal/solver"
)

// leader is a table that can lead the search; see package guide.
type leader interface {
	guide.Table
	// Guide tries sketches that are sure to reach a best reading of h's form. The
	// hand has only its declared sets. The function try judges the readings that
	// fit a sketch until one is enough, and reports whether one was.
	Guide(h *Hand, try func(sketch guide.Sketch, enough func(*Hand) bool) bool)
}

// search is the sketch that a walk is trying for its leader.
type search struct {
	enough    func(*Hand) bool
	satisfied bool
}

// guidedWildcards is the number from which guidance pays.
const guidedWildcards = 3

// leader returns the table if it is to lead the search, or else nil.
func (w *walk) leader() leader {
	if w.position.Wildcards() < guidedWildcards {
		return nil
	}
	if table, leads := w.table.(leader); leads && table.Guided() != guide.None {
		return table
	}
	return nil
}

func (w *walk) follow(table leader) {
	finder := solver.NewFinder(w.inner())
	try := func(s guide.Sketch, enough func(*Hand) bool) bool {
		w.search = search{enough: enough}
		var forced [len(s.Parts)]solver.Group
		for i, part := range s.Parts[:s.PartCount] {
			forced[i] = solver.Group{First: solver.Tile(part.First), Kind: solver.GroupKind(part.Kind)}
			if part.Skipped != 0 { // the solver starts such a run after the wind that it skips
				forced[i].First = solver.Tile(part.Skipped + 1)
			}
		}
		finder.Find(solver.Form(s.Form), solver.TileSet(s.Without), s.NoRuns, forced[:s.PartCount], &s.Wild, w.visit)
		return w.search.satisfied
	}
	for form := range engine.Set[engine.Form](finder.Forms()).All() {
		w.base.Form = form
		table.Guide(&w.base, try)
	}
	w.search = search{}
}
