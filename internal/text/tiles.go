package text

import (
	"strconv"
	"strings"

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
}

// Suit names a numbered suit, or the lack of a void suit.
func (l Language) Suit(s engine.Suit) string { return suitNames[s][l] }

// Tile names a tile: "3 of Dots", "三筒".
func (l Language) Tile(t engine.Tile) string {
	if t >= engine.East {
		return otherTiles[t-engine.East][l]
	}
	if l == English {
		return l.rank(t) + " of " + l.Suit(t.Suit())
	}
	return l.rank(t) + l.Suit(t.Suit())
}

func (l Language) rank(t engine.Tile) string {
	if l == English {
		return strconv.Itoa(t.Rank())
	}
	return chineseRanks[t.Rank()-1]
}

// Tiles names some tiles, saying each suit once: "1, 4 of Dots, East wind".
func (l Language) Tiles(tiles []engine.Tile) string {
	names := make([]string, len(tiles))
	for i, t := range tiles {
		if t < engine.East && i+1 < len(tiles) && tiles[i+1].Suit() == t.Suit() {
			names[i] = l.rank(t)
		} else {
			names[i] = l.Tile(t)
		}
	}
	return l.List(names)
}

// anyOf is Tiles for alternatives: "1, 4 or 7 of Dots".
func (l Language) anyOf(tiles []engine.Tile) string {
	names := l.Tiles(tiles)
	if last := strings.LastIndex(names, ", "); last >= 0 {
		return names[:last] + " or " + names[last+len(", "):]
	}
	return names
}

// Group names a kind of group.
func (l Language) Group(kind engine.GroupKind) string {
	return [...]Phrase{
		engine.Run:     {"run", "顺子", "順子"},
		engine.Triplet: {"triplet", "刻子", "刻子"},
		engine.Kong:    {"kong", "杠", "槓"},
		engine.Pair:    {"pair", "对子", "對子"},
		engine.Single:  {"single", "单张", "單張"},
	}[kind][l]
}

// Meld names a kind of declared set.
func (l Language) Meld(kind engine.MeldKind) string {
	return [...]Phrase{
		engine.CalledRun:     {"Called run", "吃", "吃"},
		engine.CalledTriplet: {"Called triplet", "碰", "碰"},
		engine.CalledKong:    {"Called kong", "明杠", "明槓"},
		engine.ConcealedKong: {"Concealed kong", "暗杠", "暗槓"},
	}[kind][l]
}
