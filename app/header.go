package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// header names the rules in force and opens the sheets.
type header struct {
	app.Compo
	Voice    text.Voice
	Rules    string
	Offline  offline
	FullPage string // where an embedded page links to
	Guest    bool
}

func (v *view) header() app.UI {
	h := &header{Voice: v.Voice, Rules: v.nameOf(v.game), Offline: v.device.offline, Guest: v.session.Guest()}
	if v.session.Embedded() {
		h.FullPage = v.link()
	}
	return h
}

// rulesName is the name of the rules in force. They are shared under the one that was typed.
func (v *view) rulesName() string {
	if name := v.session.Named().Name; v.session.Sheet == session.SheetShareRules && name != "" {
		return name
	}
	return v.nameOf(v.game)
}

// nameOf is a table's own name for its rules, or else the preset's.
func (v *view) nameOf(g *game.Game) string {
	switch {
	case g.Name == "" && !g.Customised():
		return v.Game(g)
	case g.Name == "":
		return v.Say(text.Adjusted, v.Game(g))
	case v.session.IsSaved(g), v.session.Guest(), v.session.Embedded():
		return g.Name
	}
	return v.Say(text.Adjusted, g.Name)
}

func opens(sheet session.Sheet) attribute { return does(session.Open{Sheet: sheet}) }

func (h *header) Render() app.UI {
	v := h.Voice
	brand := el("div", "brand", say("h1", "", v.Say(text.Brand)),
		say("p", "offline "+string(h.Offline), h.Offline.badge(v)).Role("status"))
	rules := labelled(button("rules-button", opens(session.SheetRules), say("span", "", h.Rules), iconDown.draw()), v.Say(text.RulesAre, h.Rules))
	if h.FullPage != "" {
		// The full page needs a tab of its own, not the frame.
		return el("header", "", el("div", "bar", brand, rules,
			say("a", "full-page", v.Say(text.OpenFull)).Attr("href", h.FullPage).Attr("target", "_blank").Attr("rel", "noopener")))
	}
	class := ""
	if h.Guest {
		class = "hosting"
	}
	return el("header", class, el("div", "bar", brand, rules,
		iconButton(opens(session.SheetLedger), iconLedger, v.Say(text.Ledger)),
		iconButton(opens(session.SheetHelp), iconHelp, v.Say(text.Help)),
		iconButton(taskShare.attribute(), iconShare, v.Say(text.Share)),
		iconButton(opens(session.SheetSettings), iconSettings, v.Say(text.Settings))),
		h.guestBar())
}

func (h *header) guestBar() app.UI {
	if !h.Guest {
		return nil
	}
	v := h.Voice
	return el("div", "guest", say("p", "", v.Say(text.FromLink)),
		textButton("", does(session.LeaveGuest{}), v.Say(text.BackToMine)),
		textButton("", does(session.KeepGuest{}), v.Say(text.KeepThis)))
}
