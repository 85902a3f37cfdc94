package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func (v *view) tableItems() []score.Item {
	if table := v.game.Table(); table != nil {
		return table.Info().Items
	}
	return nil // another tab has changed the rules
}

func (v *view) itemSheet(id score.ItemID) []app.UI {
	for _, item := range v.tableItems() {
		if item.ID == id {
			return []app.UI{say("p", "verdict", v.report.ItemValue(item)), v.explanation(id),
				el("div", "buttons", textButton("button", opens(session.SheetItems), v.Say(text.ItemList)))}
		}
	}
	return nil
}

// explanation is an item's sentence, with an example that the engine lays out.
func (v *view) explanation(id score.ItemID) app.UI {
	var example app.UI
	if scored := report.ItemExample(v.game.Preset, id); scored != nil {
		example = painter{Voice: v.Voice}.bestReading(scored)
	}
	return el("div", "reading explanation", say("p", "meaning", v.Say(text.Item(v.game.Preset, id).Meaning)), example)
}

// itemList has a row for each item of the table, which opens in place.
func (v *view) itemList() []app.UI {
	var rows []app.UI
	for _, item := range v.tableItems() {
		open := item.ID == v.session.Item
		row := button("row", does(session.ExplainItem{Item: item.ID}), say("span", "", v.report.ItemName(item.ID)), say("span", "hint", v.report.ItemValue(item)))
		var explanation app.UI
		if open {
			explanation = v.explanation(item.ID)
		}
		rows = append(rows, el("div", "", with(row, attribute{"data-item", string(item.ID)}, flag("aria-expanded", open)), explanation))
	}
	return []app.UI{el("div", "item-list", rows...)}
}
