package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// sheet draws the dialog. The script opens it as a modal while it has content,
// which gives it the focus trap and the Escape key.
func (v *view) sheet() app.UI {
	var title string
	var body []app.UI
	switch v.session.Sheet {
	case session.NoSheet:
		return el("dialog", "")
	case session.SheetRules:
		title, body = v.Say(text.Rules), v.rulesSheet()
	case session.SheetSettings:
		title, body = v.Say(text.Settings), v.settingsSheet()
	case session.SheetHelp:
		title, body = v.Say(text.Help), []app.UI{v.help()}
	case session.SheetTerm:
		title, body = v.Term(v.session.Term), v.termSheet(v.session.Term)
	case session.SheetItem:
		title, body = v.report.ItemName(v.session.Item), v.itemSheet(v.session.Item)
	case session.SheetItems:
		title, body = v.Say(text.ItemList), v.itemList()
	case session.SheetLink:
		title, body = v.Say(text.Share), []app.UI{note("", v.Say(text.CopyByHand)), say("p", "code", v.link())}
	case session.SheetEmbed:
		title, body = v.Say(text.Embed), v.embedSheet()
	}
	return labelled(el("dialog", "", el("div", "sheet",
		el("div", "sheet-title", say("h2", "", title), iconButton(opens(session.NoSheet), iconClose, v.Say(text.Close))),
		el("div", "sheet-body", body...).Attr("tabindex", "0"),
		toasts(v.session.Toast),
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
