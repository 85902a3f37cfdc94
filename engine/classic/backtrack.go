package classic

import "github.com/tingpai/tingpai/engine"

// Backtrack reports whether the tiles and so many wildcards are sets and a
// pair, and returns the faces that the wildcards take.
func Backtrack(c Counts, wildcards int) (faces []engine.Tile, ok bool) {
	if (c.size()+wildcards)%3 != 2 {
		return nil, false
	}
	b := backtracker{counts: c, wildcards: wildcards}
	for t := c.lowest(0); t < engine.Kinds; t = c.lowest(t + 1) {
		if b.take(0, t, t) {
			return b.faces, true
		}
	}
	if wildcards >= 2 {
		b.faces = append(b.faces, engine.East, engine.East)
		if b.sets(0) {
			return b.faces, true
		}
	}
	return nil, false
}

type backtracker struct {
	counts    Counts
	wildcards int
	faces     []engine.Tile // one for each wildcard spent
}

// sets groups the tiles from t on.
func (b *backtracker) sets(t engine.Tile) bool {
	if t = b.counts.lowest(t); t == engine.Kinds {
		for len(b.faces) < b.wildcards {
			b.faces = append(b.faces, engine.East) // those left over make triplets
		}
		return true
	}
	if b.take(t, t, t, t) {
		return true
	}
	// A run through an 8 or a 9 starts below it, with wildcards.
	first := min(t, t/ranks*ranks+ranks-3)
	return startsRun(first) && b.take(t, first, first+1, first+2)
}

// take removes a group, paying a wildcard for each tile missing, and goes on
// from next. If that fails it gives back the tiles and the wildcards.
func (b *backtracker) take(next engine.Tile, group ...engine.Tile) bool {
	if len(group) == 0 {
		return b.sets(next)
	}
	switch t := group[0]; {
	case b.counts[t] > 0:
		b.counts[t]--
		if b.take(next, group[1:]...) {
			return true
		}
		b.counts[t]++
	case len(b.faces) < b.wildcards:
		b.faces = append(b.faces, t)
		if b.take(next, group[1:]...) {
			return true
		}
		b.faces = b.faces[:len(b.faces)-1]
	}
	return false
}
