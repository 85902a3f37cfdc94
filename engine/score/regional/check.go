package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// Check returns a [*score.FactError] if the facts are impossible for the hand.
// It knows the wild kind only from Facts.Indicator, so without one it believes
// that a laid tile may be wild. [Table.CheckLaid] is exact.
func (t *Table) Check(h *engine.Hand, f *score.Facts) error {
	for _, c := range [...]struct {
		both           bool
		fact, conflict score.Fact
	}{
		{f.RobbedKong && f.SelfDraw, score.FactRobbedKong, score.FactSelfDraw},
		{f.RobbedKong && f.AfterKong, score.FactRobbedKong, score.FactAfterKong},
		{f.RobbedKong && f.LastTile, score.FactRobbedKong, score.FactLastTile},
		{f.FirstTurn && h.MeldKinds() != 0, score.FactFirstTurn, score.DeclaredSet},
		{f.FirstTurn && f.RobbedKong, score.FactFirstTurn, score.FactRobbedKong},
		{f.FirstTurn && f.AfterKong, score.FactFirstTurn, score.FactAfterKong},
		{f.FirstTurn && f.LastTile, score.FactFirstTurn, score.FactLastTile},
		{f.From != 0 && f.SelfDraw, score.FactFrom, score.FactSelfDraw},
		{f.From.Has(f.Seat), score.FactFrom, score.FactSeat},
	} {
		if c.both {
			return &score.FactError{Fact: c.fact, Conflict: c.conflict}
		}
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
