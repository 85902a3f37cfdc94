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
	if line := e.Line(f.ID); f.Kind.SetsUp() && line != nil {
		return []app.UI{note("", e.Describe(line))}
	}
	var kinds []app.UI
	for _, kind := range f.In.Kinds() {
		kinds = append(kinds, choice(session.SetKind{Kind: kind}, v.RowKind(kind), kind == f.Kind))
	}
	var parts, rare []app.UI
	if f.ID != 0 || f.Hand == "" { // a slip here would lose the calculator's hand
		parts = append(parts, el("div", "choices kinds", kinds...))
	}
	if v.session.Scoresheet.KongMayBeLate() {
		parts = append(parts, question(v.Say(text.WhichDeal), []app.UI{
			choice(session.PlaceRow{Deal: e.Previous().ID}, v.Say(text.DealJustWon), f.In.ID == e.Previous().ID),
			choice(session.PlaceRow{Deal: e.Now().ID}, v.Say(text.DealInPlay), f.In.ID == e.Now().ID),
		}))
	}
	unfolded := v.session.Rare
	for part := range ledger.Part(len(f.Entries())) {
		var asked []app.UI
		for _, q := range f.Questions(part) {
			if q.Rare && part == 0 {
				rare, unfolded = append(rare, v.question(e, f, part, q)), unfolded || f.Marked(q.Field) != 0
			} else {
				asked = append(asked, v.question(e, f, part, q))
			}
		}
		if part > 0 {
			drop := textButton("button", does(session.DropWinner{Part: part}), v.Say(text.NoOtherWinner))
			asked = []app.UI{el("div", "also-won", append(asked, drop)...).Attr("data-part", strconv.Itoa(int(part)))}
		}
		parts = append(parts, asked...)
	}
	remark := el("label", "row", say("span", "", v.Say(text.NoteLabel)), with(el("input", "box"), fills(session.SetNote{}, f.Note)...))
	if f.Kind == ledger.Free {
		parts = append(parts, remark)
	} else {
		rare = append(rare, remark)
	}
	var another app.UI
	if f.TakesAnotherWinner() {
		another = textButton("fold", does(session.AddWinner{}), "+ "+v.Say(text.AnotherWinner))
	}
	fold := with(button("fold", does(session.Unfold{}), app.Text(v.Say(text.MoreOrDeal)), iconDown.draw()), flag("aria-expanded", unfolded))
	parts = append(parts, v.sameDiscard(e, f), v.placeAmongWins(e, f), el("div", "folds", fold, another))
	if unfolded {
		parts = append(append(parts, v.dealStepper(e)), rare...)
	}
	return parts
}

// dealStepper moves the row in hand from deal to deal.
func (v *view) dealStepper(e report.Evening) app.UI {
	number := e.Deal(v.session.Scoresheet.Draft().Deal).Number
	step := func(sign string, to int, name text.Phrase) app.UI {
		target := e.Deals[min(max(to, 1), len(e.Deals))-1]
		return with(textButton("choice", does(session.PlaceRow{Deal: target.ID}), sign), named(v.Say(name)), repeats, flag("aria-disabled", target.Number == number))
	}
	return el("div", "row", say("span", "", v.Say(text.WhichDeal)),
		el("div", "choices", step("−", number-1, text.EarlierDeal), say("b", "number", strconv.Itoa(number)), step("+", number+1, text.LaterDeal)))
}

// sameDiscard joins a new win to the one before it, in a deal that goes on after a win.
func (v *view) sameDiscard(e report.Evening, f *ledger.Form) app.UI {
	draft := v.session.Scoresheet.Draft()
	host := e.Deal(draft.Deal).SharedWith(f.Row)
	if host == nil || f.ID != 0 || !f.In.Retires() {
		return nil
	}
	turn, shared := session.PlaceRow{Deal: f.In.ID, Before: ledger.Shared}, draft.Before == ledger.Shared
	if shared {
		turn.Before = 0
	}
	return switchRow(turn, v.Say(text.SameDiscard, e.Name(host.Player(ledger.FieldWinner))), shared)
}

