package game

import (
	"cmp"

	"github.com/tingpai/tingpai/engine"
)

// Retype puts a typed hand in the place of this one, if it fits the rules and
// the table. A different hand starts clean. A correction keeps the deal, and so
// does the rest of a hand that was only begun.
func (g *Game) Retype(text string) error {
	entry, err := engine.ParseEntry(text)
	if err != nil {
		return err
	}
	next := *g
	if !Alike(g.Hand, entry.Hand) && !g.begins(entry.Hand) {
		next.Play = g.Cleared()
	}
	entry = next.ReadRiichiMark(entry)
	if entry.Hand != next.Hand {
		next.hold(entry.Hand)
	}
	next.Drawn = cmp.Or(typedLast(entry), next.Drawn)
	next.Red, next.RedInSets = entry.Red, redsInSets(text)
	// Like the flip, the dora is the table's and in sight. It stays unless these tiles rule it out.
	_ = next.try(func(next *Game) error { next.Dora = g.Dora; return next.Check() })
	if next.Hand == g.Hand {
		*g = next
		return nil
	}
	if err := next.Check(); err != nil {
		return err
	}
	if _, err := next.Reconcile(""); err != nil {
		return err
	}
	next.PresumeDraw()
	*g = next
	return nil
}

// begins reports whether the held tiles are a short hand that the other goes on from.
func (g *Game) begins(whole engine.Hand) bool {
	for t := range engine.Tile(engine.Kinds) {
		if g.Hand.Count(t) > whole.Count(t) {
			return false
		}
	}
	return g.Hand.Len() < g.Holding()
}

// Enter takes a hand as it was typed. Its last tile is the winning one, unless that is known already.
func (g *Game) Enter(entry engine.Entry) {
	g.Hand = entry.Hand
	if g.Drawn == 0 || g.Stage() != engine.Drawn {
		g.Drawn = typedLast(entry)
	}
	for suit, red := range entry.Red {
		g.Red[suit] = max(g.Red[suit], red)
	}
}

// typedLast is the last tile of a 3n+2 hand, if it was typed out of its order.
func typedLast(entry engine.Entry) engine.TileSet {
	if sorted := (Game{Play: Play{Hand: entry.Hand}}); sorted.Stage() == engine.Drawn {
		return engine.SetOf(entry.Last) &^ sorted.WinningTile()
	}
	return 0
}
