package text

import (
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/engine/score/tables"
	"github.com/tingpai/tingpai/internal/game"
)

var rulebooks = [...]struct{ name, restsOn Phrase }{
	riichi.NoMatch:     {name: Phrase{"No matches", "不分半庄", "不分半莊"}},
	riichi.Tenhou:      {Phrase{"Tenhou", "天凤", "天鳳"}, onlineBook},
	riichi.MahjongSoul: {Phrase{"Mahjong Soul", "雀魂", "雀魂"}, onlineBook},
	riichi.EMA: {Phrase{"EMA", "EMA", "EMA"}, Phrase{
		"It follows the 2016 book, and second-hand reports of 2025’s. Rounding up and the 2 fu pair rest on one source. Enter renhou as 5 han.",
		"依据 2016 年规则书和有关 2025 年版的转述。切上满贯和连风 2 符只有一个来源。人和请按 5 番记。", "依據 2016 年規則書和有關 2025 年版的轉述。切上滿貫和連風 2 符只有一個來源。人和請按 5 番記。"}},
	riichi.WRC: {Phrase{"WRC", "WRC", "WRC"}, Phrase{
		"It follows other scorers’ presets for 2025. The chombo penalty and the details of liability have no source. Enter renhou as 5 han.",
		"依据其他算分程序的 2025 年预设。错和罚分和包牌细节没有来源。人和请按 5 番记。", "依據其他算分程式的 2025 年預設。錯和罰分和包牌細節沒有來源。人和請按 5 番記。"}},
	riichi.MLeague: {Phrase{"M-League", "M 联赛", "M 聯賽"}, Phrase{
		"It follows other scorers’ presets. The chombo penalty and the details of liability rest on one source.",
		"依据其他算分程序的预设。错和罚分和包牌细节只有一个来源。", "依據其他算分程式的預設。錯和罰分和包牌細節只有一個來源。"}},
}

var onlineBook = Phrase{
	"It follows other scorers’ presets. Online play has no chombo, so the reverse mangan is our decision.",
	"依据其他算分程序的预设。网络对局没有错和，倒付满贯是我们定的。", "依據其他算分程式的預設。網路對局沒有錯和，倒付滿貫是我們定的。",
}

// Rulebook names one.
func (l Voice) Rulebook(b riichi.Rulebook) string { return l.Language.Pick(rulebooks[b].name) }

// RulebookRestsOn says where its rules come from.
func (l Voice) RulebookRestsOn(b riichi.Rulebook) string {
	return l.Language.Pick(rulebooks[b].restsOn)
}

// Game names a game's rule set, with the rule book of its matches unless that is the usual one.
func (l Voice) Game(g *game.Game) string {
	if _, usual := tables.Rulebooks(g.Preset); g.Scoring.Match.Book != usual {
		return l.Preset(g.Preset) + " · " + l.Rulebook(g.Scoring.Match.Book)
	}
	return l.Preset(g.Preset)
}

var matchLabels = map[game.Key]Phrase{
	game.KeyMatch:         {"Matches", "对局规则", "對局規則"},
	game.KeyStart:         {"Starting points", "起始点数", "起始點數"},
	game.KeyReturn:        {"Return", "返点", "返點"},
	game.KeyOka:           {"Oka", "头名奖", "頭名獎"},
	game.KeyFirstUma:      {"Uma for 1st", "一位马点", "一位馬點"},
	game.KeySecondUma:     {"Uma for 2nd", "二位马点", "二位馬點"},
	game.KeyGoal:          {"Goal", "终局所需点数", "終局所需點數"},
	game.KeyChombo:        {"Chombo penalty", "错和罚分", "錯和罰分"},
	game.KeyWinners:       {"Winners on one discard", "一炮多响", "一炮多響"},
	game.KeyEastOnly:      {"East round only", "东风战", "東風戰"},
	game.KeyBust:          {"The match ends below 0", "负分即终局（击飞）", "負分即終局（擊飛）"},
	game.KeyRepeatsToEach: {"Every winner collects the repeats", "每位和牌者都收本场", "每位和牌者都收本場"},
	game.KeyOwnSticks:     {"Every winner takes their own stick back", "和牌者各自收回立直棒", "和牌者各自收回立直棒"},
	game.KeyAbortive:      {"Abortive draws", "途中流局", "途中流局"},
	game.KeyNagashi:       {"Nagashi mangan", "流局满贯", "流局滿貫"},
	game.KeySharedTies:    {"Tied players share their places", "同点平分顺位", "同點平分順位"},
	game.KeySticksLost:    {"Sticks left at the end are lost", "终局时剩下的立直棒作废", "終局時剩下的立直棒作廢"},
}

