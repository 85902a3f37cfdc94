package play

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

// Throw is a discard.
type Throw struct {
	Tile engine.Tile
	Red  bool
}

// LastThrow returns the discard that the last step made, if that is all that it did to the hand.
func (d *Desk) LastThrow() (Throw, bool) {
	throw, _, thrown := d.lastThrow()
	return throw, thrown
}

func (d *Desk) lastThrow() (throw Throw, before game.Game, thrown bool) {
	now := &d.Game
	if len(d.past) == 0 || !now.Moved || now.Stage() != engine.Waiting {
		return throw, before, false
	}
	before = game.Decode(d.past[len(d.past)-1])
	for _, t := range before.Hand.Concealed() {
		if before.Hand.Without(t) == now.Hand {
			after := before
			after.Discard(t)
			same := after.Discarded == now.Discarded && after.Laid == now.Laid
			return Throw{t, before.Red != now.Red}, before, same
		}
	}
	return throw, before, false
}

// WithoutLastThrow returns the game as it would be had the tile just discarded
// never been held. The turn has then not passed either.
func (d *Desk) WithoutLastThrow() game.Game {
	throw, before, thrown := d.lastThrow()
	if !thrown {
		return d.Game
	}
	if throw.Red {
		before.Unredden(throw.Tile)
	}
	before.Remove(throw.Tile)
	return before
}

// WithoutSet returns the game with a declared set taken back. The tiles that a
// call took from the hand return to it, which the steps of Undo tell.
func (d *Desk) WithoutSet(m engine.Meld) game.Game {
	copies := func(g *game.Game) int {
		return len(slices.DeleteFunc(g.Hand.Melds(), func(other engine.Meld) bool { return other != m }))
	}
	g, after := d.Game, d.Game
	for at := len(d.past) - 1; at >= 0 && copies(&g) > 0; at-- {
		before := game.Decode(d.past[at])
		if copies(&before) >= copies(&g) {
			after = before
			continue
		}
		called := g.Uncall(m, &before, &after)
		if called && after == d.Game {
			return before // with the tile that it claimed, and any discard that went with it
		}
		return g
	}
	g.Undeclare(m)
	return g
}
