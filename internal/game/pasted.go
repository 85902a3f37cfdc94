package game

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// ReadRiichiMark declares riichi if the rule set has it and the entry marks it
// with a star, and returns the entry without that star.
func (g *Game) ReadRiichiMark(entry engine.Entry) engine.Entry {
	without, marked := entry.AsRiichi()
	if !marked || !g.Uses(score.FactRiichi) {
		return entry
	}
	g.Riichi = !g.DoubleRiichi
	return without
}
