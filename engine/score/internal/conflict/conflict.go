// Package conflict finds the facts of a win that cannot go together.
package conflict

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// Checks says which conflicts a table minds besides those that all do. A table
// does not refuse a fact that it makes no use of.
type Checks struct {
	Riichi      bool // declarations and red fives
	Turns       bool // what cannot happen in one turn, or in the first
	Replacement bool // a replacement tile needs a kong in the hand
	NoNorth     bool

	Declared, Treasure, Liable bool
}

// In returns a [*score.FactError] for the first conflict.
func (c Checks) In(h *engine.Hand, f *score.Facts) error {
	if fact, conflict := c.first(h, f); fact != "" {
		return &score.FactError{Fact: fact, Conflict: conflict}
	}
	return nil
}

func (c Checks) first(h *engine.Hand, f *score.Facts) (fact, conflict score.Fact) {
	var declaration score.Fact
	if c.Riichi && f.DoubleRiichi {
		declaration = score.FactDoubleRiichi
	} else if c.Riichi && f.Riichi {
		declaration = score.FactRiichi
	}
	firstTurn, replacement := c.Turns && f.FirstTurn, c.Replacement && f.AfterKong && f.SelfDraw
	switch {
	case declaration != "" && h.MeldKinds().Without(engine.ConcealedKong) != 0:
		return declaration, score.CalledSet
	case c.Riichi && f.Ippatsu && declaration == "":
		return score.FactIppatsu, score.NoRiichi
	case f.RobbedKong && f.SelfDraw:
		return score.FactRobbedKong, score.FactSelfDraw
	case f.RobbedKong && f.AfterKong && c.Turns:
		return score.FactRobbedKong, score.FactAfterKong
	case f.RobbedKong && f.LastTile: // no kong is made without a tile to replace it
		return score.FactRobbedKong, score.FactLastTile
	case firstTurn && h.MeldKinds() != 0:
		return score.FactFirstTurn, score.DeclaredSet
	case firstTurn && declaration != "":
		return score.FactFirstTurn, declaration
	case firstTurn && f.RobbedKong:
		return score.FactFirstTurn, score.FactRobbedKong
	case firstTurn && f.AfterKong:
		return score.FactFirstTurn, score.FactAfterKong
	case firstTurn && f.LastTile:
		return score.FactFirstTurn, score.FactLastTile
	case replacement && h.MeldKinds()&engine.SetOf(engine.CalledKong, engine.ConcealedKong) == 0:
		return score.FactAfterKong, score.NoKong
	case replacement && c.Riichi && f.Ippatsu: // the kong ends it
		return score.FactIppatsu, score.FactAfterKong
	case f.From != 0 && f.SelfDraw:
		return score.FactFrom, score.FactSelfDraw
	case f.From.Has(f.Seat):
		return score.FactFrom, score.FactSeat
	case c.NoNorth && f.Seat == score.North:
		return score.FactSeat, score.NoSeat
	case c.NoNorth && f.Round == score.North:
		return score.FactRound, score.NoSeat
	case c.NoNorth && f.From.Has(score.North):
		return score.FactFrom, score.NoSeat
	case c.NoNorth && c.Declared && f.Declared.Has(score.North):
		return score.FactDeclared, score.NoSeat
	case c.NoNorth && c.Liable && f.Liable.Has(score.North):
		return score.FactLiable, score.NoSeat
	case c.Liable && f.Liable.Has(f.Seat):
		return score.FactLiable, score.FactSeat
	case c.Treasure && f.Treasure != score.NoTreasure && !f.SelfDraw && engine.Stage(h.Len()%3) == engine.Drawn:
		return score.FactTreasure, score.NoSelfDraw
	}
	for suit, red := range f.Red {
		if red > 0 && c.Riichi && int(red) > h.Count(engine.Tile(9*suit+4)) {
			return score.FactRed, score.NotHeld
		}
	}
	return "", ""
}
