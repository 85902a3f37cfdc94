package engine

// GroupKind is the shape of one group of a complete hand.
type GroupKind uint8

// The kinds of group.
const (
	Triplet GroupKind = iota
	Run
	Kong
	Pair
	Single
)

// String returns "triplet", "run", "kong", "pair" or "single".
func (k GroupKind) String() string { return nameIn(k, "triplet", "run", "kong", "pair", "single") }

// group is a group by its faces alone.
type group struct {
	first Tile
	kind  GroupKind
}

var groupSizes = [...]uint8{Triplet: 3, Run: 3, Kong: 4, Pair: 2, Single: 1}

func (g group) size() int { return int(groupSizes[g.kind]) }

// extent returns the face after the group's last, and its copies of each face.
func (g group) extent() (end Tile, each uint8) {
	if g.kind == Run {
		return g.first + 3, 1
	}
	return g.first + 1, groupSizes[g.kind]
}

func (g group) face(i int) Tile {
	if g.kind == Run {
		return g.first + Tile(i)
	}
	return g.first
}

func (g group) faces() TileSet {
	if g.kind == Run {
		return 0b111 << g.first
	}
	return 1 << g.first
}

func nameIn[T ~uint8](value T, names ...string) string {
	if int(value) >= len(names) {
		return "invalid"
	}
	return names[value]
}
