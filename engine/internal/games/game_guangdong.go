package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&guangdong)

var guangdong = Game{ // 广东
	Number: 10, ID: "guangdong", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard", "seven-pairs"}, Wild: mask.White, FifthCopy: true,
	SeveralWinners: true, NoChows: true, Deal: TakenByWinner,

	Unit: "points", Start: 2, Usual: []int{2, 4, 8},
	Facts: []string{"seat", "robbed-kong"},
	Needs: []Need{{That: SelfDrawnOrRobbed, Unless: "discard-wins"}},
	Rows: []Row{
		{Value: 2, Times: true, Items: Items{"no-wildcards"}, With: "no-wildcards-double"},
		{Value: 2, Times: true, Items: Items{"seven-pairs"}, With: "seven-pairs-double"},
	},
	Tariff: []Step{
		{Part: EveryonePays, Unless: "discard-wins"}, {Part: Turned, N: 4}, {Part: PerHit, N: 2}, {Part: DiscarderPaysKong},
	},
	Kongs: Kongs{Called: 1, Added: 1, Concealed: 2},
}
