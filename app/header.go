package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/text"
)

// header names the rules in force and opens the sheets.
type header struct {
	app.Compo
	Lang     text.Language
	Rules    string
	Offline  offline
	FullPage string // where an embedded page links to
}

func newHeader(s *state) *header {
	h := &header{Lang: s.language(), Offline: s.device.offline}
	if h.Rules = h.Lang.Preset(s.game.Preset); s.game.Customised() {
		h.Rules = h.Lang.Say(text.Adjusted, h.Rules)
	}
	if s.embedded {
		h.FullPage = s.link()
	}
	return h
}

func (h *header) Render() app.UI {
	lang := h.Lang
	brand := el("div", "brand", say("h1", "", lang.Say(text.Brand)),
		say("p", "offline "+string(h.Offline), h.Offline.badge(lang)).Role("status"))
	rules := labelled(button("rules-button", sheetRules.open(), say("span", "", h.Rules), iconDown.draw()), lang.Say(text.RulesAre, h.Rules))
	if h.FullPage != "" {
		// Without a target, go-app would route the link inside the frame.
		return el("header", "", brand, rules,
			say("a", "full-page", lang.Say(text.OpenFull)).Attr("href", h.FullPage).Attr("target", "_blank").Attr("rel", "noopener"))
	}
	return el("header", "", brand, rules,
		iconButton(doShare.on(""), iconShare, lang.Say(text.Share)),
		iconButton(sheetSettings.open(), iconSettings, lang.Say(text.Settings)))
}
