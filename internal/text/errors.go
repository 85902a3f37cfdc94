package text

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
)

// refusals take the text quoted, the tile, the limit and the game as {0} to {3}.
var refusals = [...]Phrase{
	engine.UnknownTile: {"“{0}” is not a tile.", "“{0}”不是一张牌。", "「{0}」不是一張牌。"},
	engine.MissingSuit: {"“{0}” needs a suit: m, p, s or z.", "“{0}”缺少花色：万、筒、条，或 m、p、s、z。", "「{0}」缺少花色：萬、筒、條，或 m、p、s、z。"},
	engine.Ambiguous: {"“{0}” could be dots or bamboo. Write p for dots and s for bamboo.",
		"“{0}”分不清是筒还是条。筒请写 p，条请写 s。", "「{0}」分不清是筒還是條。筒請寫 p，條請寫 s。"},
	engine.NotASet:       {"“{0}” is not a run, a triplet or a kong.", "“{0}”不是顺子、刻子或杠。", "「{0}」不是順子、刻子或槓。"},
	engine.StrayBracket:  {"“{0}” has a bracket without its partner.", "“{0}”的括号不成对。", "「{0}」的括號不成對。"},
	engine.TooManyCopies: {"There is no further {1}: a set has only {2}.", "{1}太多了：一副牌里只有 {2} 张。", "{1}太多了：一副牌裡只有 {2} 張。"},
	engine.TooManyTiles:  {"Too many tiles: a hand has at most {2}.", "牌太多了：一手最多 {2} 张。", "牌太多了：一手最多 {2} 張。"},
	engine.TooLong:       {"The text is too long: the limit is {2} bytes.", "文字太长：最多 {2} 字节。", "文字太長：最多 {2} 位元組。"},
	engine.TileNotInDeck: {"{1} is not used under {3}.", "{3}不用{1}。", "{3}不用{1}。"},
	engine.BadWild:       {"{1} cannot be named wild.", "{1}不能定为癞子。", "{1}不能定為百搭。"},
	engine.TooManyWild:   {"At most {2} kinds can be wild.", "最多只能有 {2} 种癞子。", "最多只能有 {2} 種百搭。"},
	engine.DeclaredSuits: {"Under these rules, declared sets may not use the void suit or all three suits.",
		"按当前规则，吃碰杠的牌不能是定缺的一门，也不能占三门。", "按目前規則，吃碰槓的牌不能是定缺的一門，也不能佔三門。"},
	engine.NoTarget:  {"None of the ways to win that are on fits this hand.", "已开启的胡法都不适用于这手牌。", "已開啟的胡法都不適用於這手牌。"},
	engine.BarredSet: {"{1} can be in no set in this deal.", "这一局{1}不能吃、碰、杠成副。", "這一局{1}不能吃、碰、槓成副。"},
	engine.LooseOrCalled: {"“{0}” after a plus could be called or concealed. Put called sets in brackets, as in [555z], or leave out the plus.",
		"加号后的“{0}”分不清是否已经吃碰。吃碰的牌请加括号，如 [555z]，否则请去掉加号。", "加號後的「{0}」分不清是否已經吃碰。吃碰的牌請加括號，如 [555z]，否則請去掉加號。"},
	engine.BadRules: {"These rules contradict themselves.", "规则自相矛盾。", "規則自相矛盾。"},
}

var houseFaults = map[score.HouseFault]Phrase{
	score.BadPair:        {"“{0}” is not an item and a number, such as full-flush:4.", "“{0}”的写法不对，应如 full-flush:4。", "「{0}」的寫法不對，應如 full-flush:4。"},
	score.UnknownItem:    {"This rule set has no item “{0}”.", "这种玩法没有“{0}”这一项。", "這種玩法沒有「{0}」這一項。"},
	score.BadNumber:      {"“{0}” is not a whole number in range.", "“{0}”不是范围内的整数。", "「{0}」不是範圍內的整數。"},
	score.MinimumOverCap: {"The minimum cannot be above the cap.", "起胡不能高于封顶。", "起胡不能高於封頂。"},
}

