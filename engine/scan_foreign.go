package engine

import "slices"

// How other riichi tools set declared sets apart, and mark riichi.

// setAfterHash reads a word of "24688m34s # 6666P 234p + 3m" from the hash on. Each is a
// set, a kong being concealed if its suit is a capital, until a plus brings the tile on offer.
func (s *scanner) setAfterHash(w word) (word, *Error) {
	plus := slices.Contains(s.text[s.hash:w.start], '+')
	if w.declared || plus && len(w.tiles) == 1 {
		return w, nil
	}
	letter := s.peek(s.at - 1)
	set, err := s.setOf(w.tiles, letter < 'A' || letter > 'Z', w.start)
	set.span = w.span
	return set, err
}

// refuseSetsAfterPlus stops "123m456p11z+789s555z". To some tools the plus starts the
// called sets and to others it is a space, and the hand scores differently each way.
func (s *scanner) refuseSetsAfterPlus(words []word, hand *Hand) *Error {
	if s.suitFirst || hand.Len() < 13 || hand.MeldKinds() != 0 {
		return nil
	}
	pluses, abutting, from := 0, false, 0
	for i := 1; i < len(words); i++ {
		gap := s.text[words[i-1].end:words[i].start]
		abutting = abutting || len(gap) == 0
		if slices.Contains(gap, '+') {
			pluses, from = pluses+1, i
		}
	}
	// Where a plus parts every word, it is how a link writes a space.
	if pluses == 0 || pluses > 1 && !abutting {
		return nil
	}
	for _, w := range words[from:] {
		if _, err := s.setOf(slices.Clone(w.tiles), true, w.start); err != nil {
			return nil
		}
	}
	return s.fail(LooseOrCalled, words[from].start, words[len(words)-1].end)
}

// endsInStar reports whether suit-first text has a star right after its last concealed tile, as in "m123z11*,p5550".
func (s *scanner) endsInStar(words []word) bool {
	end := slices.IndexFunc(words, func(w word) bool { return w.declared })
	if end < 0 {
		end = len(words)
	}
	if !s.suitFirst || end < 2 {
		return false
	}
	at := words[end-1].start
	return s.peek(at) == '*' && isDigit(s.peek(at-1))
}

// AsRiichi reads the entry for a game that has riichi. If its only joker stands
// where majiang-core marks riichi, and the hand is whole without it, the joker goes
// and marked is true.
func (e Entry) AsRiichi() (without Entry, marked bool) {
	hand := e.Hand.Without(Joker)
	if !e.starred || hand.Count(Joker) > 0 || hand.Len() < 13 {
		return e, false
	}
	return Entry{Hand: hand, Last: e.beforeLast, Red: e.Red}, true
}
