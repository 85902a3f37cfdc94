package engine

import (
	"iter"
	"math/bits"
)

// Set is a set of tiles, forms or the like. It has a bit for each value, so the
// operators |, & and &^ give union, intersection and difference.
type Set[T ~uint8] uint64

// SetOf returns the set of the given members.
func SetOf[T ~uint8](members ...T) Set[T] {
	var s Set[T]
	for _, member := range members {
		s = s.With(member)
	}
	return s
}

// Has reports whether member is in the set.
func (s Set[T]) Has(member T) bool { return s>>member&1 != 0 }

// With returns the set with member added.
func (s Set[T]) With(member T) Set[T] { return s | 1<<member }

// Without returns the set with member removed.
func (s Set[T]) Without(member T) Set[T] { return s &^ (1 << member) }

// Len is the number of members.
func (s Set[T]) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the members in ascending order.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// Slice returns the members in ascending order.
func (s Set[T]) Slice() []T {
	members := make([]T, 0, s.Len())
	for member := range s.All() {
		members = append(members, member)
	}
	return members
}

func (s Set[T]) first() T { return T(bits.TrailingZeros64(uint64(s))) }

func (s Set[T]) within(other Set[T]) bool { return s&^other == 0 }
