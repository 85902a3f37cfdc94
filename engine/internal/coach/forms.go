package coach

import (
	"github.com/tingpai/tingpai/engine"
)

// searchForms adds targets for the forms other than the standard one, such as seven pairs.
// The engine knows how near each is, so one shortest way is followed to its end.
func (c *coach) searchForms() {
	nearest := c.fewestSteps()
	for form := range (c.Rules.Forms & c.Rules.PossibleForms()).Without(engine.Standard).All() {
		rules := c.Rules
		rules.Forms, rules.WinningWildcards = engine.SetOf(form), 0
		c.newWay()
		c.followAll(rules, engine.Shanten(nearest))
	}
}

// followAll follows the hand, or what each of its best discards leaves, if that is near enough.
func (c *coach) followAll(rules engine.Rules, furthest engine.Shanten) {
	p, err := engine.NewPosition(c.Hand, rules, c.Seen...)
	if err != nil || p.Shanten() > furthest {
		return
	}
	if p.Stage() == engine.Waiting {
		c.follow(c.Hand, rules, 0)
	}
	least := max(p.Shanten(), engine.Ready)
	for _, d := range p.Discards() {
		if d.Shanten == least && !rules.IsWild(d.Tile) {
			c.follow(c.Hand.Without(d.Tile), rules, engine.SetOf(c.faceOf(d.Tile)))
		}
	}
}

// follow draws the commonest useful tile until a 3n+1 hand is complete. A ready hand gets a target for each wait.
func (c *coach) follow(hand engine.Hand, rules engine.Rules, spare engine.TileSet) {
	chance := 1.0
	for steps := 1; ; steps++ {
		p, _ := engine.NewPosition(hand, rules, c.Seen...) // it has only changed by a tile that was left
		shanten, improving := p.Improving()
		improving &^= rules.Wild
		if p.Left(improving) == 0 {
			return
		}
		if shanten == engine.Ready && steps == 1 {
			for wait := range improving.All() {
				if c.budget > 0 && p.Left(1<<wait) > 0 {
					c.addFormed(hand, rules, wait, 1, float64(p.Left(1<<wait))*c.perTile, spare)
				}
			}
			return
		}
		next := improving.Slice()[0]
		for t := range improving.All() {
			if p.Left(1<<t) > p.Left(1<<next) {
				next = t
			}
		}
		chance *= float64(p.Left(improving)) * c.perTile / float64(steps)
		if rules.Forms == engine.SetOf(engine.ThirteenOrphans) && shanten > 2 {
			chance *= orphansPerStep
		}
		if shanten == engine.Ready {
			c.addFormed(hand, rules, next, steps, chance, spare)
			return
		}
		hand, _ = hand.With(next)
		p, _ = engine.NewPosition(hand, rules, c.Seen...)
		hand = hand.Without(p.Discards()[0].Tile)
	}
}

func (c *coach) addFormed(ready engine.Hand, rules engine.Rules, last engine.Tile, steps int, chance float64, spare engine.TileSet) {
	t := target{form: rules.Forms.Slice()[0], gap: gap{steps: steps, spare: spare, byDraws: [2]float64{chance, chance * throwers}}}
	t.gap.byCalls, t.gap.lacked[0].face = t.gap.byDraws, c.faceOf(last)
	t.whole, _ = ready.With(last)
	t.closed, t.items = c.score(t.whole, c.faceOf(last))
	t.open = t.closed
	if rules == c.Rules {
		c.noteQuickest(&t)
	}
	if t.closed.anyWay() {
		c.keep(&t)
		if last := len(c.ways) - 1; last != readyWay {
			c.join(last, &t)
		}
	}
}
