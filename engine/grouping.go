package engine

// maxGroups is the most groups in a concealed hand: fourteen singles.
const maxGroups = 14

// grouping is the concealed part of one target.
type grouping struct {
	form   Form
	count  uint8
	groups [maxGroups]group
}

func (g *grouping) copiesOf(face Tile) (copies uint8) {
	for _, group := range g.groups[:g.count] {
		copies += group.copiesOf(face)
	}
	return copies
}

func (g *grouping) hasRun() bool {
	for _, each := range g.groups[:g.count] {
		if each.kind == Run {
			return true
		}
	}
	return false
}

// digest tells most groupings apart sooner than comparing them does.
func (g *grouping) digest() (digest uint16) {
	for _, each := range g.groups[:g.count] {
		digest = 37*digest + uint16(each.first) + uint16(each.kind)<<8
	}
	return digest
}

// sections orders the groups of a reading: singles, sets, then pairs.
var sections = [...]uint8{Single: 0, Triplet: 1, Run: 1, Pair: 2}

// sort puts the groups in the order in which they are shown, so that equal
// groupings compare equal. The pair of thirteen orphans stays among the singles.
// It runs for every reading, so it works each key out once, which sortStably cannot.
func (g *grouping) sort() {
	var keys [maxGroups]uint32
	for i, each := range g.groups[:g.count] {
		key := uint32(each.face(0))<<16 | uint32(each.first)<<8 | uint32(each.kind)
		if g.form != ThirteenOrphans {
			key |= uint32(sections[each.kind]) << 24
		}
		for ; i > 0 && key < keys[i-1]; i-- {
			keys[i], g.groups[i] = keys[i-1], g.groups[i-1]
		}
		keys[i], g.groups[i] = key, each
	}
}

// sevenStars reports whether a sorted grouping is 七星不靠.
func (g *grouping) sevenStars() bool { return g.form == HonoursAndKnitted && g.groups[7].first == East }
