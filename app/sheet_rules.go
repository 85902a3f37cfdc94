package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

const mostRecent = 2

// rulesSheet is where a player finds their game.
func (v *view) rulesSheet() []app.UI {
	body := []app.UI{el("div", "in-force",
		el("p", "", say("b", "", v.rulesName()), say("span", "hint", v.Blurb(v.game.Preset))),
		textButton("button", opens(session.SheetHouse), v.Say(text.ChangeHouse)))}
	var saved []app.UI
	for _, table := range v.session.RuleSets() {
		use := ruleSet(session.UseRules{Name: table.Name}, table.Name, v.Preset(table.Preset), table.Name == v.game.Name)
		saved = append(saved, el("div", "form", use, v.destroying(session.DeleteRules{Name: table.Name}, text.Delete)))
	}
	if saved != nil {
		body = append(body, section(v.Say(text.SavedRules), saved...))
	}
	if recent := v.session.Recent(); len(recent) > 0 {
		body = append(body, v.presets(v.Say(text.RecentRules), recent[:min(len(recent), mostRecent)]))
	}
	for region := range text.Regions {
		body = append(body, v.presets(v.Region(region), region.Presets()))
	}
	return body
}

func (v *view) presets(title string, presets []engine.Preset) app.UI {
	var buttons []app.UI
	for _, preset := range presets {
		// Each game is described in its own words, not in those of the one in force.
		b := ruleSet(session.Choose{Preset: preset}, v.Preset(preset), v.Language.Plain().Blurb(preset), preset == v.game.Preset && v.game.Name == "")
		buttons = append(buttons, b.Attr("data-preset", preset.String()))
	}
	return section(title, el("div", "presets", buttons...))
}

func ruleSet(choose session.Action, name, line string, chosen bool) app.HTMLElem {
	return with(button("choice rule-set", does(choose), say("b", "", name), say("span", "", line)), flag("aria-pressed", chosen))
}
