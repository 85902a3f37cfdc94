package engine

import "slices"

func declaredWord(m Meld) word { return word{tiles: m.Tiles(), declared: true, meld: m} }

// bracketedSet reads "[123m]", "[1111p,1]" or "(碰白)".
func (s *scanner) bracketedSet() (word, *Error) {
	start := s.at
	s.at = s.pastSpaces(start + 1)
	kind, named := s.call()
	tiles, called, err := s.restOfBracket(start)
	if err != nil {
		return word{}, err
	}
	if named {
		return s.setOfKind(kind, tiles, start)
	}
	return s.setOf(tiles, called, start)
}

// restOfBracket reads to the end of the bracket that opened at start, and
// reports whether it names a player who gave a tile.
func (s *scanner) restOfBracket(start int) (tiles []Tile, called bool, err *Error) {
	for s.skipSeparators(); s.peek(s.at) != ']'; s.skipSeparators() {
		r := s.peek(s.at)
		if r == endOfText || r == '[' {
			return nil, false, s.fail(StrayBracket, start, s.at)
		}
		if len(tiles) > 0 && s.giver() {
			called = r != '0'
			continue
		}
		more, err := s.countedTiles()
		if err != nil {
			return nil, false, err
		}
		tiles = append(tiles, more...)
		called = called || s.suitFirst && isOneOf(s.peek(s.at), callMarks)
	}
	s.at++
	return tiles, called, nil
}

// giver consumes the lone digit before a closing bracket that says who gave the tile.
func (s *scanner) giver() bool {
	end := s.pastSpaces(s.at + 1)
	if !isDigit(s.peek(s.at)) || s.peek(end) != ']' && s.peek(end) != endOfText {
		return false
	}
	s.at = end
	return true
}

// setOf returns the set that the tiles read since start make.
func (s *scanner) setOf(tiles []Tile, called bool, start int) (word, *Error) {
	kind := ConcealedKong
	switch {
	case len(tiles) < 3:
		return word{}, s.fail(NotASet, start, s.at)
	case tiles[0] != tiles[1]:
		kind = CalledRun
	case len(tiles) == 3:
		kind = CalledTriplet
	case called:
		kind = CalledKong
	}
	return s.setOfKind(kind, tiles, start)
}

// setOfKind is setOf where the kind is known, so that one tile can name a triplet or kong.
func (s *scanner) setOfKind(kind MeldKind, tiles []Tile, start int) (word, *Error) {
	slices.Sort(tiles)
	if s.honourRuns && kind == CalledRun && len(tiles) == 3 {
		if m, err := NewHonourRun(tiles[0], tiles[1], tiles[2]); err == nil {
			return declaredWord(m), nil
		}
	}
	if s.specialKongs && kind == CalledRun && len(tiles) == 3 && tiles[0].Suit() != tiles[1].Suit() {
		kind = SpecialKong
	}
	if len(tiles) > 0 {
		m, err := NewMeld(kind, tiles[0])
		if err == nil && (len(tiles) == 1 && kind != CalledRun || slices.Equal(m.Tiles(), tiles)) {
			return declaredWord(m), nil
		}
	}
	return word{}, s.fail(NotASet, start, s.at)
}

// call consumes a word such as 碰.
func (s *scanner) call() (MeldKind, bool) {
	for _, entry := range callNames {
		if s.accept(entry.names) {
			return entry.kind, true
		}
	}
	return 0, false
}

// calledSet reads the tiles after a call: "碰白", "碰白白白", "碰(白)" or "吃四五六万".
func (s *scanner) calledSet(kind MeldKind, start int) (word, *Error) {
	if s.peek(s.at) == ':' {
		s.at = s.pastSpaces(s.at + 1)
	} else if start == 0 || isSeparator(s.peek(start-1)) { // in "白碰 三万", the call is not about 三万
		s.at = s.pastSpaces(s.at)
	}
	if s.peek(s.at) == '[' {
		s.at++
		tiles, _, err := s.restOfBracket(start)
		if err != nil {
			return word{}, err
		}
		return s.setOfKind(kind, tiles, start)
	}
	size := len(Meld{kind: kind}.Tiles())
	var tiles []Tile
	for len(tiles) < size && !s.atBreak() {
		before := *s
		more, err := s.countedTiles()
		if kind != CalledRun && len(tiles) > 0 && (err != nil || more[0] != tiles[0]) {
			*s = before // it is the next word
			break
		}
		if err != nil {
			return word{}, err
		}
		if tiles = append(tiles, more...); kind == CalledRun && len(tiles) < size {
			s.skipSeparators()
		}
	}
	return s.setOfKind(kind, tiles, start)
}

// atCallMark reports whether the suit-first tiles read since start go on with
// a mark that says they were called. A plus or a hyphen may also just part two
// suits, as in "m123+p456".
func (s *scanner) atCallMark(tiles []Tile, start int) bool {
	mark := s.peek(s.at)
	if !s.suitFirst || !isLetter(s.peek(start)) || !isDigit(s.peek(s.at-1)) || !isOneOf(mark, callMarks) {
		return false
	}
	afterComma, alike := s.before(start) == ',', len(tiles) >= 3 && len(slices.Compact(slices.Clone(tiles))) == 1
	switch next := s.peek(s.at + 1); {
	case mark == '=' || isDigit(next):
		return true
	case isLetter(next):
		return afterComma && (alike || mark == '-')
	default:
		return afterComma || alike || mark == '-'
	}
}

// markedSet reads the rest of "p555+", "m2-34" or "z666=6", from the mark on.
func (s *scanner) markedSet(tiles []Tile, start int) (word, *Error) {
	s.at++
	tiles, err := s.tilesOf(tiles, tiles[0].Suit(), s.ranks(), start)
	if err != nil {
		return word{}, err
	}
	w, err := s.setOf(tiles, true, start)
	w.marked = true
	return w, err
}

// declareKongs finds the concealed kongs of suit-first text: four alike between
// commas, provided that the commas set off sets and not merely suits.
func (s *scanner) declareKongs(words []word) {
	var kongs []int
	marked, onlySets, leading := false, true, 0
	for i, w := range words {
		afterComma := i > 0 && s.before(w.start) == ','
		alone := i+1 == len(words) || s.before(words[i+1].start) == ','
		switch {
		case w.declared:
			marked = marked || w.marked
		case afterComma && alone && w.tiles[0] < Kinds && slices.Equal(w.tiles, Meld{ConcealedKong, w.tiles[0]}.Tiles()):
			kongs = append(kongs, i)
		case afterComma:
			onlySets = false
		default:
			leading++
		}
	}
	// In "m123456789,p1111", a kong would leave no tile for the pair.
	if !marked && (!onlySets || leading == 1 && len(words[0].tiles)%3 == 0) {
		return
	}
	for _, i := range kongs {
		words[i].declared, words[i].meld = true, Meld{ConcealedKong, words[i].tiles[0]}
	}
}
