package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&taiwan)

var taiwan = Game{ // 台湾
	Number: 8, ID: "taiwan", Seats: 4, Deck: mask.AllKinds, Size: 17,
	Forms: []string{"standard", "pairs-and-triplet"}, FifthCopy: true,
	SeveralWinners: true, Flowers: true, Deal: KeptByWinOrDraw,

	Unit:  "tai",
	Facts: []string{"seat", "round", "repeats", "last-tile", "after-kong", "robbed-kong", "first-turn"},
	Rows: []Row{
		{Value: 1, Items: Items{
			"self-draw", "concealed", "single-wait", "dragon-triplet", "seat-wind",
			"round-wind", "seat-flower", "kong-replacement", "robbed-kong", "last-tile",
		}},
		{Value: 2, Items: Items{"flower-set", "all-runs/bare"}},
		{Value: 2, Items: Items{"all-melded/strict"}, Replaces: Items{"single-wait"}},
		{Value: 2, Items: Items{"three-concealed-triplets"}},
		{Value: 3, Items: Items{"concealed-self-draw"}, Replaces: Items{"self-draw", "concealed"}},
		{Value: 4, Items: Items{"all-triplets", "half-flush"}},
		{Value: 4, Items: Items{"little-three-dragons"}, Replaces: Items{"dragon-triplet"}},
		{Value: 5, Items: Items{"four-concealed-triplets"}},
		{Value: 8, Items: Items{"full-flush"}},
		{Value: 8, Items: Items{"big-three-dragons"}, Replaces: Items{"dragon-triplet"}},
		{Value: 8, Items: Items{"little-four-winds"}, Replaces: Items{"seat-wind", "round-wind"}},
		{Value: 8, Items: Items{"five-concealed-triplets", "pairs-and-triplet"}},
		{Value: 16, Items: Items{"big-four-winds"}, Replaces: Items{"seat-wind", "round-wind"}, Unless: "cheap-honours"},
		{Value: 8, Items: Items{"big-four-winds"}, Replaces: Items{"seat-wind", "round-wind"}, With: "cheap-honours"},
		{Value: 16, Items: Items{"all-honours"}, Unless: "cheap-honours"},
		{Value: 8, Items: Items{"all-honours"}, With: "cheap-honours"},
		{Value: 16, Items: Items{"earthly/drawn"}, Replaces: Items{"concealed", "concealed-self-draw"}},
		{Value: 16, Items: Items{"human"}, Replaces: Items{"concealed"}},
		{Value: 24, Items: Items{"heavenly"}, Replaces: Items{"concealed", "concealed-self-draw"}},
	},
	Tariff: []Step{{Part: Base, N: 5}, {Part: DealerAdds, N: 1}, {Part: DealerPerRepeat, N: 2}},
}
