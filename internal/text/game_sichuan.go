package text

var _ = describe(&sichuanWords)

var sichuanWords = ruleSet{
	id: "sichuan", name: Phrase{"Sichuan", "四川", "四川"}, region: inland,
	aliases: "xuezhan chengdu chongqing szechuan bloody 成都 重庆 重慶 川麻",
	blurb:   Phrase{"Give up one suit; play on after a win", "定缺一门，血战到底", "定缺一門，血戰到底"},
	restsOn: Phrase{"It follows the Mahjong International League’s 2025 rules and two open-source games. The ban on chows is our decision.",
		"依据国际麻将联盟 2025 年规则和两个开源游戏。不能吃是我们定的。", "依據國際麻將聯盟 2025 年規則和兩個開源遊戲。不能吃是我們定的。"},
	unchecked: Phrase{"Who has already won is not tracked. The hand’s value leaves out payments for kongs, and the penalties when the wall runs out.",
		"不记录谁已经胡了。牌的番数不含刮风下雨、查叫和查花猪。", "不記錄誰已經胡了。牌的番數不含颳風下雨、查叫和查花豬。"},
	options: []optionWords{{"self-draw-fan", Phrase{"Self-draw adds a fan, not a point", "自摸加番，不加底", "自摸加番，不加底"}}},
	items: []ItemWords{
		{ID: "root", Name: Phrase{"Root", "根", "根"},
			Meaning: Phrase{"Each kind of which you have all four, as a kong or not.", "每有四张相同的牌算一根，杠不杠都算。", "每有四張相同的牌算一根，槓不槓都算。"},
			Example: "+999m"},
		{ID: "all-triplets", Name: Phrase{"All triplets", "对对胡", "對對胡"}},
		{ID: "all-melded", Name: Phrase{"Golden hook", "金钩钓", "金鉤釣"},
			Meaning: Phrase{"All four sets are declared, and you waited on one tile for the pair.", "四副牌都已亮出，手里只剩一张单钓。", "四副牌都已亮出，手裡只剩一張單吊。"}},
		{ID: "kong-replacement", Name: Phrase{"Win after a kong", "杠上花", "槓上花"}},
		{ID: "self-draw", Example: anyHand + "&self-draw=1&self-draw-fan=1"},
	},
}
