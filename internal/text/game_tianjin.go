package text

var _ = describe(&tianjinWords)

var tianjinWords = ruleSet{
	id: "tianjin", name: Phrase{"Tianjin", "天津", "天津"}, region: north,
	aliases:   "tientsin",
	blurb:     Phrase{"Two wild kinds; self-draw only; catch five", "带混儿，只能自摸，捉五、龙", "帶混兒，只能自摸，捉五、龍"},
	restsOn:   Phrase{"It follows three open-source projects. First-turn wins rest on one source.", "依据三个开源项目。天胡、地胡只有一个来源。", "依據三個開源專案。天胡、地胡只有一個來源。"},
	unchecked: Phrase{"The hand’s value leaves out the stakes and payments for kongs.", "牌的分数不含坐庄、拉庄和杠分。", "牌的分數不含坐莊、拉莊和槓分。"},
	dialect:   Phrase{"", "癞子>混儿", "百搭>混兒"},
	drawn:     true,
	items: []ItemWords{
		{ID: "catch-five", Name: Phrase{"Catching the five", "捉五", "捉五"},
			Meaning: Phrase{"The winning tile, wild or not, is the middle of 4-5-6 of Characters.", "胡的那张夹在四万和六万中间，摸到混儿也算。", "胡的那張夾在四萬和六萬中間，摸到混兒也算。"},
			Example: "+465m"},
		{ID: "pure-straight", Name: Phrase{"Pure straight", "龙", "龍"}},
		{ID: "no-wildcards", Name: Phrase{"No wildcards", "素", "素"}, Example: anyHand},
		{ID: "wild-wait", Name: Phrase{"Wild wait", "混儿吊", "混兒吊"}},
		{ID: "kong-replacement", Name: Phrase{"Win after a kong", "杠开", "槓開"}},
		{ID: "double-wild-wait", Name: Phrase{"Double wild wait", "双混儿吊", "雙混兒吊"},
			Meaning: Phrase{"The winning tile makes a set with two spare wildcards.", "两张混儿和胡的那张凑成一副。", "兩張混兒和胡的那張湊成一副。"},
			Example: "+11z5m&indicator=1z"},
		{ID: "wild-suit-straight", Name: Phrase{"Straight in the wild suit", "本混儿龙", "本混兒龍"},
			Meaning: Phrase{"The pure straight is in the same suit as the wildcards.", "龙和混儿是同一门花色。", "龍和混兒是同一門花色。"},
			Example: "123456789p11z234s&indicator=1p"},
	},
}
