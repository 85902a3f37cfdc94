package text

var _ = describe(&hongzhongWords)

var hongzhongWords = ruleSet{
	id: "hongzhong", name: Phrase{"Hongzhong", "红中", "紅中"},
	aliases: "hunan 湖南 laizi",
	blurb:   Phrase{"Red dragons are wild; self-draw only", "红中当癞子，只能自摸", "紅中當癩子，只能自摸"},
	restsOn: Phrase{"It follows an open-source game and four online games. The ban on chows is our decision, and the two doubling options rest on one source.",
		"依据一个开源游戏和四款网络游戏。不能吃是我们定的，两个加倍选项只有一个来源。", "依據一個開源遊戲和四款網路遊戲。不能吃是我們定的，兩個加倍選項只有一個來源。"},
	unchecked: Phrase{"The hand’s value leaves out the tiles turned after a win, and payments for kongs.", "牌的分数不含扎码和杠分。", "牌的分數不含扎碼和槓分。"},
	drawn:     true,
	items: []ItemWords{
		{ID: "no-wildcards", Name: Phrase{"No wildcards", "无红中", "無紅中"}},
		{ID: "seven-pairs", Example: somePairs + "&seven-pairs-double=1"},
	},
}
