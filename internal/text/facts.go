package text

import "github.com/tingpai/tingpai/engine/score"

var factLabels = map[score.Fact]Phrase{
	score.FactWin:          {"Winning tile", "胡的那张", "胡的那張"},
	score.FactSeat:         {"Seat", "门风", "門風"},
	score.FactRound:        {"Round", "圈风", "圈風"},
	score.FactFrom:         {"Discarder", "点炮者", "放槍者"},
	score.FactSelfDraw:     SelfDraw,
	score.FactLastTile:     {"Last tile of the deal", "海底", "海底"},
	score.FactAfterKong:    {"After a kong", "杠后", "槓後"},
	score.FactRobbedKong:   {"Robbed a kong", "抢杠", "搶槓"},
	score.FactFirstTurn:    {"First turn", "第一巡", "第一巡"},
	score.FactLastCopy:     {"Last copy in view", "和绝张", "和絕張"},
	score.FactRiichi:       {"Riichi", "立直", "立直"},
	score.FactDoubleRiichi: {"Double riichi", "两立直", "雙立直"},
	score.FactIppatsu:      {"Ippatsu", "一发", "一發"},
	score.FactRepeats:      {"Dealer’s repeats", "连庄数", "連莊數"},
	score.FactSticks:       {"Riichi sticks", "立直棒", "立直棒"},
	score.FactDora:         {"Dora", "宝牌", "寶牌"},
	score.FactUra:          {"Ura dora", "里宝牌", "裏寶牌"},
	score.FactFloats:       {"Wildcards just discarded", "连续打出的癞子", "連續打出的百搭"},
	score.FactLaid:         LaidAside,
	score.FactRed:          {"Red fives", "赤五", "赤五"},
	score.FactDeclared:     {"Declared ready", "已报听", "已報聽"},
	score.FactDealtReady:   {"Declared on the dealt tiles", "原报", "原報"},
	score.FactTreasure:     {"Treasure", "宝", "寶"},
	score.FactLiable:       {"Liable player", "包牌者", "包牌者"},
}

// Treasures names each [score.Treasure].
var Treasures = [...]Phrase{
	score.NoTreasure: {"No", "不是", "不是"}, score.TreasureDrawn: {"Drew it", "摸宝", "摸寶"}, score.TreasureWait: {"It is my wait", "冲宝", "衝寶"},
}

var factsConflict = Phrase{"“{0}” cannot go with “{1}”.", "“{0}”和“{1}”不能同时成立。", "「{0}」和「{1}」不能同時成立。"}

var conflicts = map[score.Fact]Phrase{
	score.NotHeld:     {"“{0}” names a tile that the hand does not hold.", "“{0}”不在手牌里。", "「{0}」不在手牌裡。"},
	score.CalledSet:   {"“{0}” cannot go with a called set.", "吃、碰、明杠之后不能“{0}”。", "吃、碰、明槓之後不能「{0}」。"},
	score.DeclaredSet: {"“{0}” cannot go with a declared set.", "吃、碰、杠之后不能算“{0}”。", "吃、碰、槓之後不能算「{0}」。"},
	score.NoKong:      {"“{0}” needs a kong in the hand.", "没有杠，不能算“{0}”。", "沒有槓，不能算「{0}」。"},
	score.NotLaid:     {"“{0}” has a tile that {1} do not lay aside.", "“{0}”里有按{1}不能亮出的牌。", "「{0}」裡有按{1}不能亮出的牌。"},
	score.NoSeat:      {"“{0}” cannot be North: {1} are for three.", "{1}只有三家，“{0}”不能是北。", "{1}只有三家，「{0}」不能是北。"},
	score.NoSelfDraw:  {"“{0}” needs a self-draw.", "不是自摸，不能算“{0}”。", "不是自摸，不能算「{0}」。"},
	score.NoRiichi:    {"“{0}” needs riichi.", "没有立直，不能算“{0}”。", "沒有立直，不能算「{0}」。"},
}

// The facts on the page.
var (
	FactDropped    = Phrase{"{0} “{1}” is now off.", "{0}已取消“{1}”。", "{0}已取消「{1}」。"}
	DropFact       = Phrase{"Turn “{0}” off", "取消“{0}”", "取消「{0}」"}
	Winds          = Phrase{"Winds", "风位", "風位"}
	MoreFacts      = Phrase{"Rarer facts", "少见的情况", "少見的情況"}
	Unknown        = Phrase{"Any", "不填", "不填"}
	Nobody         = Phrase{"Nobody", "没有", "沒有"}
	Declare        = Phrase{"Declare", "报听", "報聽"}
	AskSpecialKong = Phrase{"Tap your kong’s tile, or a special kong.", "点暗杠的牌，或选特殊杠。", "點暗槓的牌，或選特殊槓。"}
	RedName        = Phrase{"{0} (red)", "赤{0}", "赤{0}"}
	AskDora        = Phrase{"Tap the dora indicator.", "点一下宝牌指示牌。", "點一下寶牌指示牌。"}
	AskUra         = Phrase{"Tap the ura indicator.", "点一下里宝牌指示牌。", "點一下裏寶牌指示牌。"}
	ClearList      = Phrase{"Clear", "清除", "清除"}
	AddOne         = Phrase{"Add", "添加", "新增"}
	LaidAside      = Phrase{"Laid aside", "亮出的牌", "亮出的牌"}
	LayAside       = Phrase{"Lay aside", "亮出", "亮出"}
	LayTile        = Phrase{"Lay aside {0}", "亮出{0}", "亮出{0}"}
	AskLay         = Phrase{"Tap the tiles that you have laid aside.", "点出你已经亮出的牌。", "點出你已經亮出的牌。"}
	BarredName     = Phrase{"{0} (to lay aside)", "{0}（皮）", "{0}（皮）"}
	OneFewer       = Phrase{"One fewer", "减一", "減一"}
	OneMoreOf      = Phrase{"One more", "加一", "加一"}
)

// Seat names a seat.
func (l Voice) Seat(s score.Seat) string {
	return l.Say([score.Seats]Phrase{{"East", "东", "東"}, {"South", "南", "南"}, {"West", "西", "西"}, {"North", "北", "北"}}[s])
}
