package session

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// Choose switches to a rule set, as the player last left it. A look at another costs nothing.
type Choose struct{ Preset engine.Preset }

func (a Choose) apply(s *Session) {
	g := s.desk().Under(a.Preset)
	if s.IsSaved(&g) {
		g = g.Plain() // the saved rule set has a button of its own
	}
	s.sitAt(g)
}

// sitAt changes the rules, and asks at once for a flip that they need.
func (s *Session) sitAt(table game.Game) {
	s.edit(func(g *game.Game) { *g = table })
	s.resetView()
	if s.Sheet = NoSheet; table.AwaitsFlip() {
		s.Mode = ModeFlip
	}
}

// Recent lists the rule sets that were used before this one, the latest first.
func (s *Session) Recent() []engine.Preset { return s.desk().Recent() }

// ResetRules drops the house rules.
type ResetRules struct{}

func (ResetRules) apply(s *Session) { s.edit(func(g *game.Game) { *g = g.Plain() }) }

// SetValue gives a scoring item another value; 0 turns it off, and "" gives it back its own.
type SetValue struct {
	Item score.ItemID
	Text string
}

// Fill makes it an [Input].
func (a SetValue) Fill(typed string) Action { return SetValue{a.Item, typed} }

func (a SetValue) apply(s *Session) {
	values := s.Game().Scoring.House.Values.Without(a.Item)
	if strings.TrimSpace(a.Text) != "" {
		value, err := game.ParseNumber(a.Text, score.MaxValue)
		if err != nil {
			s.Toast = s.Voice().Say(text.BadValue, text.Printable(a.Text), strconv.Itoa(score.MaxValue))
			return
		}
		values = values.With(a.Item, value)
	}
	SetOption{game.KeyValues, values.String()}.apply(s)
}

// SetOption changes a house rule or a fact.
type SetOption struct {
	Key   game.Key
	Value string
}

// Fill makes it an [Input].
func (a SetOption) Fill(typed string) Action { return SetOption{a.Key, typed} }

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
