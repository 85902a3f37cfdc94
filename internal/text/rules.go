package text

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

var optionLabels = map[game.Key]Phrase{
	game.KeyRules:             Rules,
	game.KeyWild:              Wild,
	game.KeySeen:              Seen,
	game.KeyDiscarded:         MyDiscards,
	game.KeyDraws:             {"Draws left", "还能摸几张", "還能摸幾張"},
	game.KeyIndicator:         {"Flipped tile", "翻牌", "翻牌"},
	game.KeyPointing:          {"A flipped tile makes wild", "翻牌后作癞子的是", "翻牌後作百搭的是"},
	game.KeyDistinctPairs:     {"Seven pairs must all differ", "七对不能有四张相同", "七對不能有四張相同"},
	game.KeyPair258:           {"The pair must be 2, 5 or 8", "二五八作将", "二五八作將"},
	game.KeyFifthCopy:         {"A wildcard may be a fifth copy", "癞子可以当第五张", "百搭可以當第五張"},
	game.KeyTwoSuits:          {"At most two suits", "必须缺一门", "必須缺一門"},
	game.KeyOpenTanyao:        {"Open tanyao", "食断", "食斷"},
	game.KeyRoundUp:           {"Round up to mangan", "切上满贯", "切上滿貫"},
	game.KeyDoubleYakuman:     {"Double yakuman", "双倍役满", "雙倍役滿"},
	game.KeyRedFives:          {"Red fives", "赤宝牌", "赤寶牌"},
	game.KeySplitNorth:        {"The two share North’s part of a tsumo", "北家的份由两家平摊（无自摸损）", "北家的份由兩家平攤（無自摸損）"},
	game.KeyCountedYakuman:    {"13 han are a yakuman", "累计役满", "累計役滿"},
	game.KeyYakumanAddUp:      {"Several yakuman add up", "役满可以复合", "役滿可以複合"},
	game.KeyCheapDoubleWind:   {"A double-wind pair is 2 fu, not 4", "连风雀头只算 2 符", "連風雀頭只算 2 符"},
	game.KeyLiableForKongs:    {"Liability for four kongs", "四杠子也包牌", "四槓子也包牌"},
	game.KeyLiableForHand:     {"Liability covers the whole hand", "包牌连其他役满一起包", "包牌連其他役滿一起包"},
	game.KeyLiablePaysRepeats: {"The liable player pays the repeats on a ron", "荣和时本场由包牌者付", "榮和時本場由包牌者付"},
	game.KeyMinimum:           {"Minimum to win", "起胡", "起胡"},
	game.KeyCap:               {"Cap", "封顶", "封頂"},
	game.KeyLeast:             {"Least that each loser owes", "每家起胡分", "每家起胡分"},
	game.KeyAim:               {"Going for", "做牌方向", "做牌方向"},
	game.KeyAgainst:           {"Opponents in riichi", "立直的对手", "立直的對手"},
	game.KeyBase:              {"Base", "底", "底"},
	game.KeyValues:            {"Values", "分值", "分值"},
	game.KeyName:              {"Name", "名称", "名稱"},
	game.KeyVoid:              {"Void suit", "定缺", "定缺"},
	game.KeyWhiteStandsIn:     {"White dragon plays the wild kind’s face", "白板代替癞子本身的牌", "白板代替百搭本身的牌"},
	game.KeyWinningWildcards:  {"Wildcards that win outright", "几张癞子直接胡", "幾張百搭直接胡"},
}

// Option labels an option. A form's switch has the form's name.
func (l Voice) Option(key game.Key) string {
	if label, ok := optionLabels[key]; ok {
		return l.Say(label)
	}
	if label, ok := matchLabels[key]; ok {
		return l.Say(label)
	}
	if label, ok := factLabels[score.Fact(key)]; ok {
		return l.Say(label)
	}
	if label, ok := optionLabel(string(key)); ok {
		return l.Say(label)
	}
	return l.Term(Term(key))
}

// Pointing labels a way to read the indicator.
func (l Voice) Pointing(p game.Pointing) string {
	return l.Say([...]Phrase{
		game.PointsNext: {"The next", "下一张", "下一張"},
		game.PointsSelf: {"Itself", "它本身", "它本身"},
		game.PointsBoth: {"Both", "两种都是", "兩種都是"},
	}[p])
}

var commonDecks = [...]Phrase{
	engine.FullDeck:    {"Three suits and the honours.", "用万、筒、条和字牌。", "用萬、筒、條和字牌。"},
	engine.SuitsAndRed: {"Three suits and the red dragon.", "用万、筒、条和红中。", "用萬、筒、條和紅中。"},
	engine.SuitsOnly:   {"Three suits, no honours.", "只用万、筒、条。", "只用萬、筒、條。"},
}

// Deck says which tiles a game is played with.
func (l Voice) Deck(d engine.Deck) string {
	if int(d) < len(commonDecks) {
		return l.Say(commonDecks[d])
	}
	var names []string
	for suit := engine.Characters; suit <= engine.Honours; suit++ {
		if kinds := d.Tiles() & suit.Tiles(); kinds == suit.Tiles() {
			names = append(names, l.Suit(suit))
		} else if kinds != 0 {
			names = append(names, l.Tiles(kinds.Slice()))
		}
	}
	return l.Say(Phrase{"The tiles: {0}.", "只用{0}。", "只用{0}。"}, l.List(names))
}

