package regional

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// Term is something that payments depend on at some tables, so that a
// scorekeeper must ask for it. Most are fields of a [Win], with the same name.
type Term uint8

// The terms.
const (
	TermRobbedKong Term = iota // a robbed kong's owner pays for all
	TermBig                    // the hand has a big item
	TermExtras                 // part of the total is outside the doubling; see [Table.Extra]
	TermFlat                   // heavenly or earthly: each pays the total as it is
	TermAllHard                // 德中德: the hand is hard, and no opponent holds a wildcard
	TermRobGold                // 抢金: each pays, and there need be no discarder
	TermHits                   // 买马, 扎码: how many turned tiles hit for the winner
	TermBirds                  // 扎鸟: the seats that the turned tiles name
	TermOwnFan                 // each loser's fan from calls, kongs and laid tiles
	TermRefund                 // the kong just before the winning discard is paid back
	TermStakes                 // 坐庄, 拉庄: [Seating.Staked] doubles payments with the dealer
	TermRetire                 // the deal goes on after a win, with the winner in [Seating.Out]
	TermKongs                  // [Table.PayKong]
	TermKongFrom               // a called kong's discarder pays alone
	TermWildKong               // a [WildKong] has its own price
	TermDraw                   // [Table.PayDraw]
	TermHeld                   // [Table.PayHeld]
	TermHeldNext               // it counts a second kind
)

// Terms returns those that the table has.
func (t *Table) Terms() (terms engine.Set[Term]) {
	p := t.tariff()
	for term, has := range [...]bool{
		TermRobbedKong: p.robbedPays,
		TermBig:        p.bigDiscarder > 0,
		TermExtras:     p.extra > 0,
		TermFlat:       p.extra > 0,
		TermAllHard:    p.extra > 0,
		TermRobGold:    p.robGold && !p.everyonePays,
		TermHits:       p.perHit > 0,
		TermBirds:      p.birds,
		TermOwnFan:     p.ownFan,
		TermRefund:     p.bloody,
		TermStakes:     p.stakes,
		TermRetire:     p.bloody,
		TermKongs:      p.kongs[CalledKong] > 0,
		TermKongFrom:   p.kongs[CalledKong] > 0 && !p.kongShared,
		TermWildKong:   p.kongs[WildKong] > 0,
		TermDraw:       p.bloody,
		TermHeld:       p.perFlipped > 0,
		TermHeldNext:   p.perNext > 0,
	} {
		if has {
			terms = terms.With(Term(term))
		}
	}
	return terms
}

// Turned is the number of tiles turned after a win, for [TermHits] or [TermBirds].
func (t *Table) Turned() int { return t.tariff().turned }

// Usual returns the commonest totals of a table that counts points, for a scorekeeper to choose from, or nil.
func (t *Table) Usual() []int { return slices.Clone(t.design.usual) }

// Extra is the points of one extra. A [Win]'s Extras are a multiple of it.
func (t *Table) Extra() int { return t.tariff().extra }

// Base returns the points that are added to each payment (底), if the table has any.
func (t *Table) Base() (points int, has bool) { return t.tariff().base, t.design.pays.base > 0 }

// Least returns the points that each loser must owe for a win to stand, if the table has such a rule.
func (t *Table) Least() (points int, has bool) { return t.tariff().least, t.design.pays.least > 0 }

// TakesDiscard reports whether another player's tile can win: a discard, or one robbed from a kong.
func (t *Table) TakesDiscard(robbed bool) bool {
	asks := t.design.conditions
	return !asks.Has(selfDrawOnly) || t.options.Has(DiscardWins) || robbed && asks.Has(robbingWins)
}

// TakesAnyShape reports whether every complete hand wins by self-draw, provided
// that it has no run called against the rule set's customs.
func (t *Table) TakesAnyShape() bool {
	const ofTheHand engine.Set[condition] = 1<<needsCall | 1<<needs258 | 1<<fewWildcards | 1<<needsItem
	return t.design.conditions&ofTheHand == 0 && t.info.Minimum == 0 && t.tariff().least == 0
}
