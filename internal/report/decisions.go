package report

import (
	"slices"
	"strconv"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/text"
)

// FuAccount lists the fu item by item, and says what they come to. It is empty for a hand that has none.
func (s *Scored) FuAccount(v text.Voice) (items []riichi.FuItem, total string) {
	if s.Fu == 0 {
		return nil, ""
	}
	items = riichi.FuItems(s.Table, s.hand, s.rules, s.Facts)
	sum := 0
	for _, item := range items {
		sum += item.Value
	}
	if sum == s.Fu {
		return items, v.Count(text.FuTotal, sum)
	}
	return items, v.Count(text.FuRounded, sum, strconv.Itoa(s.Fu))
}

// BestVoid is the suit to be void of, while that is still to choose. Otherwise it is NoSuit.
func (r *Report) BestVoid() engine.Suit {
	g := &r.Game
	if !g.Customs().Void || g.Hand.Len() < g.Holding() || g.House.Void != engine.NoSuit && !g.Dealt() {
		return engine.NoSuit
	}
	if voids := advice.Voids(g.Hand, g.Rules(), g.OnTable()...); voids != nil {
		return voids[0].Suit
	}
	return engine.NoSuit
}

// MaySwap reports whether this is the moment at which some tables swap three tiles.
func (r *Report) MaySwap() bool { return r.Answered() && r.Game.Customs().Void && r.Game.Dealt() }

// OffersRiichi reports whether the hand is one with which riichi is declared, or has won after it.
func (r *Report) OffersRiichi() bool { return r.Scores() && r.Game.MayDeclareRiichi() }

// Risk is the waits that could take a held tile.
type Risk struct {
	Tile    engine.Tile
	Dangers []advice.Danger
}

// Safety sorts the held kinds into those that no opponent in riichi can win on,
// and the rest, those with the fewest waits first. With nobody in riichi there are neither.
func (r *Report) Safety() (safe engine.TileSet, risks []Risk) {
	if r.Kind == Misfit || len(r.Game.Threatening()) == 0 {
		return 0, nil
	}
	for t := range engine.SetOf(r.Game.Hand.Concealed()...).All() {
		if risk, certain := r.riskOf(t); certain {
			safe = safe.With(t)
		} else {
			risks = append(risks, risk)
		}
	}
	slices.SortStableFunc(risks, func(a, b Risk) int { return len(a.Dangers) - len(b.Dangers) })
	return safe, risks
}

func (r *Report) riskOf(t engine.Tile) (risk Risk, safe bool) {
	risk.Tile, safe = t, true
	for _, side := range r.Game.Threatening() {
		dangers, certain := advice.Dangers(&r.Position, r.Game.Rules(), r.Game.Threats[side].Furiten(), t)
		safe = safe && certain
		for _, danger := range dangers {
			if !slices.ContainsFunc(risk.Dangers, func(known advice.Danger) bool { return slices.Equal(known.Holding, danger.Holding) }) {
				risk.Dangers = append(risk.Dangers, danger)
			}
		}
	}
	return risk, safe
}
