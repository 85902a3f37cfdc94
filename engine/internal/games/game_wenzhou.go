package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&wenzhou)

var wenzhou = Game{ // 温州
	Number: 13, ID: "wenzhou", Seats: 4, Deck: mask.AllKinds, Size: 17,
	Forms: []string{"standard", "eight-pairs"}, FifthCopy: true, WhiteStandsIn: true, WinningWildcards: 3,
	WildFlipped: true, Deal: KeptByWinOrDraw,

	Unit: "points", Plain: 1, Usual: []int{1, 2, 4},
	Facts: []string{"seat", "repeats", "first-turn"},
	Rows: []Row{
		{Value: 4, First: true, Items: Items{"heavenly", "earthly", "three-wildcards", "self-drawn-eight-pairs", "hard-eight-pairs"}},
		{Value: 2, First: true, Items: Items{"wildcards"}},
		{Value: 2, First: true, Items: Items{"eight-pairs"}, Unless: "cheap-eight-pairs"},
		{Value: 2, First: true, Items: Items{"self-draw", "hard"}},
		{Value: 2, Times: true, Items: Items{"no-wildcards"}, With: "no-wildcards-double"},
		{Value: 1, First: true, Items: Items{"eight-pairs"}, With: "cheap-eight-pairs"},
	},
	Tariff: []Step{{Part: EveryonePays}, {Part: DealerTimes, N: 2, OnRepeats: []int{4, 6, 8}}, {Part: HeldFlipped, N: 1}},
	Kongs:  Kongs{Called: 1, Added: 1, Concealed: 2},
}
