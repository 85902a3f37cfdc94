package coach

import (
	"math"

	"github.com/tingpai/tingpai/engine"
)

// Estimate is what a hand can hope for.
type Estimate struct {
	// Prospect is its chance of a legal win, with calls and wins on others' discards.
	Prospect float64
	// Merit is the same with each win weighed by its value. Choices are ranked by it.
	Merit float64
}

// tally adds up the targets of one hand, by the number of tiles that they lack.
type tally struct {
	// closed makes no further call, and open any that helps.
	closed, open [mostLacked + 1]sum
	// waits has the targets that lack one tile. Several may lack the same, which counts once.
	waits [engine.Kinds]sum
	// Of all its weight, so much is of targets that other ways do not have too.
	all, own float64
}

type sum struct{ chance, merit float64 }

func (s *sum) add(other sum) { s.chance, s.merit = s.chance+other.chance, s.merit+other.merit }

// share is what one target adds to a tally, if the hand stays as closed as it is, and if it calls.
type share struct {
	staying, calling sum
	steps            int // 0 if it adds nothing
	wait             engine.Tile
	spare            engine.TileSet
}

func (c *coach) shareOf(t *target, g *gap, closed, open worth) share {
	s := share{steps: g.steps, wait: g.lacked[0].face, spare: g.spare.With(noDiscard)}
	for way := range 2 {
		var kept sum
		if closed.wins[way] {
			kept = sum{g.byDraws[way], g.byDraws[way] * c.utility(closed.total[way])}
		}
		s.staying.add(kept)
		if open.wins[way] { // whoever calls when they can seldom finishes with a closed hand
			kept = sum{g.byCalls[way], g.byCalls[way] * c.utility(open.total[way])}
		}
		s.calling.add(kept)
	}
	for step := 1; t.gathers > 0 && step < g.steps; step++ {
		s.calling = sum{s.calling.chance * t.gathers, s.calling.merit * t.gathers}
	}
	return s
}

func (t *tally) add(s *share) {
	if s.steps > 1 {
		t.closed[s.steps].add(s.staying)
		t.open[s.steps].add(s.calling)
	} else if wait := &t.waits[s.wait]; s.staying.merit > wait.merit {
		*wait = s.staying
	}
}

// estimates weighs each choice of a face to throw. Besides the best way, the others count for the targets that are their own.
func (c *coach) estimates(shares []share, choices engine.TileSet) (total [noDiscard + 1]Estimate) {
	var best, others [noDiscard + 1]Estimate
	var bestOwn [noDiscard + 1]float64
	var tallies [noDiscard + 1]tally
	for _, way := range c.ways {
		var served engine.TileSet
		for _, t := range way {
			if s := &shares[t.number]; s.steps > 0 {
				served |= s.spare & choices
				weight := max(s.staying.chance, s.calling.chance) * c.reach[s.steps]
				for face := range (s.spare & choices).All() {
					tallies[face].add(s)
					tallies[face].all += weight
					tallies[face].own += weight / (t.ways * t.ways)
				}
			}
		}
		for face := range served.All() {
			e, own := c.estimate(&tallies[face]), tallies[face].own/max(tallies[face].all, negligible)
			tallies[face] = tally{}
			if e.Merit > best[face].Merit {
				e, best[face], own, bestOwn[face] = best[face], e, bestOwn[face], own
			}
			others[face] = others[face].or(e, own)
		}
	}
	for face := range choices.All() {
		total[face] = best[face].or(others[face], 1)
	}
	return total
}

// or adds a share of another hope, for when this one fails.
func (e Estimate) or(other Estimate, share float64) Estimate {
	share *= 1 - e.Prospect
	return Estimate{e.Prospect + share*other.Prospect, e.Merit + share*other.Merit}
}

// utility is how much a win counts, by its total.
func (c *coach) utility(total int) float64 {
	u, known := c.utilities[total]
	if !known {
		u = math.Pow(float64(min(total, dearest)+1), c.greed)
		c.utilities[total] = u
	}
	return u
}

func (c *coach) estimate(t *tally) Estimate {
	for _, wait := range t.waits {
		t.closed[1].add(wait)
	}
	t.open[1] = t.closed[1]
	closed, open := c.combine(&t.closed), c.combine(&t.open)
	if closed.Merit > open.Merit {
		return closed
	}
	return open
}

// combine takes the targets that lack k tiles as a way of k equal steps. Longer ways mostly
// overlap the shorter, so only a share of them is added.
func (c *coach) combine(sums *[mostLacked + 1]sum) (best Estimate) {
	for steps := len(sums) - 1; steps > 0; steps-- {
		s := sums[steps]
		if s.chance <= 0 {
			continue
		}
		rate := math.Pow(c.orders[steps]*s.chance, 1/float64(steps))
		chance := atLeast(steps, rate*c.turns)
		if e := (Estimate{chance, chance * s.merit / s.chance}).or(best, longerWays); e.Merit > best.Merit {
			best = e
		}
	}
	return best
}

// atLeast is the chance of so many events, where they come at random with a given mean.
func atLeast(events int, mean float64) float64 {
	term := math.Exp(-mean)
	for n := range events {
		term *= mean / float64(n+1)
	}
	// Adding up the tail keeps a small chance exact, as one less the head would not.
	var tail float64
	for n := events; term > tail*1e-9; n++ {
		tail, term = tail+term, term*mean/float64(n+1)
	}
	return min(tail, 1)
}
