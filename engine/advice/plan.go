package advice

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/coach"
	"github.com/tingpai/tingpai/engine/score"
)

// Plan is a kind of legal win that a hand can steer toward.
type Plan struct {
	// Items names it by the first, and has the others that its Example earns by its shape.
	// The quickest hand, which goes for no item, has none.
	Items   []score.ItemID
	Suit    engine.Suit // of a flush
	Shanten engine.Shanten
	Total   int // of the Example, in the table's unit
	// Prospect estimates the chance of a win of this kind; see [Advice.Prospect].
	Prospect float64
	Keep     score.Counts // the held tiles that it needs, besides wildcards
	Example  engine.Hand  // the likeliest of its nearest complete hands

	NeedsSelfDraw, NeedsRiichi, SurvivesCall bool
}

func planOf(c *coach.Coach, p *coach.Plan) Plan {
	return Plan{p.Items, p.Suit, p.Shanten, p.Total, c.Chance(p.Estimate), p.Keep, p.Example, p.NeedsSelfDraw, p.NeedsRiichi, p.SurvivesCall}
}

// Goal names a plan from one turn to the next.
type Goal struct {
	Item score.ItemID // "" for the quickest hand
	Suit engine.Suit
}

// Goal returns the plan's.
func (p *Plan) Goal() Goal {
	if len(p.Items) == 0 {
		return Goal{}
	}
	return Goal{p.Items[0], p.Suit}
}

const (
	mostPlans = 3
	// A plan is listed if its merit is at least this share of the best, and the one being followed stays first down to the second.
	worthListing, worthKeeping = 0.02, 0.7
)

// consult asks the coach, unless the hand is too short or too long to plan for.
func (w *Work) consult() *coach.Coach {
	s, p := &w.situation, &w.position
	if !p.Whole() || s.Rules.Size == engine.AnySize || w.uncoached {
		return nil
	}
	q := coach.Question{
		Hand: s.Hand, Rules: s.Rules, Seen: s.Seen, Position: p, Table: s.Table, Facts: s.Facts, Draws: s.Draws, Chows: s.Chows,
		MayRiichi: s.knowsRiichi(), Aim: s.Aim,
	}
	c := coach.New(q)
	if q.Aim != "" && !c.Decides() { // no legal hand with that item is in reach
		q.Aim = ""
		c = coach.New(q)
	}
	return c
}

// rankByMerit puts the discards in the coach's order. Among equals tile counts decide, and then the tile just drawn goes.
func (w *Work) rankByMerit(mustGo engine.TileSet) {
	estimates := w.coach.Discards()
	merit := func(d Discard) float64 {
		if d.Tile >= engine.Kinds {
			return 0
		}
		return estimates[d.Tile].Merit
	}
	list := w.advice.Discards
	for i := range list {
		if t := list[i].Tile; t < engine.Kinds {
			list[i].Prospect = w.coach.Chance(estimates[t])
		}
	}
	first := func(is bool) int {
		if is {
			return -1
		}
		return 0
	}
	slices.SortStableFunc(list, func(a, b Discard) int {
		drawn := w.situation.Facts.Win
		return cmp.Or(first(mustGo.Has(a.Tile))-first(mustGo.Has(b.Tile)), compare(merit(b), merit(a)),
			cmp.Compare(a.Shanten, b.Shanten), b.Left-a.Left, first(a.Tile == drawn)-first(b.Tile == drawn), cmp.Compare(a.Tile, b.Tile))
	})
}

// listPlans gives the plans that are left after the advised discard.
func (w *Work) listPlans() {
	var discard engine.TileSet
	if len(w.advice.Discards) > 0 {
		discard = engine.SetOf(w.advice.Best().Tile)
	}
	found := w.coach.Plans(discard)
	for _, p := range found {
		if p.Merit < worthListing*found[0].Merit {
			break
		}
		plan := planOf(w.coach, &p)
		at := len(w.advice.Plans)
		if following := w.situation.Following; following != nil && *following == plan.Goal() && p.Merit >= worthKeeping*found[0].Merit {
			at = 0
		}
		w.advice.Plans = slices.Insert(w.advice.Plans, at, plan)
	}
	w.advice.Plans, w.advice.Secured = w.advice.Plans[:min(len(w.advice.Plans), mostPlans)], w.coach.Secured()
}
