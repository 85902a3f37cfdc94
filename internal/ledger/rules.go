package ledger

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/game"
)

// Rules are those of a deal, ready to price its rows.
type Rules struct {
	Game game.Game // with no tiles

	table    score.Table     // nil if the rule set has none
	regional *regional.Table // nil under other rules
	terms    engine.Set[regional.Term]
}

func readRules(record string) *Rules {
	r := &Rules{}
	r.Game, _ = game.ParseQuery(record).Game() // what cannot be read is as the preset has it
	r.table = r.Game.Table()
	if table, ok := r.table.(*regional.Table); ok {
		r.regional, r.terms = table, table.Terms()
	}
	return r
}

// Fit reports whether a game pays as these rules do. Its wild kinds and forms may differ.
func (r *Rules) Fit(g *game.Game) bool {
	return g.Preset == r.Game.Preset && g.Scoring == r.Game.Scoring
}

// Unit is what the value of a win counts.
func (r *Rules) Unit() score.Unit {
	if r.table == nil {
		return score.Points
	}
	return r.table.Info().Unit
}

// Kinds lists what can be entered under the rules.
func (r *Rules) Kinds() []Kind {
	kinds := []Kind{Win, Draw}
	if r.terms.Has(regional.TermKongs) {
		kinds = append(kinds, Kong)
	}
	if r.terms.Has(regional.TermHeld) {
		kinds = append(kinds, Held)
	}
	if r.terms.Has(regional.TermBites) {
		kinds = append(kinds, Bite)
	}
	if r.MatchRules().Aborts() != 0 {
		kinds = append(kinds, Abort)
	}
	if r.Game.InMatches() {
		kinds = append(kinds, Chombo)
	}
	return append(kinds, Free)
}

// MatchRules are those of the match, or the zero ones.
func (r *Rules) MatchRules() *riichi.Match { return &r.Game.Scoring.Match }

// KongsWait reports whether kongs are paid only with the deal's win.
func (r *Rules) KongsWait() bool { return r.terms.Has(regional.TermKongsAtWin) }

// Retires reports whether a deal goes on after a win, without the winner.
func (r *Rules) Retires() bool { return r.terms.Has(regional.TermRetire) }

// CountsHan reports whether a win is entered as han and fu.
func (r *Rules) CountsHan() bool {
	_, counts := r.table.(riichi.Table)
	return counts
}
