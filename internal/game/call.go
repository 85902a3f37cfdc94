package game

import (
	"errors"
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// ErrCannotCall says that the hand has neither the room for a set nor the tiles to call it.
var ErrCannotCall = errors.New("the hand cannot call that set")

// Declare adds a set. While a hand is being entered, the set is further tiles.
// In a full hand or in play it is a call, made of held tiles and at most one more.
func (g *Game) Declare(m engine.Meld) error {
	enter := func(g *Game) error { return g.lay(g.Hand, m) }
	call := func(g *Game) error { return g.call(m) }
	first, second := enter, call
	if g.UnderWay() || g.Hand.Len() >= g.Holding() || g.extends(m) {
		first, second = call, enter
	}
	err := g.try(first)
	if err == nil {
		return nil
	}
	switch other := g.try(second); {
	case other == nil:
		return nil
	case g.Hand.Len()+3 > g.House.Size.Max() && (errors.Is(err, ErrCannotCall) || errors.Is(other, ErrCannotCall)):
		return ErrCannotCall
	case errors.Is(err, ErrCannotCall), Is(other, engine.DeclaredSuits), Is(other, engine.BarredSet):
		return other
	}
	return err
}

// Undeclare removes a declared set. The given tiles go back into the hand, and the rest are gone.
func (g *Game) Undeclare(m engine.Meld, back ...engine.Tile) {
	hand := g.Hand.WithoutMeld(m)
	for _, t := range back {
		hand, _ = hand.With(t) // it has just left with the set
	}
	g.hold(hand)
}

// Uncall removes a set that was declared between two earlier states of the
// game, and gives back what it took from the hand. It reports whether it took anything.
func (g *Game) Uncall(m engine.Meld, before, after *Game) bool {
	if !Alike(before.Hand, after.Hand) {
		g.Undeclare(m) // it was entered whole, or came with a typed hand
		return false
	}
	var back []engine.Tile
	for t := range engine.SetOf(m.Tiles()...).With(engine.StandIn).All() {
		thrown := int(after.Discarded[t]) - int(before.Discarded[t])
		for range loose(before.Hand, t) - loose(after.Hand, t) - thrown {
			back = append(back, t)
		}
	}
	if !before.extends(m) {
		g.Undeclare(m, back...)
		return back != nil
	}
	hand, _ := g.Hand.WithoutMeld(m).WithMeld(tripletOf(m)) // it is smaller than the kong
	if back != nil {
		hand, _ = hand.With(back[0])
	}
	g.hold(hand)
	return true
}

// lay makes the hand the given rest and the set.
func (g *Game) lay(rest engine.Hand, m engine.Meld) error {
	hand, err := rest.WithMeld(m)
	if err != nil {
		return err
	}
	for t := range (engine.SetOf(m.Tiles()...) &^ g.House.Deck.Tiles()).All() {
		return &engine.Error{Reason: engine.TileNotInDeck, Tile: t}
	}
	if err := g.grow(hand, m.Tiles()...); err != nil {
		return err
	}
	return g.checkSets()
}

func tripletOf(m engine.Meld) engine.Meld {
	triplet, _ := engine.NewMeld(engine.CalledTriplet, m.Tiles()[0]) // any set's first tile makes a triplet
	return triplet
}

// extends reports whether m is a kong on a declared triplet.
func (g *Game) extends(m engine.Meld) bool {
	return len(m.Tiles()) == engine.Copies && slices.Contains(g.Hand.Melds(), tripletOf(m))
}

// Take calls another player's discard into a set, whose other tiles come from the hand.
func (g *Game) Take(t engine.Tile, m engine.Meld) error {
	if g.Stage() != engine.Waiting || !slices.Contains(m.Tiles(), t) {
		return ErrCannotCall
	}
	return g.try(func(g *Game) error {
		g.Moved = true
		return g.callWith(m, func(engine.Meld) (engine.Tile, bool) { return t, true })
	})
}

func (g *Game) call(m engine.Meld) error { return g.callWith(m, g.calledTile) }

func (g *Game) callWith(m engine.Meld, calledTile func(engine.Meld) (engine.Tile, bool)) error {
	rest, needed := g.Hand, m.Tiles()
	if g.extends(m) {
		rest, needed = rest.WithoutMeld(tripletOf(m)), needed[:1]
		m, _ = engine.NewMeld(engine.CalledKong, needed[0])
	}
	if g.House.KindOf(m) == engine.SpecialKong {
		needed = withStandIns(rest, needed)
	} else if called, known := calledTile(m); known {
		at := slices.Index(needed, called)
		needed = slices.Delete(needed, at, at+1)
		if m.Kind() != engine.ConcealedKong && !g.extends(m) {
			g.claim(called)
		}
	}
	for _, t := range needed {
		if rest == rest.Without(t) {
			return ErrCannotCall
		}
		rest = rest.Without(t)
	}
	g.Moved = g.Moved || g.Hand.Len() >= g.Holding()
	g.Noted = 0
	return g.lay(rest, m)
}

// withStandIns returns the held tiles that play a special kong's faces.
func withStandIns(hand engine.Hand, faces []engine.Tile) []engine.Tile {
	for i, face := range faces {
		if loose(hand, face) == 0 {
			faces[i] = engine.StandIn
		}
	}
	return faces
}

// calledTile finds the tile of a set that does not come from the hand. There is
// none if the player has tapped it in already, or entered the set as loose tiles.
func (g *Game) calledTile(m engine.Meld) (engine.Tile, bool) {
	if g.Stage() == engine.Drawn {
		return 0, false
	}
	rest, tiles := g.Hand, m.Tiles()
	if g.extends(m) {
		tiles = tiles[:1]
	}
	for _, t := range tiles {
		if rest == rest.Without(t) {
			return t, true
		}
		rest = rest.Without(t)
	}
	if g.Stage() == engine.Waiting {
		if at := slices.IndexFunc(tiles, g.Noted.Has); at >= 0 {
			return tiles[at], true
		}
		return tiles[0], m.Kind() == engine.CalledTriplet && g.UnderWay()
	}
	return 0, false
}

// InRiichi reports whether the player has declared riichi.
func (g *Game) InRiichi() bool { return g.Facts.InRiichi(g.Table()) }

// Locked reports whether the player has declared riichi or ready, and so can neither call nor change the hand.
func (g *Game) Locked() bool { return g.Facts.Locked(g.Table()) }
