package games

import "github.com/tingpai/tingpai/engine/internal/mask"

var _ = add(&wuhan)

var wuhan = Game{ // 武汉
	Number: 11, ID: "wuhan", Seats: 4, Deck: mask.AllKinds, Size: 14,
	Forms: []string{"standard", "all-258", "any-honours"}, FifthCopy: true, Pair258: true, Barred: mask.Red,
	WildNext: true, Skins: true, LaysWildcards: true, Deal: TakenByWinner,

	Unit: "points", ItemUnit: "fan", Plain: 1, Cap: 300, Usual: []int{2, 4, 8, 16, 20, 30, 32, 40, 60},
	Facts: []string{"seat", "last-tile", "after-kong", "robbed-kong", "laid"},
	Needs: []Need{
		{That: NotOnWildcard}, {That: HasCalled}, {That: HasPair258}, {That: OneWildcardOrBig},
		{That: TwoWildcardsAtMost, With: "two-wildcards"},
	},
	Rows: []Row{
		{Value: 10, Big: true, Items: Items{
			"all-triplets", "full-flush", "all-258", "any-honours",
			"all-melded/strict", "kong-replacement", "robbed-kong", "last-tile/drawn",
		}},
		{Value: 1, Items: Items{"called"}, Unless: "each-call"},
		{Value: 1, Items: Items{"called/each"}, With: "each-call"},
		{Value: 1, Items: Items{"hard", "melded-kong", "laid-tile"}},
		{Value: 2, Items: Items{"concealed-kong", "laid-wildcard"}},
		{Value: 2, Times: true, Eased: true, Items: Items{"self-draw"}},
		{Value: 2, Times: true, Items: Items{"no-wildcards"}, With: "no-wildcards-double"},
	},
	Tariff: []Step{
		{Part: EveryonePays}, {Part: DealerTimes, N: 2, Small: true}, {Part: DiscarderPercent, N: 200, Small: true},
		{Part: DiscarderPercent, N: 150, Big: true}, {Part: OwnFan}, {Part: Least, N: 16},
		{Part: Topped, N: 4, Unless: "each-call"}, {Part: Topped, N: 5, With: "each-call"},
	},
}
