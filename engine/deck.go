package engine

import (
	"slices"

	"github.com/tingpai/tingpai/engine/internal/games"
)

// Deck is the kinds of tile that a game is played with.
type Deck uint8

// The common decks. The number of any other may change between releases.
const (
	FullDeck    Deck = iota // suits and honours
	SuitsAndRed             // suits and 中
	SuitsOnly
)

// decks has those three, and then any other that a preset's [Rules] have.
var decks = func() []TileSet {
	all := []TileSet{allKinds, numbered.With(Red), numbered}
	for _, p := range Presets() {
		if kinds := TileSet(games.Of(p).Deck); !slices.Contains(all, kinds) {
			all = append(all, kinds)
		}
	}
	return all
}()

// Tiles returns the kinds in the deck.
func (d Deck) Tiles() TileSet {
	if int(d) >= len(decks) {
		return allKinds
	}
	return decks[d]
}

// Next returns the kind that an indicator points to: 9 wraps to 1, the winds
// run 东南西北 and the dragons 中發白. Kinds outside the deck are passed over.
func (d Deck) Next(indicator Tile) Tile {
	if !d.Tiles().Has(indicator) {
		return indicator
	}
	next := kindAfter(indicator)
	for !d.Tiles().Has(next) {
		next = kindAfter(next)
	}
	return next
}

func kindAfter(t Tile) Tile {
	switch {
	case t == North:
		return East
	case t == White:
		return Red
	case dragons.Has(t):
		return t - 1
	case t.Rank() == 9:
		return t - 8
	default:
		return t + 1
	}
}
