package text

import (
	"cmp"

	"github.com/tingpai/tingpai/engine"
)

// ruleSet is all that is said of a preset. It needs a name, a blurb and restsOn.
type ruleSet struct {
	name, blurb, restsOn Phrase
	region               Region
	unchecked, needs     Phrase // see [Voice.LeftUnchecked] and [Voice.Needs]
	// dialect swaps the common words for the table's own, as "common>own,…". Where
	// two start alike the earlier wins, and a word that stands for itself is spared.
	dialect       Phrase
	items         []ItemWords // they outrank sharedItems
	drawn, called bool        // the items' examples need a self-draw, or a called set, to win
}

var undescribed ruleSet

func about(p engine.Preset) *ruleSet {
	if int(p) >= len(ruleSets) {
		return &undescribed
	}
	return &ruleSets[p]
}

// Preset names a rule set.
func (l Voice) Preset(p engine.Preset) string {
	return cmp.Or(l.Language.pick(about(p).name), p.String())
}

// Blurb is a line by which players know their game. It is in that game's own
// words, whichever table the voice is at.
func (l Voice) Blurb(p engine.Preset) string { return l.Language.pick(about(p).blurb) }

// RestsOn says where a table's rules and values come from.
func (l Voice) RestsOn(p engine.Preset) string { return l.Language.pick(about(p).restsOn) }

// LeftUnchecked says what a table has that a hand's score does not check or count, if anything.
func (l Voice) LeftUnchecked(p engine.Preset) string { return l.Language.pick(about(p).unchecked) }

// Needs names what a win needs besides its shape, if anything, for a hand that has no score.
func (l Voice) Needs(p engine.Preset) string { return l.Say(about(p).needs) }

// Region is a heading under which players look for their game.
type Region uint8

const (
	anywhere Region = iota
	inland
	coast
	south
	competition

	// Regions is their number.
	Regions
)

// Region names a group of rule sets.
func (l Voice) Region(r Region) string {
	return l.Say([Regions]Phrase{
		anywhere:    {"Played everywhere", "各地通行", "各地通行"},
		inland:      {"Central and western China", "华中、西南", "華中、西南"},
		coast:       {"Eastern and northern China", "华东、华北", "華東、華北"},
		south:       {"Guangdong, Hong Kong and Taiwan", "粤港台", "粵港台"},
		competition: {"Competition rules", "竞技规则", "競技規則"},
	}[r])
}

// Presets lists the rule sets of a region.
func (r Region) Presets() (presets []engine.Preset) {
	for _, preset := range engine.Presets() {
		if about(preset).region == r {
			presets = append(presets, preset)
		}
	}
	return presets
}

