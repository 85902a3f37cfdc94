package text

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

// Preset names a rule set.
func (l Language) Preset(p engine.Preset) string {
	return [...]Phrase{
		engine.Family:    {"Family", "通用 · 推倒胡", "通用 · 推倒胡"},
		engine.Hongzhong: {"Hongzhong", "红中", "紅中"},
		engine.Hangzhou:  {"Hangzhou", "杭州", "杭州"},
		engine.Sichuan:   {"Sichuan", "四川", "四川"},
		engine.Changsha:  {"Changsha", "长沙", "長沙"},
		engine.MCR:       {"MCR", "国标", "國標"},
		engine.Riichi:    {"Riichi", "日麻", "日麻"},
		engine.HongKong:  {"Hong Kong", "香港", "香港"},
		engine.Taiwan:    {"Taiwan", "台湾", "台灣"},
		engine.Free:      {"Free", "自由", "自由"},
	}[p][l]
}

// Unchecked names what a win needs under a preset besides its shape, or is "".
func (l Language) Unchecked(p engine.Preset) string {
	switch p {
	case engine.MCR:
		return l.Say(Phrase{"A win also needs 8 fan, which is not checked.", "胡牌还需满 8 番，这里不检查。", "胡牌還需滿 8 番，這裡不檢查。"})
	case engine.Riichi:
		return l.Say(Phrase{"A win also needs a yaku, which is not checked; nor is furiten.", "和牌还需有役，这里不检查役和振听。", "和牌還需有役，這裡不檢查役和振聽。"})
	case engine.HongKong:
		return l.Say(Phrase{"A win usually also needs 3 faan, which is not checked.", "胡牌通常还需满 3 番，这里不检查。", "胡牌通常還需滿 3 番，這裡不檢查。"})
	default:
		return ""
	}
}

// HouseRule labels a house rule that is not a form.
func (l Language) HouseRule(key game.Key) string {
	switch key {
	case game.KeyDistinctPairs:
		return l.Say(Phrase{"Seven pairs must all differ", "七对不能有四张相同", "七對不能有四張相同"})
	case game.KeyPair258:
		return l.Say(Phrase{"The pair must be 2, 5 or 8", "二五八作将", "二五八作將"})
	case game.KeyFifthCopy:
		return l.Say(Phrase{"A wildcard may be a fifth copy", "癞子可以当第五张", "百搭可以當第五張"})
	case game.KeyTwoSuits:
		return l.Say(Phrase{"At most two suits", "必须缺一门", "必須缺一門"})
	case game.KeyVoid:
		return l.Say(Phrase{"Void suit", "定缺", "定缺"})
	case game.KeyWhiteStandsIn:
		return l.Say(Phrase{"White dragon plays the wild kind’s face", "白板代替癞子本身的牌", "白板代替百搭本身的牌"})
	case game.KeyWinningWildcards:
		return l.Say(Phrase{"Wildcards that win outright", "几张癞子直接胡", "幾張百搭直接胡"})
	default:
		return l.Say(Phrase{"A flipped tile makes wild", "翻牌后作癞子的是", "翻牌後作百搭的是"})
	}
}

// Pointing labels a way to read the indicator.
func (l Language) Pointing(p game.Pointing) string {
	return [...]Phrase{
		game.PointsNext: {"The next", "下一张", "下一張"},
		game.PointsSelf: {"Itself", "它本身", "它本身"},
		game.PointsBoth: {"Both", "两种都是", "兩種都是"},
	}[p][l]
}

// Describe says what the rules in force are, in three short lines.
func (l Language) Describe(r engine.Rules) []string {
	deck := [...]Phrase{
		engine.FullDeck:    {"Three suits and the honours.", "用万、筒、条和字牌。", "用萬、筒、條和字牌。"},
		engine.SuitsAndRed: {"Three suits and the red dragon.", "用万、筒、条和红中。", "用萬、筒、條和紅中。"},
		engine.SuitsOnly:   {"Three suits, no honours.", "只用万、筒、条。", "只用萬、筒、條。"},
	}[r.Deck]
	size := [...]Phrase{
		engine.Fourteen:  {"You hold 13 tiles and win with the 14th.", "手牌 13 张，第 14 张胡。", "手牌 13 張，第 14 張胡。"},
		engine.Seventeen: {"You hold 16 tiles and win with the 17th.", "手牌 16 张，第 17 张胡。", "手牌 16 張，第 17 張胡。"},
		engine.AnySize:   {"A hand may be any size up to 32.", "手牌张数不限，最多 32 张。", "手牌張數不限，最多 32 張。"},
	}[r.Size]
	var forms []Term
	for _, form := range (r.Forms & r.PossibleForms()).Slice() {
		forms = append(forms, FormTerm(form))
	}
	wins := l.Say(Phrase{"Ways to win: {0}.", "可胡：{0}。", "可胡：{0}。"}, l.TermList(forms))
	if forms == nil {
		wins = l.Say(Phrase{"Every way to win is off.", "所有胡法都已关闭。", "所有胡法都已關閉。"})
	}
	return []string{l.Sentences(l.Say(deck), l.Say(size)), wins, l.Sentences(l.particulars(r)...)}
}

func (l Language) particulars(r engine.Rules) []string {
	var sentences []string
	say := func(applies bool, p Phrase, args ...string) {
		if applies {
			sentences = append(sentences, l.Say(p, args...))
		}
	}
	say(r.Wild == 0, Phrase{"No kind is wild.", "没有癞子。", "沒有百搭。"})
	say(r.Wild != 0, Phrase{"Wild: {0}.", "癞子：{0}。", "百搭：{0}。"}, l.Tiles(r.Wild.Slice()))
	say(r.Wild != 0 && !r.FifthCopy, Phrase{"It cannot be a fifth copy.", "不能当第五张。", "不能當第五張。"})
	say(r.WhiteFace() != engine.White, Phrase{"The white dragon plays as {0}.", "白板当{0}用。", "白板當{0}用。"}, l.Tile(r.WhiteFace()))
	if r.WinningWildcards > 0 {
		sentences = append(sentences, l.Count(Phrase{"One wildcard wins outright.|{0} wildcards win outright.", "{0} 张癞子直接胡。", "{0} 張百搭直接胡。"}, int(r.WinningWildcards)))
	}
	say(r.Pair258, Phrase{"The pair is a 2, 5 or 8, except with all triplets or one suit.", "二五八作将，碰碰胡和清一色除外。", "二五八作將，碰碰胡和清一色除外。"})
	say(r.TwoSuits && r.Void == engine.NoSuit, Phrase{"At most two suits.", "必须缺一门。", "必須缺一門。"})
	say(r.Void != engine.NoSuit, Phrase{"You may keep no {0}.", "定缺{0}。", "定缺{0}。"}, l.Suit(r.Void))
	say(r.DistinctPairs && r.Forms.Has(engine.SevenPairs), Phrase{"Seven pairs must all differ.", "七对不能有四张相同。", "七對不能有四張相同。"})
	return sentences
}
