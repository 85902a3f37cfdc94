package engine

// tileNames are the spellings of single tiles. A name comes before any other
// that it starts with.
var tileNames = [...]struct {
	tile  Tile
	names string // separated by spaces
}{
	{Joker, "* 癞子 癩子 赖子 賴子 百搭 财神 財神 鬼牌 鬼 混儿 混兒 混子 混 🃏 癞 癩 赖 賴 精 金 宝 寶 万能牌 萬能牌"},
	{East, "东风 東風 东 東 E トン"},
	{South, "南风 南風 南 S ナン"},
	{West, "西风 西風 西 W シャー"},
	{North, "北风 北風 北 N ペー"},
	{White, "白板 白皮 白 P ハク"},
	{Green, "发财 發財 青发 青發 绿发 綠發 发 發 発 F ハツ"},
	{Red, "红中 紅中 中 C チュン"},
	{firstFlower, "春"}, {firstFlower + 1, "夏"}, {firstFlower + 2, "秋"}, {firstFlower + 3, "冬"},
	{firstFlower + 4, "梅"}, {firstFlower + 5, "兰 蘭"}, {firstFlower + 6, "竹"}, {firstFlower + 7, "菊"},
	{Cat, "猫 貓"}, {Rat, "老鼠 鼠"}, {Rooster, "公鸡 公雞 鸡 雞"}, {Centipede, "蜈蚣"},
	{9, "大饼 大餅 大筒"},
	{18, "幺鸡 幺雞 幺鷄 么鸡 么雞 小鸡 小雞"}, // the bird on the one of bamboo
}

// numerals lists the Chinese spellings of the ranks 1 to 9.
var numerals = [...]string{"一壹壱幺么", "二两兩贰貳弐", "三叁參参", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖"}

// suitNames are what may follow digits.
var suitNames = [...]struct {
	suit  Suit
	names string
}{
	{Characters, "man m M w W 万子 萬子 万 萬 マンズ マン ワンズ ワン まん ﾏﾝ"},
	{Dots, dotsNames},
	{Bamboo, "sou s S 条子 條子 索子 条 條 索 ソーズ ソー ソウズ ソウ そう ｿｰ ｿｳ"},
	{Honours, "z Z h H"},
	{Flowers, "f F"},
	{Animals, "a A"},
}

const dotsNames = "pin p P 筒子 饼子 餅子 筒 饼 餅 桶 ピンズ ピン ぴん ﾋﾟﾝ"

// callNames come before the tiles of a declared set. A name comes before any
// other that it starts with.
var callNames = [...]struct {
	kind  MeldKind
	names string
}{
	{ConcealedKong, "暗杠 暗槓 暗カン アンカン"},
	{CalledKong, "明杠 明槓 大明杠 大明槓 小明杠 小明槓 加杠 加槓 补杠 補槓 碰杠 碰槓 直杠 直槓 点杠 點槓 杠 槓 明カン ミンカン カン"},
	{CalledTriplet, "碰 明刻 ポン"},
	{CalledRun, "吃 喫 チー"},
}

// callMarks follow the called tile in suit-first text, and say who gave it.
const callMarks = "+=-"

// The ways to count a tile: 三个北, 一对南 and 中x2.
const (
	measureWords = "个個张張只隻枚"
	pairWords    = "对對対"
	timesSigns   = "xX×✕✖"
)

// ambiguousSuits are letters that cannot be settled: t is 条 (tiao) or 筒
// (tong), and b is 饼 (bing) or bamboo.
const ambiguousSuits = "tTbB"

// redMarks come before or after a five to say that it is red.
const redMarks = "红紅赤rR"

const (
	separators = " ,、;。.|+/-"
	listMarks  = ",、" // between ranks that share a suit
	quotes     = "\"'`“”‘’「」『』《》«»"
)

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

// fold maps the full-width forms of Chinese keyboards to ASCII, every bracket
// to a square one, and invisible characters to a space.
func fold(r rune) rune {
	switch {
	case r == '(' || r == '（' || r == '【' || r == '〔':
		return '['
	case r == ')' || r == '）' || r == '】' || r == '〕':
		return ']'
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r >= '‐' && r <= '—', r == '−':
		return '-'
	case r == '､':
		return '、'
	case r >= '\t' && r <= '\r', r == '\u00a0', r == '\u3000', r == '\ufeff', r == '\u2060',
		r >= '\u2000' && r <= '\u200f', r >= '\u202a' && r <= '\u202f', r == '\ufe0e', r == '\ufe0f':
		return ' '
	default:
		return r
	}
}
