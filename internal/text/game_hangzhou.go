package text

var _ = describe(&hangzhouWords)

var hangzhouWords = ruleSet{
	id: "hangzhou", name: Phrase{"Hangzhou", "杭州", "杭州"}, region: coast,
	aliases: "zhejiang 浙江",
	blurb:   Phrase{"White dragons are wild; every item doubles", "白板是财神，爆头、财飘翻倍", "白板是財神，爆頭、財飄翻倍"},
	restsOn: Phrase{"It follows the Mahjong International League’s 2025 rules and four scorers. That four white dragons make seven pairs luxurious is our decision.",
		"依据国际麻将联盟 2025 年规则和四个算分程序。四张白板也算豪华七对是我们定的。", "依據國際麻將聯盟 2025 年規則和四個算分程式。四張白板也算豪華七對是我們定的。"},
	unchecked: Phrase{"Bonuses for kongs in a row are not counted.", "不计连杠。", "不計連槓。"},
	dialect:   Phrase{"", "癞子>财神", "癞子>財神,百搭>財神"},
	drawn:     true,
	items: []ItemWords{
		{ID: "no-wildcards", Name: Phrase{"No wildcards", "无财神", "無財神"}},
		{ID: "wild-wait", Example: "123789m234678p5z9s"},
		{ID: "wild-float", Name: Phrase{"Floated wildcard", "财飘", "財飄"},
			Meaning: Phrase{"Each wildcard that you have just discarded in a row, still keeping a wild wait.", "爆头时打出财神，下一手仍然爆头，连飘几张算几次。", "爆頭時打出財神，下一手仍然爆頭，連飄幾張算幾次。"},
			Example: "123789m234678p5z9s&floats=1"},
		{ID: "kong-replacement", Name: Phrase{"Win after a kong", "杠开", "槓開"}},
		{ID: "luxury-seven-pairs", Name: Phrase{"Luxury seven pairs", "豪华七对", "豪華七對"},
			Meaning: Phrase{"Each four of a kind among seven pairs, with no wildcard standing in.", "七对里每有四张相同的牌算一次，财神代替的不算。", "七對裡每有四張相同的牌算一次，財神代替的不算。"}},
	},
}
