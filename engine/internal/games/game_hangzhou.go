package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&hangzhou)

var hangzhou = Game{ // 杭州
	Number: 2, ID: "hangzhou", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard", "seven-pairs"}, Wild: mask.White, FifthCopy: true,
	Deal: TakenByWinner,

	Unit: "points", Start: 1,
	Facts: []string{"seat", "repeats", "after-kong", "floats"},
	Needs: []Need{{That: SelfDrawn, Unless: "discard-wins"}},
	Rows: []Row{
		{Value: 2, Times: true, Items: Items{"wild-wait", "kong-replacement", "seven-pairs", "wild-float", "luxury-seven-pairs/natural"}},
		{Value: 2, Times: true, Items: Items{"no-wildcards"}, With: "no-wildcards-double"},
	},
	Tariff: []Step{{Part: DealerTimes, N: 2, OnRepeats: []int{4, 8}}},
}
