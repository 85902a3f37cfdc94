package riichi

import (
	"slices"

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
		l.fu = l.listFu(h)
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
	if h.Form == engine.SevenPairs {
		return sevenPairsFu
	}
	fu := t.shapeFu(h)
	_, win := t.winFu(h, fu)
	return (fu + win + 9) / 10 * 10
}

// listFu names the terms that fuOf adds up. It stands apart since a list would slow every score.
func (t Table) listFu(h *score.Hand) []FuItem {
	if h.Form == engine.SevenPairs {
		return []FuItem{{FuSevenPairs, sevenPairsFu, 0}}
	}
	items := []FuItem{{FuBase, baseFu, 0}}
	for _, set := range h.Sets() {
		items = append(items, FuItem{setID(set), setFu(set), engine.SetOf(set.First)})
	}
	way, win := t.winFu(h, t.shapeFu(h))
	items = append(items, FuItem{FuValuePair, t.pairFu(h), h.Pairs}, FuItem{waitID(h.Wait), waitFu(h.Wait), 0}, FuItem{way, win, 0})
	return slices.DeleteFunc(items, func(item FuItem) bool { return item.Value == 0 })
}

// shapeFu counts all but the way of winning.
func (t Table) shapeFu(h *score.Hand) int {
	fu := baseFu + t.pairFu(h) + waitFu(h.Wait)
	for _, set := range h.Sets() {
		fu += setFu(set)
	}
	return fu
}

// winFu values the way of winning, given the rest.
func (t Table) winFu(h *score.Hand, rest int) (FuID, int) {
	switch {
	case h.SelfDraw && h.Closed() && rest == baseFu && t.han(pinfu, true) > 0: // pinfu forgoes the fu of a self-draw
	case h.SelfDraw:
		return FuSelfDraw, 2
	case h.Closed():
		return FuClosedRon, 10
	case rest == baseFu:
		return FuOpenPinfu, 2
	}
	return "", 0
}

func (t Table) pairFu(h *score.Hand) int {
	values := int(min(1, h.Pairs&mask.Dragons) + h.Pairs>>h.Seat.Tile()&1 + h.Pairs>>h.Round.Tile()&1)
	if t.CheapDoubleWind {
		values = min(values, 1)
	}
	return 2 * values
}

func waitFu(wait score.Wait) int {
	if wait == score.OpenWait || wait == score.TripletWait {
		return 0
	}
	return 2
}

func waitID(wait score.Wait) FuID {
	switch wait {
	case score.ClosedWait:
		return FuClosedWait
	case score.EdgeWait:
		return FuEdgeWait
	default:
		return FuPairWait
	}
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

func setID(set score.Set) FuID {
	switch kong := set.Kind == engine.Kong; {
	case kong && set.Concealed:
		return FuConcealedKong
	case kong:
		return FuOpenKong
	case set.Concealed:
		return FuConcealedTriplet
	}
	return FuOpenTriplet
}
