package text

var _ = describe(&guangdongWords)

var guangdongWords = ruleSet{
	id: "guangdong", name: Phrase{"Guangdong", "广东", "廣東"}, region: south,
	aliases:   "canton guangzhou 广州 廣州 zuogui 做鬼",
	blurb:     Phrase{"A wild ghost tile; self-draw only; horses", "白板或翻牌做鬼，自摸买马", "白板或翻牌做鬼，自摸買馬"},
	restsOn:   Phrase{"It follows two open-source games. That seven pairs wins is our decision.", "依据两个开源游戏。七对能胡是我们定的。", "依據兩個開源遊戲。七對能胡是我們定的。"},
	unchecked: Phrase{"The hand’s value leaves out the horses and payments for kongs.", "牌的分数不含买马和杠分。", "牌的分數不含買馬和槓分。"},
	dialect:   Phrase{"", "癞子>鬼牌", "百搭>鬼牌"},
	drawn:     true,
	items: []ItemWords{
		{ID: "no-wildcards", Name: Phrase{"No wildcards", "无鬼", "無鬼"}},
		{ID: "seven-pairs", Example: somePairs + "&seven-pairs-double=1"},
	},
}
