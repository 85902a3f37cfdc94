// Package riichi scores Japanese mahjong: yaku, yakuman, dora, fu and limits.
// It has no renhou, local yaku or pao.
package riichi

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/internal/conflict"
)

// Table is a [score.Table]. The zero Table has Tenhou's rules.
type Table struct {
	NoOpenTanyao bool // tanyao needs a closed hand
	RoundUp      bool // 4 han 30 fu and 3 han 60 fu are mangan
	// DoubleYakuman doubles kokushi-13, suuankou-tanki, junsei-chuuren and daisuushii.
	DoubleYakuman bool
	// NoNorth seats three. The share of a self-draw that North would pay is lost.
	NoNorth bool

	house *house // nil if it changes nothing
}

var info = score.Info{
	Unit: score.Points, ItemUnit: score.Han, Items: rows[:], FourCopies: true,
	Facts: []score.Fact{
		score.FactSeat, score.FactRound, score.FactRiichi, score.FactDoubleRiichi, score.FactIppatsu,
		score.FactLastTile, score.FactAfterKong, score.FactRobbedKong, score.FactFirstTurn,
		score.FactRepeats, score.FactSticks, score.FactDora, score.FactUra, score.FactRed,
	},
}

// Info lists the items, a yakuman at 13 han. Their values are those of
// [Table.With], before NoOpenTanyao and DoubleYakuman.
func (t Table) Info() *score.Info {
	if t.house != nil {
		return &t.house.info
	}
	return &info
}

// Check returns a [*score.FactError] if the facts are impossible for the hand.
// Ura indicators without riichi are no error: they do not count.
func (t Table) Check(h *engine.Hand, f *score.Facts) error {
	return conflict.Checks{Riichi: true, Turns: true, Replacement: true, NoNorth: t.NoNorth}.In(h, f)
}

// Judge values one reading. A yakuman hand has no other items and no fu, and a
// hand with no yaku has no items at all.
func (t Table) Judge(h *score.Hand, items *[]score.Earned) score.Value {
	yakuman, yaku := yakumanOfPlay(h.Facts), yakuOfPlay(h.Facts)
	if h.Form != engine.Wildcards { // which has no faces
		yakuman, yaku = yakuman|yakumanOfTiles(h), yaku|yakuOfTiles(h)
	}
	if t.house != nil {
		yakuman, yaku = t.house.regroup(yakuman | yaku)
	}
	tally := tally{table: t, closed: h.Closed(), items: items}
	fu := 0
	if tally.addEach(yakuman); tally.han == 0 {
		if tally.addEach(yaku); tally.han == 0 {
			return score.Value{Why: score.NoYaku}
		}
		tally.addDora(h)
		fu = t.fuOf(h)
	}
	value := t.Value(tally.han, fu, h.Facts)
	if !h.SelfDraw && h.Discarded != (score.Counts{}) && h.RealWaits()&h.Discarded.Kinds() != 0 {
		value.Why, value.Short = score.Furiten, 0
	}
	return value
}

// tally adds up the han of a reading, and lists its items if asked to.
type tally struct {
	table  Table
	closed bool
	han    int
	items  *[]score.Earned
}

func (t *tally) add(i item, count int) {
	han := t.table.han(i, t.closed)
	t.han += count * han
	if t.items != nil && han > 0 {
		*t.items = append(*t.items, score.Earned{ID: rows[i].ID, Count: count, Value: han})
	}
}

func (t *tally) addEach(earned itemSet) {
	for i := range earned.All() {
		t.add(i, 1)
	}
}

func (t *tally) addDora(h *score.Hand) {
	t.addAny(dora, doraIn(h, &h.Dora))
	t.addAny(akaDora, int(h.Red[0])+int(h.Red[1])+int(h.Red[2]))
	if h.Riichi || h.DoubleRiichi {
		t.addAny(uraDora, doraIn(h, &h.Ura))
	}
}

// addAny spares most hands a call.
func (t *tally) addAny(i item, count int) {
	if count > 0 {
		t.add(i, count)
	}
}

func doraIn(h *score.Hand, indicators *score.Counts) (count int) {
	for indicator := range indicators.Kinds().All() {
		dora := doraOf(indicator)
		for dora != indicator && !h.Rules.Deck.Tiles().Has(dora) {
			dora = doraOf(dora)
		}
		count += int(indicators[indicator]) * int(h.Count[dora])
	}
	return count
}

// doraOf returns the kind that an indicator points to. The dragons run 白發中.
func doraOf(indicator engine.Tile) engine.Tile {
	switch {
	case indicator == engine.North:
		return engine.East
	case indicator == engine.Red:
		return engine.White
	case indicator%9 == 8:
		return indicator - 8
	}
	return indicator + 1
}
