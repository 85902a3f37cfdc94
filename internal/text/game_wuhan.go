package text

var _ = describe(&wuhanWords)

var wuhanWords = ruleSet{
	id: "wuhan", name: Phrase{"Wuhan", "武汉", "武漢"}, region: inland,
	aliases: "hubei 湖北 kaikou",
	blurb:   Phrase{"Call before you win; red dragons go aside", "红中赖子杠，开口才能胡", "紅中賴子槓，開口才能胡"},
	restsOn: Phrase{"It follows two open-source projects and two online games. A flipped red dragon counting as north, no wildcard playing a barred tile, and the last tile needing a self-draw each rest on one source.",
		"依据两个开源项目和两款网络游戏。翻到红中算北风、癞子不能当红中或皮、海底必须自摸，各只有一个来源。", "依據兩個開源專案和兩款網路遊戲。翻到紅中算北風、癩子不能當紅中或皮、海底必須自摸，各只有一個來源。"},
	unchecked: Phrase{"The hand’s value leaves out each loser’s own fan, so check for yourself that each owes at least 16.",
		"牌的分数不含输家自己的番，每家是否够 16 分起胡，请自己核对。", "牌的分數不含輸家自己的番，每家是否夠 16 分起胡，請自己核對。"},
	dialect: Phrase{"", "亮出>杠出", "亮出>槓出,百搭>癩子"},
	options: []optionWords{
		{"each-call", Phrase{"Every call is a fan", "口口翻", "口口翻"}},
		{"two-wildcards", Phrase{"A big hand may hold two wildcards at most", "大胡最多两个癞子", "大胡最多兩個百搭"}},
	},
	called: true,
	items: []ItemWords{
		{ID: "called", Name: Phrase{"Called a set", "开口", "開口"},
			Meaning: Phrase{"You called a chow, pung or kong, as every winner must.", "吃、碰或明杠过，开了口才能胡。", "吃、碰或明槓過，開了口才能胡。"},
			Example: anyHand},
		{ID: "all-258", Name: Phrase{"All 2-5-8", "将一色", "將一色"}},
		{ID: "last-tile", Name: Phrase{"Last tile", "海底捞", "海底撈"},
			Meaning: Phrase{"You won on the last draw of the deal.", "摸最后一张牌自摸。", "摸最後一張牌自摸。"}},
		{ID: "laid-tile", Name: Phrase{"Tile laid aside", "红中杠、皮子杠", "紅中槓、皮子槓"},
			Meaning: Phrase{"Each red dragon, flipped kind or kind before it that you laid aside.", "单张杠出的红中或皮子，每张算一次。", "單張槓出的紅中或皮子，每張算一次。"},
			Example: anyHand + "&laid=7z"},
		{ID: "laid-wildcard", Name: Phrase{"Wildcard laid aside", "癞子杠", "癩子槓"},
			Meaning: Phrase{"Each wildcard that you laid aside instead of using it.", "单张杠出的癞子，每张算一次。", "單張槓出的癩子，每張算一次。"},
			Example: anyHand + "&indicator=1z&laid=2z"},
	},
}
