package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&guizhou)

var guizhou = Game{ // 贵阳捉鸡
	Number: 17, ID: "guizhou", Seats: 4, Deck: mask.Numbered, Size: 14,
	Forms: []string{"standard", "seven-pairs"}, FifthCopy: true,
	SeveralWinners: true, NoChows: true, Deal: TakenByWinner,

	Unit: "points", Cap: 39, Usual: []int{3, 4, 8, 13, 21, 26, 39},
	Facts: []string{"seat", "declared", "dealt-ready", "after-kong", "robbed-kong", "first-turn"},
	Needs: []Need{{That: KongOrQualifies}},
	Rows: []Row{
		{Value: 3, Items: Items{"plain"}},
		{Value: 8, Qualifies: true, Items: Items{"all-triplets"}, Replaces: Items{"plain"}},
		{Value: 13, Qualifies: true, Items: Items{"all-melded"}, Replaces: Items{"plain", "all-triplets"}},
		{Value: 13, Qualifies: true, Items: Items{"seven-pairs", "full-flush", "declared"}, Replaces: Items{"plain"}},
		{Value: 26, Qualifies: true, Items: Items{"luxury-seven-pairs"}, Replaces: Items{"plain", "seven-pairs"}},
		{Value: 26, Qualifies: true, Items: Items{"heavenly"}, Replaces: Items{"plain"}},
		{Value: 26, Qualifies: true, Items: Items{"dealt-ready"}, Replaces: Items{"plain", "declared"}},
		{Value: 1, Qualifies: true, Items: Items{"kong-replacement", "kong-discard"}},
		{Qualifies: true, Items: Items{"robbed-kong"}},
	},
	Tariff: []Step{
		{Part: RobbedTimes, N: 3}, {Part: DiscarderPaysKong}, {Part: KongsAtWin}, {Part: ReadyCollect}, {Part: Chickens, N: 2},
		{Part: DrawSettled},
	},
	Kongs: Kongs{Called: 3, Added: 3, Concealed: 3},
}
