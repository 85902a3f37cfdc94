package text

import (
	"strconv"

	"github.com/tingpai/tingpai/engine/score"
)

var units = map[score.Unit]struct{ name, amount Phrase }{
	score.Fan:    {Phrase{"fan", "番", "番"}, Phrase{"{0} fan", "{0} 番", "{0} 番"}},
	score.Han:    {Phrase{"han", "番", "番"}, Phrase{"{0} han", "{0} 番", "{0} 番"}},
	score.Faan:   {Phrase{"faan", "番", "番"}, Phrase{"{0} faan", "{0} 番", "{0} 番"}},
	score.Tai:    {Phrase{"tai", "台", "台"}, Phrase{"{0} tai", "{0} 台", "{0} 台"}},
	score.Points: {Phrase{"points", "分", "分"}, Phrase{"1 pt|{0} pts", "{0} 分", "{0} 分"}},
}

// Unit names a unit.
func (l Voice) Unit(unit score.Unit) string { return l.Say(units[unit].name) }

// Amount writes a value with its unit.
func (l Voice) Amount(n int, unit score.Unit) string { return l.Count(units[unit].amount, n) }

// Whys says in a word or two why a hand may not win.
var Whys = map[score.Why]Phrase{
	score.NoYaku:           {"no yaku", "无役", "無役"},
	score.Furiten:          {"furiten", "振听", "振聽"},
	score.NoChow:           {"no chows allowed", "不能吃", "不能吃"},
	score.SelfDrawOnly:     SelfDrawOnly,
	score.WildDiscard:      SelfDrawOnly,
	score.NeedsCall:        {"no call yet", "未开口", "未開口"},
	score.Needs258:         {"no 2-5-8 pair", "无将", "無將"},
	score.TooManyWildcards: {"too many wildcards", "癞子过多", "百搭過多"},
	score.NeedsItem:        {"nothing scores", "无番", "無番"},
	score.NeedsKong:        {"needs a kong", "无通行证", "無通行證"},
	score.NeedsFlowers:     {"too few flowers", "花不够", "花不夠"},
	score.LowWait:          {"wait too low", "不够报听", "不夠報聽"},
	score.LowTile:          {"tile too low", "点数不够", "點數不夠"},
	score.NeedsThreeSuits:  {"a suit is missing", "缺门", "缺門"},
	score.NeedsTerminal:    {"no 1, 9 or honour", "缺幺九", "缺么九"},
	score.NeedsTriplet:     {"no triplet", "无刻", "無刻"},
	score.BarePair:         {"one tile in hand", "手把一", "手把一"},
}

// Because explains one of the Whys.
func (l Voice) Because(why score.Why) string {
	if l.table != nil && l.table.becauses[why] != (Phrase{}) {
		return l.Say(l.table.becauses[why])
	}
	return l.Say(becauses[why])
}

