package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// rowForm asks the questions that the rules have about the row in hand.
func (v *view) rowForm(e report.Evening, f *ledger.Form) []app.UI {
	var kinds []app.UI
	for _, kind := range f.Kinds() {
		kinds = append(kinds, choice(session.SetKind{Kind: kind}, v.RowKind(kind), kind == f.Kind))
	}
	parts, rare := []app.UI{el("div", "choices kinds", kinds...)}, []app.UI(nil)
	unfolded := v.session.Rare
	for _, q := range f.Questions() {
		if q.Rare {
			rare, unfolded = append(rare, v.question(e, f, q)), unfolded || f.Marked(q.Field) != 0
		} else {
			parts = append(parts, v.question(e, f, q))
		}
	}
	remark := el("label", "row", say("span", "", v.Say(text.NoteLabel)), with(el("input", "box"), fills(session.SetNote{}, f.Note)...))
	if f.Kind == ledger.Free {
		parts = append(parts, remark)
	} else {
		rare = append(rare, remark)
	}
	if f.ID != 0 {
		rare = append(rare, v.turnEditor(e, f)...)
	}
	if rare == nil {
		return parts
	}
	parts = append(parts, with(button("fold", does(session.Unfold{}), app.Text(v.Say(text.More)), iconDown.draw()), flag("aria-expanded", unfolded)))
	if unfolded {
		parts = append(parts, rare...)
	}
	return parts
}

func (v *view) question(e report.Evening, f *ledger.Form, q ledger.Question) app.UI {
	label := v.Question(f, q.Field)
	answer := func(p ledger.Player, n int) session.Answer {
		return session.Answer{Field: q.Field, Player: p, Text: strconv.Itoa(n)}
	}
	box := func(p ledger.Player, value string) app.HTMLElem {
		return with(el("input", "box"), fills(session.Answer{Field: q.Field, Player: p}, value)...).Attr("inputmode", "numeric")
	}
	chosen, given := f.Number(q.Field), f.Answered.Has(q.Field) || !q.Needed
	if q.Field == ledger.FieldFu {
		chosen = f.Fu()
	}
	var controls []app.UI
	switch q.Shape {
	case ledger.Switch:
		return switchRow(answer(0, 1-chosen), label, chosen != 0)
	case ledger.Pick, ledger.Number:
		for _, n := range allChoices(e, q) {
			b := choice(answer(0, n), v.choiceLabel(e, q.Field, n), given && n == chosen).Attr("data-answer", strconv.Itoa(n))
			controls = append(controls, with(b, flag("aria-disabled", !slices.Contains(q.Choices, n))))
		}
		if typed := ""; q.Shape == ledger.Number {
			if given && !slices.Contains(q.Choices, chosen) {
				typed = strconv.Itoa(chosen)
			}
			controls = append(controls, labelled(box(0, typed), label).Attr("placeholder", v.Say(text.OtherValue)))
		}
	case ledger.MarkEach:
		for p := range e.Count {
			on := f.Of(q.Field, p)
			b := choice(answer(p, 1-on), e.Name(p), on != 0).Attr("data-answer", strconv.Itoa(int(p)))
			controls = append(controls, with(b, flag("aria-disabled", !q.Players.Has(p))))
		}
	case ledger.NumberEach:
		for _, p := range q.Players.Slice() {
			controls = append(controls, el("label", "each", say("span", "name", e.Name(p)), box(p, strconv.Itoa(f.Of(q.Field, p))).Attr("data-answer", strconv.Itoa(int(p)))))
		}
	}
	return question(label, controls).Attr("data-field", q.Field.String())
}

// allChoices keeps every player in their place, so that no button moves under the finger.
func allChoices(e report.Evening, q ledger.Question) (choices []int) {
	if q.Field != ledger.FieldWinner && q.Field != ledger.FieldFrom {
		return q.Choices
	}
	for p := range int(e.Count) {
		choices = append(choices, p)
	}
	if slices.Contains(q.Choices, ledger.SelfDraw) {
		choices = append(choices, ledger.SelfDraw)
	}
	return choices
}

func (v *view) choiceLabel(e report.Evening, field ledger.Field, n int) string {
	switch {
	case field == ledger.FieldKong:
		return v.KongKind(n)
	case field == ledger.FieldFrom && n == ledger.SelfDraw:
		return v.Say(text.SelfDraw)
	case field == ledger.FieldWinner, field == ledger.FieldFrom:
		return e.Name(ledger.Player(n))
	}
	return strconv.Itoa(n)
}

func question(label string, controls []app.UI) app.HTMLElem {
	return labelled(el("div", "question", say("span", "hint", label), el("div", "choices", controls...)), label).Role("group")
}

// turnEditor corrects the dealer, the round and the repeats.
func (v *view) turnEditor(e report.Evening, f *ledger.Form) []app.UI {
	var dealers, rounds []app.UI
	for p := range e.Count {
		turn := f.Turn
		turn.Dealer = p
		dealers = append(dealers, choice(session.SetTurn{Turn: turn}, e.Name(p), turn == f.Turn))
	}
	for round := range score.Seat(score.Seats) {
		turn := f.Turn
		turn.Round = round
		rounds = append(rounds, choice(session.SetTurn{Turn: turn}, v.Seat(round), turn == f.Turn))
	}
	repeats := v.stepper(score.FactRepeats, int(f.Turn.Repeats), func(n int) session.Action {
		turn := f.Turn
		turn.Repeats = uint8(min(n, ledger.MostRepeats))
		return session.SetTurn{Turn: turn}
	})
	return []app.UI{question(v.Say(text.Dealer), dealers), question(v.Option(game.Key(score.FactRound)), rounds), repeats}
}
