package text

var _ = describe(&hongkongWords)

var hongkongWords = ruleSet{
	id: "hongkong", name: Phrase{"Hong Kong", "香港", "香港"}, region: south,
	aliases: "xianggang gangshi cantonese hk 广东 廣東",
	blurb:   Phrase{"Old style, with flowers; 3 faan to win", "港式旧章，有花，三番起糊", "港式舊章，有花，三番起糊"},
	restsOn: Phrase{"It follows the Hong Kong Mahjong Association and two open-source projects. Payments above 10 faan rest on one source.",
		"依据香港麻雀协会的规则和两个开源项目。10 番以上的分数只有一个来源。", "依據香港麻雀協會的規則和兩個開源專案。10 番以上的分數只有一個來源。"},
	unchecked: Phrase{"Wins on flowers alone and bonuses for kongs in a row are not counted.", "不计花糊和杠上杠。", "不計花糊和槓上槓。"},
	needs:     Phrase{"A win usually also needs 3 faan, which is not checked.", "胡牌通常还需满 3 番，这里不检查。", "胡牌通常還需滿 3 番，這裡不檢查。"},
	dialect: Phrase{
		"",
		"平胡>基本糊型,碰碰胡>对对糊,点炮胡>食出铳,胡了>食糊,胡牌>食糊,胡>糊,一条龙>一条龙,条>索,吃>上",
		"碰碰胡>對對糊,放槍胡>食出銃,胡了>食糊,胡牌>食糊,胡>糊,一條龍>一條龍,條>索,吃>上",
	},
	items: []ItemWords{
		{ID: "concealed", Name: Phrase{"Concealed hand", "门前清", "門前清"}},
		{ID: "all-runs", Name: Phrase{"All runs", "平糊", "平糊"}},
		{ID: "robbed-kong", Name: Phrase{"Robbing a kong", "抢杠", "搶槓"}},
		{ID: "kong-replacement", Name: Phrase{"Win after a kong", "杠上自摸", "槓上自摸"}},
		{ID: "last-tile", Name: Phrase{"Last tile", "海底捞月", "海底撈月"}},
		{ID: "terminals-and-honours", Name: Phrase{"Terminals and honours", "花幺九", "花么九"}},
		{ID: "seven-pairs", Name: Phrase{"Seven pairs", "七对子", "七對子"}, Example: somePairs + "&seven-pairs=1"},
		{ID: "nine-gates", Name: Phrase{"Nine gates", "九子连环", "九子連環"}},
		{ID: "four-kongs", Name: Phrase{"Four kongs", "十八罗汉", "十八羅漢"}},
		{ID: "earthly",
			Meaning: Phrase{"A non-dealer wins on the dealer’s first discard.", "闲家胡庄家打出的第一张牌。", "閒家胡莊家打出的第一張牌。"},
			Example: anyHand + "&first-turn=1&seat=S"},
		{ID: "four-concealed-triplets", Name: Phrase{"Four concealed triplets", "坎坎糊", "坎坎糊"},
			Meaning: Phrase{"Four triplets that you did not call, and a self-draw.", "四副刻子都不是碰来的，而且自摸。", "四副刻子都不是碰來的，而且自摸。"},
			Example: "222999m33377755p&self-draw=1"},
	},
}
