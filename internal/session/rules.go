package session

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

// Choose switches to a rule set, as the player last left it. A look at another costs nothing.
type Choose struct{ Preset engine.Preset }

func (a Choose) apply(s *Session) {
	s.edit(func(g *game.Game) { *g = s.desk().under(a.Preset) })
	s.resetView()
}

// ResetRules drops the house rules.
type ResetRules struct{}

func (ResetRules) apply(s *Session) {
	s.edit(func(g *game.Game) {
		plain := game.New(g.Preset)
		plain.Play = g.Play
		if plain.Customs().Void {
			plain.House.Void = g.House.Void
		}
		if g.Flips {
			plain.House.Wild, plain.Displaced = 0, plain.House.Wild
			plain.Flips, plain.Indicator = true, g.Indicator
		}
		*g = plain
	})
}

// SetOption changes a house rule or a fact.
type SetOption struct {
	Key   game.Key
	Value string
}

func (a SetOption) apply(s *Session) {
	if option, ok := game.Lookup(a.Key); ok {
		s.assert(score.Fact(a.Key), func(g *game.Game) error { return option.Set(g, a.Value) })
	}
}

// SetVoid names the void suit, or with NoSuit none.
type SetVoid struct{ Suit engine.Suit }

func (a SetVoid) apply(s *Session) {
	if s.play(func(g *game.Game) error { return g.SetVoid(a.Suit) }) && s.Mode == ModeVoid {
		s.Mode = ModeHand
	}
}

// NoWild leaves no kind wild.
type NoWild struct{}

func (NoWild) apply(s *Session) { s.turn(func(g *game.Game) error { return g.NameWild(0) }) }

// Unflip takes the flip back, so that what was wild before it is wild again.
type Unflip struct{}

func (Unflip) apply(s *Session) { s.turn(func(g *game.Game) error { g.Unflip(); return nil }) }

// Reconcile turns off the facts that are impossible.
type Reconcile struct{}

func (Reconcile) apply(s *Session) { s.edit(func(*game.Game) {}) }
