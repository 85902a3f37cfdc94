package text

import (
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/game"
)

// FuNames names each source of fu.
var FuNames = map[riichi.FuID]Phrase{
	riichi.FuBase:             {"Base", "底符", "底符"},
	riichi.FuSevenPairs:       {"Chiitoitsu", "七对子", "七對子"},
	riichi.FuOpenTriplet:      {"Open triplet", "明刻", "明刻"},
	riichi.FuConcealedTriplet: {"Closed triplet", "暗刻", "暗刻"},
	riichi.FuOpenKong:         {"Open kan", "明杠", "明槓"},
	riichi.FuConcealedKong:    {"Closed kan", "暗杠", "暗槓"},
	riichi.FuValuePair:        {"Yakuhai pair", "役牌雀头", "役牌雀頭"},
	riichi.FuClosedWait:       WaitNames[score.ClosedWait],
	riichi.FuEdgeWait:         WaitNames[score.EdgeWait],
	riichi.FuPairWait:         WaitNames[score.PairWait],
	riichi.FuSelfDraw:         SelfDraw,
	riichi.FuClosedRon:        {"Closed ron", "门前荣和", "門前榮和"},
	riichi.FuOpenPinfu:        {"Open pinfu", "副露平和形", "副露平和形"},
}

// WaitNames has riichi players' words for the waits.
var WaitNames = [...]Phrase{
	score.SingleWait:  {"Kokushi", "国士无双", "國士無雙"},
	score.PairWait:    {"Tanki", "单骑", "單騎"},
	score.TripletWait: {"Shanpon", "双碰", "雙碰"},
	score.ClosedWait:  {"Kanchan", "嵌张", "嵌張"},
	score.EdgeWait:    {"Penchan", "边张", "邊張"},
	score.OpenWait:    {"Ryanmen", "两面", "兩面"},
}

// SideNames names the opponents.
var SideNames = [game.Sides]Phrase{
	game.Left:   {"Left", "上家", "上家"},
	game.Across: {"Across", "对家", "對家"},
	game.Right:  {"Right", "下家", "下家"},
}

// Fu.
var (
	FuTotal   = Phrase{"{0} fu", "{0} 符", "{0} 符"}
	FuRounded = Phrase{"{0} fu, rounded up to {1}", "{0} 符，进位为 {1} 符", "{0} 符，進位為 {1} 符"}
)

// The void suit, and the three tiles to pass.
var (
	AskVoidBest   = Phrase{"Void suit? Best: {0}.", "定缺哪一门？建议缺{0}。", "定缺哪一門？建議缺{0}。"}
	Advised       = Phrase{"Best for this hand", "建议缺这一门", "建議缺這一門"}
	SwapThree     = Phrase{"Swap 3", "换三张", "換三張"}
	PassHeading   = Phrase{"If your table swaps three tiles, pass these", "如果要换三张，建议换出", "如果要換三張，建議換出"}
	PassReason    = Phrase{"Your hand misses them least. Then tap in the three that you get.", "少了这三张，手牌损失最小。换出后，再点入换来的三张。", "少了這三張，手牌損失最小。換出後，再點入換來的三張。"}
	PassThem      = Phrase{"Pass them", "换出", "換出"}
	NothingToPass = Phrase{"No suit has three tiles to pass.", "没有哪一门够三张。", "沒有哪一門夠三張。"}
)

// Safe tiles.
var (
	Defend        = Phrase{"Defend", "防守", "防守"}
	WhoIsInRiichi = Phrase{"Who is in riichi?", "谁立直了？", "誰立直了？"}
	WhoElse       = Phrase{"Anyone else?", "还有谁立直？", "還有誰立直？"}
	DefendHow     = Phrase{"Note their discards, and your safe tiles get a ✓.", "记下他的舍牌，你的安全牌会标上 ✓。", "記下他的捨牌，你的安全牌會標上 ✓。"}
	AskRiver      = Phrase{"{0}: tap all their discards.", "点出{0}的全部舍牌。", "點出{0}的全部捨牌。"}
	AskThrown     = Phrase{"Tap tiles thrown since the riichi.", "点出立直之后打出的牌。", "點出立直之後打出的牌。"}
	SafeName      = Phrase{"{0} (safe)", "{0}（安全）", "{0}（安全）"}
	SafeTiles     = Phrase{"Certainly safe", "绝对安全", "絕對安全"}
	NoSafeTile    = Phrase{"No tile is certainly safe.", "没有绝对安全的牌。", "沒有絕對安全的牌。"}
	CouldTakeIt   = Phrase{"Waits that could still take the others", "其余的牌仍可能点中的听法", "其餘的牌仍可能放銃的聽法"}
	UnusualWaits  = Phrase{"A wildcard or an unusual hand", "癞子或特殊牌型", "百搭或特殊牌型"}
	TheirRiver    = Phrase{"{0} is in riichi, and discarded", "{0}立直，舍牌", "{0}立直，捨牌"}
	PassedSince   = Phrase{"Thrown since", "立直后通过的牌", "立直後通過的牌"}
	PassedHow     = Phrase{
		"Your own discards now count as thrown since. Add the others' here, and tap a tile to take it off.",
		"此后你打出的牌都算通过。别人打出的在这里添加，点一下可去掉。",
		"此後你打出的牌都算通過。別人打出的在這裡添加，點一下可去掉。",
	}
	NotInRiichi = Phrase{"Not in riichi", "没有立直", "沒有立直"}
)
