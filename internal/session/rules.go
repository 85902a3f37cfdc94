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

func (a Choose) apply(s *Session) { s.sitAt(s.Chosen(a.Preset)) }

// Chosen returns the game that [Choose] would make. Named rules have buttons of
// their own, and from house rules their rule set's button leads to the plain one.
func (s *Session) Chosen(preset engine.Preset) game.Game {
	g := s.desk().Under(preset)
	if g.Name != "" || g.Customised() && preset == s.desk().Game.Preset {
		return g.Plain()
	}
	return g
}

// SeekGame narrows the list of games.
type SeekGame struct{ Text string }

// Fill makes it an [Input].
func (SeekGame) Fill(typed string) Action { return SeekGame{typed} }

func (a SeekGame) apply(s *Session) { s.Sought = a.Text }

// sitAt changes the rules, and asks at once for a flip that they need.
func (s *Session) sitAt(table game.Game) {
	s.keepDrafts(&table)
	s.edit(func(g *game.Game) { *g = table })
	s.resetView()
	s.Sheet, s.Name = NoSheet, ""
	if table.AwaitsFlip() {
		s.Mode = ModeFlip
	}
}

// keepDrafts notes the unsaved rules that a change of table leaves or replaces.
func (s *Session) keepDrafts(next *game.Game) {
	d := s.desk()
	for _, g := range []game.Game{d.Under(next.Preset), d.Game} {
		if (g.Name != "" || g.Customised()) && !s.IsSaved(&g) {
			d.KeepDraft(&g)
		}
	}
	d.DropDraft(next)
}

// Drafts lists the unsaved rules that no other button leads to, as empty games.
func (s *Session) Drafts() (tables []game.Game) {
	for _, rules := range s.desk().Drafts() {
		g := game.Decode(rules)
		chosen := s.Chosen(g.Preset)
		if !s.IsSaved(&g) && rules != s.desk().Game.RulesRecord() && rules != chosen.RulesRecord() {
			tables = append(tables, g)
		}
	}
	return tables
}

// UseDraft switches to one of [Session.Drafts], given as its [game.Game.RulesRecord].
type UseDraft struct{ Rules string }

func (a UseDraft) apply(s *Session) { s.useTable(game.Decode(a.Rules)) }

func (s *Session) useTable(table game.Game) {
	deal := s.desk().Under(table.Preset)
	s.sitAt(deal.Under(table))
}

// Recent lists the rule sets that were used before this one, the latest first.
func (s *Session) Recent() []engine.Preset { return s.desk().Recent() }

// ResetRules drops the house rules.
type ResetRules struct{}

func (ResetRules) apply(s *Session) { s.edit(func(g *game.Game) { *g = g.Plain() }) }

// SetValue gives a scoring item another value. 0 turns it off. "" turns it on
// again as it was, or if it is on gives it back the rule set's value.
type SetValue struct {
	Item score.ItemID
	Text string
}

// Fill makes it an [Input].
func (a SetValue) Fill(typed string) Action { return SetValue{a.Item, typed} }

func (a SetValue) apply(s *Session) {
	value, given := 0, strings.TrimSpace(a.Text) != ""
	if given {
		var err error
		value, err = game.ParseNumber(a.Text, score.MaxValue)
		if err != nil {
			s.Toast = s.Voice().Say(text.BadValue, text.Printable(a.Text), strconv.Itoa(score.MaxValue))
			return
		}
	}
	s.play(func(g *game.Game) error { return g.SetValue(a.Item, score.Setting{N: value, Set: given}) })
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
