package play

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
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
	ModeRed
	ModeThrown // notes tiles thrown since an opponent's riichi
	modeRiver  // and one more for each other side; see [RiverMode]

	// ModeCount is the number of modes.
	ModeCount = modeRiver + Mode(game.Sides)
)

// RiverMode is the mode that notes the discards of an opponent in riichi.
func RiverMode(side game.Side) Mode { return modeRiver + Mode(side) }

// River returns the opponent whose discards the mode notes, if it does.
func (m Mode) River() (game.Side, bool) { return game.Side(m - modeRiver), m >= modeRiver }

// NamesWild reports whether the mode is one of the ways to name a wild kind.
func (m Mode) NamesWild() bool { return m >= ModeWild && m <= ModeMoreWild }

// Declares reports whether the mode takes a set.
func (m Mode) Declares() bool { return m >= ModeChow && m <= ModeConcealedKong }

// Lasts reports whether the mode takes any number of taps, not just one.
func (m Mode) Lasts() bool { return m <= ModeLay || m >= ModeThrown }

// AddsToHand reports whether the keys fill the hand.
func (m Mode) AddsToHand() bool { return m < ModeSeen }

// Meld is the set that a key declares in this mode.
func (m Mode) Meld(first engine.Tile) (engine.Meld, error) {
	return engine.NewMeld(engine.MeldKind(m-ModeChow), first)
}

// Throws reports whether the keys discard, since the hand has no room for another tile.
func (m Mode) Throws(g *game.Game) bool {
	return m.AddsToHand() && g.Hand.Len() == g.House.Size.Max() && g.MustDiscard()
}

// Discards reports whether a key throws a held tile.
func (m Mode) Discards(g *game.Game, t engine.Tile) bool {
	return !t.IsBonus() && g.Hand.Without(t) != g.Hand && m.Throws(g)
}

// Move is what a key does to the game in this mode.
func (m Mode) Move(g *game.Game, t engine.Tile) error {
	switch {
	case m.AddsToHand() && g.Hand.Bonus().Has(t):
		g.Remove(t)
		return nil
	case m.Discards(g, t):
		g.Discard(t)
		return nil
	case m.AddsToHand():
		return g.Pick(t)
	case m == ModeRed:
		return g.DrawRed(t)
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
	case m == ModeThrown:
		return g.SeeThrown(t)
	case m >= modeRiver:
		return g.NoteRiver(game.Side(m-modeRiver), t)
	}
	meld, err := m.Meld(t)
	if err != nil {
		return err
	}
	return g.Declare(meld)
}

// Ignores reports whether a key is no answer to the prompt at all, so that there is nothing to explain.
func (m Mode) Ignores(g *game.Game, t engine.Tile) bool {
	_, notASet := m.Meld(t)
	return t >= engine.Kinds && !m.Offers(g, t) || m.Declares() && notASet != nil || m == ModeRed && !game.IsFive(t)
}

// Offers reports whether a key is worth tapping. With a full hand the keys stay
// lit, since a keypad that fades on the last tile looks broken.
func (m Mode) Offers(g *game.Game, t engine.Tile) bool {
	switch {
	case t >= engine.Kinds && m != ModeLay:
		return m.AddsToHand()
	case m.AddsToHand():
		return g.Used(t) < engine.Copies || m.Discards(g, t)
	}
	trial := *g
	return m.Move(&trial, t) == nil
}
