package game

import (
	"errors"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// WinningTile is the last tile of a 3n+2 hand: the one drawn, or else the last in order.
func (g *Game) WinningTile() engine.TileSet {
	if g.Stage() != engine.Drawn {
		return 0
	}
	if g.Drawn != 0 {
		return g.Drawn
	}
	tiles := g.Hand.Concealed()
	return engine.SetOf(tiles[len(tiles)-1])
}

// ScoringFacts returns the facts with the winning tile filled in.
func (g *Game) ScoringFacts() score.Facts {
	facts := g.Facts
	facts.Indicator = g.Indicator
	for _, t := range g.WinningTile().Slice() {
		facts.Win = t
	}
	return facts
}

func (g *Game) checkFacts() error {
	table, facts := g.Table(), g.ScoringFacts()
	if table == nil {
		return nil
	}
	if g.Stage() == engine.Drawn && (g.Hand.Without(facts.Win) == g.Hand || facts.Win.IsBonus()) {
		return &score.FactError{Fact: score.FactWin, Conflict: score.NotHeld}
	}
	if engine.SetOf(g.allLaid()...)&^g.Lays() != 0 && g.Uses(score.FactLaid) {
		return &score.FactError{Fact: score.FactLaid, Conflict: score.NotLaid}
	}
	return table.Check(&g.Hand, &facts)
}

// Reconcile drops each fact that has become impossible, other than the one to
// keep, and returns the first conflict. It fails if only that one could go.
func (g *Game) Reconcile(keep score.Fact) (dropped *score.FactError, err error) {
	for {
		conflict, impossible := errors.AsType[*score.FactError](g.checkFacts())
		if !impossible {
			return dropped, nil
		}
		loser := *conflict
		if loser.Fact == keep {
			loser = score.FactError{Fact: conflict.Conflict, Conflict: keep}
		}
		if !g.drop(loser.Fact) {
			return nil, conflict
		}
		if dropped == nil {
			dropped = &loser
		}
	}
}

// drop returns a fact to its default, and reports whether that changed anything.
func (g *Game) drop(fact score.Fact) bool {
	before, fresh := *g, New(g.Preset)
	if stray := engine.SetOf(g.allLaid()...) &^ g.Lays(); fact == score.FactLaid && stray != 0 {
		for _, t := range g.allLaid() {
			if stray.Has(t) {
				g.Unlay(t)
			}
		}
	} else if option, ok := Lookup(Key(fact)); ok {
		_ = option.set(g, option.Get(&fresh)) // it came from Get
	}
	return *g != before
}

// PresumeDraw takes the tile that has just completed the hand as drawn, if the
// deal is under way or the hand could not win otherwise.
func (g *Game) PresumeDraw() {
	table := g.Table()
	if table == nil || g.Stage() != engine.Drawn || g.SelfDraw {
		return
	}
	s, err := score.Best(table, g.Hand, g.Rules(), g.ScoringFacts())
	if err == nil && (g.Moved || s.Why == score.SelfDrawOnly || s.Why == score.WildDiscard) {
		_ = g.try(func(g *Game) error { return g.winBy(true) }) // if it cannot have been drawn, it stays as it is
	}
}

// Indicate adds a dora indicator, or an ura one.
func (g *Game) Indicate(t engine.Tile, ura bool) error {
	if t >= engine.Kinds {
		return &engine.Error{Reason: engine.TileNotInDeck, Tile: t}
	}
	return g.try(func(g *Game) error {
		if ura {
			g.Ura[t]++
		} else {
			g.Dora[t]++
		}
		return g.checkCopies(t)
	})
}
