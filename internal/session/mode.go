package session

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session/play"
	"github.com/tingpai/tingpai/internal/text"
)

// Mode is what the next tap on a key means.
type Mode = play.Mode

// The modes.
const (
	ModeHand          = play.ModeHand
	ModeFlowers       = play.ModeFlowers
	ModeVoid          = play.ModeVoid
	ModeSeen          = play.ModeSeen
	ModeLay           = play.ModeLay
	ModeWild          = play.ModeWild
	ModeFlip          = play.ModeFlip
	ModeMoreWild      = play.ModeMoreWild
	ModeChow          = play.ModeChow
	ModePung          = play.ModePung
	ModeKong          = play.ModeKong
	ModeConcealedKong = play.ModeConcealedKong
	ModeDora          = play.ModeDora
	ModeUra           = play.ModeUra
	ModeRed           = play.ModeRed
	ModeThrown        = play.ModeThrown
	ModeCount         = play.ModeCount
)

// Enter changes the mode, and brings the keypad back for it.
type Enter struct{ Mode Mode }

func (a Enter) apply(s *Session) { s.Mode, s.Sheet, s.Panel = a.Mode%ModeCount, NoSheet, Panel{} }

// Press is a tap on a key.
type Press struct{ Tile engine.Tile }

func (a Press) apply(s *Session) {
	mode, before := s.Mode, *s.Game()
	if mode.Ignores(&before, a.Tile) {
		return // the key is dimmed, and the prompt says what to tap
	}
	if !s.play(func(g *game.Game) error { return mode.Move(g, a.Tile) }) {
		return
	}
	after := s.Game()
	if slices.Contains([]Mode{ModeChow, ModePung}, mode) && before.Stage() == engine.Waiting && after.Hand.Len() == before.Hand.Len() {
		// Either the set was entered as loose tiles or one more was called; only the player knows.
		s.Toast = s.Voice().Say(text.SetFromHand)
	}
	if !mode.Lasts() || mode == ModeFlowers && !a.Tile.IsBonus() {
		s.Mode = ModeHand
	}
}

// PressEarly is a tap on a key while the page was loading. The player had not
// seen the saved hand, so it never discards.
type PressEarly struct{ Tile engine.Tile }

func (a PressEarly) apply(s *Session) {
	if s.Mode.Discards(s.Game(), a.Tile) {
		s.Toast = s.Voice().Say(text.HandFull)
		return
	}
	Press(a).apply(s)
}
