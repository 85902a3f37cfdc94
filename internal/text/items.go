package text

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// ItemWords names and explains a scoring item.
type ItemWords struct {
	ID            score.ItemID
	Name, Meaning Phrase
	// Example is a complete hand that earns the item, and after it any facts
	// that it needs, as in a link: "123m456p789s11122z&win=3m&self-draw=1".
	Example string
}

var itemsOf = map[engine.Preset][]ItemWords{engine.MCR: MCRItems, engine.Riichi: riichiItems}

// Item finds the words for an item of a rule set's table.
func Item(table engine.Preset, id score.ItemID) ItemWords {
	for _, words := range itemsOf[table] {
		if words.ID == id {
			return words
		}
	}
	return ItemWords{}
}
