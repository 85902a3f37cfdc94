package engine

import (
	"net/url"
	"slices"
	"strings"
)

// MaxText is the length in bytes of the longest text that is parsed.
const MaxText = 4096

// ParseHand reads a hand in mpsz notation ("123m55p[789s]"), in Chinese names,
// in Unicode tiles or in a mix of them, or from a link that has it as q or
// hand. What it cannot read is an [*Error]; nothing is guessed or dropped.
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
}

// ParseEntry is [ParseHand] for a scorer, which needs the last tile and the red fives.
func ParseEntry(text string) (Entry, error) {
	words, s, err := parse(text)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{Red: s.red}
	for _, w := range words {
		if err := w.addTo(&e); err != nil {
			return Entry{}, s.locate(err, w.span)
		}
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
	words, _, err := parse(text)
	if err != nil {
		return nil, err
	}
	var tiles []Tile
	for _, w := range words {
		tiles = append(tiles, w.tiles...)
	}
	return tiles, nil
}

// word is some loose tiles or one declared set, and where it was written.
type word struct {
	span
	tiles    []Tile
	declared bool
	meld     Meld
}

func (w word) addTo(e *Entry) *Error {
	if w.declared {
		return e.Hand.declare(w.meld)
	}
	for _, t := range w.tiles {
		if err := e.Hand.add(t); err != nil {
			return err
		}
		if !flowers.Has(t) {
			e.Last = t
		}
	}
	return nil
}

func parse(text string) ([]word, *scanner, *Error) {
	if len(text) > MaxText {
		return nil, nil, &Error{Reason: TooLong, Limit: MaxText}
	}
	s := newScanner(handInLink(text))
	var words []word
	for s.skipSeparators(); s.peek(s.at) != endOfText; s.skipSeparators() {
		w := word{span: span{start: s.at}}
		var err *Error
		switch s.peek(s.at) {
		case '[':
			w.declared = true
			w.meld, err = s.meld()
			w.tiles = w.meld.Tiles()
		case ']':
			err = s.fail(StrayBracket, s.at, s.at+1)
		default:
			w.tiles, err = s.word(nil)
		}
		if err != nil {
			return nil, nil, err
		}
		w.end = s.at
		words = append(words, w)
	}
	return words, s, nil
}

// handInLink returns the hand that a link carries, or else the text itself.
func handInLink(text string) string {
	for _, key := range [...]string{"#hand=", "&hand=", "?q=", "&q="} {
		if _, value, found := strings.Cut(text, key); found {
			if end := strings.IndexAny(value, "&#"); end >= 0 {
				value = value[:end]
			}
			if decoded, err := url.QueryUnescape(value); err == nil {
				return decoded
			}
			return value
		}
	}
	return text
}

// meld reads a set in brackets.
func (s *scanner) meld() (Meld, *Error) {
	start := s.at
	s.at++
	var tiles []Tile
	called := false
	for s.skipSeparators(); s.peek(s.at) != ']'; s.skipSeparators() {
		r := s.peek(s.at)
		if r == endOfText || r == '[' {
			return Meld{}, s.fail(StrayBracket, start, s.at)
		}
		if len(tiles) > 0 && s.giver() {
			called = r != '0'
			continue
		}
		var err *Error
		if tiles, err = s.word(tiles); err != nil {
			return Meld{}, err
		}
	}
	s.at++
	m, ok := meldOf(tiles, called)
	if !ok {
		return Meld{}, s.fail(NotASet, start, s.at)
	}
	return m, nil
}

// giver consumes the lone digit before a closing bracket that says who gave the tile.
func (s *scanner) giver() bool {
	end := s.at + 1
	for s.peek(end) == ' ' {
		end++
	}
	if !isDigit(s.peek(s.at)) || s.peek(end) != ']' && s.peek(end) != endOfText {
		return false
	}
	s.at = end
	return true
}

func meldOf(tiles []Tile, called bool) (Meld, bool) {
	if len(tiles) == 0 {
		return Meld{}, false
	}
	sortStably(tiles, func(a, b Tile) bool { return a < b })
	kong := ConcealedKong
	if called {
		kong = CalledKong
	}
	for _, kind := range [...]MeldKind{CalledRun, CalledTriplet, kong} {
		if m, err := NewMeld(kind, tiles[0]); err == nil && slices.Equal(m.Tiles(), tiles) {
			return m, true
		}
	}
	return Meld{}, false
}
