package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func (v *view) itemSheet(id score.ItemID) []app.UI {
	item, known := v.report.Item(id)
	if !known {
		return nil // another tab has changed the rules
	}
	return []app.UI{say("p", "verdict", v.report.ItemValue(item)), v.explanation(id), v.itemEditor(item),
		el("div", "buttons", textButton("button", opens(session.SheetItems), v.Say(text.ItemList)))}
}

func (v *view) itemEditor(item score.Item) app.UI {
	turn := session.SetValue{Item: item.ID}
	var value app.UI
	counts := item.Value > 0 || item.Effect == score.Allows
	if counts {
		turn.Text, value = "0", numberRow(session.SetValue{Item: item.ID}, v.Say(text.ItemWorth), strconv.Itoa(item.Value))
	}
	return el("div", "item-editor", switchRow(turn, v.Say(text.ItemCounts), counts), value)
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
	for _, item := range v.report.Items() {
		open := item.ID == v.session.Item
		row := button("row", does(session.ExplainItem{Item: item.ID}), say("span", "", v.report.ItemName(item.ID)), say("span", "hint", v.report.ItemValue(item)))
		var explanation app.UI
		if open {
			explanation = el("div", "", v.explanation(item.ID), v.itemEditor(item))
		}
		rows = append(rows, el("div", "", with(row, attribute{"data-item", string(item.ID)}, flag("aria-expanded", open)), explanation))
	}
	return []app.UI{el("div", "item-list", rows...)}
}
