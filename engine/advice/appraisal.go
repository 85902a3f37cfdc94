package advice

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// round is a pass over a hand's choices. Each has what the ones before it left of the budget.
type round uint8

const (
	shortest round = iota // the choices that keep the least shanten
	backward              // the discards that raise it
	sideways              // the first again, with one draw kept that does not lower the shanten
	finished
)

// noTile is the discard of a 3n+1 hand, whose one choice is to stay as it is.
const noTile = engine.Joker + 1

// appraisal gives odds to the choices of one hand, and ranks them.
type appraisal struct {
	search
	choices []Discard
	mustGo  engine.TileSet
	least   engine.Shanten
	// backward asks for that round even if a shortest way wins, and further allows a look beyond those ways.
	backward, further bool
	furtherBudget     int

	round round
	next  int  // the choice in hand
	exact bool // the first round was finished
	wins  bool // some shortest way can win
	why   score.Why
}

// newAppraisal starts on a hand that may throw any tile but those forbidden.
func newAppraisal(s *Situation, p *engine.Position, forbidden engine.TileSet, budget int) *appraisal {
	a := &appraisal{choices: choicesOf(p, forbidden), mustGo: p.Useless(), backward: s.Backward, further: true, furtherBudget: budget}
	a.start(s, p, budget)
	a.least = a.choices[0].Shanten
	for i := range a.choices {
		a.least = min(a.least, a.choices[i].Shanten)
	}
	if s.inRiichi() && a.least == engine.Ready {
		a.backward, a.further = false, false
		for i := range a.choices {
			if c := &a.choices[i]; c.Tile == s.Facts.Win && c.Shanten == engine.Ready {
				a.mustGo = engine.SetOf(c.Tile)
			}
		}
	}
	return a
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

// step does a piece of the work, and reports whether the choices are ranked.
func (a *appraisal) step() (done bool) {
	for a.pause = a.spent + stepSize; a.round < finished; {
		if a.next == len(a.choices) {
			a.endRound()
			continue
		}
		c := &a.choices[a.next]
		if !a.wanted(c) {
			a.next++
			continue
		}
		found, ok := a.solve(c.Tile, a.round == sideways)
		switch {
		case ok:
			a.record(c, found)
			a.next++
		case a.spent < a.budget:
			return false
		default:
			a.round = finished
		}
	}
	a.rank()
	return true
}

func (a *appraisal) wanted(c *Discard) bool {
	switch {
	case c.Shanten > MaxShanten:
		return false
	case a.round == backward:
		return c.Shanten > a.least && (a.backward || a.looksFurther())
	default:
		return c.Shanten == a.least && (a.round == shortest || a.looksFurther())
	}
}

// looksFurther reports whether a longer way is needed, and there are the draws for one.
func (a *appraisal) looksFurther() bool {
	curable := a.why != score.NeedsCall && a.why != score.NoChow // by drawing
	return a.further && !a.wins && curable && a.situation.Draws > int(a.least)+1
}

func (a *appraisal) endRound() {
	if a.round == shortest {
		a.exact = a.least <= MaxShanten
		if a.looksFurther() {
			a.budget = min(a.budget, a.furtherBudget)
		} else { // going backward is seldom best, and costs ten times as much
			a.budget = min(a.budget, a.spent+a.budget/2)
		}
	}
	a.round, a.next = a.round+1, 0
}

func (a *appraisal) record(c *Discard, found outcome) {
	c.Known = true
	c.Chance, c.Value = a.odds(found)
	if a.round != shortest && a.looksFurther() {
		if c.Further = true; a.round == backward {
			c.Why = a.why
		}
		return
	}
	if !found.wins() {
		c.Why = a.reasons[found.why]
	}
	if a.round == shortest {
		if a.wins = a.wins || found.wins(); a.why == "" {
			a.why = c.Why
		}
	}
}

func (a *appraisal) rank() {
	list := a.choices
	for i := range list {
		if !a.exact {
			list[i].Odds = Odds{}
		}
		for j := i; j > 0 && a.before(&list[j], &list[j-1]); j-- {
			list[j], list[j-1] = list[j-1], list[j]
		}
	}
	// What ranks as a tie is shown as one.
	for i := 1; i < len(list); i++ {
		if above, c := &list[i-1], &list[i]; compare(above.Chance, c.Chance) == 0 {
			if c.Chance = above.Chance; compare(above.Value, c.Value) == 0 {
				c.Value = above.Value
			}
		}
	}
}

func (a *appraisal) before(c, other *Discard) bool {
	if must := a.mustGo.Has(c.Tile); must != a.mustGo.Has(other.Tile) {
		return must
	}
	return c.compare(&other.Odds) > 0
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
