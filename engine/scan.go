package engine

import (
	"strings"
	"unicode/utf8"
)

// span is a stretch of the input, in characters.
type span struct{ start, end int }

// scanner turns text into tiles, a word at a time.
type scanner struct {
	honourRuns   bool   // "[124z]" is a set
	specialKongs bool   // and so is "[1m1p1s]"
	typed        []rune // for quoting
	text         []rune // folded
	at           int
	suitFirst    bool
	hash         int      // just past the one that starts the sets, or 0
	red          [3]uint8 // the red fives so far, by suit
}

func newScanner(text string) *scanner {
	s := &scanner{typed: []rune(text)}
	s.text = make([]rune, len(s.typed))
	for i, r := range s.typed {
		s.text[i] = fold(r)
	}
	s.unwrap()
	start := 0
	for isSeparator(s.peek(start)) || s.peek(start) == '[' {
		start++
	}
	s.suitFirst = isOneOf(s.peek(start), suitLetters+"w") && isDigit(s.peek(start+1))
	return s
}

// unwrap blanks the punctuation around a pasted hand. Two plain question marks
// stay, since they are what is left of tiles saved in the wrong encoding.
func (s *scanner) unwrap() {
	start, end := 0, len(s.text)
	for start < end && isOneOf(s.text[start], " "+quotes) {
		start++
	}
	for end > start && isOneOf(s.text[end-1], " .。?!…"+quotes) {
		end--
	}
	if start == end || strings.Contains(string(s.typed[end:]), "??") {
		return
	}
	s.text = s.text[:end]
	for i := range start {
		s.text[i] = ' '
	}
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

func isOneOf(r rune, set string) bool { return r > 0 && strings.ContainsRune(set, r) }

func isSeparator(r rune) bool { return isOneOf(r, separators) }

func (s *scanner) skipSeparators() {
	for isSeparator(s.peek(s.at)) {
		s.at++
	}
}

// atBreak reports whether the word cannot go on.
func (s *scanner) atBreak() bool {
	r := s.peek(s.at)
	return r == endOfText || isOneOf(r, separators+"[]")
}

// pastSpaces returns the first place from at that is no space. A plus is how a link writes one.
func (s *scanner) pastSpaces(at int) int {
	for isOneOf(s.peek(at), " +") {
		at++
	}
	return at
}

// before returns the last character before at that is no space.
func (s *scanner) before(at int) rune {
	for at--; at >= 0; at-- {
		if !isOneOf(s.text[at], " +") {
			return s.text[at]
		}
	}
	return endOfText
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
