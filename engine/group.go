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
	Mixed   = GroupKind(solver.Mixed) // a [SpecialKong]
)

// String returns "triplet", "run", "kong", "pair", "single" or "special-kong".
func (k GroupKind) String() string {
	return nameIn(k, "triplet", "run", "kong", "pair", "single", "special-kong")
}

func nameIn[T ~uint8](value T, names ...string) string {
	if int(value) >= len(names) {
		return "invalid"
	}
	return names[value]
}
