package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&singapore)

var singapore = Game{ // 新加坡
	Number: 21, ID: "singapore", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard", "thirteen-orphans"}, FifthCopy: true, Animals: true,
	Flowers: true, Deal: KeptByWinOrQuietDraw,

	Unit: "tai", Minimum: 1, Cap: 5,
	Facts: []string{"seat", "round", "last-tile", "after-kong", "robbed-kong", "first-turn", "liable"},
	Rows: []Row{
		{Value: 1, Items: Items{
			"animal", "animal-set", "seat-flower", "dragon-triplet", "seat-wind", "round-wind",
			"kong-replacement", "robbed-kong", "last-tile/drawn", "flowered-runs",
		}},
		{Value: 1, Items: Items{"concealed-self-draw"}, With: "concealed-bonus"},
		{Value: 2, Items: Items{"flower-set", "all-triplets", "half-flush", "terminals-and-honours/standard", "little-four-winds"}},
		{Value: 3, Items: Items{"little-three-dragons"}, Replaces: Items{"dragon-triplet"}},
		{Value: 4, Items: Items{"all-runs/valueless", "full-flush"}},
		{Value: 4, Items: Items{"all-green"}, Replaces: Items{"half-flush", "full-flush"}},
		{Limit: true, AsDrawn: true, Items: Items{"thirteen-orphans"}},
		{Limit: true, Items: Items{"big-three-dragons"}, Replaces: Items{"dragon-triplet"}},
		{Limit: true, Items: Items{
			"nine-gates", "four-kongs", "all-honours", "all-terminals", "big-four-winds",
			"four-concealed-triplets/drawn", "heavenly", "earthly",
		}},
	},
	Tariff: []Step{
		{Part: EveryonePays}, {Part: Doubling}, {Part: OthersPercent, N: 50}, {Part: DiscarderPaysAll, With: "full-shooter"},
		{Part: LiablePaysAll}, {Part: Bites, N: 1},
	},
	Kongs: Kongs{Called: 1, Added: 1, Concealed: 2},
}
