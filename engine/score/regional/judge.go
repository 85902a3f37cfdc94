package regional

import (
	"github.com/tingpai/tingpai/engine/internal/games"
	"github.com/tingpai/tingpai/engine/score"
)

// reading is what an item looks at.
type reading struct {
	*score.Hand
	table *Table
	now   circumstances
}

func (t *Table) read(h *score.Hand) reading { return reading{h, t, circumstancesOf(h)} }

// Judge values one reading.
func (t *Table) Judge(h *score.Hand, items *[]score.Earned) score.Value {
	r := t.read(h)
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
			*items = append(*items, score.Earned{ID: row.id, Count: int(counts[i]), Value: row.value})
			if row.item.wildPart != nil {
				h.KeepWild(row.item.wildPart(r))
			}
		}
	}
	worth := sum.value()
	value := score.Value{Why: t.failure(r, earned, sum.points), Total: worth, Rank: int64(worth)}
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
	game   *games.Game
	points int64
	factor int64
	eased  int64 // the factor of a row that gains half as much over points
	extra  int64
}

// mostWorth keeps the wildest house values from overflowing.
const mostWorth = 1_000_000_000

func (t *Table) newSum() itemSum { return itemSum{game: t.game, factor: 1, eased: 1} }

func (s *itemSum) add(r *row, count int) {
	value := int64(r.value)
	s.extra += int64(r.Extra * count)
	switch {
	case r.Eased:
		s.eased = value
	case r.effect == score.Multiplies:
		for range count {
			s.factor = min(s.factor*value, mostWorth)
		}
	case r.effect == score.Adds && s.game.ItemUnit != "": // fan, in a total of points
		s.factor = min(s.factor<<min(r.value*count, 30), s.mostFactor())
	default:
		s.points += value * int64(count)
	}
}

func (s *itemSum) mostFactor() int64 {
	if s.game.MostFan > 0 {
		return 1 << s.game.MostFan
	}
	return mostWorth
}

func (s *itemSum) value() int {
	halves := int64(s.game.Start+s.game.Plain) * 2 * s.eased
	if s.points > 0 {
		halves = (int64(s.game.Start) + s.points) * (s.eased + 1)
	}
	return int(min(min(halves, 2*mostWorth)*s.factor/2+s.extra, mostWorth))
}
