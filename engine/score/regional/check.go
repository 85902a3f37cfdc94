package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// Check returns a [*score.FactError] if the facts are impossible for the hand.
// It knows the wild kind only from Facts.Indicator, so without one it believes
// that a laid tile may be wild. [Table.CheckLaid] is exact.
func (t *Table) Check(h *engine.Hand, f *score.Facts) error {
	if err := t.checks.In(h, f); err != nil || f.Laid == (score.Counts{}) && f.LaidJokers == 0 {
		return err
	}
	preset := t.config.Preset
	rules := preset.Rules()
	if f.Indicator == 0 {
		rules.Wild = f.Laid.Kinds() & rules.Deck.Tiles()
	}
	for indicator := range f.Indicator.All() {
		wild, barred := preset.Flipped(indicator, engine.Flip{Self: true, Next: true})
		rules.Wild, rules.Barred = wild, rules.Barred|barred
	}
	return t.CheckLaid(&rules, f)
}

// CheckLaid returns a [*score.FactError] if a tile is laid aside that the rules in force do not lay.
func (t *Table) CheckLaid(rules *engine.Rules, f *score.Facts) error {
	laid := f.Laid.Kinds()
	if f.LaidJokers > 0 {
		laid = laid.With(engine.Joker)
	}
	if laid != 0 && laid&^t.config.Preset.Lays(*rules) != 0 {
		return &score.FactError{Fact: score.FactLaid, Conflict: score.NotLaid}
	}
	return nil
}
