package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&changchun)

var changchun = Game{ // 长春
	Number: 20, ID: "changchun", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard", "seven-pairs"}, FifthCopy: true, SpecialKongs: true,
	Deal: KeptByWinOrDraw,

	Unit: "fan", Cap: 6,
	Facts: []string{"seat", "declared", "treasure"},
	Needs: []Need{{That: Balanced}, {That: NoBarePair}},
	Rows: []Row{
		{Value: 1, Items: Items{"concealed/standard", "treasure-drawn", "narrow-wait"}},
		{Value: 2, Items: Items{"all-triplets", "treasure-wait"}},
		{Value: 3, Items: Items{"seven-pairs"}},
		{Value: 4, Items: Items{"luxury-seven-pairs/won"}, Replaces: Items{"seven-pairs"}},
	},
	Tariff: []Step{
		{Part: EveryonePays}, {Part: Doubling}, {Part: SelfDrawPercent, N: 200}, {Part: DiscarderPercent, N: 200},
		{Part: DealerTimes, N: 2}, {Part: CapCeiling}, {Part: UndeclaredPaysAll}, {Part: DearKongs, N: 2},
	},
	Kongs: Kongs{Called: 1, Added: 1, Concealed: 2, Special: 1},
}
