package text

var _ = describe(&shanxiWords)

var shanxiWords = ruleSet{
	id: "shanxi", name: Phrase{"Shanxi", "山西扣点", "山西扣點"}, region: north,
	aliases: "shanxikoudiandian taiyuan 太原 扣点点 扣點點",
	blurb:   Phrase{"The winning tile’s rank is its value", "胡几点算几分，六点起报听", "胡幾點算幾分，六點起報聽"},
	restsOn: Phrase{"It follows the Mahjong International League’s 2023 rules and one open-source game. All honours counting as a full flush rests on one source.",
		"依据国际麻将联盟 2023 年规则和一个开源游戏。字一色算清一色只有一个来源。", "依據國際麻將聯盟 2023 年規則和一個開源遊戲。字一色算清一色只有一個來源。"},
	unchecked: Phrase{"You must have declared ready to win; that is taken for granted. Kongs are in the score sheet.",
		"胡牌前必须先报听，这里默认已经报过。杠分在记分里算。", "胡牌前必須先報聽，這裡預設已經報過。槓分在記分裡算。"},
	items: []ItemWords{
		{ID: "pips", Name: Phrase{"Pips", "点数", "點數"},
			Meaning: Phrase{"The winning tile’s rank. An honour counts 10.", "胡的那张是几就算几点，字牌算 10 点。", "胡的那張是幾就算幾點，字牌算 10 點。"},
			Example: "+678s"},
		{ID: "full-flush",
			Meaning: Phrase{"Every tile is of one suit, or every tile is an honour.", "全是同一门，或全是字牌。", "全是同一門，或全是字牌。"}},
		{ID: "luxury-seven-pairs", Name: Phrase{"Luxury seven pairs", "豪华七对", "豪華七對"},
			Meaning: Phrase{"Seven pairs, won on the fourth tile of a kind.", "七对，而且胡的那张是同一种牌的第四张。", "七對，而且胡的那張是同一種牌的第四張。"},
			Example: "115599m22448888p"},
		{ID: "pure-straight", Example: "55p234s123456789m"},
	},
}
