package app

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/text"
)

func settingsSheet(s *state) []app.UI {
	lang, chosen := s.language(), s.chosen()
	var languages []alternative
	for _, l := range text.Languages {
		languages = append(languages, alternative{l.String(), l.OwnName()})
	}
	themes := []alternative{
		{automatic, lang.Say(text.Automatic)}, {string(themeLight), lang.Say(text.Light)}, {string(themeDark), lang.Say(text.Dark)},
	}
	var awake app.UI
	if s.device.canStayAwake {
		awake = switchRow(doSetting, keyAwake, lang.Say(text.KeepAwake), chosen.awake != "")
	}
	return []app.UI{
		el("div", "section",
			choiceRow(doSetting, keyLanguage, lang.Say(text.LanguageLabel), lang.String(), languages),
			choiceRow(doSetting, keyTheme, lang.Say(text.Theme), cmp.Or(string(chosen.theme), automatic), themes),
			switchRow(doSetting, keyLabels, lang.Say(text.CornerLabels), s.labelled()),
			awake),
		el("div", "section", say("h3", "", lang.Say(text.OnThisDevice)), note("", s.device.offline.sentence(lang)), installOffer(s)),
		el("div", "section", say("h3", "", lang.Say(text.Embed)), say("p", "code", s.embedCode()),
			textButton("button", doCopyEmbed.on(""), lang.Say(text.CopyCode))),
	}
}
