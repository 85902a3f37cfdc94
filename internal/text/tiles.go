package text

import (
	"strconv"

	"github.com/tingpai/tingpai/engine"
)

var suitNames = [...]Phrase{
	engine.NoSuit:     {"None", "不定缺", "不定缺"},
	engine.Characters: {"Characters", "万", "萬"},
	engine.Dots:       {"Dots", "筒", "筒"},
	engine.Bamboo:     {"Bamboo", "条", "條"},
}

var chineseRanks = [...]string{"一", "二", "三", "四", "五", "六", "七", "八", "九"}

// otherTiles names the tiles from the east wind on.
var otherTiles = [...]Phrase{
	{"East wind", "东风", "東風"}, {"South wind", "南风", "南風"}, {"West wind", "西风", "西風"}, {"North wind", "北风", "北風"},
	{"White dragon", "白板", "白板"}, {"Green dragon", "发财", "發財"}, {"Red dragon", "红中", "紅中"},
	{"Spring", "春", "春"}, {"Summer", "夏", "夏"}, {"Autumn", "秋", "秋"}, {"Winter", "冬", "冬"},
	{"Plum", "梅", "梅"}, {"Orchid", "兰", "蘭"}, {"Bamboo flower", "竹", "竹"}, {"Chrysanthemum", "菊", "菊"},
	{"Joker", "百搭", "百搭"},
	{"Cat", "猫", "貓"}, {"Rat", "老鼠", "老鼠"}, {"Rooster", "公鸡", "公雞"}, {"Centipede", "蜈蚣", "蜈蚣"},
}

// Suit names a numbered suit, or the lack of a void suit.
func (l Voice) Suit(s engine.Suit) string { return l.Say(suitNames[s]) }

// Tile names a tile: "3 of Dots", "三筒".
func (l Voice) Tile(t engine.Tile) string {
	if t == engine.Joker {
		return l.Language.Pick(otherTiles[t-engine.East]) // as it is printed on the tile
	}
	if t >= engine.East {
		return l.Say(otherTiles[t-engine.East])
	}
	return l.Language.Plain().Say(Phrase{"{0} of {1}", "{0}{1}", "{0}{1}"}, l.rank(t), l.Suit(t.Suit()))
}

func (l Voice) rank(t engine.Tile) string {
	if !l.Language.Han() {
		return strconv.Itoa(t.Rank())
	}
	return chineseRanks[t.Rank()-1]
}

// Tiles names some tiles, saying each suit once: "1, 4 of Dots, East wind".
func (l Voice) Tiles(tiles []engine.Tile) string { return l.List(l.names(tiles, true)) }

func (l Voice) names(tiles []engine.Tile, suitOnce bool) []string {
	names := make([]string, len(tiles))
	for i, t := range tiles {
		if suitOnce && t < engine.East && i+1 < len(tiles) && tiles[i+1].Suit() == t.Suit() {
			names[i] = l.rank(t)
		} else {
			names[i] = l.Tile(t)
		}
	}
	return names
}

// AnyOf names alternatives: "1, 4 or 7 of Dots", "一筒、四筒、七筒".
func (l Voice) AnyOf(tiles []engine.Tile) string {
	return l.series(tiles, Phrase{"{0} or {1}", "{0}、{1}", "{0}、{1}"})
}

// AllOf names tiles that go together: "1 and 4 of Dots", "一筒、四筒".
func (l Voice) AllOf(tiles []engine.Tile) string {
	return l.series(tiles, Phrase{"{0} and {1}", "{0}、{1}", "{0}、{1}"})
}

func (l Voice) series(tiles []engine.Tile, conjunction Phrase) string {
	names := l.names(tiles, !l.Language.Han())
	if last := len(names) - 1; last > 0 {
		return l.Say(conjunction, l.List(names[:last]), names[last])
	}
	return l.List(names)
}

// Number writes a small count as it is said in a sentence: "2", "两".
func (l Voice) Number(n int) string {
	switch {
	case !l.Language.Chinese(), n < 1, n > len(chineseRanks):
		return strconv.Itoa(n)
	case n == 2:
		return l.Say(Phrase{"2", "两", "兩"})
	}
	return chineseRanks[n-1]
}

var specialKong = Phrase{"Special kong", "特殊杠", "特殊槓"}

// Group names a kind of group.
func (l Voice) Group(kind engine.GroupKind) string {
	return l.Say([...]Phrase{
		engine.Run:     {"run", "顺子", "順子"},
		engine.Triplet: {"triplet", "刻子", "刻子"},
		engine.Kong:    {"kong", "杠", "槓"},
		engine.Pair:    {"pair", "对子", "對子"},
		engine.Single:  {"single", "单张", "單張"},
		engine.Mixed:   specialKong,
	}[kind])
}

// Meld names a kind of declared set.
func (l Voice) Meld(kind engine.MeldKind) string {
	return l.Say([...]Phrase{
		engine.CalledRun:     {"Chow", "吃", "吃"},
		engine.CalledTriplet: {"Pung", "碰", "碰"},
		engine.CalledKong:    {"Kong", "明杠", "明槓"},
		engine.ConcealedKong: {"Concealed kong", "暗杠", "暗槓"},
		engine.SpecialKong:   specialKong,
	}[kind])
}
