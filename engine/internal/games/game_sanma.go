package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&sanma)

var sanma = Game{ // 三人麻将
	Number: 22, ID: "sanma", Seats: 3, Deck: mask.AllKinds &^ (mask.Characters & mask.Simples), Size: 14,
	Forms: []string{"standard", "seven-pairs", "thirteen-orphans"}, DistinctPairs: true,
	SeveralWinners: true, NoChows: true, Lays: mask.North, Deal: KeptByWinOrReady,
	Scorer: ByRiichi, Match: "tenhou",
}
