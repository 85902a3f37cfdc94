package game

import "github.com/tingpai/tingpai/engine"

// mostCorrected is the number of tiles by which a correction may differ.
const mostCorrected = 2

// Alike reports whether one hand could be a correction of the other: they share
// most of their tiles, and neither has more than two that the other lacks.
// Bonus tiles do not count, nor whether a set is declared.
func Alike(a, b engine.Hand) bool {
	var shared, onlyA, onlyB int
	for t := range engine.Joker + 1 {
		if t.IsBonus() {
			continue
		}
		both := min(a.Count(t), b.Count(t))
		shared, onlyA, onlyB = shared+both, onlyA+a.Count(t)-both, onlyB+b.Count(t)-both
	}
	changed := max(onlyA, onlyB)
	return changed <= min(mostCorrected, shared)
}
