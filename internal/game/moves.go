package game

import (
	"errors"

	"github.com/tingpai/tingpai/engine"
)

// try makes a move on a copy, so that one that fails leaves the game as it was.
func (g *Game) try(move func(*Game) error) error {
	next := *g
	err := move(&next)
	if err == nil {
		*g = next
	}
	return err
}

// Is reports whether err is the engine's refusal for the given reason.
func Is(err error, reason engine.Reason) bool {
	refusal, ok := errors.AsType[*engine.Error](err)
	return ok && refusal.Reason == reason
}

func (g *Game) checkCopies(tiles ...engine.Tile) error {
	for _, t := range tiles {
		if t < engine.Kinds && g.Used(t) > engine.Copies {
			return &engine.Error{Reason: engine.TooManyCopies, Tile: t, Limit: engine.Copies}
		}
	}
	return nil
}

// hold takes a changed hand. What was known of the last draw no longer applies.
func (g *Game) hold(hand engine.Hand) { g.Hand, g.Drawn, g.SelfDraw = hand, 0, false }

// grow takes a hand that gained the given tiles, if there is room for them.
func (g *Game) grow(hand engine.Hand, gained ...engine.Tile) error {
	before := g.Hand.Len()
	g.hold(hand)
	if err := g.checkCopies(gained...); err != nil {
		return err
	}
	if limit := g.House.Size.Max(); hand.Len() > max(limit, before) {
		return &engine.Error{Reason: engine.TooManyTiles, Limit: limit}
	}
	return nil
}

// Add puts a tile in the hand.
func (g *Game) Add(t engine.Tile) error {
	return g.try(func(g *Game) error {
		hand, err := g.Hand.With(t)
		if err != nil || t.Suit() == engine.Flowers {
			g.Hand = hand
			return err
		}
		if err := g.grow(hand, t); err != nil {
			return err
		}
		if g.Stage() == engine.Drawn {
			g.Drawn = engine.SetOf(t)
		}
		return nil
	})
}

// Draw is Add as a move of play.
func (g *Game) Draw(t engine.Tile) error {
	return g.try(func(g *Game) error {
		g.Moved, g.Noted = true, 0
		return g.Add(t)
	})
}

// Win adds the winning tile. One that another player threw may have just been noted as seen.
func (g *Game) Win(t engine.Tile, selfDraw bool) error {
	return g.try(func(g *Game) error {
		if !selfDraw {
			g.claim(t)
		}
		err := g.Draw(t)
		g.SelfDraw = selfDraw
		return err
	})
}

// claim takes a tile off the table if it was just noted there, or if there is no other copy.
func (g *Game) claim(t engine.Tile) {
	if g.Noted.Has(t) || g.Used(t) >= engine.Copies {
		g.Unsee(t)
	}
}

// Remove takes a tile or a flower out of the hand, as if it had never been there.
func (g *Game) Remove(t engine.Tile) {
	if t.Suit() == engine.Flowers {
		g.Hand = g.Hand.Without(t)
	} else {
		g.hold(g.Hand.Without(t))
	}
}

// Discard moves a tile from the hand to the player's discards.
func (g *Game) Discard(t engine.Tile) {
	hand := g.Hand.Without(t)
	if hand == g.Hand {
		return
	}
	if t < engine.Kinds {
		g.Discarded[t]++
	}
	g.hold(hand)
	g.Moved, g.Noted = true, 0
}

// See notes one more copy of a kind on the table.
func (g *Game) See(t engine.Tile) error {
	if t >= engine.Kinds {
		return nil // flowers and jokers lower no count
	}
	if !g.House.Deck.Tiles().Has(t) {
		return &engine.Error{Reason: engine.TileNotInDeck, Tile: t}
	}
	return g.try(func(g *Game) error {
		g.Seen[t]++
		g.Noted = g.Noted.With(t)
		return g.checkCopies(t)
	})
}

// Unsee takes back one copy noted on the table.
func (g *Game) Unsee(t engine.Tile) {
	g.Seen.Take(t)
	g.Noted = g.Noted.Without(t)
}

// Replace puts another hand in the place of this one, if it fits the rules and the table.
func (g *Game) Replace(hand engine.Hand) error {
	if hand == g.Hand {
		return nil
	}
	return g.try(func(g *Game) error {
		g.hold(hand)
		return g.Check()
	})
}

// SetVoid names the void suit, unless a declared set is in it.
func (g *Game) SetVoid(suit engine.Suit) error {
	return g.try(func(g *Game) error {
		g.House.Void = suit
		return g.checkSuits()
	})
}

func (g *Game) checkSuits() error {
	if err := g.Check(); Is(err, engine.DeclaredSuits) {
		return err
	}
	return nil
}

// NextDeal drops all that belonged to this deal and keeps the table's rules.
func (g *Game) NextDeal() { g.Play, g.Indicator, g.House.Void = Play{}, 0, engine.NoSuit }
