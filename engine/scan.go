package engine

import (
	"strings"
	"unicode/utf8"
)

// span is a stretch of the input, in characters.
type span struct{ start, end int }

// scanner turns text into tiles, a word at a time.
type scanner struct {
	typed     []rune // for quoting
	text      []rune // folded
	at        int
	suitFirst bool
	red       [3]uint8 // the red fives so far, by suit
}

func newScanner(text string) *scanner {
	s := &scanner{typed: []rune(text)}
	s.text = make([]rune, len(s.typed))
	for i, r := range s.typed {
		s.text[i] = fold(r)
	}
	start := 0
	for s.peek(start) == ' ' || s.peek(start) == '[' {
		start++
	}
	s.suitFirst = strings.ContainsRune(suitLetters+"w", s.peek(start)) && isDigit(s.peek(start+1))
	return s
}

const endOfText rune = -1

func (s *scanner) peek(at int) rune {
	if at >= len(s.text) {
		return endOfText
	}
	return s.text[at]
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isLetter(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' }

func (s *scanner) skipSeparators() {
	for r := s.peek(s.at); r == ' ' || r > 0 && strings.ContainsRune(separators, r); r = s.peek(s.at) {
		s.at++
	}
}

// locate fills in the part of the input that an error is about.
func (s *scanner) locate(err *Error, where span) *Error {
	const mostQuoted = 24
	err.Column = where.start + 1
	err.Text = string(s.typed[where.start:min(where.end, len(s.typed), where.start+mostQuoted)])
	return err
}

func (s *scanner) fail(reason Reason, start, end int) *Error {
	return s.locate(&Error{Reason: reason}, span{start, end})
}

// accept consumes the first of the space-separated names that comes next.
func (s *scanner) accept(names string) bool {
	for name := range strings.SplitSeq(names, " ") {
		end := s.at
		for _, r := range name {
			if s.peek(end) != r {
				break
			}
			end++
		}
		// 发财神 is 发 and 财神, not 发财 and a stray 神.
		if end-s.at == utf8.RuneCountInString(name) && s.peek(end) != '神' {
			s.at = end
			return true
		}
	}
	return false
}

// word reads one tile by name, or some ranks with their suit.
func (s *scanner) word(tiles []Tile) ([]Tile, *Error) {
	start := s.at
	if s.suitFirst && isLetter(s.peek(start)) && isDigit(s.peek(start+1)) {
		suit, err := s.suit(start)
		if err != nil {
			return nil, err
		}
		return s.tilesOf(tiles, suit, s.ranks(), start)
	}
	if t, ok := s.namedTile(); ok {
		return append(tiles, t), nil
	}
	ranks := s.ranks()
	if len(ranks) == 0 {
		return nil, s.fail(UnknownTile, start, start+1)
	}
	end := s.at
	// "123 m" is clear, but in "123 S" the letter may be the south wind.
	for s.peek(s.at) == ' ' {
		s.at++
	}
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
	return s.tilesOf(tiles, suit, ranks, start)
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
	for _, entry := range tileNames {
		if s.accept(entry.names) {
			return entry.tile, true
		}
	}
	return 0, false
}

// markedFive is the rank of a five that follows a red mark.
const markedFive = 10

// ranks reads digits and Chinese numerals. A typed 0 stays 0.
func (s *scanner) ranks() []uint8 {
	var ranks []uint8
	for {
		rank, ok := rankOf(s.peek(s.at))
		if next, _ := rankOf(s.peek(s.at + 1)); next == 5 && strings.ContainsRune(redMarks, s.peek(s.at)) {
			rank, ok = markedFive, true
			s.at++
		}
		if !ok {
			return ranks
		}
		ranks = append(ranks, rank)
		s.at++
	}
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
	if r > 0 && strings.ContainsRune(ambiguousSuits, r) {
		return NoSuit, s.fail(Ambiguous, start, at+1)
	}
	// Something else that can be read comes next, so the fault is the lack of a suit.
	_, named := s.namedTile()
	_, rank := rankOf(r)
	if !isLetter(r) && (named || rank || r == endOfText || strings.ContainsRune(separators+"[]-~", r)) {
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
