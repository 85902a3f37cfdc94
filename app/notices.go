package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// notices float above the keypad, so that they never move it: the mode's
// prompt, a toast, and the offer of a new version.
type notices struct {
	app.Compo
	Painter     painter
	Seen        [engine.Kinds]uint8
	Mode        mode
	HasWild     bool
	Toast       string
	UpdateReady bool
}

func newNotices(s *state) *notices {
	n := &notices{Painter: newPainter(s), Mode: s.mode, HasWild: s.game.Rules().Wild != 0, UpdateReady: s.device.updateReady}
	if s.mode == modeSeen {
		n.Seen = s.game.Seen
	}
	if s.sheet == noSheet {
		n.Toast = s.toast
	}
	return n
}

func (n *notices) Render() app.UI {
	var update app.UI
	if lang := n.Painter.Lang; n.UpdateReady && n.Mode == modeHand {
		update = el("div", "notice", say("p", "", lang.Say(text.UpdateReady)),
			textButton("button", doNotNow.on(""), lang.Say(text.Later)),
			textButton("button primary", doUpdate.on(""), lang.Say(text.Update)))
	}
	return el("div", "notices", note("notice toast", n.Toast), update, n.prompt()).Role("status")
}

func (n *notices) prompt() app.UI {
	if n.Mode == modeHand {
		return nil
	}
	lang, leave := n.Painter.Lang, text.Cancel
	if n.Mode.lasts() {
		leave = text.Done
	}
	ways := n.seenTiles()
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

// seenTiles lists the table, for a tap to take one back. It shows only in its
// own mode, because the answer needs the room.
func (n *notices) seenTiles() app.UI {
	p := n.Painter
	var tiles []app.UI
	for kind, count := range n.Seen {
		if t := engine.Tile(kind); count > 0 {
			name := p.Lang.Say(text.Remove, p.Lang.Count(text.SeenName, int(count), p.name(t)))
			tiles = append(tiles, labelled(button("seen", doUnsee.on(t.String()), p.picture(t)), name).Attr("data-count", number(count)))
		}
	}
	if tiles == nil {
		return nil
	}
	return el("div", "table", tiles...)
}
