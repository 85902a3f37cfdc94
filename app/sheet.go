package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// sheet is a dialog that slides over the page.
type sheet uint8

const (
	noSheet sheet = iota
	sheetRules
	sheetSettings
	sheetTerm
	sheetLink

	sheetCount
)

func (s sheet) open() action { return doSheet.on(number(s)) }

// renderSheet draws the dialog. The host opens it as a modal while it has
// content, which gives it the focus trap and the Escape key.
func renderSheet(s *state) app.UI {
	lang := s.language()
	var title string
	var body []app.UI
	switch s.sheet {
	case sheetRules:
		title, body = lang.Say(text.Rules), rulesSheet(s)
	case sheetSettings:
		title, body = lang.Say(text.Settings), settingsSheet(s)
	case sheetTerm:
		title, body = lang.Term(s.term), termSheet(lang, s.term)
	case sheetLink:
		title, body = lang.Say(text.Share), []app.UI{note("", lang.Say(text.CopyByHand)), say("p", "code", s.link())}
	default:
		return el("dialog", "")
	}
	return labelled(el("dialog", "", el("div", "sheet",
		el("div", "sheet-title", say("h2", "", title), iconButton(noSheet.open(), iconClose, lang.Say(text.Close))),
		el("div", "sheet-body", body...).Attr("tabindex", "0"),
		el("div", "notices", note("notice toast", s.toast)).Role("status"),
	)), title)
}

// termSheet explains a name, with an example that the engine lays out.
func termSheet(lang text.Language, term text.Term) []app.UI {
	body := []app.UI{say("p", "meaning", lang.Meaning(term))}
	if reading, ok := term.Example(); ok {
		p := painter{Lang: lang}
		body = append(body, say("h3", "", lang.Say(text.ForExample)), p.groups(reading, 0), p.substitutions(reading))
	}
	return body
}

// switchRow is a labelled switch whose action sets key to the other value.
func switchRow(v verb, key game.Key, label string, on bool) app.UI {
	return textButton("switch", v.on(string(key)+"="+game.SwitchText(!on)), label).
		Role("switch").Attr("aria-checked", strconv.FormatBool(on))
}

// alternative is one value of a choiceRow.
type alternative struct{ value, label string }

// choiceRow is a labelled row of values for key, of which current is marked.
func choiceRow(v verb, key game.Key, label, current string, alternatives []alternative) app.HTMLElem {
	var buttons []app.UI
	for _, a := range alternatives {
		buttons = append(buttons, choice(v.on(string(key)+"="+a.value), a.label, a.value == current))
	}
	return labelled(el("div", "row", say("span", "", label), el("div", "choices", buttons...)), label).Role("group")
}
