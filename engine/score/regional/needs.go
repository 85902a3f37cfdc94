package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/games"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// What [games.FlowersOrQualifies] and [games.HighWait] ask, on a discard and on a self-draw.
const (
	leastFlowers, leastFlowersDrawn = 3, 2
	leastPips, leastPipsDrawn       = 6, 3
)

// failure returns the first condition that a reading fails, the minimum apart.
// The points are those that its items add; an item that adds any is big.
func (t *Table) failure(r reading, earned rowSet, points int64) score.Why {
	asks, qualifies := t.needs, earned&t.qualifying != 0
	switch {
	case t.game.NoChows && r.Real.MeldKinds().Has(engine.CalledRun):
		return score.NoChow
	case !r.SelfDraw && !t.TakesDiscard(r.RobbedKong):
		return score.SelfDrawOnly
	case !r.SelfDraw && asks.Has(games.NoWildcardDiscarded) && r.Discarded.Kinds()&r.Rules.Wild != 0:
		return score.SelfDrawOnly
	case !r.SelfDraw && asks.Has(games.ItemOrDeclaredDiscard) && earned == 0 && !t.discarderDeclared(r.Facts):
		return score.SelfDrawOnly
	case r.tookWildcard() && (asks.Has(games.NotOnWildcard) || !r.wonAtOwnFace()) && (!r.robsGold() || !hasRow(t.rows, robGold)):
		return score.WildDiscard
	case asks.Has(games.HasCalled) && r.Closed():
		return score.NeedsCall
	case asks.Has(games.HasPair258) && r.Rules.Pair258 && r.standard() && r.Pairs&mask.TwoFiveEight == 0 && !r.allTriplets() && !r.withinAny(suits):
		return score.Needs258
	case asks.Has(games.OneWildcardOrBig) && points == 0 && r.Wildcards() > 1, asks.Has(games.TwoWildcardsAtMost) && r.Wildcards() > 2:
		return score.TooManyWildcards
	case asks.Has(games.HasItem) && earned == 0:
		return score.NeedsItem
	case asks.Has(games.KongOrQualifies) && !qualifies && r.Kongs == 0 && !r.SelfDraw:
		return score.NeedsKong
	case asks.Has(games.FlowersOrQualifies) && !qualifies && (points < leastFlowersDrawn || points < leastFlowers && !r.SelfDraw):
		return score.NeedsFlowers
	case asks.Has(games.HighWait) && !r.hasHighWait(leastPips):
		return score.LowWait
	case asks.Has(games.HighWait) && (pips(r.wonOn()) < leastPipsDrawn || pips(r.wonOn()) < leastPips && !r.SelfDraw):
		return score.LowTile
	case asks.Has(games.Balanced) && r.imbalance(r.Faces) != "":
		return r.imbalance(r.Faces)
	case asks.Has(games.NoBarePair) && r.Called == len(r.Sets()) && r.Runs != 0:
		return score.BarePair
	}
	return ""
}

// discarderDeclared reports whether the discarder has declared ready. One who is not known has only if all opponents have.
func (t *Table) discarderDeclared(f *score.Facts) bool {
	suspects := f.From
	if suspects == 0 {
		suspects = (everySeat &^ t.absent).Without(f.Seat)
	}
	return suspects&^f.Declared == 0
}
