package text

var _ = describe(&wenzhouWords)

var wenzhouWords = ruleSet{
	id: "wenzhou", name: Phrase{"Wenzhou", "温州", "溫州"}, region: coast,
	aliases: "zhejiang 浙江",
	blurb:   Phrase{"Sixteen tiles, a flipped wild, eight pairs", "十六张，翻财神，有八对", "十六張，翻財神，有八對"},
	restsOn: Phrase{"It follows the Mahjong International League’s 2024 rules and two open-source games. First-turn wins, the dealer’s repeats and side payments rest on one source.",
		"依据国际麻将联盟 2024 年规则和两个开源游戏。天胡、地胡、连庄倍数、财神分和杠分只有一个来源。", "依據國際麻將聯盟 2024 年規則和兩個開源遊戲。天胡、地胡、連莊倍數、財神分和槓分只有一個來源。"},
	unchecked: Phrase{"The hand’s value leaves out payments for wildcards held and for kongs.", "牌的分数不含财神分和杠分。", "牌的分數不含財神分和槓分。"},
	dialect:   Phrase{"", "癞子>财神", "百搭>財神"},
	options:   []optionWords{{"cheap-eight-pairs", Phrase{"Eight pairs is 1 point", "软八对算 1 分", "軟八對算 1 分"}}},
	items: []ItemWords{
		{ID: "three-wildcards", Name: Phrase{"Three wildcards, complete", "三财神成牌", "三財神成牌"},
			Meaning: Phrase{"You hold three wildcards, and the hand is also sets and a pair, or eight pairs.", "手里有三张财神，整手牌也成牌型。", "手裡有三張財神，整手牌也成牌型。"},
			Example: "+111z&indicator=1z&self-draw=1"},
		{ID: "wildcards", Name: Phrase{"Three wildcards", "三财神", "三財神"}},
		{ID: "self-drawn-eight-pairs", Name: Phrase{"Self-drawn eight pairs", "自摸八对", "自摸八對"},
			Meaning: Phrase{"Eight pairs and any one tile, won on your own draw.", "八个对子加任意一张，自摸。", "八個對子加任意一張，自摸。"},
			Example: "1s115599m22447799p33s&self-draw=1"},
		{ID: "hard-eight-pairs", Name: Phrase{"Hard eight pairs", "硬八对", "硬八對"},
			Meaning: Phrase{"Eight pairs in which no wildcard stands for another tile.", "没有用财神代替别的牌的八对。", "沒有用財神代替別的牌的八對。"},
			Example: "1s115599m22447799p33s"},
		{ID: "eight-pairs", Name: Phrase{"Eight pairs", "软八对", "軟八對"},
			Meaning: Phrase{"Eight pairs and any one tile, with the help of a wildcard.", "靠财神凑成八个对子，再加任意一张。", "靠財神湊成八個對子，再加任意一張。"},
			Example: "1z19s115599m22447799p&indicator=1z"},
	},
}
