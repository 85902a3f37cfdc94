package ledger

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

// Form is a row in its place: it knows what to ask, and what the answers cost.
type Form struct {
	*Row
	In       *Deal
	Standing // just before the row
}

// Part numbers the winners of a row from 0; see [Row.Entries].
type Part int

// Answer takes an answer if its question allows it, and drops those that then make no sense.
func (f *Form) Answer(part Part, field Field, p Player, answer int) bool {
	questions := f.Questions(part)
	at := slices.IndexFunc(questions, func(q Question) bool { return q.Field == field && q.Allows(p, answer) })
	if at < 0 {
		return false
	}
	e := f.Entries()[part]
	changes := answer != e.Of(field, p)
	if changes && field != FieldChickens {
		f.forgetImplied()
	}
	switch {
	case !changes:
	case field == FieldWinner && e.followsHand():
		f.moveHand(e, Player(answer))
	case field == FieldRiichi && f.Kind == Win:
		for _, win := range f.Entries() {
			if win.named(FieldWinner).Has(p) {
				win.overrule()
			}
		}
	case fromTheHand.Has(field):
		e.overrule()
	case field == FieldReady && answer == 0:
		f.Unset(FieldRiichi, p)
	case field == FieldReady && f.Kind == Draw && f.In.Unit() == score.Points && f.In.regional != nil && len(f.value().Choices) > 0:
		f.Set(FieldBest, p, f.value().Choices[0]) // no wait is worth less
	}
	if questions[at].Shape == MarkOne {
		e.Answers[field] = [MostPlayers]int32{}
	}
	e.Set(field, p, answer)
	_ = f.tidy() // pricing gives the refusal
	return true
}

// Clear takes an answer back.
func (f *Form) Clear(part Part, field Field, p Player) {
	e := f.Entries()[part]
	if fromTheHand.Has(field) && e.Answered.Has(field) {
		e.overrule()
	}
	e.Unset(field, p)
}

// TakesAnotherWinner reports whether one more player may win on the row's discard.
func (f *Form) TakesAnotherWinner() bool {
	return f.Kind == Win && f.named(FieldFrom) != 0 && len(f.Entries()) < f.mostWinners()
}

func (f *Form) mostWinners() int {
	if !f.In.Game.Preset.Customs().SeveralWinners {
		return 1
	}
	return max(1, min(f.Playing.Len()-1, cmp.Or(f.In.MatchRules().Winners, MostPlayers)))
}

// tidy leaves only the answers that the questions allow, and gives scored hands the value of their seats.
// It returns the refusal of a hand that does not win there.
func (f *Form) tidy() (refusal error) {
	if f.Kind.SetsUp() {
		return nil
	}
	if f.Kind != Win {
		f.Also = nil
	}
	for part, e := range f.Entries() {
		if err := f.rescore(e); err != nil {
			refusal = err
		}
		*e = f.asked(Part(part))
	}
	f.imply()
	return refusal
}

// imply gives the answers that follow from others.
func (f *Form) imply() {
	for p := range f.Playing.All() {
		switch least := f.leastChickens(p); {
		case f.Kind == Draw && f.Of(FieldRiichi, p) != 0:
			f.Set(FieldReady, p, 1)
		case f.Kind == Abort && f.Number(FieldCause) == int(riichi.FourRiichi):
			f.Set(FieldRiichi, p, 1)
		case f.Of(FieldChickens, p) < least:
			f.Set(FieldChickens, p, least)
		}
	}
}

// forgetImplied takes back what only imply had given, before the answers that it followed from change.
func (f *Form) forgetImplied() {
	for p := range f.Playing.All() {
		if f.Kind == Abort && f.Number(FieldCause) == int(riichi.FourRiichi) {
			f.Unset(FieldRiichi, p)
		}
		if f.Of(FieldChickens, p) == f.leastChickens(p) {
			f.Unset(FieldChickens, p)
		}
	}
}

func (f *Form) asked(part Part) (kept Entry) {
	e := f.Entries()[part]
	if f.Kind == Win {
		kept.Hand, kept.Overruled, kept.Items = e.Hand, e.Overruled, e.Items
	}
	for _, q := range f.Questions(part) {
		for p := range Player(MostPlayers) {
			answer := e.Of(q.Field, p)
			// A nought that need not be given is left out, so that one entry has one spelling.
			if e.Answered.Has(q.Field) && q.Allows(p, answer) && (answer != 0 || q.Needed && q.Shape != MarkEach) {
				kept.Set(q.Field, p, answer)
			}
		}
	}
	return kept
}

func (f *Form) complete() bool {
	for part, e := range f.Entries() {
		for _, q := range f.Questions(Part(part)) {
			if q.Needed && !e.Answered.Has(q.Field) {
				return false
			}
		}
	}
	return slices.Contains(f.In.Kinds(), f.Kind) && len(f.Entries()) <= f.mostWinners()
}

// take copies the answers to some fields.
func (e *Entry) take(from *Entry, fields engine.Set[Field]) {
	for field := range (fields & from.Answered).All() {
		e.Answered, e.Answers[field] = e.Answered.With(field), from.Answers[field]
	}
}
