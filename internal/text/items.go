package text

import "github.com/tingpai/tingpai/engine/score"

// ItemWords names and explains a scoring item.
type ItemWords struct {
	ID            score.ItemID
	Name, Meaning Phrase
	// Example is a complete hand that earns the item, and after it any facts
	// that it needs, as in a link: "123m456p789s11122z&win=3m&self-draw=1".
	Example string
}
