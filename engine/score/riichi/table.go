// Package riichi scores Japanese mahjong: yaku, yakuman, dora, fu, limits and liability,
// for four players or three. It has no renhou or local yaku. A [Match] ends a series of deals, and ranks the players.
package riichi

import (
	"slices"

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
	NoRedFives    bool
	// NoCountedYakuman makes 13 han or more of ordinary yaku a sanbaiman.
	NoCountedYakuman bool
	OneYakuman       bool // of several in a hand, only the greatest counts
	CheapDoubleWind  bool // a pair that is both the seat's and the round's wind is 2 fu, not 4

	// A liable player answers for daisangen and daisuushii, for the whole hand, and for the repeats.
	LiableForKongs       bool // and for suukantsu
	LiableForItAlone     bool // other yakuman in the hand are paid as usual
	DiscarderPaysRepeats bool

	// Sanma seats three, allows no chow, and counts norths that are laid aside as dora.
	// The share of a self-draw that North would pay is lost, unless SplitNorth shares it out.
	Sanma, SplitNorth bool

	house *house // nil if it changes nothing
}

// infos has a table's Info for four players and for three, with red fives and without.
var infos = func() (all [2][2]score.Info) {
	for sanma := range all {
		for noRed := range all[sanma] {
			info := score.Info{Unit: score.Points, ItemUnit: score.Han, Items: listed(&rows, sanma == 1), FourCopies: true}
			info.Facts = []score.Fact{
				score.FactSeat, score.FactRound, score.FactRiichi, score.FactDoubleRiichi, score.FactIppatsu,
				score.FactLastTile, score.FactAfterKong, score.FactRobbedKong, score.FactFirstTurn,
				score.FactRepeats, score.FactSticks, score.FactDora, score.FactUra, score.FactLiable,
			}
			if noRed == 0 {
				info.Facts = append(info.Facts, score.FactRed)
			}
			if sanma == 1 {
				info.Facts = append(info.Facts, score.FactLaid)
			}
			all[sanma][noRed] = info
		}
	}
	return all
}()

// listed leaves out the row that so many players cannot have.
func listed(all *[itemCount]score.Item, sanma bool) []score.Item {
	if sanma {
		return slices.Delete(slices.Clone(all[:]), int(sanshokuDoujun), int(sanshokuDoujun)+1)
	}
	return all[:nukiDora]
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Info lists the items, a yakuman at 13 han. Their values are those of
// [Table.With], before NoOpenTanyao, DoubleYakuman and NoRedFives.
func (t Table) Info() *score.Info {
	if t.house != nil {
		return &t.house.info
	}
	return &infos[one(t.Sanma)][one(t.NoRedFives)]
}

// Check returns a [*score.FactError] if the facts are impossible for the hand.
// Ura indicators without riichi are no error: they do not count.
func (t Table) Check(h *engine.Hand, f *score.Facts) error {
	if t.Sanma && (f.Laid.Kinds().Without(engine.North) != 0 || f.LaidJokers > 0) {
		return &score.FactError{Fact: score.FactLaid, Conflict: score.NotLaid}
	}
	// A north that is laid aside is replaced as a kong is.
	return conflict.Checks{Riichi: true, Turns: true, Liable: true, Replacement: !t.Sanma, NoNorth: t.Sanma}.In(h, f)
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
		if tally.addEach(yaku); tally.han > 0 {
			tally.addDora(h)
			fu = t.fuOf(h)
		}
	} else if t.OneYakuman {
		tally.han = tally.greatest
	}
	value := t.Value(tally.han, fu, h.Facts)
	switch {
	case t.Sanma && h.Real.MeldKinds().Has(engine.CalledRun):
		value.Why, value.Short = score.NoChow, 0
	case tally.han > 0 && !h.SelfDraw && h.Discarded != (score.Counts{}) && h.RealWaits()&h.Discarded.Kinds() != 0:
		value.Why, value.Short = score.Furiten, 0
	}
	return value
}

// tally adds up the han of a reading, and lists its items if asked to.
type tally struct {
	table         Table
	closed        bool
	han, greatest int
	items         *[]score.Earned
}

func (t *tally) add(i item, count int) {
	han := t.table.han(i, t.closed)
	t.han, t.greatest = t.han+count*han, max(t.greatest, han)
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
	norths := int(h.Laid[engine.North]) * one(t.table.Sanma)
	t.addAny(dora, doraIn(h, &h.Dora)+norths*int(h.Dora[engine.West]))
	t.addAny(akaDora, int(h.Red[0])+int(h.Red[1])+int(h.Red[2]))
	if h.Riichi || h.DoubleRiichi {
		t.addAny(uraDora, doraIn(h, &h.Ura)+norths*int(h.Ura[engine.West]))
	}
	t.addAny(nukiDora, norths)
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
