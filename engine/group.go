package engine

import "github.com/tingpai/tingpai/engine/internal/solver"

// GroupKind is the shape of one group of a complete hand.
type GroupKind uint8

// The kinds of group.
const (
	Triplet = GroupKind(solver.Triplet)
	Run     = GroupKind(solver.Run)
	Kong    = GroupKind(solver.Kong)
	Pair    = GroupKind(solver.Pair)
	Single  = GroupKind(solver.Single)
)

// String returns "triplet", "run", "kong", "pair" or "single".
func (k GroupKind) String() string { return nameIn(k, "triplet", "run", "kong", "pair", "single") }

func nameIn[T ~uint8](value T, names ...string) string {
	if int(value) >= len(names) {
		return "invalid"
	}
	return names[value]
}
