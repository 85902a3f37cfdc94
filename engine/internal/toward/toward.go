// Package toward finds how far a hand is from one that scores a given item.
//
// It lists complete hands in the order of their distance, and asks the table about each.
// The hints in hints.go only leave out hands that cannot have the item.
package toward

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// budget bounds a search to a second or two. Scoring a hand without wildcards spends scoringCost[0], and a step of the walk 1.
const budget = 25_000_000

// Question is a whole hand of 3n+1 or 3n+2 tiles that fits its rules, and an item of the table.
type Question struct {
	Hand     engine.Hand
	Rules    engine.Rules
	Position *engine.Position
	Table    score.Table
	Facts    score.Facts
	Item     score.Item
}

// Answer is the distance, and the ways to lessen it.
type Answer struct {
	// Found says that Shanten is exact. Otherwise no hand is nearer than that.
	Found   bool
	Shanten engine.Shanten
	// Spent says that the work ran out. Then Choices is empty.
	Spent bool
	// Choices has each discard of a 3n+2 hand in tile order, or else the hand as it stands. Left is not set.
	Choices []engine.Discard
}

// Search answers a question.
func Search(q Question) Answer {
	j := newJudge(&q)
	hint := hintFor(q.Item.ID)
	if !j.mayHave(hint) {
		return Answer{}
	}
	frames := framesFor(&q, hint)
	held := tilesOf(q.Hand.Concealed())
	if q.Position.Stage() == engine.Waiting {
		return j.nearest([]*seeker{newSeeker(j, frames, held)}, make([]engine.Discard, 1))
	}
	var seekers []*seeker
	var choices []engine.Discard
	for t := range held.kinds().All() {
		if (q.Facts.Win == t || !held.kinds().Has(q.Facts.Win)) && q.Position.Complete() && j.scores(&held, t) {
			return Answer{Found: true, Shanten: engine.Complete}
		}
		rest := held
		rest[t]--
		seekers, choices = append(seekers, newSeeker(j, frames, rest)), append(choices, engine.Discard{Tile: t})
	}
	return j.nearest(seekers, choices)
}

// nearest moves all the seekers out a step at a time, until each has found the item.
func (j *judge) nearest(seekers []*seeker, choices []engine.Discard) (a Answer) {
	for shanten := range engine.Shanten(len(j.Hand.Concealed()) + 1) {
		if !a.Found {
			a.Shanten = shanten
		}
		for i, s := range seekers {
			if s.improving == 0 {
				s.seek(int(shanten))
				choices[i].Shanten, choices[i].Improving = shanten, s.improving
				a.Found = a.Found || s.improving != 0
			}
		}
		if a.Spent = j.spent(); a.Spent {
			return a
		}
		if !slices.ContainsFunc(seekers, func(s *seeker) bool { return s.improving == 0 }) {
			a.Choices = choices
			return a
		}
	}
	return Answer{}
}

// tiles counts concealed tiles as they are, jokers included.
type tiles [engine.Joker + 1]uint8

func tilesOf(list []engine.Tile) (counts tiles) {
	for _, t := range list {
		counts[t]++
	}
	return counts
}

func (c *tiles) kinds() (kinds engine.TileSet) {
	for t, count := range c {
		if count > 0 {
			kinds = kinds.With(engine.Tile(t))
		}
	}
	return kinds
}