var ruleSets = [...]ruleSet{
	engine.Family: {
		name:  Phrase{"Family", "通用 · 推倒胡", "通用 · 推倒胡"},
		blurb: Phrase{"Any complete hand wins", "能吃能碰，成牌就胡", "能吃能碰，成牌就胡"},
		restsOn: Phrase{"These values are our own suggestion, not any region’s rules. Change them to suit your table.",
			"这些番数只是我们的建议，不是哪个地方的规则，请按自家的打法修改。", "這些番數只是我們的建議，不是哪個地方的規則，請按自家的打法修改。"},
	},
	engine.Hongzhong: {
		name:  Phrase{"Hongzhong", "红中", "紅中"},
		blurb: Phrase{"Red dragons are wild; self-draw only", "红中当癞子，只能自摸", "紅中當癩子，只能自摸"},
		restsOn: Phrase{"It follows an open-source game and four online games. The ban on chows is our decision, and the two doubling options rest on one source.",
			"依据一个开源游戏和四款网络游戏。不能吃是我们定的，两个加倍选项只有一个来源。", "依據一個開源遊戲和四款網路遊戲。不能吃是我們定的，兩個加倍選項只有一個來源。"},
		unchecked: Phrase{"The hand’s value leaves out the tiles turned after a win, and payments for kongs.", "牌的分数不含扎码和杠分。", "牌的分數不含扎碼和槓分。"},
		items:     hongzhongItems, drawn: true,
	},
	engine.Hangzhou: {
		name: Phrase{"Hangzhou", "杭州", "杭州"}, region: coast,
		blurb: Phrase{"White dragons are wild; every item doubles", "白板是财神，爆头、财飘翻倍", "白板是財神，爆頭、財飄翻倍"},
		restsOn: Phrase{"It follows the Mahjong International League’s 2025 rules and four scorers. That four white dragons make seven pairs luxurious is our decision.",
			"依据国际麻将联盟 2025 年规则和四个算分程序。四张白板也算豪华七对是我们定的。", "依據國際麻將聯盟 2025 年規則和四個算分程式。四張白板也算豪華七對是我們定的。"},
		unchecked: Phrase{"Bonuses for kongs in a row are not counted.", "不计连杠。", "不計連槓。"},
		dialect:   Phrase{"", "癞子>财神", "癞子>財神,百搭>財神"},
		items:     hangzhouItems, drawn: true,
	},
	engine.Sichuan: {
		name: Phrase{"Sichuan", "四川", "四川"}, region: inland,
		blurb: Phrase{"Give up one suit; play on after a win", "定缺一门，血战到底", "定缺一門，血戰到底"},
		restsOn: Phrase{"It follows the Mahjong International League’s 2025 rules and two open-source games. The ban on chows is our decision.",
			"依据国际麻将联盟 2025 年规则和两个开源游戏。不能吃是我们定的。", "依據國際麻將聯盟 2025 年規則和兩個開源遊戲。不能吃是我們定的。"},
		unchecked: Phrase{"Who has already won is not tracked. The hand’s value leaves out payments for kongs, and the penalties when the wall runs out.",
			"不记录谁已经胡了。牌的番数不含刮风下雨、查叫和查花猪。", "不記錄誰已經胡了。牌的番數不含颳風下雨、查叫和查花豬。"},
		items: sichuanItems,
	},
	engine.Changsha: {
		name: Phrase{"Changsha", "长沙", "長沙"}, region: inland,
		blurb: Phrase{"A pair of 2, 5 or 8; big hands and birds", "二五八作将，大胡小胡，扎鸟", "二五八作將，大胡小胡，扎鳥"},
		restsOn: Phrase{"It follows a Changsha rule book and one online game. The birds rest on one source.",
			"依据一份长沙麻将规则和一款网络游戏。扎鸟只有一个来源。", "依據一份長沙麻將規則和一款網路遊戲。扎鳥只有一個來源。"},
		unchecked: Phrase{"Bonuses for the hand as dealt are not counted, and the hand’s value leaves out the birds.", "不计起手胡，牌的分数不含扎鸟。", "不計起手胡，牌的分數不含扎鳥。"},
		items:     changshaItems,
	},
	engine.MCR: {
		name: Phrase{"MCR", "国标", "國標"}, region: competition,
		blurb: Phrase{"Chinese official: 81 fan, 8 to win", "81 个番种，8 番起和", "81 個番種，8 番起和"},
		restsOn: Phrase{"It follows the Chinese competition rules as tournaments play them, and is checked against two public scorers.",
			"依据国标规则和比赛的通行做法，并与两个公开的算番程序核对过。", "依據國標規則和比賽的通行做法，並與兩個公開的算番程式核對過。"},
		needs:   Phrase{"A win also needs 8 fan, which is not checked.", "胡牌还需满 8 番，这里不检查。", "胡牌還需滿 8 番，這裡不檢查。"},
		dialect: Phrase{"", "平胡>基本和型,胡>和", "胡>和"},
		items:   mcrItems,
	},
	engine.Riichi: {
		name: Phrase{"Riichi", "日麻", "日麻"}, region: competition,
		blurb:   Phrase{"Japanese: riichi, dora, and a yaku to win", "立直、宝牌，有役才能和", "立直、寶牌，有役才能和"},
		restsOn: Phrase{"It follows Tenhou’s rules, and is checked against two public scorers.", "依据天凤的规则，并与两个公开的算分程序核对过。", "依據天鳳的規則，並與兩個公開的算分程式核對過。"},
		unchecked: Phrase{"Furiten from passing a winning tile is not checked. There is no renhou, local yaku or pao.",
			"不检查见逃造成的振听，不计人和、地方役和包牌。", "不檢查見逃造成的振聽，不計人和、地方役和包牌。"},
		needs: Phrase{"A win also needs a yaku, which is not checked; nor is furiten.", "和牌还需有役，这里不检查役和振听。", "和牌還需有役，這裡不檢查役和振聽。"},
		dialect: Phrase{
			"Chow>Chi,chow>chi,Pung>Pon,pung>pon,Concealed kong>Closed kan,concealed kong>closed kan,Kong>Kan,kong>kan,Self-draw>Tsumo,self-draw>tsumo,On a discard>Ron",
			"平胡>基本和型, 分> 点,圈风>场风,门风>自风,碰碰胡>对对和,点炮胡>荣和,胡>和,一条龙>一气通贯,条>索",
			" 分> 點,圈風>場風,門風>自風,碰碰胡>對對和,放槍胡>榮和,胡>和,一條龍>一氣通貫,條>索",
		},
		items: riichiItems,
	},
	engine.HongKong: {
		name: Phrase{"Hong Kong", "香港", "香港"}, region: south,
		blurb: Phrase{"Old style, with flowers; 3 faan to win", "港式旧章，有花，三番起糊", "港式舊章，有花，三番起糊"},
		restsOn: Phrase{"It follows the Hong Kong Mahjong Association and two open-source projects. Payments above 10 faan rest on one source.",
			"依据香港麻雀协会的规则和两个开源项目。10 番以上的分数只有一个来源。", "依據香港麻雀協會的規則和兩個開源專案。10 番以上的分數只有一個來源。"},
		unchecked: Phrase{"Wins on flowers alone and bonuses for kongs in a row are not counted.", "不计花糊和杠上杠。", "不計花糊和槓上槓。"},
		needs:     Phrase{"A win usually also needs 3 faan, which is not checked.", "胡牌通常还需满 3 番，这里不检查。", "胡牌通常還需滿 3 番，這裡不檢查。"},
		dialect: Phrase{
			"",
			"平胡>基本糊型,碰碰胡>对对糊,点炮胡>食出铳,胡了>食糊,胡牌>食糊,胡>糊,一条龙>一条龙,条>索,吃>上",
			"碰碰胡>對對糊,放槍胡>食出銃,胡了>食糊,胡牌>食糊,胡>糊,一條龍>一條龍,條>索,吃>上",
		},
		items: hongKongItems,
	},
	engine.Taiwan: {
		name: Phrase{"Taiwan", "台湾", "台灣"}, region: south,
		blurb: Phrase{"Sixteen tiles, with flowers; base plus tai", "十六张，有花，算底算台", "十六張，有花，算底算台"},
		restsOn: Phrase{"It follows the SML tai table and an open-source game. Pairs and a triplet, and that a first-turn win is not also concealed, rest on one source.",
			"依据 SML 台数表和一个开源游戏。呖咕呖咕，以及天胡、地胡、人胡不计门清，只有一个来源。", "依據 SML 台數表和一個開源遊戲。嚦咕嚦咕，以及天胡、地胡、人胡不計門清，只有一個來源。"},
		unchecked: Phrase{"Wins on flowers alone and bonuses for the hand as dealt are not counted.", "不计八仙过海、七抢一和天听、地听。", "不計八仙過海、七搶一和天聽、地聽。"},
		dialect:   Phrase{"", "平胡>基本胡型,番>台", "番>台"},
		items:     taiwanItems,
	},
	engine.Free: {
		name:      Phrase{"Any hand size", "不限张数", "不限張數"},
		blurb:     Phrase{"Up to 32 tiles, for puzzles; no score", "最多 32 张，只看牌型，不算番", "最多 32 張，只看牌型，不算番"},
		restsOn:   Phrase{"It is no table’s game: any number of sets and a pair is complete.", "这不是哪个地方的打法：任意几副牌加一对将就算成牌。", "這不是哪個地方的打法：任意幾副牌加一對將就算成牌。"},
		unchecked: Phrase{"Only the shape is checked, and nothing is scored.", "只看牌型，不算番。", "只看牌型，不算番。"},
	},
	engine.Guangdong: {
		name: Phrase{"Guangdong", "广东", "廣東"}, region: south,
		blurb:     Phrase{"A wild ghost tile; self-draw only; horses", "白板或翻牌做鬼，自摸买马", "白板或翻牌做鬼，自摸買馬"},
		restsOn:   Phrase{"It follows two open-source games. That seven pairs wins is our decision.", "依据两个开源游戏。七对能胡是我们定的。", "依據兩個開源遊戲。七對能胡是我們定的。"},
		unchecked: Phrase{"The hand’s value leaves out the horses and payments for kongs.", "牌的分数不含买马和杠分。", "牌的分數不含買馬和槓分。"},
		dialect:   Phrase{"", "癞子>鬼牌", "百搭>鬼牌"},
		items:     guangdongItems, drawn: true,
	},
	engine.Wuhan: {
		name: Phrase{"Wuhan", "武汉", "武漢"}, region: inland,
		blurb: Phrase{"Call before you win; red dragons go aside", "红中赖子杠，开口才能胡", "紅中賴子槓，開口才能胡"},
		restsOn: Phrase{"It follows two open-source projects and two online games. A flipped red dragon counting as north, no wildcard playing a barred tile, and the last tile needing a self-draw each rest on one source.",
			"依据两个开源项目和两款网络游戏。翻到红中算北风、癞子不能当红中或皮、海底必须自摸，各只有一个来源。", "依據兩個開源專案和兩款網路遊戲。翻到紅中算北風、癩子不能當紅中或皮、海底必須自摸，各只有一個來源。"},
		unchecked: Phrase{"The hand’s value leaves out each loser’s own fan, so check for yourself that each owes at least 16.",
			"牌的分数不含输家自己的番，每家是否够 16 分起胡，请自己核对。", "牌的分數不含輸家自己的番，每家是否夠 16 分起胡，請自己核對。"},
		dialect: Phrase{"", "亮出>杠出", "亮出>槓出,百搭>癩子"},
		items:   wuhanItems, called: true,
	},
	engine.Nanchang: {
		name: Phrase{"Nanchang", "南昌", "南昌"}, region: inland,
		blurb: Phrase{"Two wild kinds; honours make runs", "翻精，字牌成顺，有十三烂", "翻精，字牌成順，有十三爛"},
		restsOn: Phrase{"It follows two open-source projects, one of them on the Mahjong International League’s 2026 rules. Several details rest on one source, among them hard seven pairs, the wild wait’s extra and the limit of 6 fan.",
			"依据两个开源项目，其中一个采用国际麻将联盟 2026 年规则。德国七对、精吊加分、6 番封顶等细节只有一个来源。", "依據兩個開源專案，其中一個採用國際麻將聯盟 2026 年規則。德國七對、精吊加分、6 番封頂等細節只有一個來源。"},
		unchecked: Phrase{"The hand’s value leaves out payments for wildcards held and for kongs, and the bonus when no opponent holds a wildcard.",
			"牌的分数不含精分、杠分和德中德。", "牌的分數不含精分、槓分和德中德。"},
		dialect: Phrase{"", "癞子>精", "百搭>精"},
		items:   nanchangItems,
	},
	engine.Wenzhou: {
		name: Phrase{"Wenzhou", "温州", "溫州"}, region: coast,
		blurb: Phrase{"Sixteen tiles, a flipped wild, eight pairs", "十六张，翻财神，有八对", "十六張，翻財神，有八對"},
		restsOn: Phrase{"It follows the Mahjong International League’s 2024 rules and two open-source games. First-turn wins, the dealer’s repeats and side payments rest on one source.",
			"依据国际麻将联盟 2024 年规则和两个开源游戏。天胡、地胡、连庄倍数、财神分和杠分只有一个来源。", "依據國際麻將聯盟 2024 年規則和兩個開源遊戲。天胡、地胡、連莊倍數、財神分和槓分只有一個來源。"},
		unchecked: Phrase{"The hand’s value leaves out payments for wildcards held and for kongs.", "牌的分数不含财神分和杠分。", "牌的分數不含財神分和槓分。"},
		dialect:   Phrase{"", "癞子>财神", "百搭>財神"},
		items:     wenzhouItems,
	},
	engine.Fuzhou: {
		name: Phrase{"Fuzhou", "福州", "福州"}, region: coast,
		blurb: Phrase{"Sixteen tiles, wild gold; honours are flowers", "十六张，开金，字牌当花", "十六張，開金，字牌當花"},
		restsOn: Phrase{"It follows four open-source projects, which differ: this scale of points is from one of them. That everyone pays for robbing the gold is our decision.",
			"依据四个开源项目，各家分值不同，这里取其中一家。抢金三家都付是我们定的。", "依據四個開源專案，各家分值不同，這裡取其中一家。搶金三家都付是我們定的。"},
		unchecked: Phrase{"Whoever has discarded a wildcard may only self-draw; that is not checked.", "打过金的人只能自摸，这里不检查。", "打過金的人只能自摸，這裡不檢查。"},
		dialect:   Phrase{"", "癞子>金", "百搭>金"},
		items:     fuzhouItems,
	},
	engine.Tianjin: {
		name: Phrase{"Tianjin", "天津", "天津"}, region: coast,
		blurb:     Phrase{"Two wild kinds; self-draw only; catch five", "带混儿，只能自摸，捉五、龙", "帶混兒，只能自摸，捉五、龍"},
		restsOn:   Phrase{"It follows three open-source projects. First-turn wins rest on one source.", "依据三个开源项目。天胡、地胡只有一个来源。", "依據三個開源專案。天胡、地胡只有一個來源。"},
		unchecked: Phrase{"The hand’s value leaves out the stakes and payments for kongs.", "牌的分数不含坐庄、拉庄和杠分。", "牌的分數不含坐莊、拉莊和槓分。"},
		dialect:   Phrase{"", "癞子>混儿", "百搭>混兒"},
		items:     tianjinItems, drawn: true,
	},
}
