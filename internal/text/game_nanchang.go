package text

var _ = describe(&nanchangWords)

var nanchangWords = ruleSet{
	id: "nanchang", name: Phrase{"Nanchang", "南昌", "南昌"}, region: inland,
	aliases: "jiangxi 江西",
	blurb:   Phrase{"Two wild kinds; honours make runs", "翻精，字牌成顺，有十三烂", "翻精，字牌成順，有十三爛"},
	restsOn: Phrase{"It follows two open-source projects, one of them on the Mahjong International League’s 2026 rules. Several details rest on one source, among them hard seven pairs, the wild wait’s extra and the limit of 6 fan.",
		"依据两个开源项目，其中一个采用国际麻将联盟 2026 年规则。德国七对、精吊加分、6 番封顶等细节只有一个来源。", "依據兩個開源專案，其中一個採用國際麻將聯盟 2026 年規則。德國七對、精吊加分、6 番封頂等細節只有一個來源。"},
	unchecked: Phrase{"The hand’s value leaves out payments for wildcards held and for kongs, and the bonus when no opponent holds a wildcard.",
		"牌的分数不含精分、杠分和德中德。", "牌的分數不含精分、槓分和德中德。"},
	dialect: Phrase{"", "癞子>精", "百搭>精"},
	options: []optionWords{
		{"all-pay-extras", Phrase{"Everyone pays the extras", "加分三家都付", "加分三家都付"}},
		{"cheap-triplets", Phrase{"All triplets is 1 fan", "大七对算 1 番", "大七對算 1 番"}},
	},
	items: []ItemWords{
		{ID: "seven-pairs", Name: Phrase{"Seven pairs", "小七对", "小七對"}, Example: "1z8p115599m224477p&indicator=1z"},
		{ID: "all-triplets", Name: Phrase{"All triplets", "大七对", "大七對"}},
		{ID: "kong-replacement", Name: Phrase{"Win after a kong", "杠开", "槓開"}},
		{ID: "wild-wait", Name: Phrase{"Wild wait", "精吊", "精吊"},
			Meaning: Phrase{"You drew the winning tile, and it pairs with a spare wildcard.", "用一张精单钓，自摸任意一张配成将。", "用一張精單吊，自摸任意一張配成將。"}},
		{ID: "hard", Name: Phrase{"No wildcard stands in", "德国", "德國"}},
		{ID: "hard-seven-pairs", Name: Phrase{"Hard seven pairs", "德国七对", "德國七對"},
			Meaning: Phrase{"Seven pairs in which no wildcard stands for another tile.", "没有用精代替别的牌的小七对。", "沒有用精代替別的牌的小七對。"},
			Example: somePairs},
		{ID: "seven-stars", Name: Phrase{"Seven stars", "七星十三烂", "七星十三爛"},
			Meaning: Phrase{"A scattered hand with all seven honours, each as itself.", "十三烂里七种字牌齐全，不能用精代替。", "十三爛裡七種字牌齊全，不能用精代替。"},
			Example: "147m26p19s1234567z"},
	},
}
