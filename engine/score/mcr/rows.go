package mcr

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// row is an item of the rule book. A reading earns it by meeting every
// condition that the row gives.
type row struct {
	id    score.ItemID
	value int

	needs traits                   // the reading has all of these
	only  engine.TileSet           // and no tile but these
	has   func(h *score.Hand) bool // and passes this test
	times func(h *score.Hand) int  // for an item that may be earned more than once
	sets  pattern                  // stands alone; [prices.bestJoins] shares out the sets

	excludes ids // only later rows
	pays     paidPungs
}

type ids []score.ItemID

// A greater item excludes the lesser ones by name, so that they count when it is turned off.
var fewerKongs = ids{"two-concealed-kongs", "concealed-kong-and-melded-kong", "two-melded-kongs", "concealed-kong", "melded-kong"}

var rows = [...]row{
	{ // 大四喜
		id: "big-four-winds", value: 88, sets: honourPungs(4, windPung),
		excludes: ids{"all-pungs", "prevalent-wind", "seat-wind", "pung-of-terminals-or-honors"},
	},
	{ // 大三元
		id: "big-three-dragons", value: 88, sets: honourPungs(3, dragonPung), pays: forDragons,
		excludes: ids{"dragon-pung"},
	},
	{ // 绿一色
		id: "all-green", value: 88, only: greens,
		excludes: ids{"half-flush"},
	},
	{ // 九莲宝灯
		id: "nine-gates", value: 88, needs: closed | oneSuit | noHonours, has: nineGates, pays: forOneTerminal,
		excludes: ids{"full-flush", "no-honors", "concealed-hand", "fully-concealed-hand"},
	},
	{ // 四杠
		id: "four-kongs", value: 88, needs: aKong,
		has:      func(h *score.Hand) bool { return h.Kongs >= 4 },
		excludes: append(ids{"all-pungs", "single-wait", "three-kongs"}, fewerKongs...),
	},
	{ // 连七对
		id: "seven-shifted-pairs", value: 88, needs: closed | irregular | oneSuit | noHonours, has: sevenShiftedPairs,
		excludes: ids{"seven-pairs", "full-flush", "no-honors", "concealed-hand", "fully-concealed-hand"},
	},
	{ // 十三幺
		id: "thirteen-orphans", value: 88, needs: closed | irregular,
		has:      func(h *score.Hand) bool { return h.Form == engine.ThirteenOrphans },
		excludes: ids{"all-terminals-and-honors", "all-types", "concealed-hand", "fully-concealed-hand"},
	},
	{ // 清幺九
		id: "all-terminals", value: 64, only: terminals,
		excludes: ids{"all-pungs", "outside-hand", "double-pung", "no-honors", "pung-of-terminals-or-honors"},
	},
	{ // 小四喜
		id: "little-four-winds", value: 64, needs: aWindPung | aWindPair,
		has:      func(h *score.Hand) bool { return pungsOf(h, winds) == 3 && h.Pairs&h.Triplets == 0 },
		excludes: ids{"big-three-winds", "pung-of-terminals-or-honors"},
	},
	{ // 小三元
		id: "little-three-dragons", value: 64, needs: aDragonPung | aDragonPair, pays: forDragons,
		has:      func(h *score.Hand) bool { return pungsOf(h, dragons) == 2 && h.Pairs&h.Triplets == 0 },
		excludes: ids{"two-dragon-pungs", "dragon-pung"},
	},
	{ // 字一色
		id: "all-honors", value: 64, only: honours,
		excludes: ids{"all-pungs", "outside-hand", "pung-of-terminals-or-honors"},
	},
	{ // 四暗刻
		id: "four-concealed-pungs", value: 64, needs: closed | concealedPungs,
		has:      func(h *score.Hand) bool { return h.ConcealedTriplets >= 4 },
		excludes: ids{"three-concealed-pungs", "two-concealed-pungs", "all-pungs", "concealed-hand", "fully-concealed-hand"},
	},
	{ // 一色双龙会
		id: "pure-terminal-chows", value: 64, needs: standard | oneSuit | outsideChows | noPung, has: pureTerminalChows,
		excludes: ids{"full-flush", "all-chows", "no-honors", "pure-double-chow", "two-terminal-chows"},
	},
	{ // 一色四同顺
		id: "quadruple-chow", value: 48, sets: chows(4, pure, 0),
		excludes: ids{"tile-hog"},
	},
	{ // 一色四节高
		id: "four-pure-shifted-pungs", value: 48, sets: pungs(4, pure, 1),
		excludes: ids{"all-pungs"},
	},
	{ // 一色四步高
		id: "four-pure-shifted-chows", value: 32, sets: chows(4, pure, 1, 2),
	},
	{ // 三杠
		id: "three-kongs", value: 32, needs: aKong,
		has:      func(h *score.Hand) bool { return h.Kongs >= 3 },
		excludes: fewerKongs,
	},
	{ // 混幺九
		id: "all-terminals-and-honors", value: 32, needs: aSuit | anHonour, only: terminals | honours,
		excludes: ids{"all-pungs", "outside-hand", "pung-of-terminals-or-honors"},
	},
	{ // 七对
		id: "seven-pairs", value: 24, needs: closed | irregular,
		has:      func(h *score.Hand) bool { return h.Form == engine.SevenPairs },
		excludes: ids{"concealed-hand", "fully-concealed-hand"},
	},
	{ // 七星不靠
		id: "greater-honors-and-knitted-tiles", value: 24, needs: closed | irregular,
		has:      func(h *score.Hand) bool { return h.Form == engine.HonoursAndKnitted && h.Faces&honours == honours },
		excludes: ids{"lesser-honors-and-knitted-tiles", "all-types", "concealed-hand", "fully-concealed-hand"},
	},
	{ // 全双刻
		id: "all-even-pungs", value: 24, needs: standard, only: twos | fours | sixes | eights,
		excludes: ids{"all-pungs", "all-simples", "no-honors"},
	},
	{ // 清一色
		id: "full-flush", value: 24, needs: oneSuit | noHonours,
		excludes: ids{"no-honors"},
	},
	{ // 一色三同顺
		id: "pure-triple-chow", value: 24, sets: chows(3, pure, 0),
	},
	{ // 一色三节高
		id: "pure-shifted-pungs", value: 24, sets: pungs(3, pure, 1),
	},
	{ // 全大
		id: "upper-tiles", value: 24, only: sevens | eights | nines,
		excludes: ids{"upper-four", "no-honors"},
	},
	{ // 全中
		id: "middle-tiles", value: 24, only: fours | fives | sixes,
		excludes: ids{"all-simples", "no-honors"},
	},
	{ // 全小
		id: "lower-tiles", value: 24, only: ones | twos | threes,
		excludes: ids{"lower-four", "no-honors"},
	},
	{ // 清龙
		id: "pure-straight", value: 16, sets: chows(3, pure, 3),
	},
	{ // 三色双龙会
		id: "three-suited-terminal-chows", value: 16, needs: standard | outsideChows | noPung, has: threeSuitedTerminalChows,
		excludes: ids{"all-chows", "no-honors", "mixed-double-chow", "two-terminal-chows"},
	},
	{ // 一色三步高
		id: "pure-shifted-chows", value: 16, sets: chows(3, pure, 1, 2),
	},
	{ // 全带五
		id: "all-fives", value: 16, needs: standard, only: threes | fours | fives | sixes | sevens,
		has:      func(h *score.Hand) bool { return pungsAndPair(h, fives) },
		excludes: ids{"all-simples", "no-honors"},
	},
	{ // 三同刻
		id: "triple-pung", value: 16, sets: pungs(3, mixed, 0),
	},
	{ // 三暗刻
		id: "three-concealed-pungs", value: 16, needs: concealedPungs,
		has:      func(h *score.Hand) bool { return h.ConcealedTriplets >= 3 },
		excludes: ids{"two-concealed-pungs"},
	},
	{ // 全不靠
		id: "lesser-honors-and-knitted-tiles", value: 12, needs: closed | irregular,
		has:      func(h *score.Hand) bool { return h.Form == engine.HonoursAndKnitted },
		excludes: ids{"all-types", "concealed-hand", "fully-concealed-hand"},
	},
	{ // 组合龙
		id: "knitted-straight", value: 12, needs: irregular, has: knittedStraight,
	},
	{ // 大于五
		id: "upper-four", value: 12, only: sixes | sevens | eights | nines,
		excludes: ids{"no-honors"},
	},
	{ // 小于五
		id: "lower-four", value: 12, only: ones | twos | threes | fours,
		excludes: ids{"no-honors"},
	},
	{ // 三风刻
		id: "big-three-winds", value: 12, sets: honourPungs(3, windPung), pays: forAllWinds,
	},
	{ // 花龙
		id: "mixed-straight", value: 8, sets: chows(3, mixed, 3),
	},
	{ // 推不倒
		id: "reversible-tiles", value: 8, only: reversible,
		excludes: ids{"one-voided-suit"},
	},
	{ // 三色三同顺
		id: "mixed-triple-chow", value: 8, sets: chows(3, mixed, 0),
	},
	{ // 三色三节高
		id: "mixed-shifted-pungs", value: 8, sets: pungs(3, mixed, 1),
	},
	{ // 无番和: no other item but flowers; see Judge
		id: "chicken-hand", value: 8,
	},
	{ // 妙手回春
		id: "last-tile-draw", value: 8, needs: rareWin,
		has:      func(h *score.Hand) bool { return h.LastTile && h.SelfDraw },
		excludes: ids{"self-drawn"},
	},
	{ // 海底捞月
		id: "last-tile-claim", value: 8, needs: rareWin,
		has: func(h *score.Hand) bool { return h.LastTile && !h.SelfDraw },
	},
	{ // 杠上开花
		id: "out-with-replacement-tile", value: 8, needs: rareWin,
		has:      func(h *score.Hand) bool { return h.AfterKong && h.SelfDraw },
		excludes: ids{"self-drawn"},
	},
	{ // 抢杠和
		id: "robbing-the-kong", value: 8, needs: rareWin,
		has:      func(h *score.Hand) bool { return h.RobbedKong },
		excludes: ids{"last-tile"},
	},
	{ // 碰碰和
		id: "all-pungs", value: 6, needs: standard | noChow,
	},
	{ // 混一色
		id: "half-flush", value: 6, needs: oneSuit | anHonour,
	},
	{ // 三色三步高
		id: "mixed-shifted-chows", value: 6, sets: chows(3, mixed, 1),
	},
	{ // 五门齐
		id: "all-types", value: 6, needs: threeSuits | aWind | aDragon,
	},
	{ // 全求人
		id: "melded-hand", value: 6, needs: standard | allCalled | onDiscard,
		excludes: ids{"single-wait"},
	},
	{ // 双暗杠
		id: "two-concealed-kongs", value: 6, needs: aKong,
		has:      func(h *score.Hand) bool { return h.ConcealedKongs >= 2 },
		excludes: ids{"two-concealed-pungs", "concealed-kong-and-melded-kong", "concealed-kong"},
	},
	{ // 双箭刻
		id: "two-dragon-pungs", value: 6, sets: honourPungs(2, dragonPung), pays: forDragons,
		excludes: ids{"dragon-pung"},
	},
	{ // 明暗杠
		id: "concealed-kong-and-melded-kong", value: 5, needs: aKong,
		has:      func(h *score.Hand) bool { return h.ConcealedKongs > 0 && meldedKongs(h) > 0 },
		excludes: ids{"two-melded-kongs", "concealed-kong", "melded-kong"},
	},
	{ // 全带幺
		id: "outside-hand", value: 4, needs: standard | outsideChows,
		has: func(h *score.Hand) bool { return pungsAndPair(h, terminals|honours) },
	},
	{ // 不求人
		id: "fully-concealed-hand", value: 4, needs: closed | selfDrawn,
		excludes: ids{"self-drawn"},
	},
	{ // 双明杠
		id: "two-melded-kongs", value: 4, needs: aKong,
		has:      func(h *score.Hand) bool { return meldedKongs(h) >= 2 },
		excludes: ids{"melded-kong"},
	},
	{ // 和绝张
		id: "last-tile", value: 4, needs: scarceWin, has: lastCopy,
	},
	{ // 箭刻
		id: "dragon-pung", value: 2, needs: aDragonPung, pays: forDragons,
		times: func(h *score.Hand) int { return pungsOf(h, dragons) },
	},
	{ // 圈风刻
		id: "prevalent-wind", value: 2, needs: aWindPung, pays: forRoundWind,
		has: func(h *score.Hand) bool { return h.Triplets.Has(h.Round.Tile()) },
	},
	{ // 门风刻
		id: "seat-wind", value: 2, needs: aWindPung, pays: forSeatWind,
		has: func(h *score.Hand) bool { return h.Triplets.Has(h.Seat.Tile()) },
	},
	{ // 门前清
		id: "concealed-hand", value: 2, needs: closed | onDiscard,
	},
	{ // 平和
		id: "all-chows", value: 2, needs: setsAndPair | noPung | noHonours,
		excludes: ids{"no-honors"},
	},
	{ // 四归一
		id: "tile-hog", value: 2, times: tileHogs,
	},
	{ // 双同刻
		id: "double-pung", value: 2, sets: pungs(2, mixed, 0),
	},
	{ // 双暗刻
		id: "two-concealed-pungs", value: 2, needs: concealedPungs,
		has: func(h *score.Hand) bool { return h.ConcealedTriplets >= 2 },
	},
	{ // 暗杠
		id: "concealed-kong", value: 2, needs: aKong,
		times: func(h *score.Hand) int { return h.ConcealedKongs },
	},
	{ // 断幺
		id: "all-simples", value: 2, only: numbered &^ terminals,
		excludes: ids{"no-honors"},
	},
	{ // 一般高
		id: "pure-double-chow", value: 1, sets: chows(2, pure, 0),
	},
	{ // 喜相逢
		id: "mixed-double-chow", value: 1, sets: chows(2, mixed, 0),
	},
	{ // 连六
		id: "short-straight", value: 1, sets: chows(2, pure, 3),
	},
	{ // 老少副
		id: "two-terminal-chows", value: 1, sets: chows(2, pure, 6),
	},
	{ // 幺九刻: for each that no other item pays for; see Judge
		id: "pung-of-terminals-or-honors", value: 1, needs: anOutsidePung,
	},
	{ // 明杠
		id: "melded-kong", value: 1, needs: aKong, times: meldedKongs,
	},
	{ // 缺一门
		id: "one-voided-suit", value: 1, needs: twoSuits,
	},
	{ // 无字
		id: "no-honors", value: 1, needs: noHonours,
	},
	{ // 边张
		id: "edge-wait", value: 1, needs: setsAndPair | atEdge, has: onlyWait,
	},
	{ // 坎张
		id: "closed-wait", value: 1, needs: setsAndPair | inMiddle, has: onlyWait,
	},
	{ // 单钓将
		id: "single-wait", value: 1, needs: setsAndPair | inPair, has: onlyWait,
	},
	{ // 自摸
		id: "self-drawn", value: 1, needs: selfDrawn,
	},
	{ // 花牌: for each flower, outside the minimum; see Judge
		id: "flower-tiles", value: 1,
	},
}
