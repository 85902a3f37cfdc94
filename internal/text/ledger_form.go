package text

import (
	"strconv"

	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/ledger"
)

var fieldLabels = [ledger.Fields]Phrase{
	ledger.FieldWinner:     WhoWon,
	ledger.FieldFrom:       {"Who discarded?", "谁打的？", "誰打的？"},
	ledger.FieldValue:      {"Value, in {0}", "{0}数", "{0}數"},
	ledger.FieldHan:        {"Han; 13 is a yakuman", "番数（役满选 13）", "番數（役滿選 13）"},
	ledger.FieldFu:         {"Fu", "符数", "符數"},
	ledger.FieldRiichi:     {"Who declared riichi?", "谁立直了？", "誰立直了？"},
	ledger.FieldHits:       {"Turned tiles that hit", "中马", "中馬"},
	ledger.FieldBirds:      {"Birds on each player", "各家中鸟", "各家中鳥"},
	ledger.FieldOwnFan:     {"Each loser’s own fan", "各输家自己的番", "各輸家自己的番"},
	ledger.FieldBig:        {"A big hand", "大胡", "大胡"},
	ledger.FieldExtras:     {"Extra points in the value", "其中另加的分", "其中另加的分"},
	ledger.FieldAllHard:    {"Hard, and nobody holds a wildcard", "德中德", "德中德"},
	ledger.FieldFlat:       {"A win on the first turn", "天胡、地胡", "天胡、地胡"},
	ledger.FieldRobGold:    {"Robbed the gold", "抢金", "搶金"},
	ledger.FieldRobbedKong: {"Robbed a kong", "抢杠", "搶槓"},
	ledger.FieldRefund:     {"On the discard after a kong, which is refunded", "杠上炮，退杠钱", "槓上炮，退槓錢"},
	ledger.FieldStaked:     {"Who has staked?", "谁坐庄、拉庄？", "誰坐莊、拉莊？"},
	ledger.FieldKong:       {"Which kind?", "哪种杠？", "哪種槓？"},
	ledger.FieldReady:      {"Who was ready?", "谁听牌了？", "誰聽牌了？"},
	ledger.FieldBest:       {"Their best wait, in {0}", "查叫：最大几{0}", "查叫：最大幾{0}"},
	ledger.FieldPigs:       {"Who still held the void suit?", "谁是花猪？", "誰是花豬？"},
	ledger.FieldFlipped:    {"Held of the flipped kind", "各家的正癞子", "各家的正百搭"},
	ledger.FieldNext:       {"Held of the next kind", "各家的副癞子", "各家的副百搭"},
	ledger.FieldPayers:     {"Who pays?", "谁付？", "誰付？"},
	ledger.FieldAmount:     {"Points from each", "每人几分", "每人幾分"},

	ledger.FieldDeclared:     {"Who had declared ready?", "谁已经报听？", "誰已經報聽？"},
	ledger.FieldLiable:       {"Who is liable, if anyone?", "有人包牌吗？", "有人包牌嗎？"},
	ledger.FieldCovered:      {"For how many yakuman?", "包几倍役满？", "包幾倍役滿？"},
	ledger.FieldBound:        {"Who is bound to the winner?", "谁和胡家有承包？", "誰和胡家有承包？"},
	ledger.FieldAsDrawn:      {"Thirteen orphans: each pays in full", "十三幺，三家都付全额", "十三么，三家都付全額"},
	ledger.FieldRaises:       {"Each player’s side bet (漂)", "各家漂几分", "各家漂幾分"},
	ledger.FieldHorse:        {"The horse’s rank, if you turn one; a dragon is 10", "买马的点数（不买选 0，中发白算 10）", "買馬的點數（不買選 0，中發白算 10）"},
	ledger.FieldPips:         {"The tile’s rank; an honour is 10", "杠的点数（字牌算 10）", "槓的點數（字牌算 10）"},
	ledger.FieldDear:         {"Of 1 Dot, 1 Bamboo or a dragon", "杠的是一筒、一条或中发白", "槓的是一筒、一條或中發白"},
	ledger.FieldKongDiscard:  {"On the discard after a kong", "热炮", "熱炮"},
	ledger.FieldChickens:     {"Chickens. If not ready, count only those melded or thrown", "各家几只鸡（没听牌的只数碰出、打出的）", "各家幾隻雞（沒聽牌的只數碰出、打出的）"},
	ledger.FieldGoldenKind:   {"Did the turned tile make a golden chicken?", "翻出金鸡了吗？", "翻出金雞了嗎？"},
	ledger.FieldGolden:       {"How many of their chickens are golden?", "其中几只金鸡", "其中幾隻金雞"},
	ledger.FieldFirstBamboo:  {"Who threw the first 1 of Bamboo?", "谁先打出幺鸡（冲锋鸡）？", "誰先打出么雞（衝鋒雞）？"},
	ledger.FieldBambooCaller: {"Who called it, if anyone?", "被谁碰杠了（责任鸡）？", "被誰碰槓了（責任雞）？"},
	ledger.FieldFirstDots:    {"Who threw the first 8 of Dots?", "谁先打出八筒（冲锋鸡）？", "誰先打出八筒（衝鋒雞）？"},
	ledger.FieldDotsCaller:   {"Who called it, if anyone?", "被谁碰杠了（责任鸡）？", "被誰碰槓了（責任雞）？"},
	ledger.FieldFour:         {"For what?", "哪一种？", "哪一種？"},
	ledger.FieldDealt:        {"Complete in the dealt tiles", "起手就有（暗咬）", "起手就有（暗咬）"},
	ledger.FieldHadKong:      {"Somebody made a kong, so the deal passes", "这局有人开过杠，要下庄", "這局有人開過槓，要下莊"},
	ledger.FieldNagashi:      {"Who made nagashi mangan?", "谁是流局满贯？", "誰是流局滿貫？"},
	ledger.FieldCause:        {"Why?", "原因", "原因"},
}

