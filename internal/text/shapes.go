package text

import "github.com/tingpai/tingpai/engine/score"

// WaitShapes names the shapes of wait, and ShapeMeanings explains them.
var (
	WaitShapes = [...]Phrase{
		score.SingleWait:  {"one short", "差一张", "差一張"},
		score.PairWait:    {"single wait", "单钓", "單釣"},
		score.TripletWait: {"two pairs", "双碰", "雙碰"},
		score.ClosedWait:  {"closed", "坎张", "嵌張"},
		score.EdgeWait:    {"edge", "边张", "邊張"},
		score.OpenWait:    {"two-sided", "两面", "兩面"},
	}
	ShapeMeanings = [...]Phrase{
		score.PairWait:    {"Single wait: a lone tile needs its twin to be the pair.", "单钓：剩一张，再来一张相同的做将。", "單釣：剩一張，再來一張相同的做將。"},
		score.TripletWait: {"Two pairs: either can become a triplet, and the other stays the pair.", "双碰：两个对子，哪个成刻子都行，另一个做将。", "雙碰：兩個對子，哪個成刻子都行，另一個做將。"},
		score.ClosedWait:  {"Closed: the run lacks the tile in its gap.", "坎张：顺子缺中间那张。", "嵌張：順子缺中間那張。"},
		score.EdgeWait:    {"Edge: 1-2 needs a 3, and 8-9 needs a 7.", "边张：一二等三，八九等七。", "邊張：一二等三，八九等七。"},
		score.OpenWait:    {"Two-sided: either end finishes the run.", "两面：两头来哪张都成顺子。", "兩面：兩頭來哪張都成順子。"},
	}
)

// The words of "Why these tiles?".
var (
	WhyThese   = Phrase{"Why these tiles?", "为什么是这些牌？", "為什麼是這些牌？"}
	LooseTiles = Phrase{"loose", "散牌", "散牌"}
	WildTiles  = Phrase{"wild", "癞子", "百搭"}
	Wanting    = Phrase{"{0}; needs {1}", "{0}，缺{1}", "{0}，缺{1}"}
	WaysToSort = Phrase{"The hand splits in {0} ways", "这手牌有 {0} 种拆法", "這手牌有 {0} 種拆法"}
	SomeWays   = Phrase{"A wildcard can split the hand in more ways than these.", "有癞子时，拆法不止这些。", "有百搭時，拆法不止這些。"}
	WildWins   = Phrase{"A wildcard finishes any of them.", "摸到癞子，哪种都能凑齐。", "摸到百搭，哪種都能湊齊。"}
	SortedHand = Phrase{
		"Under each partial set are the tiles that finish it.", "搭子下面是能把它凑成一副的牌。", "搭子下面是能把它湊成一副的牌。",
	}
	OneSorting  = Phrase{"One way to sort the hand.", "这是一种理牌的方法。", "這是一種理牌的方法。"}
	NearestForm = Phrase{"The hand is nearest to “{0}”.", "这手牌离{0}最近。", "這手牌離{0}最近。"}
	ShapeOfWait = Phrase{"Shape: {0}", "听牌形：{0}", "聽牌形：{0}"}
)
