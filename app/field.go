package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// field takes a typed or pasted hand. The script shows it and sets its value: if
// go-app did, a frame drawn between two quick keystrokes would swallow the second.
type field struct {
	app.Compo
	Voice     text.Voice
	Complaint string
}

func (f *field) Render() app.UI {
	v := f.Voice
	input := with(el("input", ""), named(v.Say(text.TypeHand)), flag("aria-invalid", f.Complaint != ""),
		attribute{"id", "field"}, attribute{"type", "text"}, attribute{"placeholder", v.Say(text.TypeShort)},
		attribute{"aria-describedby", "complaint"}, attribute{"enterkeyhint", "done"},
		attribute{"autocomplete", "off"}, attribute{"autocapitalize", "off"}, attribute{"autocorrect", "off"}, attribute{"spellcheck", "false"})
	return el("div", "entry", input,
		textButton("submit", does(session.Submit{}), v.Say(text.Done)),
		iconButton(does(session.Cancel{}), iconClose, v.Say(text.Cancel)),
		say("p", "problem", f.Complaint).ID("complaint").Role("status"))
}
