package advice

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/coach"
	"github.com/tingpai/tingpai/engine/internal/solver"
)

// Call is a set that another player's discard would make, and the hand that it leaves.
type Call struct {
	Tile    engine.Tile // the other player's discard
	Meld    engine.Meld
	Then    engine.TileSet // the best tile to throw afterwards; empty after a kong
	Shanten engine.Shanten
	Left    int // copies left of the tiles that then improve the hand
	Odds
	Prospect float64 // see [Advice.Prospect]
	// Passing is the Prospect of letting the tile go by, which leaves one copy fewer to come.
	Passing float64
	Verdict Verdict
}

// possibleCalls lists the sets that the hand has the tiles for. The rules may still refuse some.
func (w *Work) possibleCalls() (calls []Call) {
	s, p := &w.situation, &w.position
	// A wildcard is neither called nor spent on a call.
	usable := s.Rules.Deck.Tiles() &^ s.Rules.Wild &^ p.Useless()
	var held engine.TileSet
	for t := range engine.Tile(engine.Kinds) {
		if usable.Has(t) && (*solver.Position)(p).Held(solver.Tile(t)) > 0 {
			held = held.With(t)
		}
	}
	offer := func(t engine.Tile, m engine.Meld, err error) {
		if err == nil && usable.Has(t) && p.Left(1<<t) > 0 {
			calls = append(calls, Call{Tile: t, Meld: m})
		}
	}
	offerRun := func(m engine.Meld, err error) {
		tiles := m.Tiles()
		// A 白 that stands in for another face makes no run of dragons.
		if faces := engine.SetOf(tiles...); !faces.Has(engine.White) || s.Rules.WhiteFace() == engine.White {
			for _, t := range tiles {
				if faces.Without(t)&^held == 0 {
					offer(t, m, err)
				}
			}
		}
	}
	for t := range engine.Tile(engine.Kinds) {
		for copies, kind := 2, engine.CalledTriplet; copies <= (*solver.Position)(p).Held(solver.Tile(t)) && kind <= engine.CalledKong; copies, kind = copies+1, kind+1 {
			m, err := engine.NewMeld(kind, t)
			offer(t, m, err)
		}
		if s.Chows && t < engine.East && t.Rank() <= 7 {
			offerRun(engine.NewMeld(engine.CalledRun, t))
		}
	}
	if s.Chows && s.Rules.HonourRuns {
		for _, run := range [...][3]engine.Tile{
			{engine.East, engine.South, engine.West}, {engine.East, engine.South, engine.North},
			{engine.East, engine.West, engine.North}, {engine.South, engine.West, engine.North},
			{engine.White, engine.Green, engine.Red},
		} {
			offerRun(engine.NewHonourRun(run[0], run[1], run[2]))
		}
	}
	return calls
}

// weighCalls gives odds and a verdict to each call that the rules allow, and ranks them.
func (w *Work) weighCalls(spare int) (calls []Call) {
	possible := w.possibleCalls()
	for i, c := range possible {
		if w.onlyCalls != 0 && w.advice.Coached && !w.onlyCalls.Has(c.Tile) {
			continue
		}
		after := w.appraisalOf(&c, spare, len(possible)-i)
		if after == nil {
			continue
		}
		after.run()
		spare -= after.spent
		best, estimate := w.choiceAfter(&c, after.choices)
		var passing coach.Estimate
		if w.advice.Coached {
			passing = w.coach.Passing(c.Tile)
			c.Prospect, c.Passing = w.coach.Chance(estimate), w.coach.Chance(passing)
		}
		c.Shanten, c.Left, c.Odds = best.Shanten, best.Left, best.Odds
		if best.Tile != noTile {
			c.Then = engine.SetOf(best.Tile)
		}
		if quickest := after.choices[0]; quickest.Chance == 0 && c.Chance == 0 {
			c.Why = cmp.Or(c.Why, quickest.Why) // the coach may have chosen a longer way, which has no odds
		}
		c.Verdict = w.verdict(&c, best.Improving, estimate, passing)
		calls = append(calls, c)
	}
	slices.SortStableFunc(calls, func(a, b Call) int {
		return cmp.Or(cmp.Compare(verdictRanks[a.Verdict], verdictRanks[b.Verdict]),
			compare(b.Prospect, a.Prospect), b.compare(&a.Odds), cmp.Compare(a.Shanten, b.Shanten), b.Left-a.Left)
	})
	return calls
}

// choiceAfter picks the discard that follows a call.
func (w *Work) choiceAfter(c *Call, choices []Discard) (Discard, coach.Estimate) {
	if !w.advice.Coached {
		return choices[0], coach.Estimate{}
	}
	var allowed engine.TileSet
	for _, d := range choices {
		allowed = allowed.With(d.Tile)
	}
	if mustGo := allowed & w.position.Useless(); mustGo != 0 {
		allowed = mustGo
	}
	then, estimate := w.coach.Call(c.Tile, c.Meld, allowed)
	return choices[max(0, slices.IndexFunc(choices, func(d Discard) bool { return then.Has(d.Tile) }))], estimate
}

// appraisalOf starts on the hand that a call leaves, or is nil if the call is not allowed.
// So many calls, this one included, have the spare budget to share.
func (w *Work) appraisalOf(c *Call, spare, sharing int) *appraisal {
	after, tiles := w.situation.afterCall(c), c.Meld.Tiles()
	after.Backward = false
	p, err := engine.NewPosition(after.Hand, after.Rules, after.Seen...)
	if err != nil {
		return nil
	}
	forbidden := engine.SetOf(c.Tile)
	switch {
	case c.Meld.Kind() == engine.CalledKong:
		after.Draws++ // the replacement tile
	case c.Meld.Kind() != engine.CalledRun || !after.knowsRiichi():
	// Riichi also forbids throwing the tile at the other end of the run.
	case c.Tile == tiles[0] && c.Tile.Rank() < 7:
		forbidden = forbidden.With(c.Tile + 3)
	case c.Tile == tiles[2] && c.Tile.Rank() > 3:
		forbidden = forbidden.With(c.Tile - 3)
	}
	if p.Stage() == engine.Drawn && engine.SetOf(after.Hand.Concealed()...)&^forbidden == 0 {
		return nil
	}
	// A call may take more than its share, since most need less, but not to look further.
	share := spare / sharing
	budget := min(handBudget*visitCost, spare, 4*share)
	if !w.advice.Exact {
		budget = 0
	}
	a := newAppraisal(&after, &p, forbidden, budget)
	// The called tile is out of the wall whether or not it is called, so its going is no gain over passing.
	a.unseen++
	// A longer way after a call is weighed only against a longer way without it.
	a.further, a.furtherBudget = w.advice.Further, share
	return a
}
