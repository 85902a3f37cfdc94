package text

var _ = describe(&shanghaiWords)

var shanghaiWords = ruleSet{
	id: "shanghai", name: Phrase{"Shanghai", "上海敲麻", "上海敲麻"}, region: coast,
	aliases: "shanghaiqiaoma knock",
	blurb:   Phrase{"Flowers make the base; dragons are flowers", "花作底，中发白当花，敲了才胡", "花作底，中發白當花，敲了才胡"},
	restsOn: Phrase{"It rests on one source: the Mahjong International League’s 2024 rules, as one open-source game has them.",
		"只有一个来源：一个开源游戏所转述的国际麻将联盟 2024 年规则。", "只有一個來源：一個開源遊戲所轉述的國際麻將聯盟 2024 年規則。"},
	unchecked: Phrase{"You must have declared ready to win; that is taken for granted. Players who are bound are in the score sheet.",
		"胡牌前必须先敲，这里默认已经敲过。承包在记分里算。", "胡牌前必須先敲，這裡預設已經敲過。承包在記分裡算。"},
	dialect: Phrase{"", "已经报听>已经敲了,已报听>已敲,亮出>补出", "已經報聽>已經敲了,已報聽>已敲,亮出>補出"},
	items: []ItemWords{
		{ID: "flower", Name: Phrase{"Flower", "花", "花"},
			Meaning: Phrase{"Each flower or dragon that you laid aside.", "补出的花牌和中发白，每张一花。", "補出的花牌和中發白，每張一花。"},
			Example: "+1f123m&laid=7z"},
		{ID: "wind-triplet", Name: Phrase{"Wind triplet", "风刻", "風刻"},
			Meaning: Phrase{"Each triplet or kong of a wind counts as a flower.", "风牌的刻子或杠，每副算一花。", "風牌的刻子或槓，每副算一花。"},
			Example: "+111z"},
		{ID: "no-flowers", Name: Phrase{"No flowers", "无花果", "無花果"},
			Meaning: Phrase{"You have no flower, dragon, wind triplet or kong.", "没有花、中发白、风刻和杠。", "沒有花、中發白、風刻和槓。"}},
		{ID: "all-melded", Name: Phrase{"Big crane", "大吊车", "大吊車"},
			Meaning: Phrase{"All four sets are declared, and you waited on one tile for the pair.", "四副牌都已亮出，手里只剩一张单钓。", "四副牌都已亮出，手裡只剩一張單吊。"}},
		{ID: "melded-kong", Example: "+12f[2222m,1]"},
		{ID: "half-flush", Example: "123345789s11122z"},
	},
}
