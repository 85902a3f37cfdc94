package text

import "github.com/tingpai/tingpai/engine"

// Headlines, and the figures that follow them.
var (
	WithFigure = Phrase{"{0}: {1}.", "{0}，{1}。", "{0}，{1}。"}
	Alone      = Phrase{"{0}.", "{0}。", "{0}。"}

	Progress     = Phrase{"{0} of {1} tiles", "已有 {0}/{1} 张", "已有 {0}/{1} 張"}
	ToGo         = Phrase{"{0} to go", "还差 {0} 张", "還差 {0} 張"}
	OneMore      = Phrase{"Add one more tile", "还差 1 张", "還差 1 張"}
	IfLaidDown   = Phrase{"If the rest are laid down: {0}", "如果其余的牌已经吃碰：{0}", "如果其餘的牌已經吃碰：{0}"}
	ShapeIsWhole = Phrase{"The shape is complete", "牌型已完整", "牌型已完整"}
	Won          = Phrase{"A winning hand!", "胡了！", "胡了！"}
	WonByDraw    = Phrase{"Self-draw: a win!", "自摸！", "自摸！"}
	FromReady    = Phrase{"1 tile from ready|{1} tiles from ready", "差{1}步听牌", "差{1}步聽牌"}
	IsReady      = Phrase{"Ready", "听牌", "聽牌"}
	ThenReady    = Phrase{"then you are ready", "就听牌", "就聽牌"}
	DiscardTile  = Phrase{"Discard {0}", "打{0}", "打{0}"}
	StillReady   = Phrase{"Still ready: discard {0}", "还在听牌，打{0}", "還在聽牌，打{0}"}

	NothingToDraw = Phrase{"Ready, but no tile can be drawn to win", "已听牌，但没有能摸到的牌", "已聽牌，但沒有能摸到的牌"}
	WaitingForAny = Phrase{"Waiting for any tile", "听任意一张", "聽任意一張"}
	WaitingKinds  = Phrase{"Waiting for {0} kinds", "听 {0} 种牌", "聽 {0} 種牌"}
	WaitingFor    = Phrase{"Waiting for {0}", "听{0}", "聽{0}"}
	OrWildcard    = Phrase{"{0}, or a wildcard", "{0}，或癞子", "{0}，或百搭"}
	AWildcard     = Phrase{"a wildcard", "癞子", "百搭"}

	Left           = Phrase{"{0} left", "剩{0}张", "剩{0}張"}
	StillLeft      = Phrase{"{0} left", "还剩 {0} 张", "還剩 {0} 張"}
	UsefulLeft     = Phrase{"1 tile helps|{0} tiles help", "有用的牌剩 {0} 张", "有用的牌剩 {0} 張"}
	WinningLeft    = Phrase{"1 tile wins|{0} tiles win", "能胡的牌剩 {0} 张", "能胡的牌剩 {0} 張"}
	WinningBriefly = Phrase{"1 wins|{0} win", "能胡 {0} 张", "能胡 {0} 張"}
	OnLine         = Phrase{"Line {0}: {1}", "第 {0} 行：{1}", "第 {0} 行：{1}"}
)

// What the wildcards became.
var (
	StandsFor       = Phrase{"{0} as {1}", "{0}当{1}", "{0}當{1}"}
	StandsForItself = Phrase{"{0} as itself", "{0}作本牌", "{0}作本牌"}
	AllStandFor     = Phrase{"{0} wildcards, each as {1}", "{0}张癞子都当{1}", "{0}張百搭都當{1}"}
	EachStandsFor   = Phrase{"{0} wildcards as {1}", "{0}张癞子分别当{1}", "{0}張百搭分別當{1}"}
	Clauses         = Phrase{"; ", "；", "；"}
	MoreReadings    = Phrase{"There are more; these are the first {0}.", "还有更多，这里只列出前 {0} 种。", "還有更多，這裡只列出前 {0} 種。"}
)

// Notes on an answer.
var (
	DeadWaits = Phrase{
		"{0} would complete the shape, but you hold all four, so there is no fifth to draw.",
		"{0}能凑成胡牌，但四张都在你手里，摸不到第五张。",
		"{0}能湊成胡牌，但四張都在你手裡，摸不到第五張。",
	}
	Gone      = Phrase{"Every copy of {0} is held or seen, so none is left to draw.", "{0}已经绝张，摸不到了。", "{0}已經絕張，摸不到了。"}
	ShortHand = Phrase{
		"Read as if 1 more set were laid down.|Read as if {0} more sets were laid down.",
		"按另有 {0} 副已吃碰来算。", "按另有 {0} 副已吃碰來算。",
	}
	VoidFirst = Phrase{"Tiles of your void suit go first.", "定缺的牌要先打。", "定缺的牌要先打。"}
	DeadEnd   = Phrase{"Discarding {0} looks closer, but every tile it needs is gone.", "打{0}看似更快，但要的牌已经绝张。", "打{0}看似更快，但要的牌已經絕張。"}
)

// Why not.
var (
	Restrictions = [...]Phrase{
		engine.ByPair258:       {"the pair must be a 2, 5 or 8", "将必须是二、五、八", "將必須是二、五、八"},
		engine.ByTwoSuits:      {"a hand may have only two suits", "必须缺一门", "必須缺一門"},
		engine.ByVoid:          {"you may keep none of your void suit", "不能留定缺的那一门", "不能留定缺的那一門"},
		engine.ByFifthCopy:     {"a wildcard may not be a fifth copy", "癞子不能当第五张", "百搭不能當第五張"},
		engine.ByBarred:        {"some of these tiles must be laid aside", "红中和皮不能留在手里", "紅中和皮不能留在手裡"},
		engine.ByDistinctPairs: {"seven pairs must all differ", "七对不能有四张相同", "七對不能有四張相同"},
	}
	FormIsOff       = Phrase{"“{0}” does not count", "不能胡{0}", "不能胡{0}"}
	AndAlso         = Phrase{", and ", "，而且", "，而且"}
	WouldBeComplete = Phrase{"This would be complete, but under these rules {0}.", "本来已经胡了，但按当前规则，{0}。", "本來已經胡了，但按目前規則，{0}。"}
	WouldBeReady    = Phrase{"This would be ready, but under these rules {0}.", "本来可以听牌，但按当前规则，{0}。", "本來可以聽牌，但按目前規則，{0}。"}
	MoreWouldWin    = Phrase{"{0} more tiles would complete it, but under these rules {1}.", "本来还能胡另外 {0} 种牌，但按当前规则，{1}。", "本來還能胡另外 {0} 種牌，但按目前規則，{1}。"}
	TheseWouldWin   = Phrase{"{0} would complete it too, but under these rules {1}.", "本来还能胡{0}，但按当前规则，{1}。", "本來還能胡{0}，但按目前規則，{1}。"}
)
