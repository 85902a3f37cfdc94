package advice

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// Way is one way to split a ready hand, with the tiles that then complete it.
type Way struct {
	Form engine.Form
	// Shape is [score.SingleWait] where none of the five names fits: in a form
	// of single tiles, or beside a wildcard.
	Shape  score.Wait
	Blocks []Block
	Waits  engine.TileSet
}

// mostSplits is how many readings of each wait are looked at. Only wildcards make more.
const mostSplits = 48

// Ways lists the ways to split a ready hand. Any other hand has none. A wild kind
// completes every way, so it is named only if nothing else does.
// With wildcards held there are hundreds of ways, and
// only enough are given to show each wait.
func Ways(hand engine.Hand, rules engine.Rules) []Way {
	p, err := engine.NewPosition(hand, rules)
	shanten, waits := p.Improving()
	if err != nil || shanten != engine.Ready {
		return nil
	}
	if natural := waits &^ rules.Wild; natural != 0 {
		waits = natural
	}
	all := wayList{rules: rules, index: map[string]int{}}
	for _, wait := range waits.Slice() {
		complete, _ := hand.With(wait) // a wait fits the hand and its rules
		won, _ := engine.NewPosition(complete, rules)
		left := mostSplits
		for split := range won.Splits() {
			all.addReading(won.Reading(split), wait)
			if left--; left == 0 {
				break
			}
		}
	}
	if p.Wildcards() > 0 {
		return fewest(all.ways, waits)
	}
	return byShape(all.ways)
}

// wayList joins the readings that differ only in the winning tile.
type wayList struct {
	rules engine.Rules
	ways  []Way
	index map[string]int
}

func (l *wayList) addReading(r engine.Reading, wait engine.Tile) {
	for at, g := range r.Groups {
		if piece := slices.Index(tilesOf(g), wait); piece >= 0 && !g.Declared {
			blocks := make([]Block, len(r.Groups))
			for i, each := range r.Groups {
				blocks[i] = blockOf(each)
			}
			blocks[at].Tiles = slices.Delete(blocks[at].Tiles, piece, piece+1)
			slices.Sort(blocks[at].Tiles)
			l.add(Way{Form: r.Form, Shape: shapeIn(g, piece), Blocks: blocks}, at, wait)
		}
	}
}

// add notes that a wait completes one block of a way.
func (l *wayList) add(way Way, open int, wait engine.Tile) {
	keys := make([]string, len(way.Blocks))
	for i, b := range way.Blocks {
		keys[i] = l.keyOf(b)
	}
	openKey, key := keys[open], way.Form.String()
	slices.Sort(keys)
	for _, each := range keys {
		key += " " + each
	}
	if _, known := l.index[key]; !known {
		l.index[key] = len(l.ways)
		l.ways = append(l.ways, way)
	}
	joined := &l.ways[l.index[key]]
	joined.Waits = joined.Waits.With(wait)
	for i := range joined.Blocks {
		if b := &joined.Blocks[i]; !b.Declared && l.keyOf(*b) == openKey {
			b.Kind, b.Shape, b.Wants = Partial, way.Shape, b.Wants.With(wait)
			return
		}
	}
}

// keyOf names a block by its tiles, all wildcards being alike.
func (l *wayList) keyOf(b Block) string {
	var natural, wild []byte
	for _, t := range b.Tiles {
		if l.rules.IsWild(t) {
			wild = append(wild, '*')
		} else {
			natural = append(natural, 'A'+byte(t))
		}
	}
	return string(natural) + string(wild)
}

// shapeIn names what is left of a group without one of its pieces.
func shapeIn(g engine.Group, missing int) score.Wait {
	rest := slices.Delete(slices.Clone(g.Pieces), missing, missing+1)
	switch {
	case len(rest) == 1:
		return score.PairWait
	case len(rest) == 0, rest[0].Wild, rest[1].Wild:
		return score.SingleWait
	}
	return score.WaitOf(rest[0].Face, rest[1].Face)
}

// byShape puts the two-sided ways first, and those of one shape in the order of their waits.
func byShape(ways []Way) (sorted []Way) {
	for shape := range score.OpenWait + 1 {
		for _, way := range ways {
			if way.Shape == score.OpenWait-shape {
				sorted = append(sorted, way)
			}
		}
	}
	return sorted
}

// fewest picks, again and again, the way that shows the most waits not shown yet.
func fewest(ways []Way, waits engine.TileSet) (picked []Way) {
	for waits != 0 {
		var best Way
		for _, way := range ways {
			if (way.Waits & waits).Len() > (best.Waits & waits).Len() {
				best = way
			}
		}
		if best.Waits == 0 {
			break
		}
		picked, waits = append(picked, best), waits&^best.Waits
	}
	return picked
}
