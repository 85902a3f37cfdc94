package coach

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// group is a run, a triplet or the pair of a target, by its lowest face.
type group struct {
	kind  engine.GroupKind
	first engine.Tile
}

func (g group) size() int {
	if g.kind == engine.Pair {
		return 2
	}
	return 3
}

func (g group) face(i int) engine.Tile {
	if g.kind == engine.Run {
		return g.first + engine.Tile(i)
	}
	return g.first
}

func (g group) faces() engine.TileSet { return engine.Part{Kind: g.kind, First: g.first}.Faces() }

// family numbers the three suits, the winds and the dragons.
func (g group) family() uint8 {
	if g.first >= engine.White {
		return 4
	}
	return uint8(g.first / 9)
}

const (
	mostGroups = 6 // five sets and the pair
	mostLacked = 3*mostGroups - 1
)

// target is a complete hand that the player might collect.
type target struct {
	groups  [mostGroups]group // the concealed ones; unused places are zero
	count   int
	number  int     // among the coach's targets
	ways    float64 // how many of the coach's have it
	plain   bool    // it was found without any item in mind
	gathers float64 // see [shape]
	form    engine.Form
	// alike is how many hands it stands for. Of the groups that use no held tile, only one of each kind is tried.
	alike float64
	gap   gap
	// closed is the hand with no further call, and open with every set called that is not yet complete.
	closed, open worth
	items        []score.Earned
	whole        engine.Hand // in place of the groups, in a form other than the standard one
}

// gap is what a hand lacks of a target.
type gap struct {
	lacked [mostLacked]lack // the likeliest to come first; wildcards stand for those past steps
	count  int
	steps  int            // the tiles that must still come
	spare  engine.TileSet // the kinds of which a held tile is not needed
	// The chances for one turn of getting all the tiles: by draws alone, and with calls.
	// Each has a figure for the last tile drawn, and one for the last tile thrown.
	byDraws, byCalls [2]float64
}

// lack is one tile that a target needs.
type lack struct {
	face  engine.Tile
	group int8
	rate  float32 // its chance at each draw
}

// worth is what a target scores by self-draw and on a discard.
type worth struct {
	wins  [2]bool
	total [2]int
}

// The ways to get the last tile.
const (
	drawn  = 0
	thrown = 1
)

// gapTo compares held tiles with a target, less one group that has been laid down, if that is not -1.
// It fails if a tile is needed of which none is left.
func (c *coach) gapTo(t *target, held score.Counts, laid int) (g gap, ok bool) {
	var taken score.Counts
	for i, part := range t.groups[:t.count] {
		for n := 0; n < part.size() && i != laid; n++ {
			face := part.face(n)
			if held[face] > 0 {
				held[face]--
				continue
			}
			taken[face]++
			next := lack{face, int8(i), float32(c.rate(face, taken[face]))}
			at := g.count
			for ; at > 0 && g.lacked[at-1].rate < next.rate; at-- {
				g.lacked[at] = g.lacked[at-1]
			}
			g.lacked[at], g.count = next, g.count+1
		}
	}
	g.steps, g.spare = g.count-c.wildcards, held.Kinds()
	if g.steps < 1 || g.lacked[g.steps-1].rate == 0 {
		return g, false
	}
	c.weigh(t, &g)
	return g, true
}

// weigh works out how likely the lacked tiles are to come.
func (c *coach) weigh(t *target, g *gap) {
	// Wildcards may stand for any of them, so add up every choice of those that are to come.
	var choices [mostLacked + 1]float64
	choices[0] = t.alike
	for _, l := range g.lacked[:g.count] {
		for n := g.steps; n > 0; n-- {
			choices[n] += choices[n-1] * float64(l.rate)
		}
	}
	base, calls, last := choices[g.steps], 1.0, 0.0
	var counted engine.Set[uint8]
	for _, l := range g.lacked[:g.steps] {
		gain := c.callGain(t.groups[l.group].kind)
		if !counted.Has(uint8(l.group)) {
			counted, calls = counted.With(uint8(l.group)), calls*gain
		}
		last += 1 / gain / float64(g.steps) // the winning tile is not called
	}
	g.byDraws = [2]float64{base, base * throwers}
	base *= max(1, calls*last)
	g.byCalls = [2]float64{base, base * throwers}
}

// rate is the chance at each draw of the nth copy of a kind that is needed. The
// copies may come in any order, which the division allows for.
func (c *coach) rate(face engine.Tile, nth uint8) float64 {
	return float64(max(0, int(c.left[face])-int(nth)+1)) / float64(nth) * c.perTile
}

// callGain is how much sooner a group's last tile comes if it may be called.
func (c *coach) callGain(kind engine.GroupKind) float64 {
	switch {
	case kind == engine.Triplet:
		return 1 + throwers*pungGain
	case kind == engine.Run && c.Chows:
		return 1 + chowGain
	}
	return 1
}
