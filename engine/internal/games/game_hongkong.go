package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&hongkong)

var hongkong = Game{ // 香港
	Number: 7, ID: "hongkong", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard", "thirteen-orphans"}, FifthCopy: true,
	Flowers: true, Deal: KeptByWinOrDraw,

	Unit: "faan", Minimum: 3, Cap: 10,
	Facts: []string{"seat", "round", "last-tile", "after-kong", "robbed-kong", "first-turn"},
	Rows: []Row{
		{Value: 1, Items: Items{
			"self-draw", "concealed", "all-runs", "dragon-triplet", "seat-wind", "round-wind",
			"seat-flower", "no-flowers", "kong-replacement", "robbed-kong", "last-tile", "terminals-and-honours",
		}},
		{Value: 2, Items: Items{"flower-set"}},
		{Value: 3, Items: Items{"all-triplets", "half-flush"}},
		{Value: 4, Items: Items{"seven-pairs"}, Replaces: Items{"concealed"}},
		{Value: 5, Items: Items{"little-three-dragons"}, Replaces: Items{"dragon-triplet"}},
		{Value: 7, Items: Items{"full-flush"}},
		{Value: 8, Items: Items{"big-three-dragons"}, Replaces: Items{"dragon-triplet"}},
		{Limit: true, Items: Items{
			"thirteen-orphans", "nine-gates", "four-kongs", "all-terminals", "all-honours",
			"big-four-winds", "little-four-winds", "heavenly", "earthly/discard", "four-concealed-triplets/drawn",
		}},
	},
	Tariff: []Step{
		{Part: Tapering}, {Part: SelfDrawPercent, N: 200}, {Part: EveryonePays, Unless: "full-shooter"},
		{Part: DiscarderPercent, N: 200, Unless: "full-shooter"}, {Part: DiscarderPercent, N: 400, With: "full-shooter"},
	},
}
