package solver

import "github.com/tingpai/tingpai/engine/internal/mask"

// GroupKind is the shape of one group of a complete hand.
type GroupKind uint8

// The kinds of group.
const (
	Triplet GroupKind = iota
	Run
	Kong
	Pair
	Single
	Mixed // a special kong: one rank in every suit, or the faces of a run of honours
)

// Group is a group by its faces alone. A run of winds goes round, so that its
// first tile names it too: 西 starts 西北东, and 北 starts 北东南.
type Group struct {
	First Tile
	Kind  GroupKind
}

const honourRunStarts = winds | 1<<White

var (
	groupSizes  = [...]uint8{Triplet: 3, Run: 3, Kong: 4, Pair: 2, Single: 1, Mixed: 3}
	groupCopies = [...]uint8{Triplet: 3, Run: 1, Kong: 4, Pair: 2, Single: 1, Mixed: 1}
)

// Size is the number of tiles in the group.
func (g Group) Size() int { return int(groupSizes[g.Kind]) }

// Copies is how many the group has of each of its faces.
func (g Group) Copies() uint8 { return groupCopies[g.Kind] }

// copiesOf is how many the group has of one face. The remainder changes no
// tile, and spares the shift a check.
func (g Group) copiesOf(face Tile) uint8 { return uint8(g.Faces()>>(face%64)&1) * g.Copies() }

// GoesRound reports whether the group is three winds that pass from 北 to 东.
func (g Group) GoesRound() bool {
	return (g.Kind == Run || g.Kind == Mixed) && (g.First == West || g.First == North)
}

// A group's faces are looked up, since the search could not predict a branch on its kind.
var groupFaces, groupTiles = func() (sets [Kinds][Mixed + 1]TileSet, lists [Kinds][Mixed + 1][Copies]Tile) {
	for t := range Tile(Kinds) {
		for kind := range Mixed + 1 {
			faces := TileSet(1) << t
			switch {
			case Group{t, kind}.GoesRound():
				faces = winds.without(t - 1)
			case kind == Mixed && t < East:
				faces = mask.EverySuit << (t % 9)
			case kind == Run, kind == Mixed:
				faces *= 0b111
			}
			sets[t][kind], lists[t][kind] = faces, [Copies]Tile{t, t, t, t}
			for i := 0; faces != 0; i, faces = i+1, faces&(faces-1) {
				lists[t][kind][i] = faces.first()
			}
		}
	}
	return sets, lists
}()

// Faces returns the different faces in the group.
func (g Group) Faces() TileSet { return groupFaces[g.First][g.Kind] }

// Face returns the face of one of the group's tiles, which are in ascending order.
func (g Group) Face(i int) Tile { return groupTiles[g.First][g.Kind][i] }

// honourRunsWithin returns the first tiles of the honour runs that the faces can make.
func honourRunsWithin(faces TileSet) (starts TileSet) {
	for t := range honourRunStarts.all() {
		if (Group{t, Run}).Faces().within(faces) {
			starts = starts.with(t)
		}
	}
	return starts
}
