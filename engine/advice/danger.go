package advice

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// Danger is a wait with which an opponent could win on a tile.
type Danger struct {
	// Wait is [score.PairWait] for seven pairs too, and [score.SingleWait] for the tile that thirteen orphans lack.
	Wait score.Wait
	// Holding is the tiles that wait. It is empty for thirteen orphans.
	Holding []engine.Tile
}

// Dangers lists the waits with which an opponent in riichi could win on a tile
// that the player throws. Furiten has the kinds that they have discarded, or let
// pass since the riichi. A wait is ruled out if it also takes one of those, or
// needs more copies than the position leaves unseen.
//
// The tile is certainly safe if safe is true. With wildcards, or forms besides
// sets, seven pairs and thirteen orphans, the list is not whole, and only furiten makes a tile safe.
func Dangers(p *engine.Position, rules engine.Rules, furiten engine.TileSet, t engine.Tile) (dangers []Danger, safe bool) {
	if furiten.Has(t) || t >= engine.Kinds {
		return nil, furiten.Has(t)
	}
	unseen := func(t engine.Tile) int { return p.Left(engine.SetOf(t) & rules.Deck.Tiles()) }
	for _, run := range runsWith(t) {
		low, high := run[0], run[1]
		wait := score.WaitOf(low, high)
		otherEnd := wait == score.OpenWait && furiten&engine.SetOf(low-1, high+1) != 0
		if unseen(low) > 0 && unseen(high) > 0 && !otherEnd {
			dangers = append(dangers, Danger{wait, run[:]})
		}
	}
	if unseen(t) >= 2 {
		dangers = append(dangers, Danger{score.TripletWait, []engine.Tile{t, t}})
	}
	if unseen(t) >= 1 {
		dangers = append(dangers, Danger{score.PairWait, []engine.Tile{t}})
	}
	if rules.Forms.Has(engine.ThirteenOrphans) && orphansMayLack(t, unseen) {
		dangers = append(dangers, Danger{Wait: score.SingleWait})
	}
	const covered engine.Set[engine.Form] = 1<<engine.Standard | 1<<engine.SevenPairs | 1<<engine.ThirteenOrphans
	whole := rules.Forms&^covered == 0 && rules.Wild == 0 && p.Wildcards() == 0 && !rules.HonourRuns
	return dangers, whole && dangers == nil
}

// runsWith lists the pairs of tiles that make a run with t, the lower first.
func runsWith(t engine.Tile) (runs [][2]engine.Tile) {
	if t >= engine.East {
		return nil
	}
	if t.Rank() >= 3 {
		runs = append(runs, [2]engine.Tile{t - 2, t - 1})
	}
	if t.Rank() <= 7 {
		runs = append(runs, [2]engine.Tile{t + 1, t + 2})
	}
	if t.Rank() >= 2 && t.Rank() <= 8 {
		runs = append(runs, [2]engine.Tile{t - 1, t + 1})
	}
	return runs
}

// orphansMayLack reports whether the unseen tiles can be thirteen orphans with their pair, but for t.
func orphansMayLack(t engine.Tile, unseen func(engine.Tile) int) bool {
	const orphans = engine.TileSet(mask.Terminals | mask.Honours)
	pair := false
	for other := range orphans.Without(t).All() {
		if unseen(other) == 0 {
			return false
		}
		pair = pair || unseen(other) >= 2
	}
	return pair && orphans.Has(t)
}
