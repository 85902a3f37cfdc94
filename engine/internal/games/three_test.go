package games

import "github.com/tingpai/tingpai/engine/internal/mask"

// Two games for three, which exist only in this package's tests.
var (
	_ = add(&Game{
		Number: 62, ID: "test-rows", Seats: 3, Deck: mask.Dots | mask.Bamboo | mask.Dragons, Size: 14,
		Forms: []string{"standard"}, Unit: "fan", Facts: []string{"seat"},
		Rows:   []Row{{Value: 2, Items: Items{"full-flush"}}},
		Tariff: []Step{{Part: Doubling}, {Part: EveryonePays, With: "test-all-pay"}},
		Kongs:  Kongs{Called: 1, Added: 1, Concealed: 2},
	})
	_ = add(&Game{
		Number: 63, ID: "test-riichi", Seats: 3, Deck: mask.AllKinds &^ (mask.Characters & mask.Simples), Size: 14,
		Forms: []string{"standard", "thirteen-orphans"}, Deal: KeptByWinOrReady, Scorer: ByRiichi,
	})
)
