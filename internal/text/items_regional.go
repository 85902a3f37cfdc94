package text

import (
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// regionalItem takes each of the name, the meaning and the example from the
// first that has it: the table's own list, the shared list, the glossary.
func regionalItem(table engine.Preset, id score.ItemID) ItemWords {
	term := glossary[Term(id)]
	example, _, _ := strings.Cut(term.example, "&rules=")
	words := ItemWords{id, term.name, term.meaning, example}
	words.overlay(find(sharedItems, id))
	words.overlay(find(ownWords[table].items, id))
	if words.Name[English] == "" {
		return ItemWords{}
	}
	if lastSet, partial := strings.CutPrefix(words.Example, "+"); partial {
		words.Example = allButOneSet(table) + lastSet
	}
	if ownWords[table].drawn && !strings.Contains(words.Example, selfDrawn) {
		words.Example += selfDrawn
	}
	return words
}

func (w *ItemWords) overlay(closer ItemWords) {
	if closer.Name[English] != "" {
		w.Name = closer.Name
	}
	if closer.Meaning[English] != "" {
		w.Meaning = closer.Meaning
	}
	if closer.Example != "" {
		w.Example = closer.Example
	}
}

// allButOneSet is what the + stands for at the start of an example. Two suits,
// no honour and a pair of fives are allowed at every table of 14 tiles.
func allButOneSet(table engine.Preset) string {
	switch {
	case ownWords[table].called:
		return "[789m]23455678p"
	case table.Rules().Size == engine.Seventeen:
		return "456s789m23455678p"
	}
	return "789m23455678p"
}

// Parts of examples. The winning tile is the last concealed one written.
const (
	anyHand   = "+123m"
	somePairs = "115599m22447788p"
	selfDrawn = "&self-draw=1"
)

var sharedItems = []ItemWords{
	{ID: "self-draw", Name: Phrase{"Self-draw", "自摸", "自摸"},
		Meaning: Phrase{"You drew the winning tile yourself.", "胡的那张是自己摸到的。", "胡的那張是自己摸到的。"},
		Example: anyHand + "&self-draw=1"},
	{ID: "robbed-kong", Name: Phrase{"Robbing a kong", "抢杠胡", "搶槓胡"},
		Meaning: Phrase{"You won on the tile that another player was adding to a pung.", "胡别人碰了之后补杠的那张牌。", "胡別人碰了之後加槓的那張牌。"},
		Example: anyHand + "&robbed-kong=1"},
	{ID: "last-tile", Name: Phrase{"Last tile", "海底", "海底"},
		Meaning: Phrase{"You won on the last draw or the last discard of the deal.", "胡最后摸到或最后打出的那张牌。", "胡最後摸到或最後打出的那張牌。"},
		Example: anyHand + "&self-draw=1&last-tile=1"},
	{ID: "kong-replacement", Name: Phrase{"Win after a kong", "杠上开花", "槓上開花"},
		Meaning: Phrase{"You won on the tile drawn after your own kong.", "开杠后补到的那张正好胡。", "開槓後補到的那張正好胡。"},
		Example: "+[2222m]&self-draw=1&after-kong=1"},
	{ID: "kong-discard", Name: Phrase{"Discard after a kong", "杠上炮", "槓上炮"},
		Meaning: Phrase{"You won on the tile that a player discarded after making a kong.", "胡别人开杠后打出的那张牌。", "胡別人開槓後打出的那張牌。"},
		Example: anyHand + "&after-kong=1"},
	{ID: "heavenly", Name: Phrase{"Heavenly hand", "天胡", "天胡"},
		Meaning: Phrase{"The dealer’s hand is complete as dealt.", "庄家起手就成牌。", "莊家起手就成牌。"},
		Example: anyHand + "&self-draw=1&first-turn=1"},
	{ID: "earthly", Name: Phrase{"Earthly hand", "地胡", "地胡"},
		Meaning: Phrase{"A non-dealer wins before their first discard, with no declared set.", "闲家还没打过牌，也没吃、碰、杠就胡。", "閒家還沒打過牌，也沒吃、碰、槓就胡。"},
		Example: anyHand + "&self-draw=1&first-turn=1&seat=S"},
	{ID: "concealed", Name: Phrase{"Concealed hand", "门清", "門清"},
		Meaning: Phrase{"You called no set. A concealed kong is allowed.", "没有吃、碰、明杠，可以有暗杠。", "沒有吃、碰、明槓，可以有暗槓。"},
		Example: anyHand},
	{ID: "melded-kong", Name: Phrase{"Melded kong", "明杠", "明槓"},
		Meaning: Phrase{"Each kong made from a discard or added to a pung.", "每副明杠算一次，补杠也算。", "每副明槓算一次，加槓也算。"},
		Example: "+[2222m,1]"},
	{ID: "concealed-kong", Name: Phrase{"Concealed kong", "暗杠", "暗槓"},
		Meaning: Phrase{"Each kong whose four tiles you drew yourself.", "四张都是自己摸到的杠，每副算一次。", "四張都是自己摸到的槓，每副算一次。"},
		Example: "+[2222m]"},
	{ID: "all-runs", Name: Phrase{"All runs", "平和", "平胡"},
		Meaning: Phrase{"Every set is a run.", "每一副都是顺子。", "每一副都是順子。"},
		Example: "+234m"},
	{ID: "all-melded", Name: Phrase{"All melded", "全求人", "全求人"},
		Meaning: Phrase{"You called every set, and completed the pair with a discard.", "每一副都是吃、碰、明杠来的，最后单钓别人打的牌。", "每一副都是吃、碰、明槓來的，最後單吊別人打的牌。"},
		Example: "55p[111m][999m][222p][777p]"},
	{ID: "dragon-triplet", Name: Phrase{"Dragon triplet", "三元牌", "三元牌"},
		Meaning: Phrase{"Each triplet of a dragon, unless it is part of big or little three dragons.", "中、发、白的刻子，每副算一次，大小三元不另计。", "中、發、白的刻子，每副算一次，大小三元不另計。"},
		Example: "+777z"},
	{ID: "seat-wind", Name: Phrase{"Seat wind", "门风", "門風"},
		Meaning: Phrase{"A triplet of your own wind.", "自己方位的风刻。", "自己方位的風刻。"},
		Example: "+222z&seat=S"},
	{ID: "round-wind", Name: Phrase{"Round wind", "圈风", "圈風"},
		Meaning: Phrase{"A triplet of the round’s wind.", "本圈的风刻。", "本圈的風刻。"},
		Example: "+111z&seat=S"},
	{ID: "flower-set", Name: Phrase{"Set of flowers", "一台花", "一台花"},
		Meaning: Phrase{"All four seasons, or all four plants.", "集齐春夏秋冬，或梅兰竹菊。", "集齊春夏秋冬，或梅蘭竹菊。"},
		Example: "+1234f123m"},
	{ID: "seat-flower", Name: Phrase{"Own flower", "正花", "正花"},
		Meaning: Phrase{"Each flower with your seat’s number, unless it is in a full set.", "和自己方位对应的花，每张算一次，集齐四张的不另计。", "和自己方位對應的花，每張算一次，集齊四張的不另計。"},
		Example: "+1f123m"},
	{ID: "no-flowers", Name: Phrase{"No flowers", "无花", "無花"},
		Meaning: Phrase{"You have no flower.", "一张花也没有。", "一張花也沒有。"},
		Example: anyHand},
	{ID: "no-wildcards", Name: Phrase{"No wildcards", "无癞子", "無百搭"},
		Meaning: Phrase{"You hold no wildcard at all.", "手里一张癞子也没有。", "手裡一張百搭也沒有。"},
		Example: anyHand + "&no-wildcards-double=1"},
	{ID: "wild-wait", Name: Phrase{"Wild wait", "爆头", "爆頭"},
		Meaning: Phrase{"The winning tile pairs with a spare wildcard.", "多出的一张癞子和胡的那张配成将。", "多出的一張百搭和胡的那張配成將。"},
		Example: "123789m234678p1z9s&indicator=1z&self-draw=1"},
	{ID: "hard", Example: anyHand + "&indicator=1z"},
	{ID: "wildcards",
		Meaning: Phrase{"You hold three wildcards, which wins whatever the other tiles are.", "手里有三张癞子就直接胡，不看其他牌。", "手裡有三張百搭就直接胡，不看其他牌。"},
		Example: "14479m14779p5551479s&indicator=5s&self-draw=1"},
	{ID: "all-triplets", Example: "222999m77755p[333p]"},
	{ID: "full-flush", Example: "12334556799p[888p]"},
	{ID: "seven-pairs", Example: somePairs},
	{ID: "luxury-seven-pairs", Example: "11115599m224488p"},
	{ID: "all-258", Example: "228m2558p2588s[555m]"},
}
