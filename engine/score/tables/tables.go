// Package tables pairs each rule set with its own way of scoring, so that the
// two cannot be mismatched. For house rules, give the table of [With] to [score.Best].
package tables

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/games"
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
	table, _ := With(preset, Changes{}) // only changes can be refused
	return table
}

// Changes is how one house scores a rule set. Those that are for another scorer are ignored. It is comparable.
type Changes struct {
	Riichi      riichi.Table
	Options     engine.Set[regional.Option]
	Base, Least score.Setting // see [regional.Config]
	House       score.House
}

// With is [Of] with a house's changes. The error is a [*score.HouseError].
func With(preset engine.Preset, c Changes) (score.Table, error) {
	switch games.Of(preset).Scorer {
	case games.Unscored:
		return nil, nil
	case games.ByMCR:
		return mcr.Table{}.With(c.House)
	case games.ByRiichi:
		c.Riichi.Sanma = preset.Seats() < score.Seats
		return c.Riichi.With(c.House)
	default:
		table, err := regional.New(regional.Config{Preset: preset, Options: c.Options, Base: c.Base, Least: c.Least, House: c.House})
		if err != nil {
			return nil, err
		}
		return table, nil
	}
}

// Rulebooks lists the ways in which a rule set's matches may be played, and names its usual one.
// A game that has no matches has only [riichi.NoMatch].
func Rulebooks(preset engine.Preset) (all []riichi.Rulebook, usual riichi.Rulebook) {
	g := games.Of(preset)
	if g.Scorer != games.ByRiichi {
		return []riichi.Rulebook{riichi.NoMatch}, riichi.NoMatch
	}
	usual, _ = riichi.LookupRulebook(g.Match)
	return riichi.Rulebooks(g.Seats), usual
}
