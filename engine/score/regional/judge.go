package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// reading is what an item looks at.
type reading struct {
	*score.Hand
	table *Table
}

// Judge values one reading.
func (t *Table) Judge(h *score.Hand, items *[]score.Earned) score.Value {
	r := reading{h, t}
	var counts [64]uint8
	var earned rowSet
	for i := range t.rows {
		if counts[i] = uint8(min(t.rows[i].item.times(r), 255)); counts[i] > 0 {
			earned |= 1 << i
		}
	}
	// An item that is replaced replaces nothing, so the greater go first.
	for i := len(t.rows) - 1; i >= 0; i-- {
		if earned>>i&1 != 0 {
			earned &^= t.beaten[i]
		}
	}
	sum := t.newSum()
	for i := range earned.All() {
		row := &t.rows[i]
		sum.add(row, int(counts[i]))
		if items != nil {
			*items = append(*items, score.Earned{ID: row.item.id, Count: int(counts[i]), Value: row.value})
			if row.item.wildPart != nil {
				h.KeepWild(row.item.wildPart(r))
			}
		}
	}
	worth := sum.value()
	value := score.Value{Why: t.failure(r, earned != 0, sum.points > 0), Total: worth, Rank: int64(worth)}
	if t.info.Cap > 0 {
		value.Total = min(worth, t.info.Cap)
	}
	if value.Wins() && worth < t.info.Minimum {
		value.Why, value.Short = score.BelowMinimum, t.info.Minimum-worth
	}
	return value
}

// itemSum is the one formula: (start + points, or else plain) × factor + extra.
type itemSum struct {
	design *design
	points int64
	factor int64
	eased  int64 // the factor of a row that gains half as much over points
	extra  int64
}

// mostWorth keeps the wildest house values from overflowing.
const mostWorth = 1_000_000_000

func (t *Table) newSum() itemSum { return itemSum{design: t.design, factor: 1, eased: 1} }

func (s *itemSum) add(r *row, count int) {
	value := int64(r.value)
	s.extra += int64(r.extra * count)
	switch {
	case r.eased:
		s.eased = value
	case r.effect == score.Multiplies:
		for range count {
			s.factor = min(s.factor*value, mostWorth)
		}
	case r.effect == score.Adds && s.design.itemUnit != s.design.unit: // fan, in a total of points
		s.factor = min(s.factor<<min(r.value*count, 30), mostWorth)
	default:
		s.points += value * int64(count)
	}
}

func (s *itemSum) value() int {
	halves := int64(s.design.start+s.design.plain) * 2 * s.eased
	if s.points > 0 {
		halves = (int64(s.design.start) + s.points) * (s.eased + 1)
	}
	return int(min(min(halves, 2*mostWorth)*s.factor/2+s.extra, mostWorth))
}

// condition is something that a table asks of a win.
type condition uint8

const (
	selfDrawOnly condition = iota // but see robbingWins
	robbingWins
	neverOnWildcard // a discarded wildcard does not win even at its own face
	needsCall
	needs258
	fewWildcards
	needsItem
	keptWildcards // a player who has discarded one must draw the winning tile
)

// failure returns the first condition that a reading fails, the minimum apart.
// A big item is one that adds points.
func (t *Table) failure(r reading, anyItem, big bool) score.Why {
	asks := t.design.conditions
	switch {
	case t.noChows && r.Real.MeldKinds().Has(engine.CalledRun):
		return score.NoChow
	case !r.SelfDraw && !t.TakesDiscard(r.RobbedKong):
		return score.SelfDrawOnly
	case !r.SelfDraw && asks.Has(keptWildcards) && r.Discarded.Kinds()&r.Rules.Wild != 0:
		return score.SelfDrawOnly
	case r.tookWildcard() && (asks.Has(neverOnWildcard) || !r.wonAtOwnFace()) && (!r.robsGold() || !t.scores(robGold)):
		return score.WildDiscard
	case asks.Has(needsCall) && r.Closed():
		return score.NeedsCall
	case asks.Has(needs258) && r.Rules.Pair258 && r.standard() && r.Pairs&twoFiveEight == 0 && !r.allTriplets() && !r.fullFlush():
		return score.Needs258
	case asks.Has(fewWildcards) && (!big && r.Wildcards() >= 2 || t.options.Has(TwoWildcards) && r.Wildcards() >= 3):
		return score.TooManyWildcards
	case asks.Has(needsItem) && !anyItem:
		return score.NeedsItem
	}
	return ""
}
