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

// Item finds the words for an item of a rule set's table.
func Item(table engine.Preset, id score.ItemID) ItemWords {
	switch table {
	case engine.MCR:
		return find(MCRItems, id)
	case engine.Riichi:
		return find(riichiItems, id)
	default:
		return regionalItem(table, id)
	}
}

func find(list []ItemWords, id score.ItemID) ItemWords {
	for i := range list {
		if list[i].ID == id {
			return list[i]
		}
	}
	return ItemWords{}
}
