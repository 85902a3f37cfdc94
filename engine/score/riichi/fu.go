package riichi

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

const (
	pinfuFu      = 20 // when self-drawn
	sevenPairsFu = 25
	leastFu      = 30 // of any other hand of sets
)

// fuOf counts a reading's fu, rounded up to ten.
func fuOf(h *score.Hand) int {
	if h.Form == engine.SevenPairs {
		return sevenPairsFu
	}
	fu := 20 + pairFu(h)
	for _, set := range h.Sets() {
		fu += setFu(set)
	}
	if h.Wait != score.OpenWait && h.Wait != score.TripletWait {
		fu += 2
	}
	switch {
	case h.SelfDraw && h.Closed() && fu == pinfuFu:
		return fu
	case h.SelfDraw:
		fu += 2
	case h.Closed():
		fu += 10
	}
	return max(leastFu, (fu+9)/10*10)
}

func pairFu(h *score.Hand) int {
	return 2 * int(min(1, h.Pairs&mask.Dragons)+h.Pairs>>h.Seat.Tile()&1+h.Pairs>>h.Round.Tile()&1)
}

func setFu(set score.Set) int {
	fu := 2
	if set.Kind == engine.Kong {
		fu = 8
	}
	if set.Concealed {
		fu *= 2
	}
	if !engine.TileSet(mask.Simples).Has(set.First) {
		fu *= 2
	}
	if set.Kind == engine.Run {
		fu = 0
	}
	return fu
}
