package app

import (
	"errors"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// shownRows is how many rows or evenings are drawn until the player asks for the rest.
const shownRows = 20

func (v *view) evening() report.Evening {
	return report.Evening{Replay: v.session.ShownEvening(), Voice: v.Voice}
}

// ledgerScreen keeps the score. Its foot stays in view while the rest scrolls.
func (v *view) ledgerScreen() (body []app.UI, foot app.UI) {
	if v.session.Evening() == nil {
		return append([]app.UI{v.ledgerTrouble()}, v.ledgerStart()...), nil
	}
	e, f := v.evening(), v.session.Scoresheet.Form()
	v = v.under(f.In.Game.Preset)
	e.Voice = v.Voice
	line := e.TurnLine(f.In)
	if len(e.Rows) == 0 || !f.In.Fit(v.session.Calculator()) {
		line = e.RulesName(f.In.Rules) + " · " + line
	}
	var heading app.UI
	if f.ID != 0 {
		heading = say("h3", "", v.Say(text.ChangingRow))
	}
	form := []app.UI{heading, button("turn", opens(session.SheetTable), say("span", "", line), iconDown.draw())}
	return []app.UI{
		v.ledgerTrouble(), v.matchOver(e), v.totals(e), v.tableQuestion(e), el("div", "row-form", append(form, v.rowForm(e, f)...)...), v.rows(e, true),
		el("div", "buttons",
			textButton("button", opens(session.SheetStandings), v.Say(text.SettleUp)),
			textButton("button", opens(session.SheetEvenings), v.Say(text.PastEvenings))),
	}, v.rowFoot(e, f)
}

// under returns the view in the words of another rule set.
func (v *view) under(preset engine.Preset) *view {
	other := *v
	other.Voice = v.Language.At(preset)
	return &other
}

func (v *view) ledgerTrouble() app.UI {
	message := v.session.Problem.Message
	if book := v.session.Book(); book.Unsaved() {
		message = v.Error(book.Trouble)
	} else if book.Trouble != nil {
		message = v.Say(text.LeftAsItIs, v.Error(book.Trouble))
	}
	if message == "" {
		return nil
	}
	return say("p", "problem", message).Role("alert")
}

// tableQuestion asks what the calculator and the ledger have yet to agree on.
func (v *view) tableQuestion(e report.Evening) app.UI {
	ask := func(question string, answers ...app.UI) app.UI {
		return el("div", "why table-question", say("p", "", question), el("div", "buttons", answers...))
	}
	switch v.session.TableQuestion() {
	case session.HowDidItEnd:
		return ask(v.Count(text.HowDidItEnd, e.Now().Number),
			textButton("button", does(session.SetKind{Kind: ledger.Draw}), v.Say(text.WallRanOut)),
			textButton("button", does(session.SameDeal{}), v.Say(text.StillGoing)))
	case session.WhichRules:
		kept, other := e.RulesName(e.Now().Rules), e.RulesName(&ledger.Rules{Game: *v.session.Calculator()})
		if kept == other {
			other = v.Say(text.OtherValues, other)
		}
		keep := textButton("button", does(session.KeepRules{}), v.Say(text.KeepRules, kept))
		if _, err := e.ChangeRules(0, v.session.Calculator().RulesRecord()); err != nil {
			var end app.UI
			if !errors.Is(err, ledger.ErrMidDeal) {
				end = textButton("button", opens(session.SheetStandings), v.Say(text.SettleUp))
			}
			return ask(v.Sentences(v.Say(text.RulesDiffer, kept, other), v.Error(err)), keep, end)
		}
		var lastMatch app.UI // a wrong uma is noticed when the result is shown
		if last := e.Previous(); last != nil && last.InMatch() && e.Now().Opens && !e.Now().Begun() && last.Game.Preset == v.session.Calculator().Preset {
			lastMatch = textButton("button", does(session.AdoptRules{From: last.ID}), v.Count(text.AlsoForMatch, last.Match))
		}
		return ask(v.Say(text.RulesDiffer, kept, other), keep, textButton("button", does(session.AdoptRules{}), v.Say(text.AdoptRules, other)), lastMatch)
	default:
		return nil
	}
}

// pointsClass colours a number, and makes a long one smaller rather than let it wrap.
func pointsClass(points int) string {
	class := "points"
	if digits := len(report.Signed(points)); digits > 7 {
		class += " longest"
	} else if digits > 6 {
		class += " long"
	}
	switch {
	case points > 0:
		return class + " up"
	case points < 0:
		return class + " down"
	}
	return class
}

func (v *view) totals(e report.Evening) app.UI {
	return newStrip("totals", func(s *strip) {
		s.open("div", "columns")
		for p := range e.Count {
			s.open("div", "", attribute{"data-player", strconv.Itoa(int(p))})
			if p == e.Now().Dealer {
				s.leaf("span", "name dealer", e.Name(p))
			} else {
				s.leaf("span", "name", e.Name(p))
			}
			if held := e.Now().Held(e.Totals)[p]; e.InMatches() {
				s.leaf("b", pointsClass(held), strconv.Itoa(held))
			} else {
				s.leaf("b", pointsClass(held), report.Signed(held))
			}
			s.close("div")
		}
		s.close("div")
		if e.Sticks > 0 {
			s.leaf("p", "hint", v.Count(text.SticksOnFelt, e.Sticks))
		}
	})
}

// changes writes what each player gains, under their column.
func changes(s *strip, e report.Evening, change ledger.Points, withNames bool) {
	s.open("span", "columns")
	for p := range e.Count {
		s.open("span", "")
		if withNames {
			s.leaf("span", "name", e.Name(p))
		}
		s.leaf("b", pointsClass(change[p]), report.Signed(change[p]))
		s.close("span")
	}
	s.close("span")
}

// rows lists the ledger, the latest first.
func (v *view) rows(e report.Evening, changeable bool) app.UI {
	lines, first := e.Lines(), 0
	if len(lines) == 0 {
		return nil
	}
	var hint, earlier app.UI
	if len(lines) > shownRows && !v.session.Scoresheet.ShowsAll {
		first, earlier = len(lines)-shownRows, textButton("button", does(session.ShowAll{}), v.Say(text.EarlierRows))
	}
	if changeable {
		hint = note("hint", v.Say(text.TapToChange))
	}
	matches := e.Matches()
	return el("div", "section", hint, newStrip("rows", func(s *strip) {
		for _, line := range slices.Backward(lines[first:]) {
			for ; len(matches) > 0 && matches[len(matches)-1].Last.Number >= line.In.Number; matches = matches[:len(matches)-1] {
				resultRow(s, e, &matches[len(matches)-1])
			}
			v.row(s, e, line, changeable)
		}
	}), earlier)
}

func (v *view) row(s *strip, e report.Evening, line *ledger.Line, changeable bool) {
	sheet := &v.session.Scoresheet
	tag, class, attributes := "div", "ledger-row", []attribute{{"data-row", strconv.Itoa(int(line.ID))}}
	if changeable {
		tag, attributes = "button", append(attributes, does(session.EditRow{ID: line.ID}), flag("aria-pressed", line.ID == sheet.Draft().ID))
	}
	if changeable && slices.ContainsFunc(sheet.Moved, func(moved *ledger.Line) bool { return moved.ID == line.ID }) {
		class += " moved"
	}
	s.open(tag, class, attributes...)
	s.leaf("span", "hint", strconv.Itoa(line.In.Number)+". "+e.Caption(line))
	if !line.Kind.SetsUp() {
		changes(s, e, line.Change, false)
	}
	if line.Fault != nil {
		s.leaf("span", "hint lost", v.Error(line.Fault))
	} else if line.Settled != nil && changeable {
		s.leaf("span", "hint", v.Say(text.AsSettled))
	}
	s.close(tag)
}

// rowFoot shows who would pay what before it is saved, or why the rules do not allow it.
func (v *view) rowFoot(e report.Evening, f *ledger.Form) app.UI {
	sheet := &v.session.Scoresheet
	trial, err := e.Put(sheet.Draft())
	var status []app.UI
	switch refusal, refused := errors.AsType[*ledger.Refusal](err); {
	case f.Kind.SetsUp():
	case refused:
		status = append(status, el("div", "why offer refusal", say("p", "", v.Error(err)), v.remedy(refusal)))
	case err == nil:
		status = append(status, note("hint", v.Say(text.Placings[trial.Placing])), note("hint", e.Aside(trial.Line)), newStrip("preview", func(s *strip) { changes(s, e, trial.Line.Change, true) }))
	case !errors.Is(err, ledger.ErrIncomplete):
		status = append(status, note("why", v.Error(err)))
	case !sheet.InHand():
		status = append(status, note("why", e.Followed(sheet.Moved)))
	}
	first := with(textButton("button careful", does(session.UndoRow{}), v.Say(text.Undo)), flag("aria-disabled", !v.session.Book().CanUndo()))
	var remove, done app.UI
	if sheet.InHand() {
		first = textButton("button", does(session.EditRow{}), v.Say(text.Cancel))
	}
	if f.ID != 0 {
		remove = textButton("button danger", does(session.RemoveRow{}), v.Say(text.RemoveRow))
	}
	if !f.Kind.SetsUp() {
		done = with(textButton("button primary", does(session.SaveRow{}), v.Say(text.Done)), flag("aria-disabled", err != nil))
	}
	if sheet.Recorded() {
		// In the foot, so that no button of the form moves when the next row is begun.
		status = append(status, say("p", "preview", v.Say(text.Recorded)))
		if v.session.OffersNextDeal() {
			next := text.NextDeal
			if e.Now().Opens {
				next = text.NextMatch
			}
			done = textButton("button primary careful", does(session.NextDeal{}), v.Say(next))
		}
	}
	return sheetFoot(status, first, remove, done)
}

// remedy offers the house rule under which a refused row would stand.
func (v *view) remedy(refusal *ledger.Refusal) app.UI {
	label := v.Say(text.LowerTo, refusal.Remedy.Value)
	switch {
	case refusal.Remedy.Key == "":
		return nil
	case refusal.Fault == ledger.ErrSelfDrawOnly:
		label = v.Say(text.AllowIt)
	}
	return textButton("button", does(session.AmendRules{Amendment: refusal.Remedy}), label)
}
