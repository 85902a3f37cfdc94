package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&sichuan)

var sichuan = Game{ // 四川
	Number: 3, ID: "sichuan", Seats: 4, Deck: mask.Numbered, Size: 14,
	Forms: []string{"standard", "seven-pairs"}, FifthCopy: true, TwoSuits: true,
	SeveralWinners: true, NoChows: true, Deal: TakenByWinner,

	Unit: "fan", Cap: 4,
	Facts: []string{"last-tile", "after-kong", "robbed-kong"},
	Rows: []Row{
		{Value: 1, Items: Items{"root", "all-triplets", "all-melded", "kong-replacement", "kong-discard", "robbed-kong", "last-tile"}},
		{Value: 2, Items: Items{"full-flush", "seven-pairs"}},
		{Value: 1, Items: Items{"self-draw"}, With: "self-draw-fan"},
	},
	Tariff: []Step{
		{Part: Doubling}, {Part: SelfDrawAdds, N: 1, Unless: "self-draw-fan"}, {Part: Bloody}, {Part: DrawSettled},
		{Part: Pig, N: 16}, {Part: DiscarderPaysKong},
	},
	Kongs: Kongs{Called: 2, Added: 1, Concealed: 2},
}
