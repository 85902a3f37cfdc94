package regional

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/games"
)

// Term is something that payments depend on at some tables, so that a
// scorekeeper must ask for it. Most are fields of a [Win], with the same name.
type Term uint8

// The terms.
const (
	TermRobbedKong    Term = iota // a robbed kong's owner pays for all, or pays more
	TermBig                       // the hand has a big item
	TermExtras                    // part of the total is outside the doubling; see [Table.Extra]
	TermFlat                      // heavenly or earthly: each pays the total as it is
	TermAllHard                   // 德中德: the hand is hard, and no opponent holds a wildcard
	TermRobGold                   // 抢金: each pays, and there need be no discarder
	TermHits                      // 买马, 扎码: how many turned tiles hit for the winner
	TermBirds                     // 扎鸟: the seats that the turned tiles name
	TermOwnFan                    // each loser's fan from calls, kongs and laid tiles
	TermRefund                    // the kong just before the winning discard is paid back
	TermStakes                    // 坐庄, 拉庄: [Seating.Staked] doubles payments with the dealer
	TermRetire                    // the deal goes on after a win, with the winner in [Seating.Out]
	TermKongs                     // [Table.PayKong]
	TermKongFrom                  // a called kong's discarder pays alone
	TermWildKong                  // a [WildKong] has its own price
	TermDraw                      // [Table.PayDraw]
	TermHeld                      // [Table.PayHeld]
	TermHeldNext                  // it counts a second kind
	TermPigs                      // 花猪: a drawn deal asks who still holds the void suit
	TermDeclared                  // who has declared ready, if only for a discarder
	TermDeclaredDrawn             // and on a self-draw too
	TermLiable                    // 包
	TermBound                     // 承包
	TermAsDrawn                   // an item makes each pay as for a self-draw
	TermRaises                    // 漂
	TermHorse                     // 买马: the pips of a tile turned after a self-draw
	TermKongPips                  // a kong's price goes by its tile
	TermDearKong                  // one of 1筒, 1条 or dragons costs more
	TermSpecialKong               // a [SpecialKong] has its own price
	TermKongsAtWin                // [Table.PayAfterWin]
	TermChickens                  // it counts chickens, and asks who is ready
	TermBites                     // [Table.PayBite]
)

// Terms returns those that the table has.
func (t *Table) Terms() (terms engine.Set[Term]) {
	kongs := t.game.Kongs
	for term, has := range [...]bool{
		TermRobbedKong: t.picks(games.RobbedPaysAll) || t.picks(games.RobbedTimes),
		TermBig:        slices.ContainsFunc(t.tariff.steps, func(s *games.Step) bool { return s.Big || s.Small }),
		TermExtras:     t.picks(games.Extras),
		TermFlat:       t.picks(games.Flat),
		TermAllHard:    t.picks(games.AllHard),
		TermRobGold:    t.picks(games.EveryonePaysGold) && !t.picks(games.EveryonePays),
		TermHits:       t.picks(games.PerHit),
		TermBirds:      t.picks(games.Birds),
		TermOwnFan:     t.picks(games.OwnFan),
		TermRefund:     t.picks(games.Bloody),
		TermStakes:     t.picks(games.Stakes),
		TermRetire:     t.picks(games.Bloody),
		TermKongs:      kongs.Called > 0,
		TermKongFrom:   kongs.Called > 0 && t.picks(games.DiscarderPaysKong),
		TermWildKong:   kongs.Wild > 0,
		TermDraw:       t.picks(games.DrawSettled),
		TermHeld:       t.picks(games.HeldFlipped),
		TermHeldNext:   t.picks(games.HeldNext),

		TermPigs:          t.picks(games.Pig),
		TermDeclared:      t.picks(games.DeclaredPayer) || t.picks(games.UndeclaredPaysAll),
		TermDeclaredDrawn: t.picks(games.DeclaredPayer),
		TermLiable:        t.picks(games.LiablePaysAll),
		TermBound:         t.picks(games.Bound),
		TermAsDrawn:       slices.ContainsFunc(t.rows, func(r row) bool { return r.AsDrawn }),
		TermRaises:        t.picks(games.Raises),
		TermHorse:         t.picks(games.Horse),
		TermKongPips:      t.picks(games.KongsByPips),
		TermDearKong:      t.picks(games.DearKongs),
		TermSpecialKong:   kongs.Special > 0,
		TermKongsAtWin:    t.picks(games.KongsAtWin),
		TermChickens:      t.picks(games.Chickens),
		TermBites:         t.picks(games.Bites),
	} {
		if has {
			terms = terms.With(Term(term))
		}
	}
	return terms
}

// Turned is the number of tiles turned after a win, for [TermHits] or [TermBirds].
func (t *Table) Turned() int { return t.tariff.n[games.Turned] }

// Usual returns the commonest totals of a table that counts points, for a scorekeeper to choose from, or nil.
func (t *Table) Usual() []int { return slices.Clone(t.game.Usual) }

// Extra is the points of one extra. A [Win]'s Extras are a multiple of it.
func (t *Table) Extra() int { return t.tariff.n[games.Extras] }

// Base returns the points that are added to each payment (底), if the table has any.
func (t *Table) Base() (int, bool) { return t.tariff.n[games.Base], t.picks(games.Base) }

// Least returns the points that each loser must owe for a win to stand, if the table has such a rule.
func (t *Table) Least() (int, bool) { return t.tariff.n[games.Least], t.picks(games.Least) }

// TakesDiscard reports whether another player's tile can win: a discard, or one robbed from a kong.
func (t *Table) TakesDiscard(robbed bool) bool {
	return !t.needs.Has(games.SelfDrawn) && (robbed || !t.needs.Has(games.SelfDrawnOrRobbed))
}

// TakesPlainDiscard reports whether a win with no item stands on a discard, as far as its payments tell.
func (t *Table) TakesPlainDiscard(w Win) bool {
	return !t.needs.Has(games.ItemOrDeclaredDiscard) || w.Total > 0 || w.From&w.Declared != 0
}

// TakesAnyShape reports whether every complete hand wins by self-draw, provided
// that it has no run called against the rule set's customs.
func (t *Table) TakesAnyShape() bool {
	const ofTheHand engine.Set[games.Condition] = 1<<games.HasCalled | 1<<games.HasPair258 | 1<<games.OneWildcardOrBig | 1<<games.TwoWildcardsAtMost | 1<<games.HasItem |
		1<<games.FlowersOrQualifies | 1<<games.HighWait | 1<<games.Balanced | 1<<games.NoBarePair
	return t.needs&ofTheHand == 0 && t.info.Minimum == 0 && t.tariff.n[games.Least] == 0
}