var becauses = map[score.Why]Phrase{
	score.BelowMinimum:     {"Calling this a win would be a false win.", "不够起胡的番数，胡了算诈胡。", "不夠起胡的番數，胡了算詐胡。"},
	score.NoYaku:           {"A win needs a yaku, and dora are none.", "和牌必须有役，宝牌不算役。", "和牌必須有役，寶牌不算役。"},
	score.Furiten:          {"You have discarded one of your waits, so only a self-draw wins.", "你打过自己听的牌，只能自摸。", "你打過自己聽的牌，只能自摸。"},
	score.NoChow:           {"These rules allow no chow.", "按当前规则不能吃牌。", "按目前規則不能吃牌。"},
	score.SelfDrawOnly:     {"Under these rules you must draw the winning tile.", "按当前规则，只能自摸。", "按目前規則，只能自摸。"},
	score.WildDiscard:      {"A wildcard that someone else throws does not win here.", "别人打出的癞子不能拿来胡。", "別人打出的百搭不能拿來胡。"},
	score.NeedsCall:        {"You must call a set before you may win.", "要先吃、碰或明杠才能胡。", "要先吃、碰或明槓才能胡。"},
	score.Needs258:         {"A small win needs a pair of 2, 5 or 8.", "小胡必须二、五、八作将。", "小胡必須二、五、八作將。"},
	score.TooManyWildcards: {"This hand holds more wildcards than it may win with.", "手里的癞子太多，这种牌不能胡。", "手裡的百搭太多，這種牌不能胡。"},
	score.NeedsItem:        {"A win needs at least one item that scores.", "至少要有一个番种才能胡。", "至少要有一個番種才能胡。"},
	score.NeedsKong:        {"A plain hand wins on a discard only if it has a kong.", "平胡要有杠作通行证，才能胡别人打的牌。", "平胡要有槓作通行證，才能胡別人打的牌。"},
	score.NeedsFlowers:     {"A hand with no fan for its shape needs 3 flowers, or 2 on a self-draw.", "没有牌型番时，要三花才能捉炮，两花才能自摸。", "沒有牌型番時，要三花才能捉炮，兩花才能自摸。"},
	score.LowWait:          {"To declare ready, one of your waits must be a 6 or higher, or an honour.", "听的牌里要有 6 点以上的牌或字牌，才能报听。", "聽的牌裡要有 6 點以上的牌或字牌，才能報聽。"},
	score.LowTile:          {"A 1 or 2 never wins, and a 3, 4 or 5 wins only by self-draw.", "1、2 点不能胡，3、4、5 点只能自摸。", "1、2 點不能胡，3、4、5 點只能自摸。"},
	score.NeedsThreeSuits:  {"A win needs all three suits.", "万、筒、条三色齐全才能胡。", "萬、筒、條三色齊全才能胡。"},
	score.NeedsTerminal:    {"A win needs a 1, a 9 or an honour.", "要带幺九或字牌才能胡。", "要帶么九或字牌才能胡。"},
	score.NeedsTriplet:     {"A win needs a triplet, or a pair of dragons.", "要有一副刻子，或用中发白作将，才能胡。", "要有一副刻子，或用中發白作將，才能胡。"},
	score.BarePair:         {"With four called sets, only all triplets may win.", "吃碰了四副，只有飘胡才能胡。", "吃碰了四副，只有飄胡才能胡。"},
}

// ShortBy says what a total lacks. Chinese and Japanese say the unit twice.
func (l Voice) ShortBy(total string, short int, unit score.Unit) string {
	lacking := l.Amount(short, unit)
	if !l.Language.Han() {
		lacking = strconv.Itoa(short)
	}
	return l.Say(Phrase{"{0}: {1} short", "{0}，差 {1}", "{0}，差 {1}"}, total, lacking)
}

// Limits names riichi's limit hands.
var Limits = map[string]Phrase{
	"mangan":    {"mangan", "满贯", "滿貫"},
	"haneman":   {"haneman", "跳满", "跳滿"},
	"baiman":    {"baiman", "倍满", "倍滿"},
	"sanbaiman": {"sanbaiman", "三倍满", "三倍滿"},
	"yakuman":   {"yakuman", "役满", "役滿"},
}

