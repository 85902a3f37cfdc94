package session

import (
	"errors"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session/play"
	"github.com/tingpai/tingpai/internal/text"
)

// play makes a move on the game, or says why it cannot be made.
func (s *Session) play(move func(*game.Game) error) bool { return s.assert("", move) }

// assert is play for a move that states a fact. Facts that can no longer hold
// give way to it, and the player is told.
func (s *Session) assert(fact score.Fact, move func(*game.Game) error) bool {
	next := s.desk().Game
	var dropped *score.FactError
	err := move(&next)
	if err == nil {
		dropped, err = next.Reconcile(fact)
	}
	if err != nil {
		s.Toast = s.refusal(err)
		return false
	}
	if dropped != nil {
		s.Toast = s.Voice().Say(text.FactDropped, s.Voice().Error(dropped), s.Voice().Option(game.Key(dropped.Fact)))
	}
	s.dismissed = nil
	s.follow(&next)
	s.desk().Advance(next)
	s.gameChanged()
	return true
}

func (s *Session) edit(change func(*game.Game)) {
	s.play(func(g *game.Game) error { change(g); return nil })
}

// gameChanged closes the details of an answer that no longer stands.
func (s *Session) gameChanged() {
	if kind := s.Panel.Kind; kind != PanelSeen && kind != PanelFacts && (kind != PanelScore || s.Report().Kind != report.Complete) {
		s.Panel = Panel{}
	}
}

// turn is a move of play, after which the keys fill the hand again.
func (s *Session) turn(move func(*game.Game) error) {
	if s.play(move) && s.Mode != ModeVoid {
		s.Mode, s.Panel = ModeHand, Panel{}
	}
}

func (s *Session) refusal(err error) string {
	// The player has never seen an option's key.
	if bad, ok := errors.AsType[*game.OptionError](err); ok && bad.Cause != nil {
		err = bad.Cause
	} else if ok {
		labelled := *bad
		labelled.Key = game.Key(s.Voice().Option(bad.Key))
		err = &labelled
	}
	if game.Is(err, engine.TooManyTiles) {
		return s.Voice().Say(text.HandFull)
	}
	return s.Voice().Error(err)
}

// Draw takes a tile that the advice shows.
type Draw struct{ Tile engine.Tile }

func (a Draw) apply(s *Session) {
	s.turn(func(g *game.Game) error {
		defer g.PresumeDraw()
		return g.Draw(a.Tile)
	})
}

// Win takes a wait.
type Win struct {
	Tile     engine.Tile
	SelfDraw bool
}

func (a Win) apply(s *Session) {
	s.turn(func(g *game.Game) error { return g.TakeWait(a.Tile, a.SelfDraw) })
}

// Discard throws a held tile.
type Discard struct{ Tile engine.Tile }

func (a Discard) apply(s *Session) {
	s.turn(func(g *game.Game) error { g.Discard(a.Tile); return nil })
}

// TapHeld is a tap on a held tile or flower; see [Session.TapDiscards].
type TapHeld struct{ Tile engine.Tile }

func (a TapHeld) apply(s *Session) {
	if s.TapDiscards(a.Tile) {
		Discard(a).apply(s)
		return
	}
	s.edit(func(g *game.Game) { g.Remove(a.Tile) })
}

// TapRed is [TapHeld] on a red five.
type TapRed struct{ Tile engine.Tile }

func (a TapRed) apply(s *Session) {
	if s.TapDiscards(a.Tile) {
		s.turn(func(g *game.Game) error { g.Unredden(a.Tile); g.Discard(a.Tile); return nil })
		return
	}
	s.edit(func(g *game.Game) { g.Unredden(a.Tile); g.Remove(a.Tile) })
}

// TapDiscards reports whether a tap on a held tile discards it. Otherwise it takes the tile back.
func (s *Session) TapDiscards(t engine.Tile) bool {
	return !t.IsBonus() && s.Game().MustDiscard()
}

// LastThrow returns the discard that [JustRemove] would take for a slip.
func (s *Session) LastThrow() (play.Throw, bool) {
	if s.draft.preview != nil && *s.draft.preview != s.desk().Game {
		return play.Throw{}, false
	}
	return s.desk().LastThrow()
}

// JustRemove says that the tile just discarded was never in the hand.
type JustRemove struct{}

func (JustRemove) apply(s *Session) { s.edit(func(g *game.Game) { *g = s.desk().WithoutLastThrow() }) }

// Lay sets a held tile aside.
type Lay struct{ Tile engine.Tile }

func (a Lay) apply(s *Session) { s.turn(func(g *game.Game) error { return g.Lay(a.Tile) }) }

// Unlay takes back a tile that was set aside.
type Unlay struct{ Tile engine.Tile }

func (a Unlay) apply(s *Session) { s.edit(func(g *game.Game) { g.Unlay(a.Tile) }) }

// Call declares a set that no single key names.
type Call struct{ Meld engine.Meld }

func (a Call) apply(s *Session) { s.turn(func(g *game.Game) error { return g.Declare(a.Meld) }) }

// Undeclare takes a declared set back.
type Undeclare struct{ Meld engine.Meld }

func (a Undeclare) apply(s *Session) { s.edit(func(g *game.Game) { *g = s.desk().WithoutSet(a.Meld) }) }

// Unsee takes back a tile that was noted as seen, or one of the player's own discards.
type Unsee struct {
	Tile engine.Tile
	Own  bool
}

func (a Unsee) apply(s *Session) {
	s.edit(func(g *game.Game) {
		if a.Own {
			g.Undiscard(a.Tile)
		} else {
			g.Unsee(a.Tile)
		}
	})
}

// ForgetSeen clears the seen tiles and the player's discards.
type ForgetSeen struct{}

func (ForgetSeen) apply(s *Session) {
	s.edit(func(g *game.Game) {
		g.Seen, g.Discarded, g.Noted, g.Threats = game.Counts{}, game.Counts{}, 0, [game.Sides]game.Threat{}
	})
}

// Load puts an example in the place of the hand.
type Load struct{ Hand engine.Hand }

func (a Load) apply(s *Session) {
	s.turn(func(g *game.Game) error {
		g.Play = g.Cleared()
		g.Hand = a.Hand
		return nil
	})
}

// NextDeal clears the tiles, and asks for what each deal chooses anew.
type NextDeal struct{}

func (NextDeal) apply(s *Session) {
	hadVoid := s.Game().Customs().Void
	s.edit(s.dealAgain)
	s.Sheet = NoSheet
	s.desk().EndDeal()
	s.resetView()
	if s.Mode == ModeHand && hadVoid {
		s.Mode = ModeVoid
	}
}

// resetView returns to the keypad. If the deal has yet to begin, it asks for the flip or the void suit.
func (s *Session) resetView() {
	s.Mode, s.Panel = ModeHand, Panel{}
	switch g := s.Game(); {
	case g.Hand.Len() > 0:
	case g.AwaitsFlip():
		s.Mode = ModeFlip
	case g.House.TwoSuits && g.House.Void == engine.NoSuit:
		s.Mode = ModeVoid
	}
}

// Undo takes back the last change to the game.
type Undo struct{}

func (Undo) apply(s *Session) {
	if s.dismissed != nil {
		s.guest, s.dismissed = s.dismissed, nil
		s.resetView()
	} else if s.CanUndo() {
		s.desk().Undo()
		s.gameChanged()
		if !s.noting() {
			s.resetView()
		}
	}
}
