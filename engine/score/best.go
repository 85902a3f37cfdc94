package score

import (
	"errors"

	"github.com/tingpai/tingpai/engine"
)

// ErrNoScore says that a hand is not whole and complete, or of no fixed size.
var ErrNoScore = errors.New("only a whole, complete hand has a score")

// Best scores a complete hand: the best value over all its readings. One that
// wins beats one that does not. The error is [ErrNoScore], a [*FactError] or an [*engine.Error].
func Best(table Table, hand engine.Hand, rules engine.Rules, facts Facts) (Score, error) {
	position, err := engine.NewPosition(hand, rules)
	if err != nil {
		return Score{}, err
	}
	if !position.Whole() || rules.Size == engine.AnySize || !position.Complete() {
		return Score{}, ErrNoScore
	}
	if hand.Without(facts.Win) == hand || facts.Win.Suit() == engine.Flowers {
		return Score{}, &FactError{FactWin, NotHeld}
	}
	if err := table.Check(&hand, &facts); err != nil {
		return Score{}, err
	}
	w := walk{table: table, position: &position, base: Hand{Facts: &facts, Real: &hand, Rules: &rules, realWaits: new(engine.TileSet)}}
	for meld, part := range position.Declared() {
		w.base.add(part, meld.Kind() != engine.ConcealedKong)
	}
	w.base.declared = w.base.setCount
	for split := range position.Splits() {
		w.try(&split)
	}
	table.Judge(&w.bestHand, &w.best.Items)
	return w.best, nil
}

// walk keeps the best of the readings that it is shown.
type walk struct {
	table    Table
	position *engine.Position
	base     Hand // the declared sets

	found, fifth bool
	best         Score
	bestHand     Hand
}

func (w *walk) try(split *engine.Split) {
	h := w.base
	h.Form = split.Form()
	for i := range split.Len() {
		h.add(split.Part(i), false)
	}
	if split.Len() == 0 {
		w.judge(&h, split, -1, false)
	}
	fifth := false
	var faces engine.TileSet // those that the winning tile may play
	for face := range h.Faces.All() {
		fifth = fifth || h.Count[face] > engine.Copies && w.table.Info().FourCopies
		if h.Rules.IsWild(h.Win) && int(h.Count[face]-w.base.Count[face]) > w.position.Natural(face) {
			faces = faces.With(face)
		}
	}
	if h.Win == engine.White && !h.Rules.IsWild(h.Win) {
		faces = engine.SetOf(h.Rules.WhiteFace())
	} else if !h.Rules.IsWild(h.Win) {
		faces = engine.SetOf(h.Win)
	}
	set := h.declared
	for i := range split.Len() {
		part := split.Part(i)
		for face := range (part.Faces() & faces).All() {
			placed := h
			placed.WinFace, placed.Wait = face, waitIn(part, face)
			if part.Kind == engine.Triplet && !h.SelfDraw {
				placed.sets[set].Concealed = false
				placed.ConcealedTriplets--
			}
			w.judge(&placed, split, i, fifth)
		}
		if part.Kind == engine.Triplet || part.Kind == engine.Run {
			set++
		}
	}
}

func (w *walk) judge(h *Hand, split *engine.Split, part int, fifth bool) {
	value := w.table.Judge(h, nil)
	better := value.Rank > w.best.Rank
	switch {
	case !w.found:
		better = true
	case fifth != w.fifth:
		better = !fifth
	case value.Wins() != w.best.Wins():
		better = value.Wins()
	}
	if better {
		w.found, w.fifth, w.bestHand = true, fifth, *h
		w.best = Score{Value: value, Split: *split, WinPart: part, WinFace: h.WinFace}
	}
}
