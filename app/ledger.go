package app

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// shownRows is how many are drawn until the player asks for the rest.
const shownRows = 20

func (v *view) evening() report.Evening {
	return report.Evening{Evening: v.session.Evening(), Voice: v.Voice}
}

// ledgerScreen keeps the score. Its foot stays in view while the rest scrolls.
func (v *view) ledgerScreen() (body []app.UI, foot app.UI) {
	if v.session.Evening() == nil {
		return append([]app.UI{v.ledgerTrouble()}, v.ledgerStart()...), nil
	}
	e, f := v.evening(), v.session.Form()
	line := e.TurnLine(f)
	if last := e.Last(); last.Row == nil || last.Rules != f.Rules {
		line = cmp.Or(f.Game.Name, v.Preset(f.Game.Preset)) + " · " + line
	}
	turn := button("turn", opens(session.SheetTable), say("span", "", line), iconDown.draw())
	if f.ID != 0 {
		turn = say("h3", "", v.Say(text.MeldName, v.Say(text.ChangingRow), e.TurnLine(f)))
	}
	return []app.UI{v.ledgerTrouble(), v.totals(e), el("div", "row-form", append([]app.UI{turn}, v.rowForm(e, f)...)...), v.rows(e),
		el("div", "buttons",
			textButton("button", opens(session.SheetStandings), v.Say(text.SettleUp)),
			textButton("button", opens(session.SheetEvenings), v.Say(text.PastEvenings))),
	}, v.rowFoot(e, f)
}

func (v *view) ledgerTrouble() app.UI {
	trouble := v.session.Book().Trouble
	if trouble == nil {
		return nil
	}
	message := v.Error(trouble)
	if trouble != ledger.ErrUnsaved { //nolint:errorlint // it is held bare
		message = v.Say(text.LeftAsItIs, message)
	}
	return say("p", "problem", message).Role("alert")
}

func pointsClass(points int) string {
	switch {
	case points > 0:
		return "points up"
	case points < 0:
		return "points down"
	}
	return "points"
}

func (v *view) totals(e report.Evening) app.UI {
	last, dealer := e.Last(), e.Turn().Dealer
	return newStrip("totals", func(s *strip) {
		s.open("div", "columns")
		for p := range e.Count {
			s.open("div", "", attribute{"data-player", strconv.Itoa(int(p))})
			if p == dealer {
				s.leaf("span", "name dealer", e.Name(p))
			} else {
				s.leaf("span", "name", e.Name(p))
			}
			s.leaf("b", pointsClass(last.Totals[p]), report.Signed(last.Totals[p]))
			s.close("div")
		}
		s.close("div")
		if last.Sticks > 0 {
			s.leaf("p", "hint", v.Count(text.SticksOnFelt, last.Sticks))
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
func (v *view) rows(e report.Evening) app.UI {
	lines, first := e.Lines(), 0
	if len(lines) == 0 {
		return nil
	}
	var earlier app.UI
	if len(lines) > shownRows && !v.session.Scoresheet.AllRows {
		first, earlier = len(lines)-shownRows, textButton("button", does(session.ShowAllRows{}), v.Say(text.EarlierRows))
	}
	return el("div", "section", note("hint", v.Say(text.TapToChange)), newStrip("rows", func(s *strip) {
		for i := len(lines) - 1; i >= first; i-- {
			line := lines[i]
			s.open("button", "ledger-row", does(session.EditRow{ID: line.ID}), attribute{"data-row", strconv.Itoa(int(line.ID))},
				flag("aria-pressed", line.ID == v.session.Scoresheet.Row.ID))
			s.leaf("span", "hint", strconv.Itoa(line.Turn.Deal+1)+". "+e.Describe(line.Row))
			changes(s, e, line.Change, false)
			s.close("button")
		}
	}), earlier)
}

// rowFoot shows who would pay what, before it is saved.
func (v *view) rowFoot(e report.Evening, f *ledger.Form) app.UI {
	line, err := e.Preview(*f.Row)
	var preview, warning app.UI
	if line.Row != nil {
		preview = newStrip("preview", func(s *strip) { changes(s, e, line.Change, true) })
		if err != nil {
			warning = note("why", v.Error(err))
		}
	}
	first := with(textButton("button careful", does(session.UndoRow{}), v.Say(text.Undo)), flag("aria-disabled", !v.session.Book().CanUndo()))
	var remove app.UI
	if f.ID != 0 || f.Answered != 0 {
		first = textButton("button", does(session.EditRow{}), v.Say(text.Cancel))
	}
	if f.ID != 0 {
		remove = textButton("button danger", does(session.RemoveRow{}), v.Say(text.RemoveRow))
	}
	done := with(textButton("button primary", does(session.SaveRow{}), v.Say(text.Done)), flag("aria-disabled", line.Row == nil))
	if v.session.Scoresheet.DealOver && f.Entry == (ledger.Entry{}) {
		// In the foot, so that no button of the form moves when the next row is begun.
		preview, done = say("p", "preview", v.Say(text.Recorded)), textButton("button primary careful", does(session.NextDeal{}), v.Say(text.NextDeal))
	}
	return el("div", "sheet-foot", el("div", "", warning, preview).Role("status"), el("div", "buttons", first, remove, done))
}

// recordButton takes a scored win to the ledger, for those who keep one.
func (v *view) recordButton() app.UI {
	if s := v.report.Score; v.session.Evening() == nil || s == nil || !s.Wins() {
		return nil
	}
	if v.session.WasRecorded() {
		return el("div", "buttons", note("hint", v.Say(text.Recorded)), textButton("button primary", does(session.NextDeal{}), v.Say(text.NextDeal)))
	}
	return textButton("button primary record", does(session.RecordWin{}), v.Say(text.RecordIt))
}
