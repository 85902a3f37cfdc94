package text

var _ = describe(&singaporeWords)

var singaporeWords = ruleSet{
	id: "singapore", name: Phrase{"Singapore", "新加坡", "新加坡"}, region: south,
	aliases: "xinjiapo sg 星洲 狮城 獅城",
	blurb:   Phrase{"Flowers and four animals; 5 tai at most", "有花和动物，五台封顶", "有花和動物，五台封頂"},
	restsOn: Phrase{"It follows the SPGG club’s 2024 rules, through two open-source games. All green, the instant payments and who deals rest on one source. Two tai for little four winds is our decision.",
		"依据两个开源游戏所转述的 SPGG 俱乐部 2024 年规则。绿一色、即时付的分和坐庄只有一个来源，小四喜算两台是我们定的。", "依據兩個開源遊戲所轉述的 SPGG 俱樂部 2024 年規則。綠一色、即時付的分和坐莊只有一個來源，小四喜算兩台是我們定的。"},
	unchecked: Phrase{"Wins on flowers alone are not counted. Bites and kongs are in the score sheet.",
		"不计花胡。咬和杠分在记分里算。", "不計花胡。咬和槓分在記分裡算。"},
	dialect: Phrase{"After a kong>After a kong or flower,the flowers>the flowers and animals", "番>台,杠后>杠后或补花后,的花牌>的花牌和动物", "番>台,槓後>槓後或補花後,的花牌>的花牌和動物"},
	options: []optionWords{{"concealed-bonus", Phrase{"A concealed self-draw is 1 tai", "门清自摸加一台", "門清自摸加一台"}}},
	items: []ItemWords{
		{ID: "animal", Name: Phrase{"Animal", "动物", "動物"},
			Meaning: Phrase{"Each cat, rat, rooster or centipede.", "猫、老鼠、公鸡、蜈蚣，每张算一次。", "貓、老鼠、公雞、蜈蚣，每張算一次。"},
			Example: "+1a123m"},
		{ID: "animal-set", Name: Phrase{"All four animals", "四动物", "四動物"},
			Meaning: Phrase{"One more for having all four.", "集齐四张动物，再加一次。", "集齊四張動物，再加一次。"},
			Example: "+1234a123m"},
		{ID: "all-runs", Name: Phrase{"All runs", "平胡", "平胡"},
			Meaning: Phrase{"Only runs, a pair that scores nothing, and no flower or animal. On a discard it needs two waits or more.", "全是顺子，将牌不是有台的字牌，也没有花和动物。胡点炮要听两张以上。", "全是順子，將牌不是有台的字牌，也沒有花和動物。胡放槍要聽兩張以上。"}},
		{ID: "flowered-runs", Name: Phrase{"All runs with flowers", "臭平胡", "臭平胡"},
			Meaning: Phrase{"All runs, but for a flower or an animal.", "本是平胡，但有花或动物。", "本是平胡，但有花或動物。"},
			Example: "+2f234m"},
		{ID: "kong-replacement", Name: Phrase{"Win on a replacement", "杠上、花上", "槓上、花上"},
			Meaning: Phrase{"You won on the tile that replaced a kong, a flower or an animal.", "开杠、补花或补动物时摸到的那张正好胡。", "開槓、補花或補動物時摸到的那張正好胡。"}},
		{ID: "last-tile",
			Meaning: Phrase{"You won on the last draw of the deal.", "摸最后一张牌自摸。", "摸最後一張牌自摸。"}},
		{ID: "concealed-self-draw", Name: Phrase{"Concealed self-draw", "门清自摸", "門清自摸"},
			Meaning: Phrase{"You called no set, and drew the winning tile.", "没有吃、碰、明杠，而且自摸。", "沒有吃、碰、明槓，而且自摸。"},
			Example: anyHand + "&self-draw=1&concealed-bonus=1"},
		{ID: "four-concealed-triplets", Name: Phrase{"Four concealed triplets", "坎坎胡", "坎坎胡"},
			Meaning: Phrase{"Four triplets that you did not call, and a self-draw.", "四副刻子都不是碰来的，而且自摸。", "四副刻子都不是碰來的，而且自摸。"},
			Example: "222999m33377755p&self-draw=1"},
	},
}
