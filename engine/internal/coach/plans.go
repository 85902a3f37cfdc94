package coach

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// quickest is what is known of the complete hands that go for no item, whether or not they may win.
type quickest struct {
	steps       int // of the nearest
	secured     int // the least that any of those scores
	tried, wins float64
}

func (c *coach) noteQuickest(t *target) {
	q := &c.quickest
	if q.steps == 0 || t.gap.steps < q.steps {
		q.steps, q.secured = t.gap.steps, t.closed.total[thrown]
	} else if t.gap.steps == q.steps {
		q.secured = min(q.secured, t.closed.total[thrown])
	}
	if q.tried++; t.closed.anyWay() && c.needsNoAim(t) {
		q.wins++
	}
}

// needsNoAim reports whether a target has the table's minimum without luck, and without what its shape earns.
func (c *coach) needsNoAim(t *target) bool {
	if c.Table == nil || c.Table.Info().Minimum <= 1 {
		return true
	}
	besides := t.closed.total[thrown]
	for _, item := range c.aims(t) {
		besides -= item.Value
	}
	return t.closed.wins[thrown] && besides >= c.Table.Info().Minimum
}

// anyShapeWins reports whether complete hands may win as they come.
func (c *coach) anyShapeWins() bool { return c.quickest.wins > 0.9*c.quickest.tried }

// Secured is the total that the hand has however it is finished.
func (c *Coach) Secured() int { return c.quickest.secured }

// Decides reports whether the estimates should choose the discard. They count wildcards
// too roughly to beat the exact chances, where any complete shape wins.
func (c *Coach) Decides() bool {
	found := slices.ContainsFunc(c.targets, (*target).wins)
	return found && (c.wildcards == 0 || !c.anyShapeWins())
}

// Plan is the targets that earn one item, or all of them. The fields are those of advice.Plan.
type Plan struct {
	Items   []score.ItemID
	Suit    engine.Suit
	Shanten engine.Shanten
	Total   int
	Estimate
	Keep                                     score.Counts
	Example                                  engine.Hand
	NeedsSelfDraw, NeedsRiichi, SurvivesCall bool
}

// heading is what the targets of a plan have in common.
type heading struct {
	item score.ItemID // "" for the quickest hand
	suit engine.Suit
}

type gathering struct {
	heading
	tally
	nearest           *target
	weight            float64
	used              [engine.Kinds][engine.Copies]float64 // the weight of the targets that need each held copy
	callable, survive float64
}

// Plans lists the kinds of win that are left once the given tile, if any, is thrown; the best first.
func (c *Coach) Plans(discard engine.TileSet) (plans []Plan) {
	var thrownFace engine.TileSet
	for t := range discard.All() {
		thrownFace = thrownFace.With(c.faceOf(t))
	}
	var all []*gathering
	for _, t := range c.targets {
		if thrownFace&^t.gap.spare != 0 || !t.wins() {
			continue
		}
		for _, h := range c.headings(t) {
			at := slices.IndexFunc(all, func(g *gathering) bool { return g.heading == h })
			if at < 0 {
				at, all = len(all), append(all, &gathering{heading: h})
			}
			c.gather(all[at], t)
		}
	}
	for _, g := range all {
		plans = append(plans, c.planOf(g, discard))
	}
	// The quickest hand takes in every other plan, so it leads only by a clear margin.
	rank := func(p Plan) float64 {
		if p.Items == nil && c.anyShapeWins() {
			return p.Merit * 0.8
		}
		return p.Merit
	}
	slices.SortStableFunc(plans, func(a, b Plan) int { return cmp.Compare(rank(b), rank(a)) })
	return plans
}

// headings returns the plans that a target belongs to: that of each of its most valuable items, and the quickest hand if any shape wins.
func (c *coach) headings(t *target) (headings []heading) {
	aims := c.aims(t)
	for _, item := range aims {
		if item.ID == c.Aim || c.Aim == "" && item.Value == aims[0].Value {
			headings = append(headings, heading{item.ID, c.suitFor(t, item.ID)})
		}
	}
	switch {
	case c.Aim != "":
	case c.anyShapeWins():
		headings = append(headings, heading{})
	case headings == nil: // it reaches the minimum by small items, of which the smallest are no goal
		top := score.Earned{Value: 1}
		for _, item := range t.items {
			if item.Value > top.Value {
				top = item
			}
		}
		headings = []heading{{item: top.ID}}
	}
	return headings
}

// commonValue is more than any table gives for how a hand is won, or for flowers and dora.
const commonValue = 4

