package app

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// mode is what the next tap on a key means.
type mode uint8

const (
	modeHand mode = iota
	modeWild
	modeIndicator
	modeMoreWild
	modeRun // the four kinds of set are in the order of engine.MeldKind
	modeTriplet
	modeKong
	modeHiddenKong
	modeSeen
	modeFlowers

	modeCount
)

var prompts = [modeCount]*text.Phrase{
	modeWild: &text.AskWild, modeIndicator: &text.AskIndicator, modeMoreWild: &text.AskMoreWild,
	modeRun: &text.AskRun, modeTriplet: &text.AskTriplet, modeKong: &text.AskKong, modeHiddenKong: &text.AskHiddenKong,
	modeSeen: &text.AskSeen, modeFlowers: &text.AskFlowers,
}

func (m mode) namesWild() bool { return m >= modeWild && m <= modeMoreWild }

func (m mode) declares() bool { return m >= modeRun && m <= modeHiddenKong }

// lasts reports whether the mode takes any number of taps, not just one.
func (m mode) lasts() bool { return m >= modeSeen }

func (m mode) addsToHand() bool { return m == modeHand || m == modeFlowers }

// move is what a key does to the game in this mode.
func (m mode) move(g *game.Game, t engine.Tile) error {
	switch {
	case m.addsToHand() && g.Hand.Flowers().Has(t):
		g.Hand = g.Hand.Without(t)
	case m.addsToHand():
		return g.Add(t)
	case m == modeWild:
		g.NameWild(engine.SetOf(t))
	case m == modeMoreWild:
		return g.ToggleWild(t)
	case m == modeIndicator:
		return g.Flip(t)
	case m == modeSeen:
		return g.See(t)
	default:
		meld, err := engine.NewMeld(engine.MeldKind(m-modeRun), t)
		if err != nil {
			return err
		}
		return g.Declare(meld)
	}
	return nil
}

// offers reports whether a key is worth tapping. With a full hand the keys stay
// lit, since a keypad that fades on the last tile looks broken.
func (m mode) offers(g *game.Game, t engine.Tile) bool {
	switch {
	case t >= engine.Kinds:
		return m.addsToHand()
	case m.addsToHand():
		return g.Used(t) < engine.Copies
	default:
		trial := *g
		return m.move(&trial, t) == nil
	}
}

func (s *state) press(t engine.Tile) {
	if !s.mode.addsToHand() && t >= engine.Kinds {
		return // a joker or a flower can only be held
	}
	before := s.game.Hand.Len()
	played := s.play(func(g *game.Game) error { return s.mode.move(g, t) })
	if played && (s.mode == modeRun || s.mode == modeTriplet) && s.game.Hand.Len() == before && before%3 == 1 {
		// Either the set was entered as loose tiles or one more was called; only the player knows.
		s.toast = s.language().Say(text.SetFromHand)
	}
	if played && (!s.mode.lasts() || s.mode == modeFlowers && t.Suit() != engine.Flowers) {
		s.mode = modeHand
	}
}
