package advice

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// ByCounts orders discards as a player should consider them before any odds are
// known. It searches nothing. The discards are those of [engine.Position.Discards]
// for the situation, of which it reads the rules, the table and the facts.
// Facts.Win is taken as the tile just drawn.
//
// Discards that leave useful tiles come first, and the drawn tile goes unless
// another gains something. In riichi it is the only choice.
func ByCounts(s *Situation, p *engine.Position, discards []engine.Discard) []engine.Discard {
	drawn := slices.IndexFunc(discards, func(d engine.Discard) bool { return d.Tile == s.Facts.Win })
	if drawn >= 0 && discards[drawn].Shanten == engine.Ready && s.Facts.Locked(s.Table) {
		return discards[drawn : drawn+1]
	}
	// While a void or barred tile is held, only such a tile may lead.
	useless := p.Useless()
	mayLead := func(d engine.Discard) bool { return useless.Has(d.Tile) == useless.Has(discards[0].Tile) }
	lead := max(0, slices.IndexFunc(discards, func(d engine.Discard) bool { return d.Left > 0 && mayLead(d) }))
	if drawn >= 0 {
		d, best := discards[drawn], discards[lead]
		if d.Shanten == best.Shanten && d.Left == best.Left && mayLead(d) && !s.Rules.IsWild(d.Tile) {
			lead = drawn
		}
	}
	if lead == 0 {
		return discards
	}
	return slices.Concat(discards[lead:lead+1], discards[:lead], discards[lead+1:])
}

// Best is the discard to make, if there is one. It is the first. Without the coach we
// don't advise moving further from ready while a direct win is possible. The
// model overrates such a step, since it never lets a hand that stays improve its shape.
func (a *Advice) Best() (best Discard) {
	for i, d := range a.Discards {
		if i == 0 || !a.Coached && d.Shanten < best.Shanten && d.Chance > 0 && !d.Further {
			best = d
		}
	}
	return best
}

// Revise is the discard to make for a player who has already been shown one, such as
// the first of [ByCounts]. Without the coach, that one stands unless the chance of [Advice.Best] reads differently.
func (a *Advice) Revise(shown engine.Discard) engine.Discard {
	best := a.Best()
	if a.Coached {
		return best.Discard
	}
	stands := func(d Discard) bool { return d.Tile == shown.Tile && asRead(d.Chance) == asRead(best.Chance) }
	if !a.Exact || slices.ContainsFunc(a.Discards, stands) {
		return shown
	}
	return best.Discard
}

// asRead rounds a chance as a player reads it, in tenths of a percent: to a tenth
// under 10%, and from there to a whole. Only a certainty reads as 0 or 1000.
func asRead(chance float64) float64 {
	switch tenths := int(10*(100*chance) + 0.5); {
	case chance == 0:
		return 0
	case chance < 0.0005:
		return 0.5
	case chance >= 0.995 && chance < 1-1e-9:
		return 995
	case tenths < 100:
		return float64(tenths)
	}
	return float64(10 * int(100*chance+0.5))
}
