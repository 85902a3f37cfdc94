package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func (v *view) settingsSheet() []app.UI {
	chosen := v.session.Settings()
	prefer := func(setting session.Setting) func(string) session.Action {
		return func(value string) session.Action { return session.Prefer{Setting: setting, Value: value} }
	}
	toggle := func(setting session.Setting, label text.Phrase, on bool) app.UI {
		return switchRow(prefer(setting)(game.SwitchText(!on)), v.Say(label), on)
	}
	var languages []alternative
	for _, l := range text.Languages {
		languages = append(languages, alternative{l.String(), l.OwnName()})
	}
	themes := []alternative{{"", v.Say(text.Automatic)}, {session.Light, v.Say(text.Light)}, {session.Dark, v.Say(text.Dark)}}
	var awake, update, written app.UI
	if v.Language != text.English {
		written = note("hint", v.Say(text.ModelWritten))
	}
	if v.device.canStayAwake {
		awake = toggle(session.SettingAwake, text.KeepAwake, chosen[session.SettingAwake] != "")
	}
	if v.device.updateReady {
		update = el("div", "row", say("span", "", v.Say(text.UpdateReady)), textButton("button primary", taskUpdate.attribute(), v.Say(text.Update)))
	}
	return []app.UI{
		section("",
			choiceRow(prefer(session.SettingLanguage), v.Say(text.LanguageLabel), v.Language.String(), languages), written,
			choiceRow(prefer(session.SettingTheme), v.Say(text.Theme), chosen[session.SettingTheme], themes),
			toggle(session.SettingLargePrint, text.LargePrint, chosen[session.SettingLargePrint] != ""),
			toggle(session.SettingLabels, text.CornerLabels, v.session.Labelled()),
			awake),
		section(v.Say(text.OnThisDevice), note("", v.device.offline.sentence(v.Voice)), update, v.installOffer(), note("hint", v.device.keeping.sentence(v.Voice))),
		section("", el("div", "buttons", textButton("button", opens(session.SheetEmbed), v.Say(text.Embed)), v.pictureButton())),
	}
}
