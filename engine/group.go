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

// group is a group by its faces alone. A run of winds goes round, so that its
// first tile names it too: 西 starts 西北东, and 北 starts 北东南.
type group struct {
	first Tile
	kind  GroupKind
}

const honourRunStarts = winds | 1<<White

var (
	groupSizes  = [...]uint8{Triplet: 3, Run: 3, Kong: 4, Pair: 2, Single: 1}
	groupCopies = [...]uint8{Triplet: 3, Run: 1, Kong: 4, Pair: 2, Single: 1}
)

func (g group) size() int { return int(groupSizes[g.kind]) }

// copies is how many the group has of each of its faces.
func (g group) copies() uint8 { return groupCopies[g.kind] }

// goesRound reports whether the group is a run of winds that passes from 北 to 东.
func (g group) goesRound() bool { return g.kind == Run && g.first-West < 2 }

// groupFaces is looked up, since the search could not predict a branch on the kind.
var groupFaces = func() (faces [Joker + 1][Single + 1]TileSet) {
	for t := range Joker + 1 {
		for kind := range Single + 1 {
			faces[t][kind] = group{t, kind}.part().Faces()
		}
	}
	return faces
}()

func (g group) faces() TileSet { return groupFaces[g.first][g.kind] }

// eachFace yields the number and the face of each of the group's tiles, in ascending order.
func (g group) eachFace(yield func(int, Tile) bool) {
	faces := g.faces()
	for i := 0; i < g.size() && yield(i, faces.first()); i++ {
		if g.kind == Run {
			faces &= faces - 1
		}
	}
}

// honourRunsWithin returns the first tiles of the honour runs that the faces can make.
func honourRunsWithin(faces TileSet) (starts TileSet) {
	for t := range honourRunStarts.All() {
		if (group{t, Run}).faces().within(faces) {
			starts = starts.With(t)
		}
	}
	return starts
}

func nameIn[T ~uint8](value T, names ...string) string {
	if int(value) >= len(names) {
		return "invalid"
	}
	return names[value]
}
