package text

var _ = describe(&changshaWords)

var changshaWords = ruleSet{
	id: "changsha", name: Phrase{"Changsha", "长沙", "長沙"}, region: inland,
	aliases: "hunan 湖南",
	blurb:   Phrase{"A pair of 2, 5 or 8; big hands and birds", "二五八作将，大胡小胡，扎鸟", "二五八作將，大胡小胡，扎鳥"},
	restsOn: Phrase{"It follows a Changsha rule book and one online game. The birds rest on one source.",
		"依据一份长沙麻将规则和一款网络游戏。扎鸟只有一个来源。", "依據一份長沙麻將規則和一款網路遊戲。扎鳥只有一個來源。"},
	unchecked: Phrase{"Bonuses for the hand as dealt are not counted, and the hand’s value leaves out the birds.", "不计起手胡，牌的分数不含扎鸟。", "不計起手胡，牌的分數不含扎鳥。"},
	options:   []optionWords{{"no-dealer-bonus", Phrase{"No dealer’s bonus", "不分庄闲", "不分莊閒"}}},
	items: []ItemWords{
		{ID: "all-melded", Meaning: Phrase{"All four sets are declared, and you waited on one tile for the pair.", "四副牌都已亮出，手里只剩一张单钓。", "四副牌都已亮出，手裡只剩一張單吊。"}},
		{ID: "seven-pairs", Name: Phrase{"Seven pairs", "七小对", "七小對"}},
		{ID: "luxury-seven-pairs", Name: Phrase{"Luxury seven pairs", "豪华七小对", "豪華七小對"},
			Meaning: Phrase{"Each four of a kind among seven pairs.", "七对里每有四张相同的牌算一次。", "七對裡每有四張相同的牌算一次。"}},
	},
}
