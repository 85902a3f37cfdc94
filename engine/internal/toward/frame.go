package toward

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// frame is a family of targets: the faces that the concealed tiles of a complete hand may play.
// It may have targets that the rules refuse, since the table sees each.
type frame struct {
	shape
	form  engine.Form
	fixed score.Counts // faces that every target has
	owed  owed         // the groups besides those
	most  uint8        // copies of a face, if the form limits them
}

// owed counts groups. So many of the sets must be triplets.
type owed struct{ sets, triplets, pairs, singles uint8 }

// framesFor returns frames that have between them every hand that fits the hint.
func framesFor(q *Question, h hint) (frames []frame) {
	shapes := []shape{{}}
	if h.shapes != nil {
		shapes = h.shapes(q)
	}
	forms := q.Rules.Forms & q.Rules.PossibleForms()
	if q.Rules.WinningWildcards > 0 {
		forms = forms.With(engine.Wildcards)
	}
	for _, s := range shapes {
		s.without |= ^q.Rules.Deck.Tiles() | q.Rules.Barred | q.Rules.Void.Tiles()
		for form := range forms.All() {
			f := frame{shape: s, form: form}
			faceless := form == engine.Wildcards && h.shapes != nil // such a hand has no shape but its form
			if (s.forms == 0 && !faceless || s.forms.Has(form)) && f.takeDeclared(q) {
				frames = append(frames, f.inForm(q)...)
			}
		}
	}
	if !q.Rules.TwoSuits || q.Rules.Void != engine.NoSuit {
		return frames
	}
	var narrowed []frame
	for _, f := range frames {
		for _, suit := range suits {
			if f.fixed.Kinds()&suit == 0 {
				narrowed = append(narrowed, f)
				narrowed[len(narrowed)-1].without |= suit
			}
		}
	}
	return narrowed
}

// takeDeclared strikes off what the declared sets supply, and reports whether they fit.
func (f *frame) takeDeclared(q *Question) bool {
	for meld, part := range q.Position.Declared() {
		if part.Kind == engine.Kong {
			part.Kind = engine.Triplet
		}
		if !f.allows(part) {
			return false
		}
		if at := slices.Index(f.parts, part); at >= 0 {
			f.parts = slices.Delete(slices.Clone(f.parts), at, at+1)
		}
		if meld.Kind() == engine.ConcealedKong && f.concealedTriplets > 0 {
			f.concealedTriplets--
		}
		f.touch(part.Faces())
	}
	return true
}

// touch notes that the targets have these faces.
func (f *frame) touch(faces engine.TileSet) {
	for _, family := range families {
		if faces&family != 0 {
			f.touching &^= family
		}
	}
}

// inForm fills in the groups of the frame's form.
func (f frame) inForm(q *Question) (frames []frame) {
	size := uint8(len(q.Hand.Concealed())/3*3 + 2)
	add := func(f frame, singles engine.TileSet, o owed) {
		f.owed = o
		for face := range singles.All() {
			f.fixed[face]++
		}
		if singles&f.without == 0 && f.fix(f.parts...) && f.concealedTriplets <= f.owed.sets {
			f.owed.triplets = f.concealedTriplets
			frames = append(frames, f)
		}
	}
	only := func(faces engine.TileSet, most uint8) frame {
		narrow := f
		narrow.without, narrow.most = f.without|^faces, most
		return narrow
	}
	switch whole := q.Hand.MeldKinds() == 0; {
	case f.form == engine.Standard:
		add(f, 0, owed{sets: size / 3, pairs: 1})
		if q.Rules.HonourRuns {
			frames = withHonourRuns(frames)
		}
	case f.form == engine.KnittedStraight && size > 9:
		for _, knitted := range knittings() {
			add(f, knitted, owed{sets: size/3 - 3, pairs: 1})
		}
	case f.form == engine.All258:
		add(only(mask.TwoFiveEight, 0), 0, owed{singles: size})
	case f.form == engine.AnyHonours:
		add(only(mask.Honours, 0), 0, owed{singles: size})
	case f.form == engine.Wildcards:
		f.without = ^q.Rules.Deck.Tiles()
		add(f, 0, owed{singles: size})
	case !whole:
	case f.form == engine.SevenPairs && q.Rules.DistinctPairs:
		add(only(mask.AllKinds, 2), 0, owed{pairs: 7})
	case f.form == engine.SevenPairs:
		add(f, 0, owed{pairs: 7})
	case f.form == engine.PairsAndTriplet:
		f.noRuns = mask.AllKinds
		add(f, 0, owed{sets: 1, pairs: 7})
	case f.form == engine.EightPairs:
		add(f, 0, owed{pairs: 8, singles: 1})
	case f.form == engine.ThirteenOrphans:
		add(only(mask.Orphans, 0), mask.Orphans, owed{singles: 1})
	case f.form == engine.HonoursAndKnitted:
		for _, knitted := range knittings() {
			add(only(knitted|mask.Honours, 1), f.singles, owed{singles: size - uint8(f.singles.Len())})
		}
	case f.form == engine.Scattered:
		add(only(mask.AllKinds, 1), f.singles, owed{singles: size - uint8(f.singles.Len())})
	}
	return frames
}

// fix makes sets a part of every target, and reports whether there was room.
func (f *frame) fix(parts ...engine.Part) bool {
	for _, part := range parts {
		if f.owed.sets == 0 || !f.allows(part) {
			return false
		}
		f.owed.sets--
		for face := range part.Faces().All() {
			f.fixed[face] += uint8(3 / part.Faces().Len())
		}
	}
	f.touch(f.fixed.Kinds())
	return true
}

// withHonourRuns adds the frames that have runs of honours, which the walk does not make.
func withHonourRuns(frames []frame) []frame {
	for _, run := range [...]engine.Part{
		{First: engine.East}, {First: engine.South}, {First: engine.White},
		{First: engine.East, Skipped: engine.South}, {First: engine.East, Skipped: engine.West},
	} {
		run.Kind = engine.Run
		for i := 0; i < len(frames); i++ { // those just added may take the run again
			if f := frames[i]; f.fix(run) && f.owed.triplets <= f.owed.sets {
				frames = append(frames, f)
			}
		}
	}
	return frames
}

// knittings are the six ways to put 147, 258 and 369 in three different suits.
func knittings() (all []engine.TileSet) {
	const ranks147 engine.TileSet = 0b001001001
	for _, s := range suitOrders {
		all = append(all, ranks147<<(9*s[0])|ranks147<<(9*s[1]+1)|ranks147<<(9*s[2]+2))
	}
	return all
}
