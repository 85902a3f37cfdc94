package engine

// tileNames are the spellings of single tiles. A name comes before any other
// that it starts with.
var tileNames = [...]struct {
	tile  Tile
	names string // separated by spaces
}{
	{Joker, "* 癞子 癩子 赖子 賴子 百搭 财神 財神 鬼牌 鬼 混儿 混兒 混子 混 🃏"},
	{East, "东风 東風 东 東 E"},
	{South, "南风 南風 南 S"},
	{West, "西风 西風 西 W"},
	{North, "北风 北風 北 N"},
	{White, "白板 白皮 白 P"},
	{Green, "发财 發財 青发 青發 绿发 綠發 发 發 発 F"},
	{Red, "红中 紅中 中 C"},
	{firstFlower, "春"}, {firstFlower + 1, "夏"}, {firstFlower + 2, "秋"}, {firstFlower + 3, "冬"},
	{firstFlower + 4, "梅"}, {firstFlower + 5, "兰 蘭"}, {firstFlower + 6, "竹"}, {firstFlower + 7, "菊"},
	{18, "幺鸡 幺雞 幺鷄 么鸡 么雞 小鸡 小雞"}, // the bird on the one of bamboo
}

// numerals lists the Chinese spellings of the ranks 1 to 9.
var numerals = [...]string{"一壹幺么", "二两兩贰貳", "三叁參", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖"}

// suitNames are what may follow digits.
var suitNames = [...]struct {
	suit  Suit
	names string
}{
	{Characters, "m M w W 万子 萬子 万 萬"},
	{Dots, "p P 筒子 饼子 餅子 筒 饼 餅 桶"},
	{Bamboo, "s S 条子 條子 索子 条 條 索"},
	{Honours, "z Z"},
	{Flowers, "f F"},
}

// ambiguousSuits are letters that cannot be settled: t is 条 (tiao) or 筒
// (tong), and b is 饼 (bing) or bamboo.
const ambiguousSuits = "tTbB"

// redMarks come before a five to say that it is red.
const redMarks = "红紅赤rR"

const separators = ",、;。.|+/"

// unicodeTile reads the Mahjong Tiles block, where bamboo comes before dots,
// the dragons run 中發白 and the plants come before the seasons.
func unicodeTile(r rune) (Tile, bool) {
	const first = '🀀'
	tiles := [...]Tile{
		East, South, West, North, Red, Green, White,
		0, 1, 2, 3, 4, 5, 6, 7, 8,
		18, 19, 20, 21, 22, 23, 24, 25, 26,
		9, 10, 11, 12, 13, 14, 15, 16, 17,
		38, 39, 40, 41, 34, 35, 36, 37, Joker,
	}
	if r < first || int(r-first) >= len(tiles) {
		return 0, false
	}
	return tiles[r-first], true
}

// fold maps the full-width forms of Chinese keyboards to ASCII, and invisible
// characters to a space.
func fold(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '【' || r == '〔':
		return '['
	case r == '】' || r == '〕':
		return ']'
	case r >= '\t' && r <= '\r', r == '\u00a0', r == '\u3000', r == '\ufeff', r == '\u2060',
		r >= '\u2000' && r <= '\u200f', r >= '\u202a' && r <= '\u202f', r == '\ufe0e', r == '\ufe0f':
		return ' '
	default:
		return r
	}
}
