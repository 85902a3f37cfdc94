package engine

import (
	"strings"
	"unicode/utf8"
)

// tiles reads one tile by name, or some ranks with their suit.
func (s *scanner) tiles() ([]Tile, *Error) {
	start := s.at
	if s.suitFirst && isLetter(s.peek(start)) && isDigit(s.peek(start+1)) {
		suit, err := s.suit(start)
		if err != nil {
			return nil, err
		}
		return s.tilesOf(nil, suit, s.ranks(), start)
	}
	if t, ok := s.namedTile(); ok {
		return []Tile{t}, nil
	}
	ranks := s.listedRanks()
	if len(ranks) == 0 {
		return nil, s.fail(UnknownTile, start, start+1)
	}
	end := s.at
	// "123 m" is clear, but in "123 S" the letter may be the south wind.
	s.at = s.pastSpaces(end)
	next := s.peek(s.at)
	if isLetter(next) && (s.suitFirst || s.at > end && next < 'a') {
		return nil, s.fail(MissingSuit, start, end)
	}
	suit, err := s.suit(start)
	if err != nil {
		if err.Reason == MissingSuit {
			err = s.locate(err, span{start, end})
		}
		return nil, err
	}
	s.redSuffix(ranks)
	return s.tilesOf(nil, suit, ranks, start)
}

func (s *scanner) namedTile() (Tile, bool) {
	r := s.peek(s.at)
	if isDigit(r) {
		return 0, false
	}
	if t, ok := unicodeTile(r); ok {
		s.at++
		return t, true
	}
	if r >= '①' && r <= '⑨' {
		if s.at++; !isLetter(s.peek(s.at)) {
			s.accept(dotsNames)
		}
		return tileOf(Dots, uint8(r-'①'+1))
	}
	for _, entry := range tileNames {
		if s.accept(entry.names) {
			return entry.tile, true
		}
	}
	return 0, false
}

// markedFive is the rank of a five that has a red mark.
const markedFive = 10

// ranks reads digits and Chinese numerals. A typed 0 stays 0.
func (s *scanner) ranks() []uint8 {
	var ranks []uint8
	for {
		r := s.peek(s.at)
		rank, ok := rankOf(r)
		next, marks := rankOf(s.peek(s.at + 1))
		// 红 is also short for 红中, so it cannot be passed over before another rank.
		if marks && isOneOf(r, redMarks) && (next == 5 || !isOneOf(r, "红紅")) {
			s.at++
			if rank, ok = next, true; next == 5 {
				rank = markedFive
			}
		}
		if !ok {
			return ranks
		}
		s.at++
		ranks = append(ranks, rank)
		s.redSuffix(ranks)
	}
}

// redSuffix consumes the red mark after a five, as in "5pr" and "45r6p",
// unless it starts 红中 or another five.
func (s *scanner) redSuffix(ranks []uint8) {
	last, next := len(ranks)-1, s.peek(s.at+1)
	if rank, _ := rankOf(next); ranks[last] == 5 && isOneOf(s.peek(s.at), redMarks) && rank != 5 && next != '中' {
		ranks[last] = markedFive
		s.at++
	}
}

// listedRanks is ranks, or single ranks that share a suit, as in "2、3、4万".
func (s *scanner) listedRanks() []uint8 {
	ranks := s.ranks()
	if len(ranks) != 1 || s.suitFirst {
		return ranks
	}
	for isOneOf(s.peek(s.at), listMarks) {
		before := s.at
		if s.at = s.pastSpaces(s.at + 1); s.peek(s.at) == endOfText {
			break // still being typed: the error will quote all of it
		}
		more := s.ranks()
		if len(more) != 1 {
			s.at = before
			break
		}
		ranks = append(ranks, more...)
	}
	return ranks
}

func rankOf(r rune) (uint8, bool) {
	if r < utf8.RuneSelf {
		return uint8(r - '0'), isDigit(r)
	}
	for i, spellings := range numerals {
		if strings.ContainsRune(spellings, r) {
			return uint8(i + 1), true
		}
	}
	return 0, false
}

// suit reads the suit of the word that began at start.
func (s *scanner) suit(start int) (Suit, *Error) {
	for _, entry := range suitNames {
		if s.accept(entry.names) {
			return entry.suit, nil
		}
	}
	r, at := s.peek(s.at), s.at
	if isOneOf(r, ambiguousSuits) {
		return NoSuit, s.fail(Ambiguous, start, at+1)
	}
	// Something else that can be read comes next, so the fault is the lack of a suit.
	_, named := s.namedTile()
	_, rank := rankOf(r)
	_, call := s.call()
	if !isLetter(r) && (named || rank || call || r == endOfText || isOneOf(r, separators+"[]~")) {
		return NoSuit, s.fail(MissingSuit, start, at)
	}
	return NoSuit, s.fail(UnknownTile, start, at+1)
}

func (s *scanner) tilesOf(tiles []Tile, suit Suit, ranks []uint8, start int) ([]Tile, *Error) {
	for _, rank := range ranks {
		if (rank == 0 || rank == markedFive) && suit < Honours {
			s.red[suit-Characters]++
			rank = 5
		} else if rank == markedFive {
			rank = 5
		}
		t, ok := tileOf(suit, rank)
		if !ok {
			return nil, s.fail(UnknownTile, start, s.at)
		}
		tiles = append(tiles, t)
	}
	return tiles, nil
}
