package regional

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// These traits are about the winning tile and the other waits. Listing the waits costs
// as much as the rest of a score, so each first tries to do without.

const fives engine.TileSet = 0b000010000 * mask.EverySuit

// MostPips is what an honour counts. Any other tile counts its rank.
const MostPips = 10

func pips(t engine.Tile) int {
	if t >= engine.East {
		return MostPips
	}
	return t.Rank()
}

// wonOn is the face of the winning tile, or the tile itself in a form without faces.
func (r reading) wonOn() engine.Tile {
	if r.Form == engine.Wildcards {
		return r.Win
	}
	return r.WinFace
}

// naturalWaits leaves out the wild kinds, which complete any ready hand.
func (r reading) naturalWaits() engine.TileSet {
	if r.Rules.Wild != 0 || r.Wildcards() > 0 || r.Rules.DistinctPairs {
		return r.RealWaits() &^ r.Rules.Wild
	}
	waits := r.FaceWaits() // the same but for dead waits, and quicker
	for t := range waits.Without(r.WinFace).All() {
		if r.Count[t] >= engine.Copies {
			waits = waits.Without(t)
		}
	}
	return waits
}

// oneSided reports whether the winning tile is in the pair, or in a run but not at an open end.
func (r reading) oneSided() bool {
	return r.Wait == score.PairWait || r.Wait == score.ClosedWait || r.Wait == score.EdgeWait
}

func (r reading) singleWait() bool { return r.oneSided() && r.naturalWaits().Len() <= 1 }

// twinWait returns the other tile that would have completed this reading: the far end
// of an open wait, or the pair's kind where a triplet was made. It is empty if that is dead.
func (r reading) twinWait() engine.TileSet {
	twin := r.Pairs
	switch first := r.Split().Part(r.WinPart()).First; {
	case r.oneSided():
		return 0
	case r.Wait == score.OpenWait && r.WinFace == first:
		twin = 1 << (first + 3)
	case r.Wait == score.OpenWait:
		twin = 1 << (first - 1)
	}
	for t := range twin.All() {
		if r.Count[t] >= engine.Copies || t == r.WinFace {
			return 0
		}
	}
	return twin
}

func (r reading) meldedFour() bool {
	for _, set := range r.Sets() {
		if set.Called && set.Kind == engine.Triplet && set.First == r.WinFace {
			return true
		}
	}
	return false
}

func (r reading) concealedFour() bool {
	declared := r.Real.Count(r.WinFace) - r.Held(r.WinFace)
	return int(r.Count[r.WinFace])-declared >= engine.Copies
}

// valuelessRuns is Singapore's 平胡, flowers apart.
func (r reading) valuelessRuns() bool {
	if r.Triplets != 0 || r.Pairs&(mask.Dragons|engine.SetOf(r.Seat.Tile(), r.Round.Tile())) != 0 {
		return false
	}
	return r.SelfDraw || (r.Wait == score.OpenWait || r.Wait == score.PairWait) && (r.twinWait() != 0 || r.naturalWaits().Len() > 1)
}

// hasHighWait reports whether some wait has so many pips.
func (r reading) hasHighWait(least int) bool {
	high := engine.TileSet(mask.OneSuit>>(least-1)<<(least-1))*mask.EverySuit | mask.Honours
	return high.Has(r.wonOn()) || r.standard() && high&r.twinWait() != 0 || high&r.naturalWaits() != 0
}

// imbalance is the first thing that a hand lacks of being [games.Balanced], given its faces.
func (r reading) imbalance(faces engine.TileSet) score.Why {
	switch {
	case r.Form == engine.Wildcards:
	case faces&mask.Characters == 0 || faces&mask.Dots == 0 || faces&mask.Bamboo == 0:
		return score.NeedsThreeSuits
	case faces&mask.Orphans == 0:
		return score.NeedsTerminal
	case r.standard() && r.tripletCount() == 0 && r.Pairs&mask.Dragons == 0:
		return score.NeedsTriplet
	}
	return ""
}

// narrowWait is 夹. A wider wait counts too if no other tile would have made a balanced hand.
func (r reading) narrowWait() bool {
	switch {
	case r.allTriplets():
		return false
	case r.oneSided():
		return true
	case r.imbalance(r.Faces) != "":
		return false
	case r.Wildcards() > 0: // with a wildcard to spare there is always another
		return r.naturalWaits().Len() <= 1
	}
	kept := r.Faces
	if r.Count[r.WinFace] == 1 {
		kept = kept.Without(r.WinFace)
	}
	if twin := r.twinWait(); twin != 0 && r.imbalance(kept|twin) == "" {
		return false
	}
	for wait := range r.naturalWaits().Without(r.Win).All() {
		hand, _ := r.Real.Without(r.Win).With(wait) // a wait is never a fifth copy
		other, err := score.Best(balanceJudge{r.table}, hand, *r.Rules, score.Facts{Win: wait})
		if err == nil && other.Wins() {
			return false
		}
	}
	return true
}

// balanceJudge lets any balanced hand win, and values nothing.
type balanceJudge struct{ score.Table }

func (balanceJudge) Judge(h *score.Hand, _ *[]score.Earned) score.Value {
	return score.Value{Why: reading{Hand: h}.imbalance(h.Faces)}
}
