package game

import (
	"errors"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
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
func (g *Game) hold(hand engine.Hand) {
	g.followReds(hand)
	g.Hand, g.Drawn, g.SelfDraw, g.From = hand, 0, false, 0
}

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

// Add puts a tile in the hand, or aside if the rule set counts it as a flower.
func (g *Game) Add(t engine.Tile) error {
	if t < engine.Kinds && !g.House.Deck.Tiles().Has(t) && g.Lays().Has(t) {
		return g.Lay(t)
	}
	return g.try(func(g *Game) error {
		hand, err := g.Hand.With(t)
		if err != nil || t.IsBonus() {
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
		waiting := g.Stage() == engine.Waiting
		err := g.Add(t)
		if waiting && g.Stage() == engine.Drawn {
			g.countDraws(-1)
		}
		return err
	})
}

// Pick takes a tile from the keypad: as a draw if the deal is under way, and else as one more that is entered.
func (g *Game) Pick(t engine.Tile) error {
	defer g.PresumeDraw()
	if g.UnderWay() {
		return g.Draw(t)
	}
	return g.Add(t)
}

// TakeWait adds the winning tile, and drops the facts that belong to the other
// way of winning. A tile that was thrown may have just been noted as seen.
func (g *Game) TakeWait(t engine.Tile, selfDraw bool) error {
	return g.try(func(g *Game) error {
		from := g.From
		if !selfDraw {
			g.claim(t)
		}
		if err := g.Draw(t); err != nil {
			return err
		}
		g.From = from
		return g.winBy(selfDraw)
	})
}

func (g *Game) winBy(selfDraw bool) error {
	g.SelfDraw = selfDraw
	_, err := g.Reconcile(score.FactSelfDraw)
	return err
}

// Completed returns the game as it would be with a wait taken, even one of which no copy is left.
func (g *Game) Completed(wait engine.Tile, selfDraw bool) Game {
	won := *g
	if !selfDraw {
		won.claim(wait)
	}
	won.Hand, _ = g.Hand.With(wait) // a wait is never a fifth copy
	won.Drawn = engine.SetOf(wait)
	_ = won.winBy(selfDraw) // a conflict that remains is the scorer's to name
	return won
}

// claim takes a tile off the table if it was just noted there, or if there is no other copy.
func (g *Game) claim(t engine.Tile) {
	if g.Noted.Has(t) || g.Used(t) >= engine.Copies {
		g.takeOffTable(t, true)
	}
}

// Remove takes a tile or a flower out of the hand, as if it had never been there.
func (g *Game) Remove(t engine.Tile) {
	if t.IsBonus() {
		g.Hand = g.Hand.Without(t)
		return
	}
	if g.Moved && g.Drawn.Has(t) {
		g.countDraws(+1)
	}
	g.hold(g.Hand.Without(t))
}

// Discard moves a tile from the hand to the player's discards, or aside if that is the rule.
func (g *Game) Discard(t engine.Tile) {
	hand := g.Hand.Without(t)
	if hand == g.Hand {
		return
	}
	switch {
	case g.Lays().Has(t):
		g.addLaid(t)
	case t < engine.Kinds:
		g.Discarded[t]++
		g.pass(t)
	}
	if g.Floats = min(g.Floats+1, mostFloats); !g.Rules().IsWild(t) || !g.Uses(score.FactFloats) {
		g.Floats = 0
	}
	g.hold(hand)
	g.Moved, g.Noted = true, 0
	// These were true only of the turn that has now passed.
	g.FirstTurn, g.AfterKong, g.RobbedKong, g.Ippatsu, g.Treasure = false, false, false, false, score.NoTreasure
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
	g.unpass(t)
	g.takeOffTable(t, false)
}

func (g *Game) takeOffTable(t engine.Tile, called bool) {
	takeOne(&g.Seen, t)
	g.trimRivers(t, called)
	g.Noted = g.Noted.Without(t)
}

// Undiscard takes one copy off the player's discards.
func (g *Game) Undiscard(t engine.Tile) {
	g.unpass(t)
	takeOne(&g.Discarded, t)
}

func takeOne(counts *Counts, t engine.Tile) {
	if t < engine.Kinds && counts[t] > 0 {
		counts[t]--
	}
}

// SetVoid names the void suit, unless a declared set is in it.
func (g *Game) SetVoid(suit engine.Suit) error {
	return g.try(func(g *Game) error {
		g.House.Void = suit
		return g.checkSets()
	})
}

func (g *Game) checkSets() error {
	if err := g.Check(); Is(err, engine.DeclaredSuits) || Is(err, engine.BarredSet) || Is(err, engine.NotASet) {
		return err
	}
	return nil
}

// NextDeal drops all that belonged to this deal and keeps the table's rules and winds.
func (g *Game) NextDeal() {
	next := Play{Facts: score.Facts{Seat: g.Seat, Round: g.Round}, Seated: g.Seated, Sitting: Sitting{HandID: g.HandID}}
	if g.Hand.Len() > 0 {
		next.HandID++
	}
	g.Play, g.Indicator, g.House.Void = next, 0, engine.NoSuit
}
