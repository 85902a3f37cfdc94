package text

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
)

// Phrases of an answer that the page and the command share.
var (
	Left            = Phrase{"{0} left", "剩 {0} 张", "剩 {0} 張"}
	UsefulTiles     = Phrase{"These tiles help: {0} left.", "这些牌有用，还剩 {0} 张。", "這些牌有用，還剩 {0} 張。"}
	DiscardTile     = Phrase{"Discard {0}", "打{0}", "打{0}"}
	StandsFor       = Phrase{"{0} as {1}", "{0}当{1}", "{0}當{1}"}
	StandsForItself = Phrase{"{0} as itself", "{0}作本牌", "{0}作本牌"}
	OnLine          = Phrase{"Line {0}: {1}", "第 {0} 行：{1}", "第 {0} 行：{1}"}
	MoreReadings    = Phrase{"There are more; these are the first {0}.", "还有更多，这里只列出前 {0} 种。", "還有更多，這裡只列出前 {0} 種。"}
)

// mostNamedWaits is as many as fit in one line of a phone's headline.
const mostNamedWaits = 3

// Headline is the answer in one plain sentence.
func (l Language) Headline(a *engine.Analysis, preset engine.Preset) string {
	switch stage := a.Position.Stage(); {
	case stage == engine.Entering:
		return l.Say(Phrase{"Add one more tile.", "请再加一张牌。", "請再加一張牌。"})
	case a.Shanten == engine.Complete && (a.MissingSets > 0 || l.Unchecked(preset) != ""):
		return l.Say(Phrase{"The shape is complete.", "牌型已完整。", "牌型已完整。"})
	case a.Shanten == engine.Complete:
		return l.Say(Phrase{"Complete: a winning hand!", "胡了！", "胡了！"})
	case stage == engine.Drawn && a.Shanten == engine.Ready:
		return l.Say(Phrase{"Discard {0} to be ready.", "打{0}就听牌。", "打{0}就聽牌。"}, l.Tile(a.Discards[0].Tile))
	case stage == engine.Drawn:
		return l.Count(Phrase{"1 tile from ready. Discard {1}.|{0} tiles from ready. Discard {1}.", "再进 {0} 张就听牌，建议打{1}。", "再進 {0} 張就聽牌，建議打{1}。"},
			int(a.Shanten), l.Tile(a.Discards[0].Tile))
	case a.Shanten > engine.Ready:
		return l.Count(Phrase{"1 tile from ready.|{0} tiles from ready.", "再进 {0} 张就听牌。", "再進 {0} 張就聽牌。"}, int(a.Shanten))
	default:
		return l.waiting(a)
	}
}

func (l Language) waiting(a *engine.Analysis) string {
	left := a.Position.Left(a.Improving)
	switch {
	case len(a.Waits) == 0:
		return l.Say(Phrase{"Ready, but no tile can be drawn to win.", "已听牌，但没有能摸到的牌。", "已聽牌，但沒有能摸到的牌。"})
	case a.AnyTile:
		return l.Count(Phrase{"Waiting for any tile: {0} left.", "听任意一张，还剩 {0} 张。", "聽任意一張，還剩 {0} 張。"}, left)
	case len(a.Waits) > mostNamedWaits:
		return l.Count(Phrase{"Waiting for {1} kinds of tile: {0} left.", "听这 {1} 种牌，还剩 {0} 张。", "聽這 {1} 種牌，還剩 {0} 張。"}, left, strconv.Itoa(len(a.Waits)))
	default:
		return l.Count(Phrase{"Waiting for {1}: {0} left.", "听{1}，还剩 {0} 张。", "聽{1}，還剩 {0} 張。"}, left, l.anyOf(a.Improving.Slice()))
	}
}

// Distance says how far a discard leaves the hand from ready.
func (l Language) Distance(s engine.Shanten) string {
	if s == engine.Ready {
		return l.Say(Phrase{"Ready", "听牌", "聽牌"})
	}
	return l.Count(Phrase{"{0} from ready", "再进 {0} 张听牌", "再進 {0} 張聽牌"}, int(s))
}

