package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&shanghai)

var shanghai = Game{ // 上海敲麻
	Number: 18, ID: "shanghai", Seats: 4, Deck: mask.Numbered | mask.Winds, Size: 14,
	Forms: []string{"standard"}, FifthCopy: true,
	SeveralWinners: true, Flowers: true, Lays: mask.Dragons, Deal: TakenByWinner,

	Unit: "points", ItemUnit: "fan", Start: 1, MostFan: 3, Usual: []int{3, 4, 5, 6, 8, 10, 11, 12, 22},
	Facts: []string{"after-kong", "robbed-kong", "laid"},
	Needs: []Need{{That: FlowersOrQualifies}},
	Rows: []Row{
		{Value: 10, Big: true, Items: Items{"no-flowers/unless-replaced"}},
		{Value: 1, Big: true, Items: Items{"flower", "wind-triplet", "melded-kong"}, Replaces: Items{"no-flowers/unless-replaced"}},
		{Value: 2, Big: true, Items: Items{"concealed-kong"}, Replaces: Items{"no-flowers/unless-replaced"}},
		{Value: 1, Qualifies: true, Items: Items{"concealed", "all-melded", "all-triplets", "half-flush"}},
		{Value: 2, Qualifies: true, Items: Items{"full-flush"}},
		{Value: 1, Items: Items{"kong-replacement", "robbed-kong"}},
	},
	Tariff: []Step{{Part: Bound, N: 5}},
}
