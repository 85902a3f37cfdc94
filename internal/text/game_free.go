package text

var _ = describe(&freeWords)

var freeWords = ruleSet{
	id: "free", name: Phrase{"Any hand size", "不限张数", "不限張數"},
	aliases:   "ziyou",
	blurb:     Phrase{"Up to 32 tiles, for puzzles; no score", "最多 32 张，只看牌型，不算番", "最多 32 張，只看牌型，不算番"},
	restsOn:   Phrase{"It is no table’s game: any number of sets and a pair is complete.", "这不是哪个地方的打法：任意几副牌加一对将就算成牌。", "這不是哪個地方的打法：任意幾副牌加一對將就算成牌。"},
	unchecked: Phrase{"Only the shape is checked, and nothing is scored.", "只看牌型，不算番。", "只看牌型，不算番。"},
}
