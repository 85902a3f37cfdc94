package engine

// Deck is the kinds of tile that a game is played with.
type Deck uint8

// The decks.
const (
	FullDeck    Deck = iota // suits and honours
	SuitsAndRed             // suits and 中
	SuitsOnly
)

// Tiles returns the kinds in the deck.
func (d Deck) Tiles() TileSet {
	switch d {
	case SuitsAndRed:
		return numbered.With(Red)
	case SuitsOnly:
		return numbered
	default:
		return allKinds
	}
}

// Next returns the kind that an indicator points to: 9 wraps to 1, the winds
// run 东南西北 and the dragons 中發白. Kinds outside the deck are passed over.
func (d Deck) Next(indicator Tile) Tile {
	switch {
	case !d.Tiles().Has(indicator), indicator == Red && d == SuitsAndRed:
		return indicator
	case indicator == North:
		return East
	case indicator == White:
		return Red
	case dragons.Has(indicator):
		return indicator - 1
	case indicator.Rank() == 9:
		return indicator - 8
	default:
		return indicator + 1
	}
}
