package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/text"
)

// toggle is the action that enters the mode, or leaves it if it is on.
func (m mode) toggle(on bool) action {
	if on {
		m = modeHand
	}
	return doMode.on(number(m))
}

// toolbar chooses what the next tap on a key means.
type toolbar struct {
	app.Compo
	Lang text.Language
	Mode mode
	Seen int
}

func newToolbar(s *state) *toolbar {
	return &toolbar{Lang: s.language(), Mode: s.mode, Seen: len(s.game.SeenTiles())}
}

func (t *toolbar) Render() app.UI {
	tool := func(m mode, label text.Phrase) app.HTMLElem {
		on := t.Mode == m || m == modeWild && t.Mode.namesWild()
		return choice(m.toggle(on), t.Lang.Say(label), on)
	}
	seen := tool(modeSeen, text.Seen)
	if t.Seen > 0 {
		seen = seen.Attr("data-count", strconv.Itoa(t.Seen))
	}
	return el("div", "toolbar",
		tool(modeWild, text.Wild).Attr("class", "star"),
		tool(modeRun, text.Run), tool(modeTriplet, text.Triplet), tool(modeKong, text.Kong), tool(modeHiddenKong, text.HiddenKong),
		seen)
}
