package text

var _ = describe(&changchunWords)

var changchunWords = ruleSet{
	id: "changchun", name: Phrase{"Changchun", "长春", "長春"}, region: north,
	aliases: "jilin dongbei 吉林 东北 東北",
	blurb:   Phrase{"Three suits and a 1 or 9; a treasure tile", "三色全、带幺九，看宝，下蛋", "三色全、帶么九，看寶，下蛋"},
	restsOn: Phrase{"It follows the Mahjong International League’s 2024 rules and one open-source game. The price of a special kong rests on one source.",
		"依据国际麻将联盟 2024 年规则和一个开源游戏。特殊杠的分数只有一个来源。", "依據國際麻將聯盟 2024 年規則和一個開源遊戲。特殊槓的分數只有一個來源。"},
	unchecked: Phrase{"For a win by the treasure, enter your wait as the winning tile. Tiles added to a special kong are not entered. Kongs are in the score sheet.",
		"胡宝时，把听的牌当作胡的那张输入。特殊杠后加的牌不用输入。杠分在记分里算。", "胡寶時，把聽的牌當作胡的那張輸入。特殊槓後加的牌不用輸入。槓分在記分裡算。"},
	threeSets: "999s23455678p",
	items: []ItemWords{
		{ID: "concealed", Name: Phrase{"Concealed hand", "立胡", "立胡"},
			Meaning: Phrase{"You called no set. Concealed and special kongs are allowed; seven pairs do not count.", "没有吃、碰、明杠，可以有暗杠和特殊杠。七对不另计。", "沒有吃、碰、明槓，可以有暗槓和特殊槓。七對不另計。"}},
		{ID: "narrow-wait", Name: Phrase{"Narrow wait", "夹胡", "夾胡"},
			Meaning: Phrase{"You won in the pair, in the middle or at the edge of a run, or on the only tile that could win.", "胡单钓、坎张、边张，或只有这一张能胡。", "胡單吊、坎張、邊張，或只有這一張能胡。"},
			Example: "+243m"},
		{ID: "treasure-drawn", Name: Phrase{"Treasure drawn", "摸宝", "摸寶"},
			Meaning: Phrase{"After declaring ready, you drew the treasure kind.", "报听后摸到了宝牌。", "報聽後摸到了寶牌。"},
			Example: anyHand + "&self-draw=1&treasure=drawn"},
		{ID: "treasure-wait", Name: Phrase{"Treasure wait", "冲宝", "衝寶"},
			Meaning: Phrase{"The treasure turns out to be one of your waits.", "看到的宝正是自己听的牌。", "看到的寶正是自己聽的牌。"},
			Example: anyHand + "&self-draw=1&treasure=wait"},
		{ID: "all-triplets", Name: Phrase{"All triplets", "飘胡", "飄胡"}, Example: "222m999s77755p[333p]"},
		{ID: "seven-pairs", Example: "115599m224477p88s"},
		{ID: "luxury-seven-pairs", Name: Phrase{"Luxury seven pairs", "豪华七对", "豪華七對"},
			Meaning: Phrase{"Seven pairs, won on the fourth tile of a kind.", "七对，而且胡的那张是同一种牌的第四张。", "七對，而且胡的那張是同一種牌的第四張。"},
			Example: "115599m2244p8888s"},
	},
}