// DeadWaits explains why some tiles that fit the shape do not count, or is "".
func (l Language) DeadWaits(a *engine.Analysis) string {
	if a.DeadWaits == 0 {
		return ""
	}
	return l.Say(Phrase{
		"{0} would complete the shape, but you hold all four, so there is no fifth to draw.",
		"{0}能凑成胡牌，但四张都在你手里，摸不到第五张。",
		"{0}能湊成胡牌，但四張都在你手裡，摸不到第五張。",
	}, l.Tiles(a.DeadWaits.Slice()))
}

// Gone warns of waits that have no copy left, or is "".
func (l Language) Gone(a *engine.Analysis) string {
	var gone []engine.Tile
	for i := range a.Waits {
		if a.Waits[i].Left == 0 {
			gone = append(gone, a.Waits[i].Tile)
		}
	}
	if gone == nil {
		return ""
	}
	return l.Say(Phrase{"Every copy of {0} is held or seen, so none is left to draw.", "{0}已经绝张，摸不到了。", "{0}已經絕張，摸不到了。"}, l.Tiles(gone))
}

// Short says what the answer for a short hand assumes, or is "".
func (l Language) Short(a *engine.Analysis) string {
	if a.MissingSets == 0 {
		return ""
	}
	return l.Count(Phrase{
		"Not a full hand yet: read as if 1 more set were declared.|Not a full hand yet: read as if {0} more sets were declared.",
		"手牌还没输满，暂按另有 {0} 副已吃碰来算。", "手牌還沒輸滿，暫按另有 {0} 副已吃碰來算。",
	}, a.MissingSets)
}

// StillNeeded is Unchecked for a hand that is complete or ready, and otherwise "".
func (l Language) StillNeeded(a *engine.Analysis, preset engine.Preset) string {
	if a.Position.Stage() == engine.Entering || a.Shanten > engine.Ready {
		return ""
	}
	return l.Unchecked(preset)
}

// Obstacle says which rules stop the hand, and from what.
func (l Language) Obstacle(a *engine.Analysis, o engine.Obstacle) string {
	var causes []string
	for _, restriction := range o.Restrictions.Slice() {
		causes = append(causes, [...]Phrase{
			engine.ByPair258:       {"the pair must be a 2, 5 or 8", "将必须是二、五、八", "將必須是二、五、八"},
			engine.ByTwoSuits:      {"a hand may have only two suits", "必须缺一门", "必須缺一門"},
			engine.ByVoid:          {"you may keep none of your void suit", "不能留定缺的那一门", "不能留定缺的那一門"},
			engine.ByFifthCopy:     {"a wildcard may not be a fifth copy", "癞子不能当第五张", "百搭不能當第五張"},
			engine.ByDistinctPairs: {"seven pairs must all differ", "七对不能有四张相同", "七對不能有四張相同"},
		}[restriction][l])
	}
	for _, form := range o.FormsOff.Slice() {
		causes = append(causes, l.Say(Phrase{"“{0}” does not count", "不能胡{0}", "不能胡{0}"}, l.Term(FormTerm(form))))
	}
	cause := strings.Join(causes, l.Say(Phrase{", and ", "，而且", "，而且"}))
	switch {
	case o.Shanten == engine.Complete:
		return l.Say(Phrase{"This would be complete, but under these rules {0}.", "本来已经胡了，但按当前规则，{0}。", "本來已經胡了，但按目前規則，{0}。"}, cause)
	case a.Shanten > engine.Ready:
		return l.Say(Phrase{"This would be ready, but under these rules {0}.", "本来可以听牌，但按当前规则，{0}。", "本來可以聽牌，但按目前規則，{0}。"}, cause)
	case o.Waits.Len() > 2*mostNamedWaits:
		return l.Count(Phrase{"{0} more tiles would complete it, but under these rules {1}.", "本来还能胡另外 {0} 种牌，但按当前规则，{1}。", "本來還能胡另外 {0} 種牌，但按目前規則，{1}。"}, o.Waits.Len(), cause)
	default:
		return l.Say(Phrase{"{0} would complete it too, but under these rules {1}.", "本来还能胡{0}，但按当前规则，{1}。", "本來還能胡{0}，但按目前規則，{1}。"}, l.Tiles(o.Waits.Slice()), cause)
	}
}

// TakesFace reports whether a piece is shown with the face that it plays: a
// wildcard that has been given one, or a white dragon that stands in.
func TakesFace(piece engine.Piece) bool {
	return piece.Face != piece.Tile || piece.Wild && piece.Face != engine.Joker
}
