package text

// Term is the id of a name that a winning hand can carry: a form's, a pattern's
// or one of those below.
type Term string

// The terms that are neither a form nor a pattern.
const (
	SevenStars Term = "seven-stars"
	HardWin    Term = "hard"
	AnyTile    Term = "any-tile"
)

// Term names a term.
func (l Voice) Term(t Term) string { return l.Say(glossary[t].name) }

// TermList names several terms.
func (l Voice) TermList(terms []Term) string {
	names := make([]string, len(terms))
	for i, t := range terms {
		names[i] = l.Term(t)
	}
	return l.List(names)
}

// Meaning explains a term in a sentence.
func (l Voice) Meaning(t Term) string { return l.Say(glossary[t].meaning) }

// Example is a hand that shows the term, as the pairs of a link.
func (t Term) Example() string { return "hand=" + glossary[t].example }

var glossary = map[Term]struct {
	name, meaning Phrase
	example       string
}{
	"standard": {Phrase{"Standard hand", "平胡", "基本胡型"}, Phrase{
		"Sets of three, each a run or a triplet, and one pair.",
		"几副顺子或刻子，再加一对将。", "幾副順子或刻子，再加一對將。"}, "123m456p789s11122z"},
	"seven-pairs": {Phrase{"Seven pairs", "七对", "七對"}, Phrase{
		"Seven pairs, with no declared set.",
		"七个对子，不能吃、碰、杠。", "七個對子，不能吃、碰、槓。"}, "1155m2288p3399s77z"},
	"thirteen-orphans": {Phrase{"Thirteen orphans", "十三幺", "十三么"}, Phrase{
		"Every 1, every 9 and every honour, one of them twice.",
		"三门的一和九、七种字牌各一张，其中一种再多一张。", "三門的一和九、七種字牌各一張，其中一種再多一張。"}, "19m19p19s12345677z"},
	"all-258": {Phrase{"All 2-5-8", "将将胡", "將將胡"}, Phrase{
		"Every tile is a 2, 5 or 8. They need not make sets.",
		"十四张全是二、五、八，不必成副。", "十四張全是二、五、八，不必成副。"}, "22558m2558p25888s&rules=changsha"},
	"honours-and-knitted": {Phrase{"Honours and knitted", "全不靠", "全不靠"}, Phrase{
		"Fourteen different tiles from the honours and from 147, 258 and 369 in three different suits.",
		"三门分别取 147、258、369，加上字牌，凑出十四张互不相同的牌。", "三門分別取 147、258、369，加上字牌，湊出十四張互不相同的牌。"}, "147m258p36s123456z&rules=mcr"},
	"knitted-straight": {Phrase{"Knitted straight", "组合龙", "組合龍"}, Phrase{
		"147, 258 and 369 in three different suits, with one set and a pair.",
		"三门分别是 147、258、369，再加一副牌和一对将。", "三門分別是 147、258、369，再加一副牌和一對將。"}, "147m258p369s11155z&rules=mcr"},
	"pairs-and-triplet": {Phrase{"Pairs and a triplet", "呖咕呖咕", "嚦咕嚦咕"}, Phrase{
		"Seven pairs and a triplet, with no declared set.",
		"七个对子加一副刻子，不能吃、碰、杠。", "七個對子加一副刻子，不能吃、碰、槓。"}, "1155m2288p3399s11777z&rules=taiwan"},
	"wildcards": {Phrase{"Wildcards win", "癞子胡", "百搭胡"}, Phrase{
		"Holding enough wildcards wins, whatever the other tiles are.",
		"手里的癞子够数就直接胡，不看其他牌。", "手裡的百搭夠數就直接胡，不看其他牌。"}, "159m159p1259s7777z&rules=hongzhong&winning-wildcards=4"},
	"any-honours": {Phrase{"Any honours", "风一色", "風一色"}, Phrase{
		"Every tile is a wind or a dragon. They need not make sets.",
		"十四张全是字牌，不必成副。", "十四張全是字牌，不必成副。"}, "11223334455z[666z]&rules=wuhan"},
	"scattered": {Phrase{"Scattered", "十三烂", "十三爛"}, Phrase{
		"Fourteen different tiles, with those of a suit at least three apart.",
		"十四张互不相同，同一门的牌至少相差三。", "十四張互不相同，同一門的牌至少相差三。"}, "147m269p159s12345z&rules=nanchang"},
	"eight-pairs": {Phrase{"Eight pairs", "八对", "八對"}, Phrase{
		"Eight pairs and any one tile, with no declared set.",
		"八个对子加任意一张，不能吃、碰、杠。", "八個對子加任意一張，不能吃、碰、槓。"}, "1s115599m22447799p33s&rules=wenzhou"},
	"seven-stars": {Phrase{"Seven stars", "七星不靠", "七星不靠"}, Phrase{
		"All seven honours, and seven different tiles from 147, 258 and 369 in three different suits.",
		"七种字牌齐全，其余七张取自三门不同的 147、258、369。", "七種字牌齊全，其餘七張取自三門不同的 147、258、369。"}, "147m25p36s1234567z&rules=mcr"},
	"hard": {Phrase{"No wildcard stands in", "硬胡", "硬胡"}, Phrase{
		"No wildcard stands for another tile: any that you hold counts as its own face.",
		"没有用癞子代替别的牌：手里的癞子都按本身的牌面算。", "沒有用百搭代替別的牌：手裡的百搭都按本身的牌面算。"}, "123m456p789s11122z&wild=5p"},
	"any-tile": {Phrase{"Any tile wins", "爆头", "爆頭"}, Phrase{
		"A spare wildcard pairs with whatever you draw, so every tile completes the hand.",
		"多出的一张癞子能和任何牌配对，摸什么都胡。", "多出的一張百搭能和任何牌配對，摸什麼都胡。"}, "123m456p789s1113z*"},
	"all-triplets": {Phrase{"All triplets", "碰碰胡", "碰碰胡"}, Phrase{
		"Every set is a triplet or a kong.",
		"每一副都是刻子或杠，没有顺子。", "每一副都是刻子或槓，沒有順子。"}, "222m555p333888s11z"},
	"full-flush": {Phrase{"Full flush", "清一色", "清一色"}, Phrase{
		"One suit only, and no honour.",
		"全是同一门花色，没有字牌。", "全是同一門花色，沒有字牌。"}, "12334556788899p"},
	"half-flush": {Phrase{"Half flush", "混一色", "混一色"}, Phrase{
		"One suit, together with honours.",
		"同一门花色加字牌。", "同一門花色加字牌。"}, "123345789s11177z"},
	"all-honours": {Phrase{"All honours", "字一色", "字一色"}, Phrase{
		"Winds and dragons only.",
		"全是风牌和箭牌。", "全是風牌和箭牌。"}, "11122233366677z"},
	"all-simples": {Phrase{"All simples", "断幺九", "斷么九"}, Phrase{
		"Only 2 to 8: no 1, no 9 and no honour.",
		"只有二到八，没有一、九和字牌。", "只有二到八，沒有一、九和字牌。"}, "234567m345p45688s"},
	"all-terminals": {Phrase{"All terminals", "清幺九", "清么九"}, Phrase{
		"Only 1s and 9s.",
		"全是一和九。", "全是一和九。"}, "111999m111p11199s"},
	"terminals-and-honours": {Phrase{"Terminals and honours", "混幺九", "混么九"}, Phrase{
		"Only 1s, 9s and honours, with some of each sort.",
		"只有一、九和字牌，两类都有。", "只有一、九和字牌，兩類都有。"}, "111m999p111s11177z"},
	"pure-straight": {Phrase{"Pure straight", "一条龙", "一條龍"}, Phrase{
		"The runs 123, 456 and 789 of one suit.",
		"同一门的 123、456、789 三副顺子。", "同一門的 123、456、789 三副順子。"}, "123456789p234s11z"},
	"seven-shifted-pairs": {Phrase{"Seven shifted pairs", "连七对", "連七對"}, Phrase{
		"Seven pairs in a row, in one suit.",
		"同一门里连续的七个对子。", "同一門裡連續的七個對子。"}, "22334455667788p"},
	"big-three-dragons": {Phrase{"Big three dragons", "大三元", "大三元"}, Phrase{
		"A triplet of each of the three dragons.",
		"中、发、白三副刻子。", "中、發、白三副刻子。"}, "123m55p555666777z"},
	"little-three-dragons": {Phrase{"Little three dragons", "小三元", "小三元"}, Phrase{
		"Triplets of two dragons, and a pair of the third.",
		"中、发、白里两副刻子，另一种作将。", "中、發、白裡兩副刻子，另一種作將。"}, "123m456p55666777z"},
	"big-four-winds": {Phrase{"Big four winds", "大四喜", "大四喜"}, Phrase{
		"A triplet of each of the four winds.",
		"东、南、西、北四副刻子。", "東、南、西、北四副刻子。"}, "55p111222333444z"},
	"little-four-winds": {Phrase{"Little four winds", "小四喜", "小四喜"}, Phrase{
		"Triplets of three winds, and a pair of the fourth.",
		"三副风刻，另一种风作将。", "三副風刻，另一種風作將。"}, "456p11122233344z"},
	"all-green": {Phrase{"All green", "绿一色", "綠一色"}, Phrase{
		"Only the 2, 3, 4, 6 and 8 of bamboo and the green dragon.",
		"只有二、三、四、六、八条和发财。", "只有二、三、四、六、八條和發財。"}, "223344666888s66z"},
	"nine-gates": {Phrase{"Nine gates", "九莲宝灯", "九蓮寶燈"}, Phrase{
		"1112345678999 of one suit and one more of that suit, with no declared set.",
		"同一门的 1112345678999 再加这一门的任意一张，不能吃、碰、杠。", "同一門的 1112345678999 再加這一門的任意一張，不能吃、碰、槓。"}, "11123455678999m"},
	"four-kongs": {Phrase{"Four kongs", "四杠", "四槓"}, Phrase{
		"Four kongs, called or concealed.",
		"四副杠，明杠暗杠都算。", "四副槓，明槓暗槓都算。"}, "55m[1111p,1][2222s,1][8888m][4444z]"},
	"luxury-seven-pairs": {Phrase{"Luxury seven pairs", "龙七对", "龍七對"}, Phrase{
		"Seven pairs, two of which are the same four tiles.",
		"七对里有四张相同的牌。", "七對裡有四張相同的牌。"}, "1155m8888p3399s77z"},
}
