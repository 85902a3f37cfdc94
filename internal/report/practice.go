package report

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// BeyondShape says what a puzzle leaves out of a win at this table, or is "".
func BeyondShape(v text.Voice, g *game.Game) string {
	table := g.Table()
	switch {
	case table == nil, g.Customs().Suggested:
		return ""
	case table.Info().Minimum > 0:
		return v.Say(text.ShapeNeeds, v.Say(text.NeedsAmount, v.Amount(table.Info().Minimum, table.Info().Unit)))
	case g.Uses(score.FactRiichi):
		return v.Say(text.ShapeNeeds, v.Say(text.NeedsYaku))
	}
	return v.Say(text.ShapeOnly)
}

// WhyNot explains why a tile does not complete a ready hand. Unless a rule is
// the reason, it lays out the hand with the tile in it.
func (r *Report) WhyNot(t engine.Tile) (string, []advice.Block) {
	v := r.Voice
	hand, err := r.Game.Hand.With(t)
	if err != nil {
		return v.Say(text.AllFourHeld), nil
	}
	for _, o := range r.Obstacles {
		if !o.Waits.Has(t) {
			continue
		}
		return v.Say(text.RuleStops, r.cause(o)), nil
	}
	_, blocks := advice.Layout(hand, r.Game.Rules())
	return v.Say(text.LeavesOver), blocks
}

// Shortfall says what a discard loses beside the best, or is "".
func Shortfall(v text.Voice, chosen, best engine.Discard) string {
	switch {
	case chosen.Shanten > best.Shanten:
		return v.Say(text.FurtherAway)
	case chosen.Left < best.Left:
		return v.Count(text.FewerTiles, best.Left-chosen.Left)
	}
	return ""
}
