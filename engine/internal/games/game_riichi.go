package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&riichi)

var riichi = Game{ // 日本
	Number: 6, ID: "riichi", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard", "seven-pairs", "thirteen-orphans"}, DistinctPairs: true,
	SeveralWinners: true, Deal: KeptByWinOrReady,
	Scorer: ByRiichi,
}
