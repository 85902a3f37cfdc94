package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&changsha)

var changsha = Game{ // 长沙
	Number: 4, ID: "changsha", Seats: 4, Deck: mask.Numbered, Size: 14,
	Forms: []string{"standard", "seven-pairs", "all-258"}, FifthCopy: true, Pair258: true,
	SeveralWinners: true, Deal: TakenByWinner,

	Unit: "points", Plain: 1, Usual: []int{1, 6, 12, 18, 24},
	Facts: []string{"seat", "last-tile", "after-kong", "robbed-kong", "first-turn"},
	Rows: []Row{
		{Value: 6, Items: Items{
			"all-triplets", "full-flush", "all-258", "all-melded", "seven-pairs", "luxury-seven-pairs/each",
			"kong-replacement", "kong-discard", "robbed-kong", "last-tile", "heavenly", "earthly",
		}},
	},
	Tariff: []Step{
		{Part: DealerPerUnit, N: 6, Unless: "no-dealer-bonus"}, {Part: SelfDrawAtLeast, N: 2, With: "no-dealer-bonus"},
		{Part: Turned, N: 2}, {Part: Birds},
	},
}
