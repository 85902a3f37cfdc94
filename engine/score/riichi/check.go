package riichi

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// Check returns a [*score.FactError] if the facts are impossible for the hand.
// Ura indicators without riichi are no error: they do not count.
func (Table) Check(h *engine.Hand, f *score.Facts) error {
	if fact, conflict := conflictIn(h, f); fact != "" {
		return &score.FactError{Fact: fact, Conflict: conflict}
	}
	return nil
}

func conflictIn(h *engine.Hand, f *score.Facts) (fact, conflict score.Fact) {
	melds := h.MeldKinds()
	var declaration score.Fact
	if f.DoubleRiichi {
		declaration = score.FactDoubleRiichi
	} else if f.Riichi {
		declaration = score.FactRiichi
	}
	replacement := f.AfterKong && f.SelfDraw
	switch {
	case melds.Without(engine.ConcealedKong) != 0 && declaration != "":
		return declaration, score.CalledSet
	case f.Ippatsu && declaration == "":
		return score.FactIppatsu, score.NoRiichi
	case f.RobbedKong && f.SelfDraw:
		return score.FactRobbedKong, score.FactSelfDraw
	case f.RobbedKong && f.AfterKong:
		return score.FactRobbedKong, score.FactAfterKong
	case f.RobbedKong && f.LastTile:
		return score.FactRobbedKong, score.FactLastTile
	case f.FirstTurn && melds != 0:
		return score.FactFirstTurn, score.DeclaredSet
	case f.FirstTurn && declaration != "":
		return score.FactFirstTurn, declaration
	case f.FirstTurn && f.RobbedKong:
		return score.FactFirstTurn, score.FactRobbedKong
	case f.FirstTurn && f.AfterKong:
		return score.FactFirstTurn, score.FactAfterKong
	case f.FirstTurn && f.LastTile:
		return score.FactFirstTurn, score.FactLastTile
	case replacement && !melds.Has(engine.CalledKong) && !melds.Has(engine.ConcealedKong):
		return score.FactAfterKong, score.NoKong
	case replacement && f.Ippatsu: // the kong ends it
		return score.FactIppatsu, score.FactAfterKong
	case f.From != 0 && f.SelfDraw:
		return score.FactFrom, score.FactSelfDraw
	case f.From.Has(f.Seat):
		return score.FactFrom, score.FactSeat
	}
	for suit, red := range f.Red {
		if red > 0 && int(red) > h.Count(engine.Tile(9*suit+4)) {
			return score.FactRed, score.NotHeld
		}
	}
	return "", ""
}
