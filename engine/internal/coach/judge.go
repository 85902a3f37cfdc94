package coach

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// scoringCost is what scoring a hand spends of the budget, by its wildcards. It follows the time taken.
var scoringCost = [...]int{1, 2, 5, 15, 40, 100, 300, 600, 1000}

// consider scores a target, and keeps it if it can win.
func (c *coach) consider(t *target) {
	var reachable bool
	t.gap, reachable = c.gapTo(t, c.held, -1)
	if !reachable {
		c.budget--
		t.gap.steps = 0
		return
	}
	t.closed, t.items = c.judge(t, &t.gap, 0)
	t.open = t.closed
	if called := c.callable(t, &t.gap); called != 0 {
		var items []score.Earned
		if t.open, items = c.judge(t, &t.gap, called); !t.closed.anyWay() {
			t.items = items
		}
	}
	if t.plain {
		c.noteQuickest(t)
	}
	if t.isKept() {
		c.keep(t)
	}
}

func (c *coach) keep(t *target) {
	t.number, c.targets = len(c.targets), append(c.targets, t)
	if t.gap.steps == 1 {
		c.join(readyWay, t)
	}
}

func (t *target) wins() bool { return t.closed.anyWay() || t.open.anyWay() }

// isKept takes in a ready hand that may not win as it is, since it may do so after a call.
func (t *target) isKept() bool { return t.wins() || t.gap.steps == 1 }

func (w worth) anyWay() bool { return w.wins[drawn] || w.wins[thrown] }

// winningLack is the tile that is taken to come last: that of the pair if there is one, which cannot be called.
func winningLack(t *target, g *gap) lack {
	last := g.lacked[0]
	for _, l := range g.lacked[:g.steps] {
		if t.groups[l.group].kind == engine.Pair || t.groups[last.group].kind == engine.Triplet {
			last = l
		}
	}
	return last
}

// callable returns the groups that calls could finish.
func (c *coach) callable(t *target, g *gap) (groups engine.Set[uint8]) {
	for _, l := range g.lacked[:g.steps] {
		if c.callGain(t.groups[l.group].kind) > 1 {
			groups = groups.With(uint8(l.group))
		}
	}
	for _, l := range g.lacked[g.steps:g.count] {
		groups = groups.Without(uint8(l.group)) // no wildcard is spent on a call
	}
	groups = groups.Without(uint8(winningLack(t, g).group))
	// A run is as often drawn as called, so a hand cannot count on calling every set.
	if groups.Len() == c.sets && groups.Len() > 1 {
		for i := range groups.All() {
			if t.groups[i].kind == engine.Run {
				return groups.Without(i)
			}
		}
	}
	return groups
}

// judge scores a target with some of its groups called.
func (c *coach) judge(t *target, g *gap, called engine.Set[uint8]) (worth, []score.Earned) {
	hand, ok := c.handOf(t, g, called)
	if !ok {
		return worth{}, nil
	}
	return c.score(hand, winningLack(t, g).face)
}

// handOf returns the real tiles of a target, wildcards included.
func (c *coach) handOf(t *target, g *gap, called engine.Set[uint8]) (hand engine.Hand, ok bool) {
	var wild score.Counts
	for _, l := range g.lacked[g.steps:g.count] {
		wild[l.face]++
	}
	hand = c.bare
	var err error
	for i, part := range t.groups[:t.count] {
		if called.Has(uint8(i)) {
			kind := engine.CalledTriplet
			if part.kind == engine.Run {
				kind = engine.CalledRun
			}
			meld, _ := engine.NewMeld(kind, c.real(part.first))
			if hand, err = hand.WithMeld(meld); err != nil {
				return hand, false
			}
			continue
		}
		for n := range part.size() {
			if face := part.face(n); wild[face] > 0 {
				wild[face]--
			} else if hand, err = hand.With(c.real(face)); err != nil {
				return hand, false
			}
		}
	}
	return hand, true
}

// real is the tile that plays a face without being a wildcard.
func (c *coach) real(face engine.Tile) engine.Tile {
	if face == c.Rules.WhiteFace() {
		return engine.White
	}
	return face
}

// score asks the table what a complete hand is worth on a discard, and if that does not settle it, by self-draw.
func (c *coach) score(hand engine.Hand, last engine.Tile) (w worth, items []score.Earned) {
	if c.Table == nil {
		c.budget--
		return worth{wins: [2]bool{true, true}}, nil
	}
	facts := c.Facts
	facts.Win = c.real(last)
	if calls := hand.MeldKinds().Without(engine.ConcealedKong); c.MayRiichi && calls == 0 {
		facts.Riichi = !facts.DoubleRiichi
	}
	for suit, red := range facts.Red {
		facts.Red[suit] = min(red, uint8(hand.Count(engine.Tile(9*suit+4))))
	}
	for _, way := range [...]int{thrown, drawn} {
		facts.SelfDraw = way == drawn
		c.budget -= scoringCost[min(c.wildcards, c.costliest)]
		best, err := score.Best(c.Table, hand, c.Rules, facts)
		if err != nil {
			return worth{}, nil
		}
		w.wins[way], w.total[way], items = best.Wins() && c.isAimedAt(best.Items), best.Total, best.Items
		if w.wins[thrown] {
			w.wins[drawn], w.total[drawn] = true, best.Total
			break
		}
	}
	return w, items
}

func (c *coach) isAimedAt(items []score.Earned) bool {
	for _, item := range items {
		if item.ID == c.Aim {
			return true
		}
	}
	return c.Aim == ""
}
