package session

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// Mode is what the next tap on a key means.
type Mode uint8

// The modes. The four kinds of set are in the order of engine.MeldKind.
const (
	ModeHand Mode = iota
	ModeFlowers
	ModeVoid // asks for the void suit, while the keys go on filling the hand
	ModeSeen
	ModeLay
	ModeWild
	ModeFlip
	ModeMoreWild
	ModeChow
	ModePung
	ModeKong
	ModeConcealedKong
	ModeDora
	ModeUra

	// ModeCount is the number of modes.
	ModeCount
)

// NamesWild reports whether the mode is one of the ways to name a wild kind.
func (m Mode) NamesWild() bool { return m >= ModeWild && m <= ModeMoreWild }

func (m Mode) declares() bool { return m >= ModeChow && m <= ModeConcealedKong }

// Lasts reports whether the mode takes any number of taps, not just one.
func (m Mode) Lasts() bool { return m <= ModeLay }

func (m Mode) addsToHand() bool { return m < ModeSeen }

func (m Mode) meld(first engine.Tile) (engine.Meld, error) {
	return engine.NewMeld(engine.MeldKind(m-ModeChow), first)
}

// move is what a key does to the game in this mode.
func (m Mode) move(g *game.Game, t engine.Tile) error {
	switch {
	case m.addsToHand() && g.Hand.Flowers().Has(t):
		g.Remove(t)
		return nil
	case m.addsToHand() && g.UnderWay():
		defer g.PresumeDraw()
		return g.Draw(t)
	case m.addsToHand():
		defer g.PresumeDraw()
		return g.Add(t)
	case m == ModeLay:
		return g.Lay(t)
	case m == ModeWild:
		return g.NameWild(engine.SetOf(t))
	case m == ModeMoreWild:
		return g.ToggleWild(t)
	case m == ModeFlip:
		return g.Flip(t)
	case m == ModeDora, m == ModeUra:
		return g.Indicate(t, m == ModeUra)
	case m == ModeSeen:
		return g.See(t)
	}
	meld, err := m.meld(t)
	if err != nil {
		return err
	}
	return g.Declare(meld)
}

// Offers reports whether a key is worth tapping. With a full hand the keys stay
// lit, since a keypad that fades on the last tile looks broken.
func (m Mode) Offers(g *game.Game, t engine.Tile) bool {
	switch {
	case t >= engine.Kinds && m != ModeLay:
		return m.addsToHand()
	case m.addsToHand():
		return g.Used(t) < engine.Copies
	}
	trial := *g
	return m.move(&trial, t) == nil
}

// Enter changes the mode, and brings the keypad back for it.
type Enter struct{ Mode Mode }

func (a Enter) apply(s *Session) { s.Mode, s.Sheet, s.Panel = a.Mode%ModeCount, NoSheet, Panel{} }

// Press is a tap on a key.
type Press struct{ Tile engine.Tile }

func (a Press) apply(s *Session) {
	mode, before := s.Mode, *s.Game()
	if _, err := mode.meld(a.Tile); a.Tile >= engine.Kinds && !mode.Offers(&before, a.Tile) || mode.declares() && err != nil {
		return // the key is dimmed, and the prompt says what to tap
	}
	if !s.play(func(g *game.Game) error { return mode.move(g, a.Tile) }) {
		return
	}
	after := s.Game()
	if slices.Contains([]Mode{ModeChow, ModePung}, mode) && before.Stage() == engine.Waiting && after.Hand.Len() == before.Hand.Len() {
		// Either the set was entered as loose tiles or one more was called; only the player knows.
		s.Toast = s.Voice().Say(text.SetFromHand)
	}
	if !mode.Lasts() || mode == ModeFlowers && a.Tile.Suit() != engine.Flowers {
		s.Mode = ModeHand
	}
}
