package practice

import "github.com/tingpai/tingpai/engine"

// Round is a puzzle with the player's answer to it.
type Round struct {
	*Puzzle
	Picks engine.TileSet
	// PlanPicks has the place of the plan that is picked, if one is.
	PlanPicks engine.Set[uint8]
	Checked   bool
}

// PickPlan marks one of the plans on offer.
func (r *Round) PickPlan(place uint8) {
	if !r.Checked && int(place) < len(r.Plans) {
		r.PlanPicks = engine.SetOf(place)
	}
}

// Picked reports whether the player has marked anything.
func (r *Round) Picked() bool { return r.Picks != 0 || r.PlanPicks != 0 }

// Pick marks a tile, or unmarks it. Only one discard is marked at a time.
func (r *Round) Pick(t engine.Tile) {
	if r.Checked || !(r.Choices() &^ r.Given).Has(t) {
		return
	}
	if r.Drill() == Discard {
		r.Picks = 0
	}
	r.Picks ^= engine.SetOf(t)
}

// Missed returns the waits that were not picked.
func (r *Round) Missed() engine.TileSet { return r.Answer &^ r.Picks }

// Wrong returns the picks that are not in the answer.
func (r *Round) Wrong() engine.TileSet { return r.Picks &^ r.Answer }

// Right reports whether the picks are all the waits and no more, one of the best discards, or the best plan.
func (r *Round) Right() bool {
	if r.Drill() == Plan {
		return r.PlanPicks.Has(r.BestPlan)
	}
	return r.Picks == r.Answer || r.Drill() == Discard && r.Picks&r.Answer != 0
}

// overlooked returns the waits that the player did not see, or threw away.
func (r *Round) overlooked() engine.TileSet {
	if r.Drill() != Discard {
		return r.Missed()
	}
	waits := r.Discards[0].Improving
	for _, d := range r.Discards {
		if r.Picks.Has(d.Tile) && d.Shanten == engine.Ready {
			waits &^= d.Improving
		}
	}
	return waits
}
