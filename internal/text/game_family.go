package text

var _ = describe(&familyWords)

var familyWords = ruleSet{
	id: "family", name: Phrase{"Family", "通用 · 推倒胡", "通用 · 推倒胡"},
	aliases: "tongyong tuidaohu 推倒胡 basic",
	blurb:   Phrase{"Any complete hand wins", "能吃能碰，成牌就胡", "能吃能碰，成牌就胡"},
	restsOn: Phrase{"These values are our own suggestion, not any region’s rules. Change them to suit your table.",
		"这些番数只是我们的建议，不是哪个地方的规则，请按自家的打法修改。", "這些番數只是我們的建議，不是哪個地方的規則，請按自家的打法修改。"},
}
