package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/text"
)

// notices float above the keypad, so that they never move it: the mode's
// prompt, a toast, and the offer of a new version.
type notices struct {
	app.Compo
	Lang        text.Language
	Mode        mode
	HasWild     bool
	Toast       string
	UpdateReady bool
}

func newNotices(s *state) *notices {
	n := &notices{Lang: s.language(), Mode: s.mode, HasWild: s.game.Rules().Wild != 0, UpdateReady: s.device.updateReady}
	if s.sheet == noSheet {
		n.Toast = s.toast
	}
	return n
}

func (n *notices) Render() app.UI {
	var update app.UI
	if n.UpdateReady && n.Mode == modeHand {
		update = el("div", "notice", say("p", "", n.Lang.Say(text.UpdateReady)),
			textButton("button primary", doUpdate.on(""), n.Lang.Say(text.Update)))
	}
	return el("div", "notices", note("notice toast", n.Toast), update, n.prompt()).Role("status")
}

func (n *notices) prompt() app.UI {
	if n.Mode == modeHand {
		return nil
	}
	lang, leave := n.Lang, text.Cancel
	if n.Mode.lasts() {
		leave = text.Done
	}
	var ways app.UI
	if n.Mode.namesWild() {
		way := func(m mode, label text.Phrase) app.UI { return choice(m.toggle(false), lang.Say(label), n.Mode == m) }
		choices := []app.UI{way(modeWild, text.WildItself), way(modeIndicator, text.WildFlipped)}
		if n.HasWild {
			choices = append(choices, way(modeMoreWild, text.WildAnother), textButton("choice", doNoWild.on(""), lang.Say(text.WildNone)))
		}
		ways = el("div", "choices", choices...)
	}
	return el("div", "notice prompt", say("p", "", lang.Say(*prompts[n.Mode])), textButton("button", n.Mode.toggle(true), lang.Say(leave)), ways)
}
