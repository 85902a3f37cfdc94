package ledger

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score/regional"
)

const (
	// namesOne are answered with one player or one kind.
	namesOne   engine.Set[Field] = 1<<FieldGoldenKind | 1<<FieldFirstBamboo | 1<<FieldBambooCaller | 1<<FieldFirstDots | 1<<FieldDotsCaller
	ofChickens                   = 1<<FieldChickens | 1<<FieldGolden | namesOne
)

// mostChickens is every copy of 1条, of 8筒 and of the turned kind.
const mostChickens = 3 * engine.Copies

// firstChickens has, for 1条 and 8筒, the fields of who threw the first one and who called it.
var firstChickens = [...]struct{ by, caller Field }{{FieldFirstBamboo, FieldBambooCaller}, {FieldFirstDots, FieldDotsCaller}}

// aboutChickens asks what is settled beside the win, at a table that has them.
func (f *Form) aboutChickens() []Question {
	if !f.In.terms.Has(regional.TermChickens) {
		return nil
	}
	questions := []Question{
		{Field: FieldReady, Shape: MarkEach, Players: f.Playing &^ f.Winners()},
		{Field: FieldChickens, Shape: NumberEach, Players: f.Playing, Most: mostChickens},
		{Field: FieldGoldenKind, Shape: Pick, Choices: steps(0, len(firstChickens)+1), Rare: true},
	}
	if f.Number(FieldGoldenKind) != 0 {
		questions = append(questions, Question{Field: FieldGolden, Shape: NumberEach, Players: f.Playing, Most: engine.Copies, Rare: true})
	}
	for _, first := range firstChickens {
		questions = append(questions, Question{Field: first.by, Shape: MarkOne, Players: f.Playing})
		if by := f.Marked(first.by); by != 0 {
			questions = append(questions, Question{Field: first.caller, Shape: MarkOne, Players: f.Playing &^ by})
		}
	}
	return questions
}

// chickensShown counts those of a kind that the other answers show a player to have: the first one thrown, or the set called with it.
func (f *Form) chickensShown(p Player, kind int) (count int) {
	switch first := firstChickens[kind]; {
	case f.Of(first.caller, p) != 0:
		count = 3
	case f.Of(first.by, p) != 0 && f.Marked(first.caller) == 0:
		count = 1
	}
	if f.Number(FieldGoldenKind) == kind+1 {
		count = max(count, f.Of(FieldGolden, p))
	}
	return count
}

func (f *Form) leastChickens(p Player) int { return f.chickensShown(p, 0) + f.chickensShown(p, 1) }

// afterWin prices the kongs and chickens that are paid with the win.
func (f *Form) afterWin() (Points, error) {
	d := f.In
	a := regional.AfterWin{
		Seating: f.seating(), From: f.discarder(), Declared: d.seats(f.Marked(FieldDeclared)), Kongs: f.kongs,
		Ready: d.seats(f.Marked(FieldReady) | f.Winners()), Burnt: f.Number(FieldRobbedKong)+f.Number(FieldKongDiscard) != 0,
		Chickens: bySeat[uint8](d, &f.Entry, FieldChickens),
	}
	golden, most := 0, mostChickens
	for kind, first := range firstChickens {
		a.First[kind] = regional.FirstChicken{By: d.seats(f.Marked(first.by)), CalledBy: d.seats(f.Marked(first.caller))}
		if a.First[kind].Golden = f.Number(FieldGoldenKind) == kind+1; a.First[kind].Golden {
			most -= engine.Copies // the turn named no further kind
			for p := range d.count {
				a.Golden[d.Seat(p)] = uint8(f.chickensShown(p, kind))
				golden += f.chickensShown(p, kind)
			}
		}
	}
	payments, err := d.regional.PayAfterWin(a)
	switch {
	case err != nil:
		return Points{}, ErrIncomplete
	case golden > engine.Copies:
		err = &Refusal{Fault: ErrTooManyTiles, Limit: engine.Copies}
	case f.sum(FieldChickens) > most:
		err = &Refusal{Fault: ErrTooManyTiles, Limit: most}
	}
	return d.byPlayer(payments), err
}
