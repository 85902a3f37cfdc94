package engine

import "github.com/tingpai/tingpai/engine/internal/table"

// hopeless reports that the groups left cannot keep the tiles left. It may miss
// that, but is never wrong.
func (s *search) hopeless() bool {
	sets, pairs := s.toMake[Triplet], s.toMake[Pair]
	if pairs > 0 && s.allowed[Pair] == 0 || !s.uncoveredKinds.within(s.coverable()) {
		return true
	}
	if s.allowed[Run] == 0 || sets == 0 {
		return s.uncoveredKinds.Len() > int(sets+pairs+s.toMake[Single])
	}
	if tiles := 3*sets + 2*pairs - s.budget; sets == 1 || tiles <= sets {
		return false // trying is cheaper than asking
	}
	m, p, b, z := table.AnyCopies.Classify(&s.uncovered)
	var needed, savedByPair uint8
	for i, class := range [...]table.Class{m, p, b, z} {
		kinds := s.uncoveredKinds & (oneSuit << (9 * i))
		if kinds == 0 {
			continue
		}
		bare, paired := class.SetsToKeepAll()
		if bare >= table.MaxSets {
			bare, paired = s.setsForLongSuit(class, kinds)
		}
		needed += bare
		if pairs > 0 && kinds&s.allowed[Pair] != 0 {
			savedByPair = max(savedByPair, bare-paired)
		}
	}
	return needed-savedByPair > sets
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
