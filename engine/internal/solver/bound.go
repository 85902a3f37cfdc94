package solver

import (
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/internal/table"
)

// bounds is what a search has learnt about its dead ends.
type bounds struct {
	covers int // how often every natural tile has been covered
	// needMemo has the need from each suit on, while no tile of it is covered, or zero
	// if that is not known yet. needOfUntouched fills it, and learn raises it.
	needMemo [4]need
}

// hopeless reports that the groups left cannot keep the tiles left. It may miss
// that, but is never wrong.
func (s *search) hopeless() bool {
	sets, pairs := s.toMake[Triplet], s.toMake[Pair]
	if !s.uncoveredKinds.within(s.coverable()) {
		return true
	}
	if s.allowed[Run] == 0 || sets == 0 {
		return s.uncoveredKinds.len() > int(sets+pairs+s.toMake[Single])
	}
	if tiles := 3*sets + 2*pairs - s.budget; sets == 1 || tiles <= sets || s.position.route == noTable {
		return false // trying is cheaper than asking
	}
	return s.setsNeeded(s.uncoveredKinds.first() / 9)[pairs] > sets
}

// need is at most the fewest sets that keep some tiles, without the pair and with it.
type need [2]uint8

// setsNeeded bounds the sets for the tiles left in a suit and those after it.
// Suits count from 0 here, as a tile divided by nine does.
func (s *search) setsNeeded(suit Tile) need {
	kinds, automaton := s.uncoveredKinds&(oneSuit<<(9*suit)), s.position.automaton()
	if suit == East/9 && s.position.rules.HonourRuns {
		return s.setsForHonourRuns()
	}
	var class table.Class
	if first := 9 * suit; first == East {
		class = automaton.Honours.Classify((*table.Row)(s.uncovered[East-table.HonourPadding:]))
	} else {
		class = automaton.Suit.Classify((*table.Row)(s.uncovered[first:]))
	}
	bare, paired := class.SetsToKeepAll()
	if bare >= table.MaxSets {
		bare, paired = s.setsForLongSuit(class, kinds)
	}
	var later need
	if rest := s.uncoveredKinds >> (9*suit + 9) << (9*suit + 9); rest != 0 {
		later = s.needOfUntouched(rest.first() / 9)
	}
	return need{bare + later[0], min(bare+later[1], paired+later[0])}
}

// needOfUntouched is setsNeeded for a suit that the search has not reached, and
// whose tiles are therefore the same each time.
func (s *search) needOfUntouched(suit Tile) need {
	if s.needMemo[suit][0] == 0 {
		s.needMemo[suit] = s.setsNeeded(suit)
	}
	return s.needMemo[suit]
}

// learn records a failure to cover the tiles from t on, if t's suit was still
// untouched. It is then no fault of the groups in earlier suits, and trying
// their other splits would only repeat it. The table misses those that the
// limit on copies causes.
func (s *search) learn(t Tile) {
	known, n, pairs := &s.needMemo[t/9], s.found.count, s.toMake[Pair]
	if known[0] > 0 && s.found.groups[n-1].First/9 != t/9 {
		known[pairs] = max(known[pairs], s.toMake[Triplet]+1)
	}
}

// coverable is the kinds that some group left to make may have.
func (s *search) coverable() (kinds TileSet) {
	if runs := s.allowed[Run]; s.toMake[Triplet] > 0 {
		kinds = s.allowed[Triplet] | runs | runs<<1 | runs<<2
		if runs&winds != 0 {
			kinds |= winds
		}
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
	size, v := s.uncoveredWithin(kinds), class.Vector()
	bare, paired = class.SetsToKeepAll()
	if lost := size - v.Kept(table.MaxSets, 0); lost > 0 {
		bare = table.MaxSets + (lost+2)/3
	}
	if lost := size - v.Kept(table.MaxSets, 1); lost > 0 {
		paired = table.MaxSets + (lost+2)/3
	}
	return bare, paired
}

// setsForHonourRuns bounds the sets for honours that make runs, which the table
// does not know: a group keeps winds or dragons, and no more than its size.
func (s *search) setsForHonourRuns() need {
	w, d := s.uncoveredWithin(winds), s.uncoveredWithin(mask.Dragons)
	return need{(w+2)/3 + (d+2)/3, min(w/3+(d+2)/3, (w+2)/3+d/3)}
}

func (s *search) uncoveredWithin(kinds TileSet) (size uint8) {
	for t := range (kinds & s.uncoveredKinds).all() {
		size += s.uncovered[t]
	}
	return size
}
