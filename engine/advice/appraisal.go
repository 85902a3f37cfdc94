package advice

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// noTile is the discard of a 3n+1 hand, whose one choice is to stay as it is.
const noTile = engine.Centipede + 1

// appraisal gives odds to the choices of one hand, and ranks them.
type appraisal struct {
	search
	choices []Discard
	mustGo  engine.TileSet
	least   engine.Shanten
	// backward asks for the odds of the discards that raise the shanten even if a shortest way wins.
	backward bool
	// further allows a look beyond the shortest ways if none of them wins.
	further       bool
	furtherBudget int

	exact bool // the shortest ways were searched to the end
}

// newAppraisal starts on a hand that may throw any tile but those forbidden.
func newAppraisal(s *Situation, p *engine.Position, forbidden engine.TileSet, budget int) *appraisal {
	a := &appraisal{choices: choicesOf(p, forbidden), mustGo: p.Useless(), backward: s.Backward, further: true, furtherBudget: budget}
	a.start(s, p, budget)
	a.least = a.choices[0].Shanten
	for _, c := range a.choices {
		a.least = min(a.least, c.Shanten)
	}
	return a
}

// holdToRiichi keeps a ready hand as it is: the tile just drawn goes, and no other way is tried.
func (a *appraisal) holdToRiichi(drawn engine.Tile) {
	if a.least != engine.Ready {
		return
	}
	a.backward, a.further = false, false
	if slices.ContainsFunc(a.choices, func(c Discard) bool { return c.Tile == drawn && c.Shanten == engine.Ready }) {
		a.mustGo = engine.SetOf(drawn)
	}
}

// choicesOf lists a hand's choices as tile counts rank them.
func choicesOf(p *engine.Position, forbidden engine.TileSet) []Discard {
	if p.Stage() == engine.Waiting {
		shanten, improving := p.Improving()
		return []Discard{{Discard: engine.Discard{Tile: noTile, Shanten: shanten, Improving: improving, Left: p.Left(improving)}}}
	}
	discards := p.Discards()
	choices := make([]Discard, 0, len(discards))
	for _, d := range discards {
		if !forbidden.Has(d.Tile) {
			choices = append(choices, Discard{Discard: d})
		}
	}
	return choices
}

// run gives odds to as many choices as the budget allows, the shortest ways first, and ranks them.
func (a *appraisal) run() {
	wins, why := a.tryShortest()
	curable := why != score.NeedsCall && why != score.NoChow // by drawing
	switch {
	case !a.exact:
	case !wins && a.further && curable && a.situation.Draws > int(a.least)+1:
		a.budget = min(a.budget, a.furtherBudget)
		a.lookFurther(why)
	case a.backward:
		// Going backward is seldom best, and costs ten times as much.
		a.budget = min(a.budget, a.spent+a.budget/2)
		a.weigh(a.stepsBack(), false)
	}
	a.rank()
}

// tryShortest weighs the choices that keep the least shanten. It reports whether
// any of them can win, and the table's first reason against one.
func (a *appraisal) tryShortest() (wins bool, why score.Why) {
	shortest := a.shortest()
	weighed, wins := a.weigh(shortest, false)
	a.exact = a.least <= MaxShanten && len(weighed) == len(shortest)
	for _, c := range weighed {
		why = cmp.Or(why, c.Why)
	}
	return wins, why
}

// lookFurther weighs the ways that are one step longer: a discard that raises
// the shanten, or a draw that is kept though it does not lower it.
func (a *appraisal) lookFurther(why score.Why) {
	back := a.stepsBack()
	weighed, _ := a.weigh(back, false)
	for _, c := range weighed {
		c.Further, c.Why = true, why
	}
	if len(weighed) < len(back) {
		return
	}
	weighed, _ = a.weigh(a.shortest(), true)
	for _, c := range weighed {
		c.Further = true
	}
}

func (a *appraisal) shortest() []*Discard  { return a.within(a.least, min(a.least, MaxShanten)) }
func (a *appraisal) stepsBack() []*Discard { return a.within(a.least+1, MaxShanten) }

// within returns the choices that leave a shanten in a range.
func (a *appraisal) within(least, most engine.Shanten) []*Discard {
	found := make([]*Discard, 0, len(a.choices))
	for i := range a.choices {
		if c := &a.choices[i]; least <= c.Shanten && c.Shanten <= most {
			found = append(found, c)
		}
	}
	return found
}

// weigh gives odds to choices until the budget runs out. It returns those that
// got them, and whether any can win. For stray, see [search.solve].
func (a *appraisal) weigh(choices []*Discard, stray bool) (weighed []*Discard, wins bool) {
	for i, c := range choices {
		found, ok := a.solve(c.Tile, stray)
		if !ok {
			return choices[:i], wins
		}
		c.Known = true
		c.Chance, c.Value = a.odds(found)
		if !found.wins() && !stray { // the reason is always against the shortest ways
			c.Why = a.reasons[found.why]
		}
		wins = wins || found.wins()
	}
	return choices, wins
}

func (a *appraisal) rank() {
	list := a.choices
	if !a.exact {
		for i := range list {
			list[i].Odds = Odds{}
		}
	}
	slices.SortStableFunc(list, a.order)
	// What ranks as a tie is shown as one.
	for i := 1; i < len(list); i++ {
		if above, c := &list[i-1], &list[i]; compare(above.Chance, c.Chance) == 0 {
			if c.Chance = above.Chance; compare(above.Value, c.Value) == 0 {
				c.Value = above.Value
			}
		}
	}
}

// order puts the tiles that must go first, and then the better odds.
func (a *appraisal) order(c, other Discard) int {
	switch must := a.mustGo.Has(c.Tile); {
	case must == a.mustGo.Has(other.Tile):
		return other.compare(&c.Odds)
	case must:
		return -1
	}
	return 1
}

// compare is positive if the odds are the better: by chance, then by value.
func (o *Odds) compare(other *Odds) int {
	if order := compare(o.Chance, other.Chance); order != 0 {
		return order
	}
	return compare(o.Value, other.Value)
}

// compare orders two amounts, unless they differ by no more than rounding can.
func compare(a, b float64) int {
	const noise = 1e-6
	switch {
	case a > b*(1+noise):
		return 1
	case b > a*(1+noise):
		return -1
	}
	return 0
}
