package classic

import "github.com/tingpai/tingpai/engine"

// PrunedWaits returns the waits of 3n+1 tiles in the standard form, seven pairs
// and thirteen orphans together. It tries only the tiles that could matter.
func PrunedWaits(c Counts) (waits engine.TileSet) {
	// The missing orphan may have no neighbour in the hand.
	var candidates engine.TileSet
	if c.orphansHeld() >= orphans.Len()-1 {
		candidates = orphans
	}
	for t := c.lowest(0); t < engine.Kinds; t = c.lowest(t + 1) {
		candidates = candidates.With(t)
		if t < engine.East {
			candidates |= engine.SetOf(t-1, t+1) & t.Suit().Tiles()
		}
	}
	for t := range candidates.All() {
		if c[t] == engine.Copies {
			continue
		}
		c[t]++
		if PrunedWin(&c) {
			waits = waits.With(t)
		}
		c[t]--
	}
	return waits
}

// PrunedWin reports whether the tiles are complete in one of those three forms.
func PrunedWin(c *Counts) bool {
	rest := *c
	for t := range rest {
		if rest[t] < 2 {
			continue
		}
		rest[t] -= 2
		if rest.removeSets(0) {
			return true
		}
		rest[t] += 2
	}
	return c.size() == 14 && (c.allPairs() || c.thirteenOrphans())
}

// removeSets reports whether the tiles from t on are all sets, and leaves them as they were.
func (c *Counts) removeSets(t engine.Tile) (done bool) {
	if t = c.lowest(t); t == engine.Kinds {
		return true
	}
	if c[t] >= 3 {
		c[t] -= 3
		done = c.removeSets(t)
		c[t] += 3
	}
	if !done && startsRun(t) && c[t+1] > 0 && c[t+2] > 0 {
		c[t], c[t+1], c[t+2] = c[t]-1, c[t+1]-1, c[t+2]-1
		done = c.removeSets(t)
		c[t], c[t+1], c[t+2] = c[t]+1, c[t+1]+1, c[t+2]+1
	}
	return done
}

func (c *Counts) allPairs() bool {
	for _, copies := range c {
		if copies%2 != 0 {
			return false
		}
	}
	return true
}

var orphans = engine.SetOf[engine.Tile](0, 8, 9, 17, 18, 26) | engine.Honours.Tiles()

func (c *Counts) orphansHeld() (kinds int) {
	for t := range orphans.All() {
		kinds += int(min(c[t], 1))
	}
	return kinds
}

// thirteenOrphans takes fourteen tiles, so a second copy leaves no room for a stranger.
func (c *Counts) thirteenOrphans() bool {
	paired := false
	for t := range orphans.All() {
		if c[t] == 0 {
			return false
		}
		paired = paired || c[t] == 2
	}
	return paired
}
