package solver

// maxGroups is the most groups in a concealed hand: fourteen singles.
const maxGroups = 14

// Split is the concealed part of one target.
type Split struct {
	form   Form
	count  uint8
	groups [maxGroups]Group
}

// Form is the form of the target.
func (g *Split) Form() Form { return g.form }

// Groups returns the groups, not a copy of them.
func (g *Split) Groups() []Group { return g.groups[:g.count] }

func (g *Split) copiesOf(face Tile) (copies uint8) {
	for _, each := range g.Groups() {
		copies += each.copiesOf(face)
	}
	return copies
}

func (g *Split) hasRun() bool {
	for _, each := range g.Groups() {
		if each.Kind == Run {
			return true
		}
	}
	return false
}

// digest tells most splits apart sooner than comparing them does.
func (g *Split) digest() (digest uint16) {
	for _, each := range g.Groups() {
		digest = 37*digest + uint16(each.First) + uint16(each.Kind)<<8
	}
	return digest
}

// sections orders the groups of a reading: singles, sets, then pairs.
var sections = [...]uint8{Single: 0, Triplet: 1, Run: 1, Pair: 2}

// sort puts the groups in the order in which they are shown, so that equal
// splits compare equal. The pair of thirteen orphans stays among the singles.
// It runs for every reading, where package slices would cost more than the sorting.
func (g *Split) sort() {
	var keys [maxGroups]uint32
	for i, each := range g.Groups() {
		key := uint32(each.Face(0))<<16 | uint32(each.First)<<8 | uint32(each.Kind)
		if g.form != ThirteenOrphans {
			key |= uint32(sections[each.Kind]) << 24
		}
		for ; i > 0 && key < keys[i-1]; i-- {
			keys[i], g.groups[i] = keys[i-1], g.groups[i-1]
		}
		keys[i], g.groups[i] = key, each
	}
}
