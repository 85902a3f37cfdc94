package engine

import (
	"net/url"
	"strings"
)

// MaxText is the length in bytes of the longest text that is parsed.
const MaxText = 4096

// ParseHand reads a hand in mpsz notation ("123m55p[789s]"), in Chinese names,
// in Unicode tiles or in a mix of them, or from a link that has it as q or
// hand. What it cannot read is an [*Error]; nothing is guessed or dropped.
//
// It knows no rules, so it reads "[124z]" and "[1m1p1s]", and leaves it to
// [NewPosition] to refuse them. [Rules.ParseEntry] says where in the text it is.
func ParseHand(text string) (Hand, error) {
	e, err := ParseEntry(text)
	return e.Hand, err
}

// Entry is a hand with what its text says beyond the tiles' faces.
type Entry struct {
	Hand Hand
	// Last is the concealed tile or joker that was written last. It means
	// nothing if the hand has none.
	Last Tile
	// Red counts the red fives in characters, dots and bamboo, declared sets included.
	Red [3]uint8

	starred    bool // see [Entry.AsRiichi]
	beforeLast Tile
}

// ParseEntry is [ParseHand] for a scorer, which needs the last tile and the red fives.
func ParseEntry(text string) (Entry, error) { return Rules{SpecialKongs: true}.ParseEntry(text) }

// ParseEntry is like the function [ParseEntry], but reads only the kinds of set
// that the rules have. It checks nothing else against them.
func (r Rules) ParseEntry(text string) (Entry, error) {
	words, s, err := parse(text, &r)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{Red: s.red, starred: s.endsInStar(words)}
	for _, w := range words {
		if err := w.addTo(&e); err != nil {
			return Entry{}, s.locate(err, w.span)
		}
	}
	if err := s.refuseSetsAfterPlus(words, &e.Hand); err != nil {
		return Entry{}, err
	}
	return e, nil
}

// MustParseHand is [ParseHand] for text that is known to be right. It panics
// on an error.
func MustParseHand(text string) Hand {
	h, err := ParseHand(text)
	if err != nil {
		panic(err)
	}
	return h
}

// ParseTiles reads a list of tiles, spelled as for [ParseHand], and returns
// them in the order written. It puts no limit on their number.
func ParseTiles(text string) ([]Tile, error) {
	words, _, err := parse(text, &Rules{})
	if err != nil {
		return nil, err
	}
	var tiles []Tile
	for _, w := range words {
		tiles = append(tiles, w.tiles...)
	}
	return tiles, nil
}

// Word is some loose tiles or one declared set, as a text has them.
type Word struct {
	Tiles []Tile
	Red   [3]uint8 // as in [Entry]
	Set   Meld     // if it is Declared
	// Apart says that a space or a comma stands before it.
	Declared, Apart bool
}

// ParseWords is [ParseTiles] for showing tiles as they were written: with their gaps, sets and red fives.
func ParseWords(text string) ([]Word, error) {
	words, _, err := parse(text, &Rules{SpecialKongs: true})
	if err != nil {
		return nil, err
	}
	written := make([]Word, len(words))
	for i, w := range words {
		written[i] = Word{w.tiles, w.red, w.meld, w.declared, i > 0 && w.start > words[i-1].end}
	}
	return written, nil
}

// word is some loose tiles or one declared set, and where it was written.
type word struct {
	span
	tiles    []Tile
	red      [3]uint8
	declared bool
	meld     Meld
	marked   bool // declared by a call mark, as in "p555+"
}

func (w word) addTo(e *Entry) *Error {
	if w.declared {
		return e.Hand.declare(w.meld)
	}
	for _, t := range w.tiles {
		if err := e.Hand.add(t); err != nil {
			return err
		}
		if !t.IsBonus() {
			if e.starred {
				e.beforeLast = e.Last
			}
			e.Last = t
		}
	}
	return nil
}

func parse(text string, rules *Rules) ([]word, *scanner, *Error) {
	if len(text) > MaxText {
		return nil, nil, &Error{Reason: TooLong, Limit: MaxText}
	}
	s := newScanner(handInLink(text))
	s.honourRuns, s.specialKongs = rules.HonourRuns || rules.SpecialKongs, rules.SpecialKongs
	var words []word
	for s.skipSeparators(); s.peek(s.at) != endOfText; s.skipSeparators() {
		if s.peek(s.at) == '#' && s.hash == 0 && len(words) > 0 && isDigit(s.peek(s.pastSpaces(s.at+1))) {
			s.hash = s.at + 1
			s.at = s.pastSpaces(s.hash)
		}
		start, redBefore := s.at, s.red
		w, err := s.word()
		if err != nil {
			return nil, nil, err
		}
		w.span = span{start, s.at}
		if s.hash > 0 {
			w, err = s.setAfterHash(w)
		}
		if err != nil {
			return nil, nil, err
		}
		for suit := range w.red {
			w.red[suit] = s.red[suit] - redBefore[suit]
		}
		words = append(words, w)
	}
	if err := s.refuseRanges(words); err != nil {
		return nil, nil, err
	}
	if s.suitFirst {
		s.declareKongs(words)
	}
	return words, s, nil
}

func (s *scanner) word() (word, *Error) {
	start := s.at
	if kind, ok := s.call(); ok {
		return s.calledSet(kind, start)
	}
	switch s.peek(start) {
	case '[':
		return s.bracketedSet()
	case ']':
		return word{}, s.fail(StrayBracket, start, start+1)
	}
	tiles, err := s.countedTiles()
	if err == nil && s.atCallMark(tiles, start) {
		return s.markedSet(tiles, start)
	}
	return word{tiles: tiles}, err
}

// refuseRanges keeps "1m-9m" from being read as two tiles. A longer chain,
// such as "1m-4m-7m", can only be a list.
func (s *scanner) refuseRanges(words []word) *Error {
	joined := func(i int) bool {
		return i > 0 && i < len(words) && s.before(words[i].start) == '-'
	}
	for i, to := range words {
		if !joined(i) || joined(i-1) || joined(i+1) {
			continue
		}
		from := words[i-1]
		if len(from.tiles) == 1 && len(to.tiles) == 1 && from.tiles[0].Suit() == to.tiles[0].Suit() && from.tiles[0]+1 < to.tiles[0] {
			return s.fail(UnknownTile, from.start, to.end)
		}
	}
	return nil
}

// handInLink returns the hand that a link carries, or else the text itself.
func handInLink(text string) string {
	for _, key := range [...]string{"#hand=", "&hand=", "?q=", "&q="} {
		if _, value, found := strings.Cut(text, key); found {
			if end := strings.IndexAny(value, "&#"); end >= 0 {
				value = value[:end]
			}
			// A plus may mark a called set, and elsewhere it reads as a space anyway.
			if decoded, err := url.PathUnescape(value); err == nil {
				return decoded
			}
			return value
		}
	}
	return text
}
