package text

import "github.com/tingpai/tingpai/engine/score"

var _ = describe(&kawuxingWords)

var kawuxingWords = ruleSet{
	id: "kawuxing", name: Phrase{"Kawuxing", "卡五星", "卡五星"}, region: inland,
	aliases: "hubei xiangyang suizhou xiaogan 湖北 襄阳 襄陽 随州 隨州 孝感 sanren 3 fivestar",
	blurb:   Phrase{"Three players; no Characters or winds", "三人，没有万和风，亮倒", "三人，沒有萬和風，亮倒"},
	restsOn: Phrase{"It follows five online games; there is no rule book. Who deals and the price of kongs rest on one source, and a dragon counting 10 as a horse on none.",
		"依据五款网络游戏，没有规则书。坐庄和杠分只有一个来源，买马时中发白算 10 没有来源。", "依據五款網路遊戲，沒有規則書。坐莊和槓分只有一個來源，買馬時中發白算 10 沒有來源。"},
	unchecked: Phrase{"The hand’s value leaves out kongs, stakes and the horse. The score sheet has them.",
		"牌的番数不含杠分、漂和买马，这些在记分里算。", "牌的番數不含槓分、漂和買馬，這些在記分裡算。"},
	dialect: Phrase{"", "报听>亮倒", "報聽>亮倒"},
	options: []optionWords{{"both-declared", Phrase{"A payer’s declaration counts even against a winner’s", "对亮对番", "對亮對番"}}},
	becauses: map[score.Why]Phrase{
		score.SelfDrawOnly: {"With no fan, you may win on a discard only if the discarder has declared ready.", "屁胡只能自摸，除非点炮的人已经亮倒。", "屁胡只能自摸，除非放槍的人已經亮倒。"},
	},
	threeSets: "789s23455678p",
	items: []ItemWords{
		{ID: "middle-five", Name: Phrase{"Middle five", "卡五星", "卡五星"},
			Meaning: Phrase{"You won on the 5 between a 4 and a 6.", "胡四、六中间的那张五。", "胡四、六中間的那張五。"},
			Example: "+465s"},
		{ID: "melded-four", Name: Phrase{"Melded four", "明四归", "明四歸"},
			Meaning: Phrase{"You won on the fourth tile of a kind that you had called as a pung.", "胡自己碰过的那种牌的第四张。", "胡自己碰過的那種牌的第四張。"},
			Example: "23455678p[111s]231s"},
		{ID: "concealed-four", Name: Phrase{"Concealed four", "暗四归", "暗四歸"},
			Meaning: Phrase{"You hold all four of the winning kind, in no declared set. Seven pairs do not count.", "胡的那种牌四张都在手里，七对不算。", "胡的那種牌四張都在手裡，七對不算。"},
			Example: "23455678p231111s"},
		{ID: "declared", Name: Phrase{"Declared ready", "亮倒", "亮倒"},
			Meaning: Phrase{"You showed your waits, and have not changed your hand since.", "听牌后把牌亮出，此后不再换牌。", "聽牌後把牌亮出，此後不再換牌。"},
			Example: "+123s&declared=E"},
		{ID: "all-melded", Name: Phrase{"One in hand", "手抓一", "手抓一"},
			Meaning: Phrase{"All four sets are declared, and you waited on one tile for the pair.", "四副牌都已亮出，手里只剩一张单钓。", "四副牌都已亮出，手裡只剩一張單吊。"},
			Example: "55p[111s][999s][222p][777p]"},
		{ID: "luxury-seven-pairs", Name: Phrase{"Luxury seven pairs", "豪华七对", "豪華七對"},
			Meaning: Phrase{"Each four of a kind within seven pairs.", "七对里每有四张相同的牌算一次。", "七對裡每有四張相同的牌算一次。"},
			Example: "11115599s224488p"},
		{ID: "all-triplets", Example: "222999s77755p[333p]"},
		{ID: "seven-pairs", Example: "115599s22447788p"},
		{ID: "kong-replacement", Example: "+[2222s]&self-draw=1&after-kong=1"},
		{ID: "kong-discard", Example: "+123s&after-kong=1"},
		{ID: "robbed-kong", Example: "+123s&robbed-kong=1"},
		{ID: "last-tile", Example: "+123s&self-draw=1&last-tile=1"},
		{ID: "little-three-dragons", Example: "234p789s55566677z"},
		{ID: "big-three-dragons", Example: "234p99s555666777z"},
	},
}
