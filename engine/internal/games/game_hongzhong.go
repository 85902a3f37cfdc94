package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&hongzhong)

var hongzhong = Game{ // 红中
	Number: 1, ID: "hongzhong", Seats: 4, Deck: mask.Numbered | mask.Red, Size: 14,
	Forms: []string{"standard", "seven-pairs"}, Wild: mask.Red,
	SeveralWinners: true, NoChows: true, Deal: TakenByWinner,

	Unit: "points", Start: 2, Usual: []int{2, 4, 8},
	Facts: []string{"robbed-kong"},
	Needs: []Need{{That: SelfDrawnOrRobbed, Unless: "discard-wins"}},
	Rows: []Row{
		{Value: 2, Times: true, Items: Items{"no-wildcards"}, With: "no-wildcards-double"},
		{Value: 2, Times: true, Items: Items{"seven-pairs"}, With: "seven-pairs-double"},
	},
	Tariff: []Step{
		{Part: EveryonePays}, {Part: RobbedPaysAll}, {Part: Turned, N: 2}, {Part: PerHit, N: 2}, {Part: DiscarderPaysKong},
	},
	Kongs: Kongs{Called: 3, Added: 1, Concealed: 2},
}