// Question labels a field of a form.
func (l Voice) Question(f *ledger.Form, field ledger.Field) string {
	switch {
	case field == ledger.FieldWinner && f.Kind == ledger.Chombo:
		return l.Say(Phrase{"Whose mistake?", "谁错和了？", "誰錯和了？"})
	case field == ledger.FieldWinner && f.Kind != ledger.Win:
		return l.Say(Phrase{"Who collects?", "谁收？", "誰收？"})
	case field == ledger.FieldReady && f.Kind == ledger.Win:
		return l.Say(Phrase{"Who else was ready?", "还有谁听牌了？", "還有誰聽牌了？"})
	}
	return l.Say(fieldLabels[field], l.Unit(f.In.Unit()))
}

// answers has the words of those that are no plain numbers.
var answers = [ledger.Fields][]Phrase{
	ledger.FieldKong: {
		regional.CalledKong: {"Called kong", "点杠", "點槓"}, regional.AddedKong: {"Added kong", "补杠", "補槓"},
		regional.ConcealedKong: {"Concealed kong", "暗杠", "暗槓"}, regional.WildKong: {"Kong of wildcards", "癞子杠", "百搭槓"},
		regional.SpecialKong: {"Special, or added to one", "特殊杠或加杠", "特殊槓或加槓"},
	},
	ledger.FieldGoldenKind: {{"No", "没有", "沒有"}, {"1 of Bamboo", "幺鸡", "么雞"}, {"8 of Dots", "八筒", "八筒"}},
	ledger.FieldFour:       {{"A pair of animals or flowers", "一对动物或花", "一對動物或花"}, {"A set of four", "集齐四张", "集齊四張"}},
	ledger.FieldCause: {
		riichi.NineTerminals: {"Nine terminals", "九种九牌", "九種九牌"}, riichi.FourWinds: {"Four winds", "四风连打", "四風連打"},
		riichi.FourRiichi: {"Four riichi", "四家立直", "四家立直"}, riichi.FourKongs: {"Four kongs", "四杠散了", "四槓散了"},
		riichi.ThreeWinners: {"Three winners", "三家和了", "三家和了"},
	},
}

// Answer names an answer to a field that names no player.
func (l Voice) Answer(field ledger.Field, n int) string {
	if n < len(answers[field]) {
		return l.Say(answers[field][n])
	}
	return strconv.Itoa(n)
}