var plainErrors = [...]struct {
	err   error
	words *Phrase
}{
	{game.ErrCannotCall, &CannotCall},
	{game.ErrNoMatch, &Phrase{"Choose a rule book for matches first.", "请先选一种对局规则。", "請先選一種對局規則。"}},
	{game.ErrNotHundreds, &Phrase{"Write points in full and in hundreds, such as 25000.", "点数请写全，并且是 100 的倍数，如 25000。", "點數請寫全，並且是 100 的倍數，如 25000。"}},
	{game.ErrLowReturn, &Phrase{"The return cannot be below the starting points.", "返点不能低于起始点数。", "返點不能低於起始點數。"}},
	{game.ErrUnevenOka, &Phrase{"That oka cannot be collected from the players in equal hundreds.", "这个头名奖没法按整百点由各家平摊。", "這個頭名獎沒法按整百點由各家平攤。"}},
}

// theseRules names the voice's game, if it has one.
func (l Voice) theseRules() string {
	if l.table == nil {
		return l.Say(Phrase{"these rules", "当前规则", "目前規則"})
	}
	return l.Say(Phrase{"the {0} rules", "“{0}”玩法", "「{0}」玩法"}, l.Language.Pick(l.table.name))
}

// Error explains a refusal of the engine or of an option, and points at the place.
func (l Voice) Error(err error) string {
	if option, ok := errors.AsType[*game.OptionError](err); ok {
		if option.Cause == nil {
			if most, numeric := strings.CutPrefix(option.Choices, "0-"); numeric {
				return l.Say(Phrase{"{0} cannot be “{1}”. Use a whole number from 0 to {2}.", "{0} 不能是“{1}”。请填 0 到 {2} 的整数。", "{0} 不能是「{1}」。請填 0 到 {2} 的整數。"},
					string(option.Key), Printable(option.Value), most)
			}
			return l.Say(Phrase{"{0} cannot be “{1}”. Use one of: {2}.", "{0} 不能是“{1}”。可用的值：{2}。", "{0} 不能是「{1}」。可用的值：{2}。"},
				string(option.Key), Printable(option.Value), option.Choices)
		}
		return l.Say(Phrase{"{0}: {1}", "{0}：{1}", "{0}：{1}"}, string(option.Key), l.Error(option.Cause))
	}
	for _, known := range plainErrors {
		if errors.Is(err, known.err) {
			return l.Say(*known.words)
		}
	}
	if refusal, ok := errors.AsType[*ledger.Refusal](err); ok {
		return l.ledgerRefusal(refusal)
	}
	if fault, ok := errors.AsType[ledger.Fault](err); ok {
		return l.ledgerFault(fault, "")
	}
	if errors.Is(err, game.ErrLongName) {
		return l.Count(LongName, game.MaxName)
	}
	if bad, ok := errors.AsType[*score.HouseError](err); ok {
		return l.Say(houseFaults[bad.Fault], Printable(bad.Text))
	}
	if bad, ok := errors.AsType[*score.FactError](err); ok {
		if conflict, ok := conflicts[bad.Conflict]; ok {
			return l.Say(conflict, l.Option(game.Key(bad.Fact)), l.theseRules())
		}
		return l.Say(factsConflict, l.Option(game.Key(bad.Fact)), l.Option(game.Key(bad.Conflict)))
	}
	refusal, ok := errors.AsType[*engine.Error](err)
	if !ok {
		return err.Error()
	}
	message := l.Say(refusals[refusal.Reason], Printable(refusal.Text), l.Tile(min(refusal.Tile, engine.Centipede)), strconv.Itoa(refusal.Limit), l.theseRules())
	if refusal.Column > 0 {
		return l.Count(Phrase{"At character {0}: {1}", "第 {0} 个字符处：{1}", "第 {0} 個字元處：{1}"}, refusal.Column, message)
	}
	return message
}

// Printable shortens a user's text for quoting, and spells out the control
// characters in it, which a terminal would obey.
func Printable(typed string) string {
	const most = 40
	runes := []rune(typed)
	if len(runes) > most {
		runes = append(runes[:most], '…')
	}
	shown := ""
	for _, r := range runes {
		if strconv.IsGraphic(r) {
			shown += string(r)
		} else {
			quoted := strconv.QuoteRune(r)
			shown += quoted[1 : len(quoted)-1]
		}
	}
	return shown
}

// WrongEncoding is the command's.
var WrongEncoding = Phrase{
	"The text is not {0}. Name its encoding with --encoding, such as gbk, big5 or utf-16le.",
	"文本不是 {0} 编码。请用 --encoding 指定编码，如 gbk、big5 或 utf-16le。",
	"文字不是 {0} 編碼。請用 --encoding 指定編碼，如 big5、gbk 或 utf-16le。",
}
