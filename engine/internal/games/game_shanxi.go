package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&shanxi)

var shanxi = Game{ // 山西扣点
	Number: 19, ID: "shanxi", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard", "seven-pairs", "thirteen-orphans"}, FifthCopy: true,
	NoChows: true, Deal: KeptByWinOrQuietDraw,

	Unit: "points", Usual: []int{3, 4, 5, 6, 7, 8, 9, 10, 30},
	Facts: []string{"seat", "declared"},
	Needs: []Need{{That: HighWait}},
	Rows: []Row{
		{Value: 1, Items: Items{"pips"}},
		{Value: 20, Items: Items{"full-flush/or-honours", "pure-straight", "seven-pairs"}},
		{Value: 40, Items: Items{"luxury-seven-pairs/won"}, Replaces: Items{"seven-pairs"}},
		{Value: 60, Items: Items{"thirteen-orphans"}},
	},
	Tariff: []Step{
		{Part: EveryonePays}, {Part: LiableDealerAdds, N: 5}, {Part: SelfDrawPercent, N: 200}, {Part: UndeclaredPaysAll},
		{Part: KongsByPips}, {Part: KongsAtWin},
	},
	Kongs: Kongs{Called: 1, Added: 1, Concealed: 2},
}
