package engine

import "github.com/tingpai/tingpai/engine/internal/table"

// hopeless reports that the groups left cannot keep the tiles left. It may miss
// that, but is never wrong.
func (s *search) hopeless() bool {
	sets, pairs := s.toMake[Triplet], s.toMake[Pair]
	if !s.uncoveredKinds.within(s.coverable()) {
		return true
	}
	if s.allowed[Run] == 0 || sets == 0 {
		return s.uncoveredKinds.Len() > int(sets+pairs+s.toMake[Single])
	}
	if tiles := 3*sets + 2*pairs - s.budget; sets == 1 || tiles <= sets {
		return false // trying is cheaper than asking
	}
	return s.setsNeeded() > sets
}

// setsNeeded is at most the fewest sets that keep the tiles left, along with
// the pair if it is still to be made.
func (s *search) setsNeeded() uint8 {
	m, p, b, z := s.position.automaton().Classify(&s.uncovered)
	classes := [...]table.Class{m, p, b, z}
	var withoutPair, withPair uint8 // for the suits from i on
	for i, lowest := len(classes)-1, int(s.uncoveredKinds.first()/9); i >= lowest; i-- {
		kinds := s.uncoveredKinds & (oneSuit << (9 * i))
		if kinds == 0 {
			continue
		}
		bare, paired := classes[i].SetsToKeepAll()
		if bare >= table.MaxSets {
			bare, paired = s.setsForLongSuit(classes[i], kinds)
		}
		if withPair += bare; kinds&s.allowed[Pair] != 0 {
			withPair = min(withPair, withoutPair+paired)
		}
		withoutPair += bare
		if i > lowest {
			withoutPair, withPair = max(withoutPair, s.learnt[i][0]), max(withPair, s.learnt[i][1])
		}
	}
	if s.toMake[Pair] == 0 {
		return withoutPair
	}
	return withPair
}

// learn records a failure to cover the tiles from t on, if t's suit was still
// untouched. It is then no fault of the groups in earlier suits, and trying
// their other groupings would only repeat it. The table misses those
// that the limit on copies causes.
func (s *search) learn(t Tile) {
	if n, pairs := s.found.count, s.toMake[Pair]; n > 0 && s.found.groups[n-1].first/9 != t/9 && pairs <= 1 {
		s.learnt[t/9][pairs] = max(s.learnt[t/9][pairs], s.toMake[Triplet]+1)
	}
}

// coverable is the kinds that some group left to make may have.
func (s *search) coverable() (kinds TileSet) {
	if runs := s.allowed[Run]; s.toMake[Triplet] > 0 {
		kinds = s.allowed[Triplet] | runs | runs<<1 | runs<<2
	}
	if s.toMake[Pair] > 0 {
		kinds |= s.allowed[Pair]
	}
	if s.toMake[Single] > 0 {
		kinds |= s.allowed[Single]
	}
	return kinds
}

// setsForLongSuit bounds the sets that a suit needs where the table may end too
// soon: each further set keeps at most three more tiles.
func (s *search) setsForLongSuit(class table.Class, kinds TileSet) (bare, paired uint8) {
	var size uint8
	for t := range kinds.All() {
		size += s.uncovered[t]
	}
	v := class.Vector()
	bare, paired = class.SetsToKeepAll()
	if lost := size - v.Kept(table.MaxSets, 0); lost > 0 {
		bare = table.MaxSets + (lost+2)/3
	}
	if lost := size - v.Kept(table.MaxSets, 1); lost > 0 {
		paired = table.MaxSets + (lost+2)/3
	}
	return bare, paired
}
