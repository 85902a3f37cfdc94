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
}

type sum struct{ chance, merit float64 }

func (s *sum) add(other sum) { s.chance, s.merit = s.chance+other.chance, s.merit+other.merit }

// yield is a target's share of a tally, if the hand stays as closed as it is, and if it calls.
func (c *coach) yield(g *gap, closed, open worth) (staying, calling sum) {
	for way := range 2 {
		var kept sum
		if closed.wins[way] {
			kept = sum{g.byDraws[way], g.byDraws[way] * c.utility(closed.total[way])}
		}
		staying.add(kept)
		calling.add(kept)
		if more := g.byCalls[way] - g.byDraws[way]; open.wins[way] && more > 0 {
			// Whoever calls when they can seldom finishes with a closed hand.
			calling.merit += (g.byCalls[way]*c.utility(open.total[way]) - kept.merit)
			calling.chance += g.byCalls[way] - kept.chance
		}
	}
	return staying, calling
}

func (t *tally) add(g *gap, staying, calling sum) {
	if g.steps > 1 {
		t.closed[g.steps].add(staying)
		t.open[g.steps].add(calling)
	} else if wait := &t.waits[g.lacked[0].face]; staying.merit > wait.merit {
		*wait = staying
	}
}

// utility is how much a win counts, by its total.
func (c *coach) utility(total int) float64 {
	u, known := c.utilities[total]
	if !known {
		u = math.Pow(float64(total+1), c.greed)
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

// combine takes the targets that lack k tiles as one way of k equal steps, and gives the shorter ways first turn.
func (c *coach) combine(sums *[mostLacked + 1]sum) (e Estimate) {
	orders := 1.0
	for steps := 1; steps < len(sums); steps++ {
		orders *= float64(steps)
		if s := sums[steps]; s.chance > 0 {
			rate := math.Pow(orders*s.chance*math.Pow(tuning.overlap, float64(steps-1)), 1/float64(steps))
			chance := atLeast(steps, rate*c.turns) * (1 - e.Prospect)
			if e.Prospect > 0 {
				chance *= tuning.longer
			}
			e.Prospect, e.Merit = e.Prospect+chance, e.Merit+chance*s.merit/s.chance
		}
	}
	return e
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
