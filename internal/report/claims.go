package report

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/text"
)

// WatchesDiscards reports whether the answer says unasked what to call. Without
// a plan it does so only in play, so a hand that is just tapped in gets a short answer.
func (r *Report) WatchesDiscards() bool {
	return r.Kind != Discarding && r.Planning() || r.Kind == Far && r.Game.UnderWay() && !r.Unfinished() && !r.Game.Locked()
}

// WorthCalling has the best call for each tile that is worth one, in tile order.
func (r *Report) WorthCalling() (calls []advice.Call) {
	var listed engine.TileSet
	for _, c := range r.outlook.Calls {
		if c.Verdict == advice.Worthwhile && !listed.Has(c.Tile) {
			calls, listed = append(calls, c), listed.With(c.Tile)
		}
	}
	slices.SortStableFunc(calls, func(a, b advice.Call) int { return cmp.Compare(a.Tile, b.Tile) })
	return calls
}

// GivesUp says what is lost by making any of some calls, or is "".
func (r *Report) GivesUp(calls ...advice.Call) string {
	if len(calls) == 0 || !r.valueMatters() {
		return ""
	}
	var lost []string
	add := func(name string) {
		if !slices.Contains(lost, name) {
			lost = append(lost, name)
		}
	}
	if !r.Position.Open() {
		if item, found := r.nearestClosedItem(); found {
			add(r.ItemName(item.ID))
		}
		for _, p := range r.outlook.Plans {
			if !p.SurvivesCall && p.Items != nil {
				add(r.goalName(p.Goal()))
			}
		}
	}
	for _, c := range calls {
		if next := r.after(calling(c)); next != nil && next.drawn.Wins() && next.thrown != nil && !next.thrown.Wins() {
			add(r.Voice.Say(text.DiscardWins))
		}
	}
	if lost == nil {
		return ""
	}
	return r.Voice.Say(text.CallGivesUp, r.Voice.List(lost))
}

// nearestClosedItem is the cheapest item that only a concealed hand earns, and so the likeliest.
func (r *Report) nearestClosedItem() (cheapest score.Item, found bool) {
	for _, item := range r.Items() {
		if item.Value > 0 && item.Open == 0 && (!found || item.Value < cheapest.Value) {
			cheapest, found = item, true
		}
	}
	return cheapest, found
}