// MatchHints explain some of a match's numbers.
var MatchHints = map[game.Key]Phrase{
	game.KeyOka:    {"The return less the start, from everyone. Like uma, it is in thousands.", "即各家返点与起始点数之差的总和，和马点一样以千点计。", "即各家返點與起始點數之差的總和，和馬點一樣以千點計。"},
	game.KeyGoal:   {"Until someone has it, play goes on for up to one more round. 0 is none.", "没有人达到就再打，最多多打一场。0 表示不限。", "沒有人達到就再打，最多多打一場。0 表示不限。"},
	game.KeyChombo: {"Off the result. With 0, the offender pays a mangan in reverse.", "从成绩里扣。填 0 则当场倒付满贯。", "從成績裡扣。填 0 則當場倒付滿貫。"},
}

// A match's rules, and its place in the ledger.
var (
	MatchRules   = Phrase{"Match rules", "对局细则", "對局細則"}
	NoMatches    = Phrase{"Points run on from 0 all evening.", "整晚从 0 起累计点数。", "整晚從 0 起累計點數。"}
	MatchInBrief = Phrase{"Each starts with {0} and is measured against {1}. The prizes for places (uma) are {2}.", "起始 {0}，返点 {1}，马点 {2}。", "起始 {0}，返點 {1}，馬點 {2}。"}
	EndsAfter    = Phrase{"It ends with {0}.", "打完{0}结束。", "打完{0}結束。"}
	EndsWithGoal = Phrase{"It ends with {1} if someone has {0}.", "打完{1}，有人达到 {0} 就结束。", "打完{1}，有人達到 {0} 就結束。"}
	NearestWins  = Phrase{"Nearest", "头跳", "頭跳"}
	TwoWin       = Phrase{"Two", "最多两家", "最多兩家"}
	AllWin       = Phrase{"All", "都能和", "都能和"}

	HandOfRound     = Phrase{"{1} {0}", "{1} {0} 局", "{1} {0} 局"}
	Counters        = Phrase{"1 repeat|{0} repeats", "{0} 本场", "{0} 本場"}
	MatchResult     = Phrase{"Result of match {0}", "第 {0} 战成绩", "第 {0} 戰成績"}
	MatchSoFar      = Phrase{"Match {0}, as it stands", "第 {0} 战（按目前点数）", "第 {0} 戰（按目前點數）"}
	MatchBeginsHere = Phrase{"A new match begins with this deal", "从这局起开始新的一战", "從這局起開始新的一戰"}
	NextMatch       = Phrase{"Next match", "下一战", "下一戰"}
	ChangeSeats     = Phrase{"Change seats", "换座位", "換座位"}
	AlsoForMatch    = Phrase{"Change match {0} too", "第 {0} 战也改", "第 {0} 戰也改"}
	StakeOfMatches  = Phrase{"Stake for 1,000 points", "每千点折合", "每千點折合"}
	OffTheResult    = Phrase{"{0} off the result", "从成绩里扣 {0}", "從成績裡扣 {0}"}
	HadNagashi      = Phrase{"nagashi mangan: {0}", "{0}流局满贯", "{0}流局滿貫"}
	ToNobody        = Phrase{"nobody (penalties and lost sticks)", "公中（罚分和作废的立直棒）", "公中（罰分和作廢的立直棒）"}
)
