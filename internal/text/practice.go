package text

// The practice screen.
var (
	Practice      = Phrase{"Practice", "练习", "練習"}
	PracticeOffer = Phrase{"Practise seeing the waits", "练一练，自己看出听什么", "練一練，自己看出聽什麼"}
	DrillNames    = [...]Phrase{{"Find the waits", "找听牌", "找聽牌"}, {"Best discard", "打哪张", "打哪張"}, {"Best plan", "做什么牌", "做什麼牌"}}
	DrillPrompts  = [...]Phrase{
		{"Tap every tile that wins", "点出所有能胡的牌", "點出所有能胡的牌"},
		{"Tap the best discard", "点出最该打的那张", "點出最該打的那張"},
		{"What would you go for?", "这手牌该做什么？", "這手牌該做什麼？"},
	}
	LevelIs       = Phrase{"Level {0}", "第 {0} 级", "第 {0} 級"}
	Easier        = Phrase{"Easier", "简单一点", "簡單一點"}
	Harder        = Phrase{"Harder", "难一点", "難一點"}
	RightSoFar    = Phrase{"{0} of {1} right", "答对 {0}/{1}", "答對 {0}/{1}"}
	SentPuzzle    = Phrase{"A puzzle from a link", "来自链接的题", "來自連結的題"}
	Check         = Phrase{"Check", "对答案", "對答案"}
	ShowMe        = Phrase{"Show me", "看答案", "看答案"}
	NextPuzzle    = Phrase{"Next puzzle", "下一题", "下一題"}
	SendPuzzle    = Phrase{"Send this puzzle", "把这道题发给朋友", "把這道題傳給朋友"}
	MakeSets      = Phrase{"A tile wins if it turns the hand into sets of three and one pair.", "加上它正好凑成顺子、刻子和一对将，就能胡。", "加上它正好湊成順子、刻子和一對將，就能胡。"}
	CountTiles    = Phrase{"Stay nearest to ready, with the most tiles left that help.", "要离听牌最近，而且有用的牌最多。", "要離聽牌最近，而且有用的牌最多。"}
	LikeliestPlan = Phrase{"Pick the plan that is likeliest to win.", "选出最容易胡的那一种。", "選出最容易胡的那一種。"}
	PuzzleWinds   = Phrase{"Seat and round", "门风圈风", "門風圈風"}
	WildGiven     = Phrase{"A wildcard always wins, so you need not tap it.", "摸到癞子总能胡，不用点。", "摸到百搭總能胡，不用點。"}
	ShapeOnly     = Phrase{"Only the shape counts here, not the table’s other conditions.", "这里只看牌型，不管其他胡牌条件。", "這裡只看牌型，不管其他胡牌條件。"}
	ShapeNeeds    = Phrase{"Only the shape counts here. A real win also needs {0}.", "这里只看牌型，真要胡牌还需{0}。", "這裡只看牌型，真要胡牌還需{0}。"}
	NeedsYaku     = Phrase{"a yaku", "有役", "有役"}
	NeedsAmount   = Phrase{"{0}", "满 {0}", "滿 {0}"}
)

// What is said of an answer.
var (
	GuessRight   = Phrase{"Right!", "答对了！", "答對了！"}
	GuessWrong   = Phrase{"Not quite", "还差一点", "還差一點"}
	GuessShown   = Phrase{"Here is the answer", "答案是这样", "答案是這樣"}
	MarkFound    = Phrase{"wins", "能胡", "能胡"}
	MarkMissed   = Phrase{"missed", "漏了", "漏了"}
	MarkWrong    = Phrase{"no", "不胡", "不胡"}
	AlsoWins     = Phrase{"{0} wins, like this:", "{0}能胡，这样拆：", "{0}能胡，這樣拆："}
	DoesNotWin   = Phrase{"{0} does not win.", "{0}不能胡。", "{0}不能胡。"}
	LeavesOver   = Phrase{"However you sort the hand, tiles are left over:", "怎么拆都有凑不齐的牌：", "怎麼拆都有湊不齊的牌："}
	AllFourHeld  = Phrase{"You hold all four, so there is no fifth to draw.", "四张都在你手里，摸不到第五张。", "四張都在你手裡，摸不到第五張。"}
	RuleStops    = Phrase{"Under these rules {0}.", "按当前规则，{0}。", "按目前規則，{0}。"}
	YourDiscard  = Phrase{"Your choice", "你的选择", "你的選擇"}
	BestDiscard  = Phrase{"Best", "最佳打法", "最佳打法"}
	BestPlan     = Phrase{"Best plan", "最佳选择", "最佳選擇"}
	JustAsGood   = Phrase{"Just as good", "一样好", "一樣好"}
	FewerTiles   = Phrase{"Yours leaves 1 tile fewer to draw.|Yours leaves {0} tiles fewer to draw.", "你的打法少了 {0} 张有用的牌。", "你的打法少了 {0} 張有用的牌。"}
	FurtherAway  = Phrase{"Yours leaves the hand further from ready.", "你的打法离听牌更远了。", "你的打法離聽牌更遠了。"}
	AfterTheBest = Phrase{"After discarding {0}", "打{0}之后", "打{0}之後"}
	LevelUp      = Phrase{"On to level {0}.", "升到第 {0} 级。", "升到第 {0} 級。"}
	LevelDown    = Phrase{"Back to level {0}.", "回到第 {0} 级。", "回到第 {0} 級。"}
	ShapeAgain   = Phrase{"This has a shape that you missed before.", "这道题有你之前漏掉的牌形。", "這道題有你之前漏掉的牌形。"}
)

// What can go wrong in practice.
var (
	BrokenPuzzle = Phrase{"This link’s puzzle cannot be opened. {0}", "链接里的题打不开。{0}", "連結裡的題打不開。{0}"}
	NoQuestion   = Phrase{
		"It needs a ready hand, one with a discard to make or one with a clearly best plan, and no declared sets.",
		"题目要是听牌、该打牌或做牌方向明确的手牌，而且没有吃碰杠。", "題目要是聽牌、該打牌或做牌方向明確的手牌，而且沒有吃碰槓。",
	}
	NoPuzzles     = Phrase{"No puzzle can be made under these rules. Turn on a way to win.", "按当前规则出不了题，请打开一种胡法。", "按目前規則出不了題，請開啟一種胡法。"}
	NoPlanPuzzles = Phrase{
		"Under these rules few hands have one clearly best plan. This drill suits rules with a minimum to win, such as Hong Kong, MCR or riichi.",
		"按当前规则，很少有做牌方向明确的手牌。这项练习适合有起胡要求的规则，比如香港麻将、国标或日麻。", "按目前規則，很少有做牌方向明確的手牌。這項練習適合有起胡要求的規則，比如香港麻將、國標或日麻。",
	}
	ProgressUnsaved = Phrase{"This browser is not saving your progress.", "浏览器无法保存练习进度。", "瀏覽器無法儲存練習進度。"}
	ProgressNewer   = Phrase{"A newer Tingpai saved your progress. Update to go on with it.", "练习进度来自更新的版本，更新后才能接着记。", "練習進度來自更新的版本，更新後才能接著記。"}
)