// aims returns the items of a target that a player can steer toward, the most valuable first.
func (c *coach) aims(t *target) []score.Earned {
	most := 0
	for _, item := range t.items {
		most = max(most, item.Value)
	}
	aims := slices.DeleteFunc(slices.Clone(t.items), func(item score.Earned) bool {
		// Besides what a shape leads to, the top item names a hand of another form, or one with a rare item.
		great := item.Value == most && (t.form != engine.Standard || most > commonValue)
		return !steerable(item.ID) && !great && item.ID != c.Aim
	})
	slices.SortStableFunc(aims, func(a, b score.Earned) int { return b.Value - a.Value })
	return aims
}

// suitFor is the suit of a target, if the item is a flush.
func (c *coach) suitFor(t *target, item score.ItemID) engine.Suit {
	if !slices.Contains(families[0].items, item) && !slices.Contains(families[1].items, item) {
		return engine.NoSuit
	}
	faces := engine.SetOf(t.whole.Concealed()...) &^ c.Rules.Wild
	for _, g := range slices.Concat(t.groups[:t.count], c.declared) {
		faces |= g.faces()
	}
	for t := range (faces & mask.Numbered).All() {
		return t.Suit()
	}
	return engine.NoSuit
}

func (c *coach) gather(g *gathering, t *target) {
	g.add(new(c.shareOf(t, &t.gap, t.closed, t.open)))
	weight := c.likelihood(t)
	if n := g.nearest; n == nil || t.gap.steps < n.gap.steps || t.gap.steps == n.gap.steps && weight > c.likelihood(n) {
		g.nearest = t
	}
	g.weight += weight
	needed := c.needed(t)
	for face := range (needed.Kinds() & c.held.Kinds()).All() {
		for nth := range min(needed[face], c.held[face], engine.Copies) {
			g.used[face][nth] += weight
		}
	}
	if t.count > 0 && c.callable(t, &t.gap) != 0 {
		g.callable += weight
		if t.open.anyWay() {
			g.survive += weight
		}
	}
}

// likelihood compares targets that lack different numbers of tiles.
func (c *coach) likelihood(t *target) float64 {
	s := c.shareOf(t, &t.gap, t.closed, t.open)
	return max(s.staying.merit, s.calling.merit) * c.reach[s.steps]
}

func (c *coach) needed(t *target) (faces score.Counts) {
	for _, g := range t.groups[:t.count] {
		for n := range g.size() {
			faces[g.face(n)]++
		}
	}
	for _, tile := range t.whole.Concealed() {
		if !c.Rules.IsWild(tile) {
			faces[c.faceOf(tile)]++
		}
	}
	return faces
}

func (c *coach) planOf(g *gathering, discard engine.TileSet) Plan {
	t := g.nearest
	p := Plan{Suit: g.suit, Shanten: engine.Shanten(t.gap.steps - 1), Estimate: c.estimate(&g.tally), Example: t.whole}
	value, called := t.closed, engine.Set[uint8](0)
	if !value.anyWay() {
		value, called = t.open, c.callable(t, &t.gap)
	}
	if t.count > 0 {
		p.Example, _ = c.handOf(t, &t.gap, called) // it was scored
	}
	p.Total, p.NeedsSelfDraw = value.total[thrown], !value.wins[thrown]
	if p.NeedsSelfDraw {
		p.Total = value.total[drawn]
	}
	if g.item != "" {
		p.Items = []score.ItemID{g.item}
		for _, item := range c.aims(t) {
			if item.ID != g.item {
				p.Items = append(p.Items, item.ID)
			}
		}
	}
	open := c.Position.Open()
	p.SurvivesCall = g.survive > g.callable/2 || g.callable == 0 && (open || t.count > 0 && c.survivesACall(t))
	p.NeedsRiichi = c.MayRiichi && !open && p.Items == nil
	// A tile is kept if the example needs it, or most of the plan's other hands.
	needed := c.needed(t)
	for face := range c.held.Kinds().All() {
		tile, most := c.real(face), c.held[face]
		if discard.Has(tile) {
			most--
		}
		for nth := range min(most, engine.Copies) {
			if nth < needed[face] || g.used[face][nth] > g.weight/2 {
				p.Keep[tile]++
			}
		}
	}
	return p
}

// survivesACall reports whether a target would still win with one of its finished sets called.
func (c *coach) survivesACall(t *target) bool {
	for i, g := range t.groups[:t.count] {
		finished := !slices.ContainsFunc(t.gap.lacked[:t.gap.count], func(l lack) bool { return int(l.group) == i })
		if finished && c.callGain(g.kind) > 1 {
			value, _ := c.judge(t, &t.gap, engine.SetOf(uint8(i)))
			return value.anyWay()
		}
	}
	return false
}
