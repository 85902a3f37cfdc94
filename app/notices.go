package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/store"
	"github.com/tingpai/tingpai/internal/text"
)

var troubles = [...]*text.Phrase{store.Refused: &text.Unsaved, store.NewerFormat: &text.NewerSave}

// notices stand above the answer, where its scrolling cannot hide them.
func (v *view) notices() app.UI {
	var notices []app.UI
	warn := func(message string, heed session.Action) {
		notices = append(notices, el("div", "notice problem", say("p", "", message), textButton("button", does(heed), v.Say(text.OK))))
	}
	if message := v.session.Problem.Message; message != "" && !v.session.Typing() {
		warn(message, session.Tell{})
	}
	if trouble := v.session.Trouble(); trouble != store.Saving {
		warn(v.Say(*troubles[trouble]), session.HeedTrouble{})
	}
	if v.device.updateOffered {
		notices = append(notices, el("div", "notice", say("p", "", v.Say(text.UpdateReady)),
			textButton("button", taskNotNow.attribute(), v.Say(text.Later)),
			textButton("button primary", taskUpdate.attribute(), v.Say(text.Update))))
	}
	return el("div", "notices", notices...).Role("status")
}

// toast floats over the foot of the answer. An open sheet shows it instead.
func (v *view) toast() app.UI {
	if v.session.Sheet != session.NoSheet {
		return toasts("")
	}
	return toasts(v.session.Toast)
}

func toasts(message string) app.UI { return el("div", "toasts", note("toast", message)).Role("status") }
