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

// copiesOf is how many the group has of one face. The remainder changes no
// tile, and spares the shift a check.
func (g group) copiesOf(face Tile) uint8 { return uint8(g.faces()>>(face%64)&1) * g.copies() }

// goesRound reports whether the group is a run of winds that passes from 北 to 东.
func (g group) goesRound() bool { return g.kind == Run && (g.first == West || g.first == North) }

// A group's faces are looked up, since the search could not predict a branch on its kind.
var groupFaces, groupTiles = func() (sets [Joker + 1][Single + 1]TileSet, lists [Joker + 1][Single + 1][Copies]Tile) {
	for t := range Joker + 1 {
		for kind := range Single + 1 {
			faces := group{t, kind}.part().Faces()
			sets[t][kind], lists[t][kind] = faces, [Copies]Tile{t, t, t, t}
			for i := 0; faces != 0; i, faces = i+1, faces&(faces-1) {
				lists[t][kind][i] = faces.first()
			}
		}
	}
	return sets, lists
}()

func (g group) faces() TileSet { return groupFaces[g.first][g.kind] }

// face returns the face of one of the group's tiles, which are in ascending order.
func (g group) face(i int) Tile { return groupTiles[g.first][g.kind][i] }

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
