// Package tables pairs each rule set with its own way of scoring, so that the
// two cannot be mismatched. For house rules, build a table in package mcr,
// riichi or regional and call [score.Best].
package tables

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/mcr"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

// Score scores a complete hand under a rule set as it comes. A tile in
// facts.Indicator names the wild kinds, as that rule set reads a flip.
// The errors are those of [score.Best]; [engine.Free] gives [score.ErrNoScore].
func Score(preset engine.Preset, hand engine.Hand, facts score.Facts) (score.Score, error) {
	table := Of(preset)
	if table == nil {
		return score.Score{}, score.ErrNoScore
	}
	rules := preset.Rules()
	for indicator := range facts.Indicator.All() {
		wild, barred := preset.Flipped(indicator, preset.Flip())
		rules.Wild, rules.Barred = wild, rules.Barred|barred
	}
	return score.Best(table, hand, rules, facts)
}

// Of returns a rule set's own table, for payments or for advice. It is nil if the rule set has no scoring.
func Of(preset engine.Preset) score.Table {
	switch preset {
	case engine.MCR:
		return mcr.Table{}
	case engine.Riichi:
		return riichi.Table{}
	default:
		table, err := regional.New(regional.Config{Preset: preset})
		if err != nil {
			return nil
		}
		return table
	}
}