// placeAmongWins asks who had won already, where that decides who pays. A new row of the deal being played is simply the last.
func (v *view) placeAmongWins(e report.Evening, f *ledger.Form) app.UI {
	draft := v.session.Scoresheet.Draft()
	if !f.In.Retires() || f.Kind != ledger.Kong && f.Kind != ledger.Win || draft.Deal == 0 && !v.session.Rare {
		return nil
	}
	var choices []app.UI
	placed := false
	for _, line := range f.In.Lines {
		if line.Kind != ledger.Win || line.ID == f.ID || e.Find(line.ID) < 0 {
			continue
		}
		next := !placed && line.Winners()&f.Playing != 0
		placed = placed || next
		choices = append(choices, choice(session.PlaceRow{Deal: f.In.ID, Before: line.ID}, v.Say(text.BeforeWin, e.Name(line.Player(ledger.FieldWinner))), next))
	}
	if choices == nil {
		return nil
	}
	if !f.In.Over || f.Kind == ledger.Win || f.In.First(ledger.Draw) != nil {
		choices = append(choices, choice(session.PlaceRow{Deal: f.In.ID, Before: ledger.Last}, v.Say(text.AfterWins), !placed))
	}
	return question(v.Say(text.When), choices).Attr("data-field", "when")
}

func (v *view) question(e report.Evening, form *ledger.Form, part ledger.Part, q ledger.Question) app.UI {
	f, label := form.Entries()[part], v.Question(form, q.Field)
	if part > 0 && q.Field == ledger.FieldWinner {
		label = v.Say(text.AlsoWon)
	}
	answer := func(p ledger.Player, n int) session.Answer {
		return session.Answer{Part: part, Field: q.Field, Player: p, Text: strconv.Itoa(n)}
	}
	box := func(p ledger.Player, value string) app.HTMLElem {
		return with(el("input", "box"), fills(session.Answer{Part: part, Field: q.Field, Player: p}, value)...).Attr("inputmode", "numeric").Attr("data-live", "1")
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
	case ledger.MarkEach, ledger.MarkOne:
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
	case field == ledger.FieldFrom && n == ledger.SelfDraw:
		return v.Say(text.SelfDraw)
	case field == ledger.FieldWinner, field == ledger.FieldFrom:
		return e.Name(ledger.Player(n))
	}
	return v.Answer(field, n)
}

func question(label string, controls []app.UI) app.HTMLElem {
	return labelled(el("div", "question", say("span", "hint", label), el("div", "choices", controls...)), label).Role("group")
}

// turnEditor corrects the dealer, the round and the repeats.
func (v *view) turnEditor(e report.Evening, d *ledger.Deal) []app.UI {
	var dealers, rounds []app.UI
	for p := range e.Count {
		dealers = append(dealers, choice(session.SetTurn{Field: ledger.FieldDealer, Value: int(p)}, e.Name(p), p == d.Dealer))
	}
	for round := range d.Game.Seats() {
		rounds = append(rounds, choice(session.SetTurn{Field: ledger.FieldRound, Value: int(round)}, v.Seat(round), round == d.Round))
	}
	repeats := v.stepper(score.FactRepeats, int(d.Repeats), func(n int) session.Action { return session.SetTurn{Field: ledger.FieldRepeats, Value: n} })
	rows := []app.UI{say("h3", "", v.Count(text.DealNumber, d.Number)+" · "+e.RulesName(d.Rules))}
	if !d.InMatch() || !d.Opens { // otherwise the seats say who deals
		rows = append(rows, question(v.Say(text.Dealer), dealers))
	}
	if d.InMatch() {
		rows = append(rows, v.matchEditor(e, d)...)
	}
	return append(rows, question(v.Option(game.Key(score.FactRound)), rounds), repeats)
}
