// Package solver measures hands against their targets, and searches for the
// readings of complete ones. It knows no game, and trusts its input: package
// engine checks that, and gives the answers their public types.
//
// A type here that shares its name with one of package engine has the same
// values, and converts to it at no cost. Start with [Position] and [reach].
package solver

import (
	"iter"
	"math/bits"

	"github.com/tingpai/tingpai/engine/internal/mask"
)

// Tile is one of the 34 kinds, the joker, or else a tile that is set aside.
type Tile uint8

// The tiles that a rule names.
const (
	East  Tile = 27
	West  Tile = 29
	North Tile = 30
	White Tile = 31
	Joker Tile = 42
)

// The limits of a hand.
const (
	Kinds        = 34
	Copies       = 4
	MaxTiles     = 32
	MaxWildKinds = 3
	maxSets      = MaxTiles / 3
)

// TileSet is a set of different tiles.
type TileSet = Set[Tile]

const (
	oneSuit TileSet = mask.OneSuit
	winds   TileSet = mask.Winds
	honours TileSet = mask.Honours
	orphans TileSet = mask.Orphans
)

var numberedSuits = [...]TileSet{oneSuit, oneSuit << 9, oneSuit << 18}

// Set has a bit for each member.
type Set[T ~uint8] uint64

func (s Set[T]) has(member T) bool        { return s>>member&1 != 0 }
func (s Set[T]) with(member T) Set[T]     { return s | 1<<member }
func (s Set[T]) without(member T) Set[T]  { return s &^ (1 << member) }
func (s Set[T]) within(other Set[T]) bool { return s&^other == 0 }
func (s Set[T]) covers(other Set[T]) bool { return other.within(s) }
func (s Set[T]) len() int                 { return bits.OnesCount64(uint64(s)) }
func (s Set[T]) first() T                 { return T(bits.TrailingZeros64(uint64(s))) }

func (s Set[T]) all() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}
