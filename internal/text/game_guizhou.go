package text

var _ = describe(&guizhouWords)

var guizhouWords = ruleSet{
	id: "guizhou", name: Phrase{"Guiyang", "贵阳捉鸡", "貴陽捉雞"}, region: inland,
	aliases: "guiyangzhuoji 贵州 貴州",
	blurb:   Phrase{"Suits only; chickens are paid after a win", "只用万筒条，胡牌后翻鸡", "只用萬筒條，胡牌後翻雞"},
	restsOn: Phrase{"It follows the Mahjong International League’s 2023 rules and one open-source game.",
		"依据国际麻将联盟 2023 年规则和一个开源游戏。", "依據國際麻將聯盟 2023 年規則和一個開源遊戲。"},
	unchecked: Phrase{"The hand’s value leaves out chickens and kongs. The score sheet has them; do not record a kong that was declared late.",
		"牌的分数不含鸡和杠，这些在记分里算。憨包杠不计分，不用记。", "牌的分數不含雞和槓，這些在記分裡算。憨包槓不計分，不用記。"},
	items: []ItemWords{
		{ID: "plain", Name: Phrase{"Plain hand", "平胡", "平胡"},
			Meaning: Phrase{"A hand with no greater item. On a discard it needs a kong.", "没有大牌型的胡牌，要有杠才能胡点炮。", "沒有大牌型的胡牌，要有槓才能胡放槍。"},
			Example: anyHand + selfDrawn},
		{ID: "all-triplets", Name: Phrase{"All triplets", "大对子", "大對子"}},
		{ID: "all-melded", Name: Phrase{"Single wait", "单吊", "單吊"},
			Meaning: Phrase{"All four sets are declared, and you waited on one tile for the pair.", "四副牌都已亮出，手里只剩一张单钓。", "四副牌都已亮出，手裡只剩一張單吊。"}},
		{ID: "declared", Name: Phrase{"Declared ready", "软报", "軟報"},
			Meaning: Phrase{"You declared ready with your first discard.", "打第一张牌时就报听。", "打第一張牌時就報聽。"},
			Example: anyHand + "&declared=E"},
		{ID: "dealt-ready", Name: Phrase{"Dealt ready", "原报", "原報"},
			Meaning: Phrase{"You declared ready on the 13 tiles that you were dealt.", "起手 13 张就报听。", "起手 13 張就報聽。"},
			Example: anyHand + "&dealt-ready=1&seat=S"},
		{ID: "kong-discard", Name: Phrase{"Discard after a kong", "热炮", "熱炮"}},
		{ID: "robbed-kong",
			Meaning: Phrase{"It adds nothing, but lets a plain hand win, and the kong’s owner pays three times.", "不加分，但平胡也能胡，被抢的人付三份。", "不加分，但平胡也能胡，被搶的人付三份。"}},
	},
}
