package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&free)

var free = Game{ // 自由
	Number: 9, ID: "free", Seats: 4, Deck: mask.AllKinds, Size: 0,
	Forms: []string{"standard"}, FifthCopy: true,
	SeveralWinners: true, Flowers: true, Generic: true, Deal: KeptByWinOrDraw,
	Scorer: Unscored,
}
