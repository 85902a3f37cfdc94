package engine

// countedTiles is [scanner.tiles] with a count before or after a single tile:
// "三个北", "一对南", "中x2" or "南一对".
func (s *scanner) countedTiles() ([]Tile, *Error) {
	start, redBefore := s.at, s.red
	copies, counted := s.measure()
	if counted {
		if s.at = s.pastSpaces(s.at); s.atBreak() {
			return nil, s.fail(UnknownTile, start, s.at)
		}
	}
	tiles, err := s.tiles()
	if err != nil {
		return nil, err
	}
	if !counted {
		if copies, counted = s.countAfter(); !counted {
			return tiles, nil
		}
	}
	if len(tiles) > 1 {
		return nil, s.fail(UnknownTile, start, s.at)
	}
	for range copies - 1 {
		tiles = append(tiles, tiles[0])
	}
	for suit, before := range redBefore {
		s.red[suit] = before + (s.red[suit]-before)*copies
	}
	return tiles, nil
}

// measure consumes a number with its measure word. It leaves 两对, which may
// be two pairs of different tiles.
func (s *scanner) measure() (copies uint8, ok bool) {
	number, numeral := rankOf(s.peek(s.at))
	switch next := s.peek(s.at + 1); {
	case numeral && number > 0 && isOneOf(next, measureWords):
		s.at += 2
		return number, true
	case numeral && number == 1 && isOneOf(next, pairWords):
		s.at += 2
		return 2, true
	default:
		return 0, false
	}
}

// countAfter consumes "x2", or a measure that has no tile of its own to follow it.
func (s *scanner) countAfter() (copies uint8, ok bool) {
	start := s.at
	if sign := s.pastSpaces(start); isOneOf(s.peek(sign), timesSigns) {
		at := s.pastSpaces(sign + 1)
		if number, numeral := rankOf(s.peek(at)); numeral && number > 0 {
			s.at = at + 1
			return number, true
		}
	}
	if copies, ok = s.measure(); ok && s.atBreak() {
		return copies, true
	}
	s.at = start
	return 0, false
}
