package app

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

const mostRecent = 6

// rulesSheet is where a player finds their game.
func (v *view) rulesSheet() []app.UI {
	seek := with(el("input", "box seek"), fills(session.SeekGame{}, v.session.Sought)...).Attr("data-live", "1").Attr("placeholder", v.Say(text.SeekExample))
	body := []app.UI{labelled(seek, v.Say(text.SeekGame)).Attr("data-seek", "1").Attr("autocapitalize", "none").Attr("spellcheck", "false")}
	if strings.TrimSpace(v.session.Sought) != "" {
		return append(body, v.foundRules()) // right under the box, above a phone's keyboard
	}
	body = append(body, el("div", "in-force",
		el("p", "", say("b", "", v.rulesName()), say("span", "hint", v.Blurb(v.game.Preset))),
		textButton("button", opens(session.SheetHouse), v.Say(text.ChangeHouse))))
	var saved []app.UI
	for _, table := range v.session.RuleSets() {
		use := ruleSet(session.UseRules{Name: table.Name}, table.Name, v.Preset(table.Preset), table.Name == v.game.Name)
		saved = append(saved, el("div", "form", use, v.destroying(session.DeleteRules{Name: table.Name}, text.Delete)))
	}
	if saved != nil {
		body = append(body, section(v.Say(text.SavedRules), saved...))
	}
	var drafts []app.UI
	for _, table := range v.session.Drafts() {
		drafts = append(drafts, ruleSet(session.UseDraft{Rules: table.RulesRecord()}, v.nameOf(&table), v.changes(&table), false))
	}
	if drafts != nil {
		body = append(body, section(v.Say(text.UnsavedRules), el("div", "presets", drafts...)))
	}
	if recent := v.session.Recent(); len(recent) > 0 {
		body = append(body, v.presets(v.Say(text.RecentRules), recent[:min(len(recent), mostRecent)]))
	}
	for region := range text.Regions {
		body = append(body, v.presets(v.Region(region), region.Presets()))
	}
	return body
}

// foundRules lists the saved rules and the games that fit what was typed, those used before first.
func (v *view) foundRules() app.UI {
	var saved []app.UI
	for _, table := range v.session.RuleSets() {
		if text.Finds(v.session.Sought, table.Preset, table.Name) {
			saved = append(saved, ruleSet(session.UseRules{Name: table.Name}, table.Name, v.Preset(table.Preset), table.Name == v.game.Name))
		}
	}
	var found []engine.Preset
	for _, preset := range slices.Concat(v.session.Recent(), engine.Presets()) {
		if text.Finds(v.session.Sought, preset, "") && !slices.Contains(found, preset) {
			found = append(found, preset)
		}
	}
	var none app.UI
	if saved == nil && found == nil {
		none = note("hint", v.Say(text.NoGameFound))
	}
	return el("div", "section", el("div", "", none).Role("status"), el("div", "presets", append(saved, v.presetButtons(found)...)...))
}

func (v *view) presets(title string, presets []engine.Preset) app.UI {
	return section(title, el("div", "presets", v.presetButtons(presets)...))
}

func (v *view) presetButtons(presets []engine.Preset) (buttons []app.UI) {
	for _, preset := range presets {
		// Each game is described in its own words, not in those of the one in force.
		table, line := v.session.Chosen(preset), v.Language.Plain().Blurb(preset)
		if table.Customised() {
			line = v.changes(&table)
		}
		b := ruleSet(session.Choose{Preset: preset}, v.nameOf(&table), line, table == *v.game)
		buttons = append(buttons, b.Attr("data-preset", preset.String()))
	}
	return buttons
}

// changes names a table's house rules, which is what tells two of one name apart.
func (v *view) changes(table *game.Game) string {
	var changed []string
	plain := game.New(table.Preset)
	plain.Scoring = table.Plain().Scoring
	for _, o := range game.Options {
		value := o.Get(table)
		switch {
		case o.Scope != game.OfTable, o.Private, o.Key == game.KeyName, value == o.Get(&plain):
		case o.Switch && value == game.Off:
			changed = append(changed, v.Say(text.MeldName, v.Option(o.Key), v.Say(text.Off)))
		case !o.Switch && strings.Trim(value, "0123456789") == "":
			changed = append(changed, v.Say(text.MeldName, v.Option(o.Key), value))
		default:
			changed = append(changed, v.Option(o.Key))
		}
	}
	return strings.Join(changed, " · ")
}

func ruleSet(choose session.Action, name, line string, chosen bool) app.HTMLElem {
	return with(button("choice rule-set", does(choose), say("b", "", name), say("span", "", line)), flag("aria-pressed", chosen))
}
