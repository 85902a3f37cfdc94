package score

import (
	"errors"
	"sync"

	"github.com/tingpai/tingpai/engine"
)

// ErrNoScore says that a hand is not whole and complete, or of no fixed size.
var ErrNoScore = errors.New("only a whole, complete hand has a score")

// Best scores a complete hand: the best value over all its readings. One that
// wins beats one that does not. The error is [ErrNoScore], a [*FactError] or an [*engine.Error].
//
// The score is exact with up to four wildcards, or eight where two or more kinds
// are wild. With more it may be a lower bound; see [Score.AtLeast].
func Best(table Table, hand engine.Hand, rules engine.Rules, facts Facts) (Score, error) {
	w := walks.Get().(*walk)
	defer walks.Put(w)
	w.table, w.real, w.rules, w.facts = table, hand, rules, facts
	if err := w.run(); err != nil {
		return Score{}, err
	}
	return w.best, nil
}

// Whatever a table is shown escapes to the heap, so walks are used again.
var walks = sync.Pool{New: func() any { return new(walk) }}

// walk keeps the best of the readings that it is shown.
type walk struct {
	table    Table
	real     engine.Hand
	rules    engine.Rules
	facts    Facts
	position engine.Position
	base     Hand // the declared sets

	split                engine.Split // the reading in hand
	hand                 Hand
	faceWaits, realWaits engine.TileSet // empty until asked for

	judged   int
	best     Score
	bestHand Hand
	// Most hands have one reading, so items are listed at the first, and
	// again at the end only if that was overtaken.
	items     []Earned
	overtaken bool
}

func (w *walk) run() error {
	// Barring fifth copies up front spares the walk all readings that have one.
	rules := w.rules
	rules.FifthCopy = rules.FifthCopy && !w.table.Info().FourCopies
	if err := w.start(&rules); err != nil {
		return err
	}
	if err := w.checkFacts(); err != nil {
		if p, _ := engine.NewPosition(w.real, w.rules); !p.Complete() {
			return ErrNoScore
		}
		return err
	}
	w.tryAll()
	if w.judged == 0 && rules != w.rules && w.start(&w.rules) == nil {
		w.tryAll()
	}
	if w.judged == 0 {
		return ErrNoScore
	}
	if w.overtaken {
		w.split, w.items = w.best.Split, w.items[:0]
		w.table.Judge(&w.bestHand, &w.items)
	}
	if len(w.items) > 0 {
		items := make([]Earned, len(w.items))
		copy(items, w.items)
		w.best.Items = items
	}
	return nil
}

func (w *walk) start(rules *engine.Rules) (err error) {
	if w.position, err = engine.NewPosition(w.real, *rules); err != nil {
		return err
	}
	if !w.position.Whole() || rules.Size == engine.AnySize {
		return ErrNoScore
	}
	w.base = Hand{Facts: &w.facts, Real: &w.real, Rules: &w.rules, walk: w}
	for meld, part := range w.position.Declared() {
		w.base.add(part, meld.Kind() != engine.ConcealedKong)
	}
	w.base.declared = w.base.setCount
	w.faceWaits, w.realWaits, w.judged, w.best, w.items, w.overtaken = 0, 0, 0, Score{}, w.items[:0], false
	return nil
}

func (w *walk) checkFacts() error {
	if win := w.facts.Win; win.Suit() == engine.Flowers || w.real.Without(win).Len() == w.real.Len() {
		return &FactError{FactWin, NotHeld}
	}
	return w.table.Check(&w.real, &w.facts)
}

// mostJudged bounds a walk that need not be exact to a millisecond or two.
const mostJudged = 4000

func (w *walk) tryAll() {
	exact := w.position.Wildcards() <= engine.Copies*min(2, max(1, w.rules.Wild.Len()))
	for split := range w.position.Splits() {
		if !exact && w.judged >= mostJudged {
			w.best.AtLeast = true
			break
		}
		w.try(split)
	}
	if w.best.AtLeast {
		for split := range w.position.NotableSplits() {
			w.try(split)
		}
	}
}

// try judges a reading with the winning tile in each place that it can fill.
func (w *walk) try(split engine.Split) {
	w.split, w.hand = split, w.base
	h := &w.hand
	h.Form = split.Form()
	for i := range split.Len() {
		h.add(split.Part(i), false)
	}
	if split.Len() == 0 {
		w.judge(-1)
		return
	}
	faces, set := w.winFaces(), h.declared
	for i := range split.Len() {
		part := split.Part(i)
		if places := part.Faces() & faces; places != 0 && (i == 0 || part != split.Part(i-1)) {
			opened := part.Kind == engine.Triplet && !h.SelfDraw
			if opened {
				h.sets[set].Concealed = false
				h.ConcealedTriplets--
			}
			for face := range places.All() {
				h.WinFace, h.Wait = face, waitIn(part, face)
				w.judge(i)
			}
			if opened {
				h.sets[set].Concealed = true
				h.ConcealedTriplets++
			}
		}
		if part.Kind == engine.Triplet || part.Kind == engine.Run {
			set++
		}
	}
}

// winFaces returns the faces that the winning tile may play in the reading in hand.
func (w *walk) winFaces() (faces engine.TileSet) {
	switch win := w.facts.Win; {
	case w.rules.IsWild(win):
		for face := range w.hand.Faces.All() {
			if int(w.hand.Count[face]-w.base.Count[face]) > w.position.Natural(face) {
				faces = faces.With(face)
			}
		}
		return faces
	case win == engine.White:
		return faces.With(w.rules.WhiteFace())
	default:
		return faces.With(win)
	}
}

func (w *walk) judge(part int) {
	var value Value
	if w.judged++; w.judged == 1 {
		value = w.table.Judge(&w.hand, &w.items)
	} else {
		if value = w.table.Judge(&w.hand, nil); !value.beats(&w.best.Value) {
			return
		}
		w.bestHand, w.overtaken = w.hand, true
	}
	w.best.Value, w.best.Split, w.best.WinPart, w.best.WinFace = value, w.split, part, w.hand.WinFace
}

func (v *Value) beats(other *Value) bool {
	if wins := v.Why == ""; wins != (other.Why == "") {
		return wins
	}
	return v.Rank > other.Rank
}
