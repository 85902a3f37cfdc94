package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&kawuxing)

var kawuxing = Game{ // 卡五星
	Number: 16, ID: "kawuxing", Seats: 3, Deck: mask.Dots | mask.Bamboo | mask.Dragons, Size: 14,
	Forms: []string{"standard", "seven-pairs"}, FifthCopy: true,
	SeveralWinners: true, NoChows: true, Deal: TakenByWinner,

	Unit: "fan", Cap: 4,
	Facts: []string{"seat", "declared", "last-tile", "after-kong", "robbed-kong"},
	Needs: []Need{{That: ItemOrDeclaredDiscard}},
	Rows: []Row{
		{Value: 1, Items: Items{
			"all-triplets", "middle-five", "melded-four", "declared", "luxury-seven-pairs/each",
			"kong-replacement", "kong-discard", "robbed-kong", "last-tile",
		}},
		{Value: 2, Items: Items{"full-flush", "seven-pairs", "little-three-dragons", "all-melded", "concealed-four"}},
		{Value: 3, Items: Items{"big-three-dragons"}},
	},
	Tariff: []Step{
		{Part: DeclaredPayer}, {Part: BothDeclared, With: "both-declared"}, {Part: Doubling}, {Part: Raises}, {Part: Horse},
		{Part: DiscarderPaysKong}, {Part: DrawSettled},
	},
	Kongs: Kongs{Called: 2, Added: 1, Concealed: 2},
}
