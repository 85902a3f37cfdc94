package classic

import "github.com/tingpai/tingpai/engine"

// Segments reports whether the tiles are sets and a pair. No group crosses a
// gap, so it judges each stretch of adjacent kinds by itself.
func Segments(c *Counts) bool {
	pairs := 0
	for _, copies := range c[engine.East:] {
		switch copies {
		case 0, 3:
		case 2:
			pairs++
		default:
			return false
		}
	}
	for start := c.lowest(0); start < engine.East; {
		end, size := start+1, c[start]
		for ; end%ranks != 0 && c[end] > 0; end++ {
			size += c[end]
		}
		switch segment := c[start:end]; {
		case size%3 == 0 && allSets(segment):
		case size%3 == 2 && setsAndPair(segment):
			pairs++
		default:
			return false
		}
		start = c.lowest(end)
	}
	return pairs == 1
}

// allSets reduces a segment from its low end. Three equal runs are three
// triplets, so just what triplets leave over of a kind must start runs.
func allSets(segment []uint8) bool {
	var begunLast, begunBefore uint8
	for _, copies := range segment {
		owed := begunLast + begunBefore
		if copies < owed {
			return false
		}
		begunLast, begunBefore = (copies-owed)%3, begunLast
	}
	return begunLast+begunBefore == 0
}

// setsAndPair tries each pair before any triplet: 11112233 is 11, 123 and 123.
func setsAndPair(segment []uint8) bool {
	var buffer [ranks]uint8
	rest := buffer[:copy(buffer[:], segment)]
	for i := range rest {
		if rest[i] < 2 {
			continue
		}
		rest[i] -= 2
		if allSets(rest) {
			return true
		}
		rest[i] += 2
	}
	return false
}
