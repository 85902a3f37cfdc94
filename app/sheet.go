package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// sheet draws the dialog. The script opens it as a modal while it has content,
// which gives it the focus trap and the Escape key.
func (v *view) sheet() app.UI {
	var title string
	var body []app.UI
	var foot app.UI
	sheet, class, subject := v.session.Showing(), "", 0
	switch sheet {
	case session.NoSheet:
		return el("dialog", "")
	case session.SheetRules:
		title, class, body = v.Say(text.Rules), "finder", v.rulesSheet()
	case session.SheetHouse:
		title, body = v.rulesName(), v.houseSheet()
	case session.SheetMatch, session.SheetLedgerMatch:
		title, body = v.Say(text.MatchRules), v.matchSheet()
	case session.SheetShareRules:
		title, body = v.rulesName(), v.shareRulesSheet()
	case session.SheetLedger:
		title, subject = v.Say(text.Ledger), int(v.session.Scoresheet.Draft().ID)
		if e := v.session.Evening(); e != nil {
			subject += len(e.Rows) * ledger.MostRows
		}
		body, foot = v.ledgerScreen()
	case session.SheetTable:
		title, body = v.Say(text.ThisTable), v.tableSheet()
	case session.SheetStandings:
		title, body = v.Say(text.SettleUp), v.standingsSheet()
	case session.SheetPastEvening:
		title, body = v.evening().Title(), v.pastEveningSheet()
	case session.SheetEvenings:
		title, body = v.Say(text.PastEvenings), v.eveningsSheet()
	case session.SheetSettings:
		title, body = v.Say(text.Settings), v.settingsSheet()
	case session.SheetHelp:
		title, body = v.Say(text.Help), []app.UI{v.practiceOffer(text.PracticeOffer), v.help()}
	case session.SheetTerm:
		title, body = v.Term(v.session.Term), v.termSheet(v.session.Term)
	case session.SheetItem:
		title, body = v.report.ItemName(v.session.Item), v.itemSheet(v.session.Item)
	case session.SheetItems:
		title, body = v.Say(text.ItemList), v.itemList()
	case session.SheetPractice:
		title, class, subject = v.Say(text.Practice), "screen practice", v.practiceSubject()
		body, foot = v.practiceScreen()
	case session.SheetLink, session.SheetPuzzleLink:
		title, body = v.Say(text.Share), []app.UI{note("", v.Say(text.CopyByHand)), say("p", "code", v.link())}
	case session.SheetPhoto:
		title, class, subject = v.Say(text.PhotoTitle), "screen photo", int(v.session.Review.Open)
		body, foot = v.photoScreen()
	case session.SheetEmbed:
		title, body = v.Say(text.Embed), v.embedSheet()
	}
	if sheet.OfLedger() {
		class = "screen"
	}
	var back app.UI
	if parent := sheet.Parent(); parent != session.NoSheet {
		back = iconButton(opens(parent), iconBack, v.Say(text.Back))
	}
	return labelled(el("dialog", class, el("div", "sheet",
		el("div", "sheet-title", back, say("h2", "", title), iconButton(opens(session.NoSheet), iconClose, v.Say(text.Close))),
		with(el("div", "sheet-body", body...), attribute{"tabindex", "0"}, attribute{"data-subject", strconv.Itoa(int(sheet)) + " " + strconv.Itoa(subject)}),
		el("div", "sheet-end", toasts(v.session.Toast), foot),
	)), title)
}

// termSheet explains a name, with an example that the engine lays out.
func (v *view) termSheet(term text.Term) []app.UI {
	body := []app.UI{say("p", "meaning", v.Meaning(term))}
	if reading, ok := report.Example(term); ok {
		body = append(body, say("h3", "", v.Say(text.ForExample)), painter{Voice: v.Voice}.groups(reading, report.Nowhere), note("swaps", report.Substitutions(v.Voice, reading)))
	}
	return body
}

// sheetFoot stays in view while the sheet scrolls.
func sheetFoot(status []app.UI, buttons ...app.UI) app.UI {
	return el("div", "sheet-foot", el("div", "", status...).Role("status"), el("div", "buttons", buttons...))
}

func section(title string, rows ...app.UI) app.UI {
	var heading app.UI
	if title != "" {
		heading = say("h3", "", title)
	}
	return el("div", "section", append([]app.UI{heading}, rows...)...)
}

// switchRow is a labelled switch whose action turns it the other way.
func switchRow(turn session.Action, label string, on bool) app.UI {
	return with(textButton("switch", does(turn), label).Role("switch"), flag("aria-checked", on))
}

// alternative is one value of a choiceRow.
type alternative struct{ value, label string }

// choiceRow is a labelled row of values, of which current is marked.
func choiceRow(choose func(value string) session.Action, label, current string, alternatives []alternative) app.UI {
	var buttons []app.UI
	for _, a := range alternatives {
		buttons = append(buttons, choice(choose(a.value), a.label, a.value == current))
	}
	return labelled(el("div", "row", say("span", "", label), el("div", "choices", buttons...)), label).Role("group")
}

// numberRow is a labelled box for a whole number.
func numberRow(input session.Input, label, value string) app.UI {
	return el("label", "row", say("span", "", label), with(el("input", "box number-box"), fills(input, value)...).Attr("inputmode", "numeric"))
}

// destroying is a button whose action needs a second tap.
func (v *view) destroying(a session.Action, label text.Phrase) app.HTMLElem {
	if v.session.Confirming == a {
		return textButton("button danger", does(a), v.Say(text.Sure))
	}
	return textButton("button", does(a), v.Say(label))
}
