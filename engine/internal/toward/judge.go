package toward

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// scoringCost is what scoring a hand spends of the budget, by its wildcards. It follows the time taken.
var scoringCost = [...]int{25, 50, 125, 400, 1000, 2500, 7500, 15_000, 25_000}

// occasion is a rare way to win, which a player may hope for whatever the tiles.
type occasion func(*score.Facts)

func ordinary(*score.Facts) {}

var occasions = [...]occasion{
	ordinary,
	func(f *score.Facts) { f.LastTile = true },
	func(f *score.Facts) { f.AfterKong = true },
	func(f *score.Facts) { f.RobbedKong = true },
	func(f *score.Facts) { f.FirstTurn = true },
	func(f *score.Facts) { f.LastCopy = true },
	func(f *score.Facts) { f.Floats = 1 },
	func(f *score.Facts) { f.Declared = f.Declared.With(f.Seat) },
	func(f *score.Facts) { f.DealtReady = true },
	func(f *score.Facts) { f.Treasure = score.TreasureDrawn },
	func(f *score.Facts) { f.Treasure = score.TreasureWait },
	func(f *score.Facts) { f.Riichi, f.DoubleRiichi, f.Ippatsu = true, false, true },
	func(f *score.Facts) { f.Riichi, f.DoubleRiichi = false, true },
}

// judge asks the table whether complete hands score the item.
type judge struct {
	*Question
	bare     engine.Hand // the declared sets and the flowers
	occasion occasion
	verdicts map[win]bool
	work     int // what is left of the budget
}

type win struct {
	hand tiles
	last engine.Tile
}

func newJudge(q *Question) *judge {
	j := &judge{Question: q, bare: q.Hand, occasion: ordinary, verdicts: map[win]bool{}, work: budget}
	for _, t := range q.Hand.Concealed() {
		j.bare = j.bare.Without(t)
	}
	return j
}

func (j *judge) spent() bool { return j.work <= 0 }

// real is the tile that plays a face without being a wildcard.
func (j *judge) real(face engine.Tile) engine.Tile {
	if face == j.Rules.WhiteFace() {
		return engine.White
	}
	return face
}

// scores reports whether the concealed tiles score the item when the given one comes last, thrown or drawn.
func (j *judge) scores(concealed *tiles, last engine.Tile) bool {
	j.work -= 3
	verdict, known := j.verdicts[win{*concealed, last}]
	if !known {
		verdict = j.ask(concealed, last)
		j.verdicts[win{*concealed, last}] = verdict
	}
	return verdict
}

func (j *judge) ask(concealed *tiles, last engine.Tile) bool {
	hand, wildcards := j.bare, 0
	for t := range concealed.kinds().All() {
		for range concealed[t] {
			var err error
			if hand, err = hand.With(t); err != nil {
				return false
			}
		}
		if j.Rules.IsWild(t) {
			wildcards += int(concealed[t])
		}
	}
	facts := j.Facts
	facts.Win = last
	j.occasion(&facts)
	for suit, red := range facts.Red {
		facts.Red[suit] = min(red, uint8(hand.Count(engine.Tile(9*suit+4))))
	}
	for _, facts.SelfDraw = range [...]bool{false, true} {
		j.work -= scoringCost[min(wildcards, len(scoringCost)-1)]
		best, err := score.Best(j.Table, hand, j.Rules, facts)
		if err == nil && slices.ContainsFunc(best.Items, func(e score.Earned) bool { return e.ID == j.Item.ID }) {
			return true
		}
	}
	return false
}

// mayHave rules out an item that no change of tiles can bring, and finds the occasion that the item needs, if any.
func (j *judge) mayHave(h hint) bool {
	called := j.Position.Open()
	switch {
	case called && j.Item.Open == 0, !called && j.Item.Value == 0, h.possible != nil && !h.possible(j.Question):
		return false
	case h.shapes != nil:
		return true
	}
	frames := framesFor(j.Question, hint{})
	for _, o := range occasions {
		if j.plainHandScores(frames, o) {
			j.occasion = o
			return true
		}
	}
	return !h.anyTiles
}

// plainTiles make hands with no great item, which might shut out a small one.
const plainTiles = "23488m234678p345678s"

// plainHandScores tries some hands near plainTiles.
func (j *judge) plainHandScores(frames []frame, o occasion) bool {
	trial := *j
	trial.occasion, trial.verdicts, trial.work = o, map[win]bool{}, 400*scoringCost[0]
	var held tiles
	for _, t := range engine.MustParseHand(plainTiles).Concealed()[:len(j.Hand.Concealed())/3*3+1] {
		held[t]++
	}
	s := newSeeker(&trial, frames, held)
	for shanten := 0; s.improving == 0 && shanten <= engine.MaxTiles && !trial.spent(); shanten++ {
		s.seek(shanten)
	}
	return s.improving != 0
}
