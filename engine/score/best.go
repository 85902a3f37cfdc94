package score

import (
	"errors"
	"sync"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/solver"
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
	w.table = table
	w.real = hand
	w.rules = rules
	w.facts = facts
	if err := w.run(); err != nil {
		return Score{}, err
	}
	return w.best, nil
}

// Whatever a table is shown escapes to the heap, so walks are used again.
var walks = sync.Pool{New: func() any { return new(walk) }}

// roomForItems is enough for nearly any hand. One with more makes the list grow.
const roomForItems = 12

// walk shows a table each reading of a hand, with the winning tile in each
// place, and keeps the best.
type walk struct {
	question
	position engine.Position
	base     Hand // the declared sets, which every reading starts from

	split engine.Split // the reading in hand
	hand  Hand         // the same, as the table sees it

	asked  asked
	search search // zero unless the table leads
	tally
}

// question is what the caller gave.
type question struct {
	table Table
	real  engine.Hand
	rules engine.Rules
	facts Facts
}

// asked keeps the dear answers that a table has asked for. Each is zero until then.
type asked struct {
	faceWaits, realWaits    engine.TileSet
	hardForms               engine.Set[engine.Form]
	hardTriplets, hardKnown bool
}

// tally is the best of the readings judged so far. Most hands have one reading,
// so items are listed at the first, and again only if that was overtaken.
type tally struct {
	judged    int
	best      Score
	bestHand  Hand // set once the first is overtaken
	overtaken bool
	items     []Earned // each score keeps its own stretch of one block, which spares an allocation
}

func (w *walk) inner() *solver.Position { return (*solver.Position)(&w.position) }

// natural counts the concealed tiles that play a face and are no wildcards.
func (w *walk) natural(face engine.Tile) int { return w.inner().Natural(solver.Tile(face)) }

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
	w.listItems()
	if n := len(w.items); n > 0 {
		w.best.Items, w.items = w.items[:n:n], w.items[n:]
	}
	return nil
}

// listItems makes the items those of the best reading.
func (w *walk) listItems() {
	if w.overtaken {
		w.split, w.items, w.best.WildParts = w.best.Split, w.items[:0], 0
		w.table.Judge(&w.bestHand, &w.items)
	}
}

func (w *walk) start(rules *engine.Rules) (err error) {
	if w.position, err = engine.NewPosition(w.real, *rules); err != nil {
		return err
	}
	if !w.position.Whole() || rules.Size == engine.AnySize {
		return ErrNoScore
	}
	w.base = Hand{}
	w.base.Facts, w.base.Real, w.base.Rules, w.base.walk = &w.facts, &w.real, &w.rules, w
	for meld, part := range w.position.Declared() {
		w.base.add(part, meld.Kind().Called())
	}
	w.base.declared = w.base.setCount
	w.asked = asked{}
	w.judged, w.items, w.overtaken = 0, w.items[:0], false
	w.best.Items, w.best.AtLeast = nil, false
	if cap(w.items) < roomForItems {
		w.items = make([]Earned, 0, 8*roomForItems)
	}
	return nil
}

func (w *walk) checkFacts() error {
	if !w.holds(w.facts.Win) {
		return &FactError{FactWin, NotHeld}
	}
	if err := w.table.Check(&w.real, &w.facts); err != nil || w.facts.Laid == (Counts{}) {
		return err
	}
	if table, lays := w.table.(layer); lays {
		return table.CheckLaid(&w.rules, &w.facts)
	}
	return nil
}

// layer is a table with single tiles laid aside, which only the rules can vouch for.
type layer interface {
	CheckLaid(*engine.Rules, *Facts) error
}

// holds reports whether a tile is among the concealed ones.
func (w *walk) holds(t engine.Tile) bool {
	if t < engine.Kinds && w.rules.Wild == 0 {
		return w.natural(t) > 0 // the same, without a copy of the hand
	}
	return w.real.Without(t).Len() < w.real.Len()
}

// mostJudged bounds a walk that need not be exact to a millisecond or two.
const mostJudged = 2000

// spent reports whether the walk may give up, and notes that it did.
func (w *walk) spent() bool {
	w.best.AtLeast = w.judged >= mostJudged && w.position.Wildcards() > engine.Copies*min(2, max(1, w.rules.Wild.Len()))
	return w.best.AtLeast
}

// visit tries a reading unless the walk is spent, and reports whether to go on.
func (w *walk) visit(split solver.Split) bool {
	if w.spent() {
		return false
	}
	w.split = engine.Split(split)
	w.try()
	return !w.search.satisfied
}

func (w *walk) tryAll() {
	leader := w.leader()
	if leader != nil {
		w.follow(leader)
	} else {
		w.inner().Splits(w.visit)
	}
	if w.best.AtLeast {
		for split := range w.inner().NotableSplits {
			w.split = engine.Split(split)
			w.try()
		}
	}
}

// try judges the reading in hand with the winning tile in each place that it can fill.
func (w *walk) try() {
	w.hand = w.base
	h, split := &w.hand, &w.split
	h.Form = split.Form()
	for i := range split.Len() {
		h.add(split.Part(i), false)
	}
	if split.Len() == 0 {
		w.judge(-1)
		return
	}
	faces, set := w.winFaces(), h.declared
	groups := (*solver.Split)(split).Groups()
	for i, g := range groups {
		places := engine.TileSet(g.Faces()) & faces
		if places != 0 && (i == 0 || g != groups[i-1]) { // an equal group is the same place
			part := split.Part(i)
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
		if g.Kind == solver.Triplet || g.Kind == solver.Run {
			set++
		}
	}
}

// winFaces returns the faces that the winning tile may play in the reading in hand.
func (w *walk) winFaces() (faces engine.TileSet) {
	switch win := w.facts.Win; {
	case w.rules.IsWild(win):
		for face := range w.hand.Faces.All() {
			if int(w.hand.Count[face]-w.base.Count[face]) > w.natural(face) {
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
	w.hand.winPart = int8(part)
	if s := &w.search; s.enough != nil && !s.satisfied {
		s.satisfied = s.enough(&w.hand)
	}
	if w.judged++; w.judged == 1 {
		w.best.WildParts = 0
		value = w.table.Judge(&w.hand, &w.items)
	} else {
		if value = w.table.Judge(&w.hand, nil); !value.beats(&w.best.Value) {
			return
		}
		w.bestHand, w.overtaken = w.hand, true
	}
	w.best.Value = value
	w.best.Split = w.split
	w.best.WinPart, w.best.WinFace = part, w.hand.WinFace
}

func (v *Value) beats(other *Value) bool {
	if wins := v.Why == ""; wins != (other.Why == "") {
		return wins
	}
	return v.Rank > other.Rank
}
