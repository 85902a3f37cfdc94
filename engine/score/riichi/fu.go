package riichi

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// FuID names a source of fu.
type FuID string

// The sources of fu. A triplet that a discard completed is open.
const (
	FuBase             FuID = "base"
	FuSevenPairs       FuID = "seven-pairs"
	FuOpenTriplet      FuID = "open-triplet"
	FuConcealedTriplet FuID = "concealed-triplet"
	FuOpenKong         FuID = "open-kong"
	FuConcealedKong    FuID = "concealed-kong"
	FuValuePair        FuID = "value-pair"
	FuClosedWait       FuID = "closed-wait"
	FuEdgeWait         FuID = "edge-wait"
	FuPairWait         FuID = "pair-wait"
	FuSelfDraw         FuID = "self-draw"
	FuClosedRon        FuID = "closed-ron"
	FuOpenPinfu        FuID = "open-pinfu" // an open hand with no other fu
)

// FuItem is one source of a hand's fu.
type FuItem struct {
	ID    FuID
	Value int
	Tile  engine.TileSet // the face of a set or a pair, or empty
}

// FuItems lists the fu of the reading that [score.Best] chooses, before rounding.
// It is nil if that has none: the hand has no score, no yaku or a yakuman, or
// the table is not a [Table].
func FuItems(table score.Table, hand engine.Hand, rules engine.Rules, facts score.Facts) []FuItem {
	t, ok := table.(Table)
	if !ok {
		return nil
	}
	lister := &fuLister{Table: t}
	s, err := score.Best(lister, hand, rules, facts)
	if err != nil || s.Fu == 0 {
		return nil
	}
	return lister.fu
}

// fuLister lists a reading's fu whenever its yaku are listed, which is last done for the best.
type fuLister struct {
	Table
	fu []FuItem
}

func (l *fuLister) Judge(h *score.Hand, items *[]score.Earned) score.Value {
	if items != nil {
		l.fu = nil
		l.countFu(h, &l.fu)
	}
	return l.Table.Judge(h, items)
}

const (
	baseFu       = 20
	sevenPairsFu = 25
	pinfuFu      = baseFu // when self-drawn
)

// fuOf counts a reading's fu, rounded up to ten.
func (t Table) fuOf(h *score.Hand) int {
	fu := t.countFu(h, nil)
	if h.Form == engine.SevenPairs {
		return fu
	}
	return (fu + 9) / 10 * 10
}

var waitFu = [...]FuID{score.SingleWait: FuPairWait, score.PairWait: FuPairWait, score.ClosedWait: FuClosedWait, score.EdgeWait: FuEdgeWait, score.OpenWait: ""}

// countFu adds up a reading's fu, and appends them to list unless that is nil.
func (t Table) countFu(h *score.Hand, list *[]FuItem) (fu int) {
	add := func(id FuID, value int, tile engine.TileSet) {
		if fu += value; list != nil && value > 0 {
			*list = append(*list, FuItem{id, value, tile})
		}
	}
	if h.Form == engine.SevenPairs {
		add(FuSevenPairs, sevenPairsFu, 0)
		return fu
	}
	add(FuBase, baseFu, 0)
	for _, set := range h.Sets() {
		if set.Kind != engine.Run {
			id, value := setFu(set)
			add(id, value, 1<<set.First)
		}
	}
	add(FuValuePair, pairFu(h), h.Pairs)
	if id := waitFu[h.Wait]; id != "" {
		add(id, 2, 0)
	}
	switch {
	case h.SelfDraw && h.Closed() && fu == baseFu && t.han(pinfu, true) > 0: // pinfu forgoes the fu of a self-draw
	case h.SelfDraw:
		add(FuSelfDraw, 2, 0)
	case h.Closed():
		add(FuClosedRon, 10, 0)
	case fu == baseFu:
		add(FuOpenPinfu, 2, 0)
	}
	return fu
}

func pairFu(h *score.Hand) int {
	return 2 * int(min(1, h.Pairs&mask.Dragons)+h.Pairs>>h.Seat.Tile()&1+h.Pairs>>h.Round.Tile()&1)
}

// setFu values a triplet or a kong.
func setFu(set score.Set) (id FuID, fu int) {
	switch kong := set.Kind == engine.Kong; {
	case kong && set.Concealed:
		id, fu = FuConcealedKong, 16
	case kong:
		id, fu = FuOpenKong, 8
	case set.Concealed:
		id, fu = FuConcealedTriplet, 4
	default:
		id, fu = FuOpenTriplet, 2
	}
	if !engine.TileSet(mask.Simples).Has(set.First) {
		fu *= 2
	}
	return id, fu
}
