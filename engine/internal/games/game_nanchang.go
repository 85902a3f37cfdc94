package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&nanchang)

var nanchang = Game{ // 南昌
	Number: 12, ID: "nanchang", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard", "seven-pairs", "scattered"}, FifthCopy: true, HonourRuns: true,
	WildFlipped: true, WildNext: true, Deal: KeptByWinOrDraw,

	Unit: "points", ItemUnit: "fan", Plain: 1, Usual: []int{1, 2, 4, 6, 7, 8, 9, 13, 20},
	Facts: []string{"seat", "after-kong", "first-turn"},
	Rows: []Row{
		{Value: 1, Items: Items{"self-draw", "seven-pairs", "scattered", "kong-replacement"}},
		{Value: 1, Extra: 5, Items: Items{"wild-wait/drawn", "hard/any-reading"}},
		{Value: 2, Items: Items{"all-triplets"}, Unless: "cheap-triplets"},
		{Value: 1, Items: Items{"all-triplets"}, With: "cheap-triplets"},
		{Value: 2, Items: Items{"hard-seven-pairs"}, Replaces: Items{"seven-pairs"}},
		{Value: 2, Items: Items{"seven-stars"}, Replaces: Items{"scattered"}},
		{Value: 20, Big: true, Alone: true, Items: Items{"heavenly", "earthly"}},
	},
	Tariff: []Step{
		{Part: EveryonePays}, {Part: Flat}, {Part: Extras, N: 5}, {Part: AllHard}, {Part: DealerTimes, N: 2},
		{Part: DiscarderPercent, N: 200}, {Part: Ceiling, N: 64}, {Part: EveryonePaysExtra, With: "all-pay-extras"},
		{Part: HeldFlipped, N: 2}, {Part: HeldNext, N: 1}, {Part: HeldBooms, N: 5},
	},
	Kongs: Kongs{Called: 1, Added: 1, Concealed: 2, Wild: 10},
}