// The sentences that describe the rules in force.
var (
	Sizes = [...]Phrase{
		engine.Fourteen:  {"You hold 13 tiles and win with the 14th.", "手牌 13 张，第 14 张胡。", "手牌 13 張，第 14 張胡。"},
		engine.Seventeen: {"You hold 16 tiles and win with the 17th.", "手牌 16 张，第 17 张胡。", "手牌 16 張，第 17 張胡。"},
		engine.AnySize:   {"A hand may be any size up to 32.", "手牌张数不限，最多 32 张。", "手牌張數不限，最多 32 張。"},
	}
	FormsAre        = Phrase{"Ways to win: {0}.", "可胡：{0}。", "可胡：{0}。"}
	NoForms         = Phrase{"Every way to win is off.", "所有胡法都已关闭。", "所有胡法都已關閉。"}
	NothingIsWild   = Phrase{"No kind is wild.", "没有癞子。", "沒有百搭。"}
	WildAre         = Phrase{"Wild: {0}.", "癞子：{0}。", "百搭：{0}。"}
	NoFifthCopy     = Phrase{"It cannot be a fifth copy.", "不能当第五张。", "不能當第五張。"}
	WhitePlays      = Phrase{"The white dragon plays as {0}.", "白板当{0}用。", "白板當{0}用。"}
	WinOutright     = Phrase{"One wildcard wins outright.|{0} wildcards win outright.", "{0} 张癞子直接胡。", "{0} 張百搭直接胡。"}
	PairIs258       = Phrase{"The pair is a 2, 5 or 8, except with all triplets, one suit, or every set declared.", "二五八作将，碰碰胡、清一色和全求人除外。", "二五八作將，碰碰胡、清一色和全求人除外。"}
	TwoSuitsAtMost  = Phrase{"At most two suits.", "必须缺一门。", "必須缺一門。"}
	VoidIs          = Phrase{"You may keep no {0}.", "定缺{0}。", "定缺{0}。"}
	HonoursRun      = Phrase{"Three different winds, or the three dragons, are a run.", "三张不同的风，或中发白，算一副顺子。", "三張不同的風，或中發白，算一副順子。"}
	SpecialKongsAre = Phrase{"On your first turn, three 1s or three 9s of different suits, three winds or the three dragons make a special kong.", "第一巡可以把三色的一、三色的九、三种风或中发白亮成特殊杠。", "第一巡可以把三色的一、三色的九、三種風或中發白亮成特殊槓。"}
	AnimalsAre      = Phrase{"Four animals are set aside like flowers.", "四张动物牌和花牌一样补出。", "四張動物牌和花牌一樣補出。"}
	BarredAre       = Phrase{"No winning hand has {0}.", "{0}不能留在胡牌里。", "{0}不能留在胡牌裡。"}
	PairsDiffer     = Phrase{"Seven pairs must all differ.", "七对不能有四张相同。", "七對不能有四張相同。"}
)

// Choosing, changing and saving rules.
var (
	RecentRules     = Phrase{"Recent", "最近用过", "最近用過"}
	SeekGame        = Phrase{"Find a game", "查找玩法", "尋找玩法"}
	SeekExample     = Phrase{"Find: a place, a name, “three players”", "查找：地名、玩法或拼音", "尋找：地名、玩法或拼音"}
	NoGameFound     = Phrase{"No game fits that. Pick the nearest, then change its house rules.", "没有找到。可以选一种相近的，再改本桌规矩。", "沒有找到。可以選一種相近的，再改本桌規矩。"}
	SavedRules      = Phrase{"Saved", "已保存", "已儲存"}
	UnsavedRules    = Phrase{"Not saved", "未保存", "未儲存"}
	ChangeHouse     = Phrase{"House rules and values", "本桌规矩和分值", "本桌規矩和分值"}
	SaveAndShare    = Phrase{"Save and share", "保存和分享", "儲存和分享"}
	NameExample     = Phrase{"Grandma’s", "外婆家", "外婆家"}
	Save            = Phrase{"Save", "保存", "儲存"}
	Delete          = Phrase{"Delete", "删除", "刪除"}
	Sure            = Phrase{"Sure?", "确定？", "確定？"}
	ShareRules      = Phrase{"Share these rules", "分享这套规矩", "分享這套規矩"}
	ScanThis        = Phrase{"The others at the table can scan this.", "同桌的人扫一下就能用。", "同桌的人掃一下就能用。"}
	SendLink        = Phrase{"Send the link", "发送链接", "傳送連結"}
	NeedsName       = Phrase{"Type a name first.", "请先起个名字。", "請先取個名字。"}
	LongName        = Phrase{"That is too long: at most {0} characters.", "太长了：最多 {0} 个字。", "太長了：最多 {0} 個字。"}
	NameTaken       = Phrase{"“{0}” is taken. Save again to replace it.", "已经有“{0}”了，再点一次就覆盖。", "已經有「{0}」了，再點一次就覆蓋。"}
	RulesSaved      = Phrase{"Saved as “{0}”.", "已保存为“{0}”。", "已儲存為「{0}」。"}
	TooManyRuleSets = Phrase{"At most {0} rule sets can be saved. Delete one first.", "最多保存 {0} 套规矩，请先删除一套。", "最多儲存 {0} 套規矩，請先刪除一套。"}
	ItemCounts      = Phrase{"It counts", "算这一项", "算這一項"}
	ItemWorth       = Phrase{"Value", "分值", "分值"}
	BadValue        = Phrase{"“{0}” is no value. Use a whole number from 0 to {1}.", "“{0}”不是有效的分值，请填 0 到 {1} 的整数。", "「{0}」不是有效的分值，請填 0 到 {1} 的整數。"}
	NoneIsZero      = Phrase{"In {0}; 0 is none.", "按{0}数填，0 表示不限。", "按{0}數填，0 表示不限。"}
	OurSuggestion   = Phrase{"These values are only our suggestion.", "这些分值只是我们的建议。", "這些分值只是我們的建議。"}
)
