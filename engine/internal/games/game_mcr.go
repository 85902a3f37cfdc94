package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&mcr)

var mcr = Game{ // 国标
	Number: 5, ID: "mcr", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard", "seven-pairs", "thirteen-orphans", "honours-and-knitted", "knitted-straight"}, FifthCopy: true,
	Flowers: true, Deal: NeverKept,
	Scorer: ByMCR,
}
