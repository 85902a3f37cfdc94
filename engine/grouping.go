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
		if group.faces().Has(face) {
			copies += group.copies()
		}
	}
	return copies
}

// sections orders the groups of a reading: singles, sets, then pairs.
var sections = [...]uint8{Single: 0, Triplet: 1, Run: 1, Pair: 2}

// sort puts the groups in the order in which they are shown, so that equal
// groupings compare equal. The pair of thirteen orphans stays among the singles.
func (g *grouping) sort() {
	bySection := g.form != ThirteenOrphans
	sortStably(g.groups[:g.count], func(a, b group) bool {
		if bySection && sections[a.kind] != sections[b.kind] {
			return sections[a.kind] < sections[b.kind]
		}
		if a.lowest() != b.lowest() {
			return a.lowest() < b.lowest()
		}
		return a.first < b.first || a.first == b.first && a.kind < b.kind
	})
}

// sevenStars reports whether a sorted grouping is 七星不靠.
func (g *grouping) sevenStars() bool { return g.form == HonoursAndKnitted && g.groups[7].first == East }
