package cli

import (
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/answer"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

func indented(columns ...string) string { return "  " + strings.Join(withoutBlanks(columns), "  ") }

// planLines writes the plans that --draws asks for, each with the tiles to keep and a finished hand.
func planLines(r *report.Report) (lines []string) {
	v, first := r.Voice, r.LeadingPlan()
	if first == nil || !r.Game.Draws.Set {
		return nil
	}
	lines = append(lines, v.Say(text.GoForPlan, r.PlanTitle(first)))
	for _, p := range r.Outlook().Plans {
		lines = append(lines, indented(r.PlanTitle(&p), report.Roughly(p.Prospect), r.PlanDistance(&p), v.List(r.PlanTerms(&p))),
			"  "+indented(v.Say(text.MeldName, v.Say(text.TilesToKeep), engine.FormatTiles(p.Keep.Tiles()...)), v.Say(text.MeldName, v.Say(text.FinishedHand), p.Example.String())))
	}
	return lines
}

func aimLines(a answer.Answer) []string {
	d, v := a.Aim, a.Voice
	if d == nil {
		return nil
	}
	var distance string
	switch {
	case d.Reach == advice.Unreachable:
		distance = v.Say(text.AimOutOfReach)
	case d.Reach == advice.Unsettled:
		distance = v.Count(text.AimUnsettled, int(d.Shanten)+1)
	case d.Shanten == engine.Complete:
		distance = v.Say(text.AimScored)
	default:
		distance = a.Distance(d.Shanten)
	}
	lines := []string{v.Say(text.TowardAim, a.ItemName(a.Game.PinnedAim()), distance)}
	helping := func(kinds engine.TileSet) string {
		return v.Count(text.Left, a.Position.Left(kinds)) + "  " + engine.FormatTiles(kinds.Slice()...)
	}
	if d.Improving != 0 {
		lines = append(lines, indented(helping(d.Improving)))
	}
	for _, each := range d.Discards {
		lines = append(lines, indented(v.Say(a.Throwing(each.Tile), each.Tile.String()), a.Distance(each.Shanten), helping(each.Improving)))
	}
	return lines
}
