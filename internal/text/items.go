package text

import (
	"strings"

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

// Item finds the words for an item. Each of the name, the meaning and the example
// is from the first that has it: the table's own list, the shared list, the glossary.
func Item(table engine.Preset, id score.ItemID) ItemWords {
	term := glossary[Term(id)]
	example, _, _ := strings.Cut(term.example, "&rules=")
	words := ItemWords{id, term.name, term.meaning, example}
	words.overlay(find(sharedItems, id))
	if kin := about(table).kin; kin != nil {
		words.overlay(find(kin.items, id))
	}
	words.overlay(find(about(table).items, id))
	if words.Name[English] == "" {
		return ItemWords{}
	}
	if lastSet, partial := strings.CutPrefix(words.Example, "+"); partial {
		words.Example = allButOneSet(table) + lastSet
	}
	if about(table).drawn && !strings.Contains(words.Example, selfDrawn) {
		words.Example += selfDrawn
	}
	return words
}

func (w *ItemWords) overlay(closer ItemWords) {
	if closer.Name[English] != "" {
		w.Name = closer.Name
	}
	if closer.Meaning[English] != "" {
		w.Meaning = closer.Meaning
	}
	if closer.Example != "" {
		w.Example = closer.Example
	}
}

// allButOneSet is what the + stands for at the start of an example. Two suits,
// no honour and a pair of fives are allowed at every table of 14 tiles.
func allButOneSet(table engine.Preset) string {
	switch {
	case about(table).threeSets != "":
		return about(table).threeSets
	case about(table).called:
		return "[789m]23455678p"
	case table.Rules().Size == engine.Seventeen:
		return "456s789m23455678p"
	}
	return "789m23455678p"
}

func find(list []ItemWords, id score.ItemID) ItemWords {
	for i := range list {
		if list[i].ID == id {
			return list[i]
		}
	}
	return ItemWords{}
}
