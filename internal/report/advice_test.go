package report_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/report"
)

func TestTheAdviceChangesOnlyWhereThePercentagesDiffer(t *testing.T) {
	shown, other := engine.Discard{Tile: engine.East}, engine.Discard{Tile: engine.West}
	const step = 0.0003
	for chance := 0.0; chance < 1; chance += step {
		higher := min(1, chance+step)
		a := advice.Advice{Exact: true, Discards: []advice.Discard{
			{Discard: other, Odds: advice.Odds{Known: true, Chance: higher}},
			{Discard: shown, Odds: advice.Odds{Known: true, Chance: chance}},
		}}
		if stands, same := a.Revise(shown) == shown, report.Percent(chance) == report.Percent(higher); stands != same {
			t.Errorf("%s against %s: the discard stands: %t", report.Percent(chance), report.Percent(higher), stands)
		}
	}
}
