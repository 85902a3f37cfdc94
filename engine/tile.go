package engine

import (
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/internal/solver"
)

// Suit is the family that a tile belongs to.
type Suit uint8

// The suits. Only the first three after NoSuit make runs.
const (
	NoSuit     Suit = iota // the joker's
	Characters             // m, 万
	Dots                   // p, 筒
	Bamboo                 // s, 条
	Honours                // z, 字
	Flowers                // f, 花
	Animals                // a, 动物; see [Rules.Animals]
)

const suitLetters = "mpszfa"

// String returns the suit's letter, or "" for NoSuit.
func (s Suit) String() string {
	if s == NoSuit || s > Animals {
		return ""
	}
	return suitLetters[s-1 : s]
}

// Tiles returns every tile of the suit.
func (s Suit) Tiles() TileSet {
	switch s {
	case Characters, Dots, Bamboo:
		return oneSuit << (9 * (s - Characters))
	case Honours:
		return honours
	case Flowers:
		return flowers
	case Animals:
		return animals
	default:
		return 0
	}
}

// Tile is a tile's face. The 34 kinds are 0 to 33, in the order 1-9m, 1-9p,
// 1-9s, 1-7z; the eight flowers, the joker and the four animals follow.
type Tile uint8

// The honours and the joker.
const (
	East Tile = 27 + iota
	South
	West
	North
	White
	Green
	Red
	firstFlower

	Joker = firstFlower + 8
)

// The animals.
const (
	Cat = Joker + 1 + iota
	Rat
	Rooster
	Centipede
)

const (
	// Kinds is the number of different tiles that groups are made of.
	Kinds = solver.Kinds
	// Copies is the number of tiles of each kind.
	Copies = solver.Copies
)

// TileSet is a set of different tiles.
type TileSet = Set[Tile]

const (
	oneSuit   TileSet = mask.OneSuit
	numbered  TileSet = mask.Numbered
	winds     TileSet = mask.Winds
	dragons   TileSet = mask.Dragons
	honours   TileSet = mask.Honours
	allKinds  TileSet = mask.AllKinds
	runStarts TileSet = mask.RunStarts
	flowers   TileSet = 0xff << firstFlower
	animals   TileSet = 0xf << Cat
)

// tileOf returns the tile of a suit and a rank counted from 1, if there is one.
func tileOf(s Suit, rank uint8) (Tile, bool) {
	t := s.Tiles().first() + Tile(rank) - 1
	return t, rank > 0 && s.Tiles().Has(t)
}

// Suit returns the tile's suit, NoSuit for the joker.
func (t Tile) Suit() Suit {
	switch {
	case t < firstFlower:
		return Characters + Suit(t/9)
	case t < Joker:
		return Flowers
	case animals.Has(t):
		return Animals
	default:
		return NoSuit
	}
}

// IsBonus reports whether the tile is a flower or an animal, which a hand sets aside.
func (t Tile) IsBonus() bool { return (flowers | animals).Has(t) }

// Rank is the tile's digit in mpsz notation, 0 for the joker.
func (t Tile) Rank() int {
	if t.Suit() == NoSuit {
		return 0
	}
	return int(t-t.Suit().Tiles().first()) + 1
}

// String returns the tile in canonical notation, such as "1m", "7z" or "*".
func (t Tile) String() string { return FormatTiles(t) }

// MarshalText returns the tile in canonical notation.
func (t Tile) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// FormatTiles writes tiles in mpsz notation, in the order given.
func FormatTiles(tiles ...Tile) string {
	text := make([]byte, 0, len(tiles)+4)
	for i, t := range tiles {
		switch {
		case t == Joker:
			text = append(text, '*')
		case t > Centipede:
			text = append(text, '?')
		default:
			text = append(text, '0'+byte(t.Rank()))
			if i+1 == len(tiles) || tiles[i+1].Suit() != t.Suit() {
				text = append(text, t.Suit().String()...)
			}
		}
	}
	return string(text)
}

// copiesOf is how many of a tile exist. Any number of jokers may.
func copiesOf(t Tile) uint8 {
	switch t.Suit() {
	case Flowers, Animals:
		return 1
	case NoSuit:
		return MaxTiles
	default:
		return Copies
	}
}
