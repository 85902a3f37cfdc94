package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&tianjin)

var tianjin = Game{ // 天津
	Number: 15, ID: "tianjin", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard"}, FifthCopy: true,
	NoChows: true, WildFlipped: true, WildNext: true, Deal: KeptByWinOrDraw,

	Unit: "points", Plain: 1, Usual: []int{2, 3, 4, 6, 7, 8, 12, 14, 16},
	Facts: []string{"seat", "after-kong", "first-turn"},
	Needs: []Need{{That: SelfDrawn, Unless: "discard-wins"}, {That: HasItem}},
	Rows: []Row{
		{Value: 3, Items: Items{"catch-five"}},
		{Value: 4, Items: Items{"pure-straight"}},
		{Value: 2, Times: true, Items: Items{"no-wildcards", "wild-wait", "kong-replacement", "double-wild-wait", "wild-suit-straight"}},
		{Value: 4, Times: true, Items: Items{"heavenly", "earthly"}},
	},
	Tariff: []Step{{Part: EveryonePays}, {Part: Stakes}, {Part: DiscarderPaysKong, With: "discarder-pays-kong"}},
	Kongs:  Kongs{Called: 1, Added: 1, Concealed: 2},
}