// Values and verdicts.
var (
	Gain          = Phrase{"That makes {0}: {1} instead of {2}.", "这样就是{0}：{1}，否则只有 {2}。", "這樣就是{0}：{1}，否則只有 {2}。"}
	EveryWait     = Phrase{"Every wait", "所有听的牌", "所有聽的牌"}
	DrawToWin     = Phrase{"It wins only by self-draw", "自摸才能胡", "自摸才能胡"}
	LimitHand     = Phrase{"limit", "满", "滿"}
	ScoreLabel    = Phrase{"Score", "算分", "算分"}
	OtherWays     = Phrase{"Every reading", "所有拆法", "所有拆法"}
	AtLeast       = Phrase{"at least {0}", "至少 {0}", "至少 {0}"}
	HanAlone      = Phrase{"{0} han", "{0} 番", "{0} 番"}
	HanAndFu      = Phrase{"{0} han {1} fu", "{0} 番 {1} 符", "{0} 番 {1} 符"}
	BySelfDraw    = Phrase{"self-draw {0}", "自摸 {0}", "自摸 {0}"}
	SelfDrawOnly  = Phrase{"self-draw only", "只能自摸", "只能自摸"}
	DiscardOnly   = Phrase{"discard only", "不能自摸", "不能自摸"}
	RiichiOrDraw  = Phrase{"ron needs riichi", "立直才能荣和", "立直才能榮和"}
	StarIsJoker   = Phrase{"“*” is read as a joker. If it marks riichi, remove it and declare riichi.", "“*”按癞子算。如果它表示立直，请删掉再选立直。", "「*」按百搭算。如果它表示立直，請刪掉再選立直。"}
	NotAWin       = Phrase{"Not a win", "不能胡", "不能胡"}
	ReadyNoWin    = Phrase{"Ready, but it cannot win", "听牌了，但不能胡", "聽牌了，但不能胡"}
	RiichiWins    = Phrase{"With riichi it wins on a discard too.", "立直之后就能荣和。", "立直之後就能榮和。"}
	RiichiWouldDo = Phrase{"It would have won with riichi.", "如果立直了就能和。", "如果立直了就能和。"}
	Legend        = Phrase{"Upper: on a discard. Lower: self-draw.", "上：点炮胡。下：自摸。", "上：放槍胡。下：自摸。"}
	ValuesIn      = Phrase{"Values in {0}.", "数字是{0}数。", "數字是{0}數。"}
	TapWaitScore  = Phrase{"Tap a tile to see its score.", "点一张牌，看看怎么算。", "點一張牌，看看怎麼算。"}
	ItemList      = Phrase{"What scores", "番种表", "番種表"}
	WhenOpen      = Phrase{"{0}, open {1}", "{0}，副露 {1}", "{0}，副露 {1}"}
	ClosedOnly    = Phrase{"{0}, closed only", "{0}，限门前清", "{0}，限門前清"}
	Scoring       = Phrase{"Scoring", "算番", "算番"}
)

// Who pays.
var (
	DiscarderPays   = Phrase{"The discarder pays {0}", "点炮者付 {0}", "放槍者付 {0}"}
	DealerPays      = Phrase{"The dealer pays {0}", "庄家付 {0}", "莊家付 {0}"}
	AndDealer       = Phrase{", the dealer {0}", "，庄家付 {0}", "，莊家付 {0}"}
	AndOthers       = Phrase{", the other {1}|, the others {1} each", "，其余各付 {1}", "，其餘各付 {1}"}
	EachPays        = Phrase{"Each player pays {0}", "每家付 {0}", "每家付 {0}"}
	IfDealerThrew   = Phrase{"If the dealer discards: {0}", "若是庄家点炮：{0}", "若是莊家放槍：{0}"}
	IfDeclaredThrew = Phrase{"If the discarder has declared ready: {0}", "若点炮者已报听：{0}", "若放槍者已報聽：{0}"}
	SeatPays        = Phrase{"{1} pays {0}", "{1}家付 {0}", "{1}家付 {0}"}
	YouCollect      = Phrase{"The winner collects {0}.", "共得 {0}。", "共得 {0}。"}
)

// Wins that depend on the losers' own fan.
var (
	WinsIfEachOwes = Phrase{"A win only if each loser owes {0}", "每家输够 {0} 分才能胡", "每家輸夠 {0} 分才能胡"}
	IfEachOwes     = Phrase{"if each owes {0}", "每家须够 {0} 分", "每家須夠 {0} 分"}
	SmallWinsFall  = Phrase{"A small win stands only if each loser owes {0}, counting their own fan.", "算上各家自己的番，每家输够 {0} 分才能胡。", "算上各家自己的番，每家輸夠 {0} 分才能胡。"}
	OwnFanNeeded   = Phrase{"To owe {0}, they need fan of their own: {1}.", "要够 {0} 分，各家自己还得有番：{1}。", "要夠 {0} 分，各家自己還得有番：{1}。"}
	DiscarderNeeds = Phrase{"the discarder {0}", "点炮者 {0} 番", "放槍者 {0} 番"}
	DealerNeeds    = Phrase{"the dealer {0}", "庄家 {0} 番", "莊家 {0} 番"}
	OthersNeed     = Phrase{"each other loser {0}", "闲家各 {0} 番", "閒家各 {0} 番"}
)
