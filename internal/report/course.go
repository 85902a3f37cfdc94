package report

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/text"
)

// Planning reports whether the answer leads with a plan. It does not where any
// win will do, nor once the hand is ready to win.
func (r *Report) Planning() bool {
	g := &r.Game
	open := r.Kind == Far || r.Kind == Discarding || r.Kind == Ready && r.CannotWin() && !r.NeedsRiichi()
	if !open || r.MissingSets > 0 || g.House.Size == engine.AnySize || g.Locked() {
		return false
	}
	return r.valueMatters() || g.PinnedAim() != ""
}

// valueMatters is false where any shape wins, and totals never vary or are only our suggestion.
func (r *Report) valueMatters() bool {
	table := r.Game.Table()
	return table != nil && (table.Info().Minimum > 0 || !table.Info().Fixed && !r.Game.Customs().Suggested)
}

// LeadingPlan is the plan to show, or nil.
func (r *Report) LeadingPlan() *advice.Plan {
	if len(r.outlook.Plans) == 0 || !r.Planning() {
		return nil
	}
	return &r.outlook.Plans[0]
}

// Pinned reports whether a plan is the one that the player has pinned.
func (r *Report) Pinned(p *advice.Plan) bool {
	aim := r.Game.PinnedAim()
	return aim != "" && p.Goal().Item == aim
}

// PlanTitle names a plan, and gives its value if it wins.
func (r *Report) PlanTitle(p *advice.Plan) string {
	if table := r.Game.Table(); !r.Game.Customs().Suggested && !table.Info().Fixed {
		return r.goalName(p.Goal()) + " · " + r.Plainly(r.Voice.Amount(p.Total, table.Info().Unit))
	}
	return r.goalName(p.Goal())
}

func (r *Report) goalName(goal advice.Goal) string {
	switch {
	case goal.Item == "":
		return r.Voice.Say(text.AnyQuickHand)
	case goal.Suit != engine.NoSuit:
		return r.Voice.Say(text.PlanInSuit, r.ItemName(goal.Item), r.Voice.Suit(goal.Suit))
	}
	return r.ItemName(goal.Item)
}

// Plainly puts "Basic win" in the place of a win's total of nothing, which reads like no win.
func (r *Report) Plainly(total string) string {
	if table := r.Game.Table(); table != nil && total == r.Voice.Amount(0, table.Info().Unit) {
		return r.Voice.Say(text.BasicWin)
	}
	return total
}

// SoFar says how much of the table's minimum is in hand, while some is missing.
func (r *Report) SoFar() string {
	info := r.Game.Table().Info()
	if r.outlook.Secured >= info.Minimum {
		return ""
	}
	return r.Voice.Count(text.SecuredSoFar, r.outlook.Secured, r.Voice.Amount(info.Minimum, info.Unit))
}

// PlanDistance says how many tiles a plan lacks.
func (r *Report) PlanDistance(p *advice.Plan) string {
	return r.Voice.Count(text.TilesToGet, int(p.Shanten)+1)
}

// PlanTerms says how a plan must be won, and whether it survives a call.
func (r *Report) PlanTerms(p *advice.Plan) (terms []string) {
	if p.NeedsRiichi {
		terms = append(terms, r.Voice.Say(text.PlanByRiichi))
	} else if p.NeedsSelfDraw {
		terms = append(terms, r.Voice.Say(text.SelfDrawOnly))
	}
	if p.SurvivesCall {
		return append(terms, r.Voice.Say(text.PlanMayCall))
	}
	return append(terms, r.Voice.Say(text.PlanNoCall))
}

// Lacking lists the tiles of a plan's finished hand that are not held yet.
func (r *Report) Lacking(p *advice.Plan) (tiles []engine.Tile) {
	for t := range engine.Tile(engine.Kinds) {
		for range p.Example.Count(t) - r.Game.Hand.Count(t) {
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// DiscardReason says in one plain sentence why the best discard goes. It is "" where the tiles that then win or help say it better.
func (r *Report) DiscardReason() string {
	plan, best := r.LeadingPlan(), r.Best()
	beaten := func(d engine.Discard) bool {
		return d.Shanten < best.Shanten || d.Shanten == best.Shanten && d.Left > best.Left
	}
	switch {
	case plan == nil, best.Shanten == engine.Ready && r.Useful(best) != 0:
		return ""
	case r.mustGo(best.Tile):
		return r.Voice.Say(text.CannotStay)
	case plan.Items != nil && best.Tile < engine.Kinds && plan.Keep[best.Tile] > 0:
		return r.Voice.Say(text.SpareCopy)
	case plan.Items != nil:
		return r.Voice.Say(text.NotInPlan)
	case !slices.ContainsFunc(r.Discards, beaten):
		return r.Voice.Say(text.LeavesMost)
	}
	return r.Voice.Say(text.MissedLeast)
}
