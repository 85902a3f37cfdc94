package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&family)

var family = Game{ // 通用 · 推倒胡
	Number: 0, ID: "family", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard", "seven-pairs", "thirteen-orphans"}, FifthCopy: true,
	SeveralWinners: true, Flowers: true, Generic: true, Deal: KeptByWinOrDraw,

	Unit: "fan", Cap: 4,
	Facts: []string{"last-tile", "after-kong", "robbed-kong"},
	Rows: []Row{
		{Value: 1, Items: Items{
			"self-draw", "all-triplets", "seven-pairs", "half-flush",
			"pure-straight", "kong-replacement", "robbed-kong", "last-tile",
		}},
		{Value: 2, Items: Items{"full-flush", "little-three-dragons"}},
		{Value: 2, Items: Items{"luxury-seven-pairs"}, Replaces: Items{"seven-pairs"}},
		{Value: 4, Items: Items{
			"thirteen-orphans", "all-honours", "all-terminals", "big-three-dragons",
			"big-four-winds", "little-four-winds", "nine-gates", "four-kongs",
		}},
	},
	Tariff: []Step{{Part: Doubling}},
}
