package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&fuzhou)

var fuzhou = Game{ // 福州
	Number: 14, ID: "fuzhou", Seats: 4, Deck: mask.Numbered, Size: 17,
	Forms: []string{"standard"}, FifthCopy: true, WinningWildcards: 3,
	Flowers: true, WildFlipped: true, Lays: mask.Honours, Deal: KeptByWinOrDraw,

	Unit: "points", Start: 10, Usual: []int{10, 12, 14, 16, 18, 20, 22, 27, 40},
	Facts: []string{"seat", "repeats", "first-turn", "laid"},
	Needs: []Need{{That: NotOnWildcard}, {That: NoWildcardDiscarded}},
	Rows: []Row{
		{Value: 2, Items: Items{"flower", "gold", "melded-kong"}},
		{Value: 4, Items: Items{"concealed-kong", "flower-set"}},
		{Value: 120, First: true, Items: Items{"gold-triplet"}},
		{Value: 60, First: true, Items: Items{"gold-pair"}},
		{Value: 40, First: true, Items: Items{"heavenly", "wildcards"}},
		{Value: 30, First: true, Items: Items{"rob-gold", "no-flowers/or-kongs"}},
		{Value: 15, First: true, Items: Items{"one-flower"}},
		{Value: 2, Times: true, Items: Items{"no-wildcards"}, With: "no-wildcards-double"},
	},
	Tariff: []Step{{Part: DealerPerRepeat, N: 2}, {Part: EveryonePaysGold}, {Part: EveryonePays, With: "all-pay"}},
}
