package text

// The chance of winning.
var (
	ToWin        = Phrase{"to win", "胡率", "胡率"}
	ChanceOf     = Phrase{"{0} to win", "胡率 {0}", "胡率 {0}"}
	OnAverage    = Phrase{"worth {0}", "约值 {0}", "約值 {0}"}
	DrawsLeft    = Phrase{"1 draw left|{0} draws left", "还能摸 {0} 张", "還能摸 {0} 張"}
	FewerDraws   = Phrase{"One draw fewer", "少摸一张", "少摸一張"}
	MoreDraws    = Phrase{"One draw more", "多摸一张", "多摸一張"}
	EstimateThem = Phrase{"Estimate the draws again", "重新估算摸牌数", "重新估算摸牌數"}

	ChanceBasis = Phrase{
		"Each percentage is the chance of a self-draw in your 1 draw left. It ignores the other players.|Each percentage is the chance of a self-draw in your {0} draws left. It ignores the other players.",
		"胡率是再摸 {0} 张以内自摸的机会，不考虑别家。", "胡率是再摸 {0} 張以內自摸的機會，不考慮別家。",
	}
	ValueBasis        = Phrase{"“worth” is the average total of those wins, in {0}.", "“约值”是胡了平均能得多少{0}。", "「約值」是胡了平均能得多少{0}。"}
	StepBackFlattered = Phrase{
		"A step back looks better than it is, since a hand that stays can improve too, which is not counted.",
		"退一步的胡率偏高：不退的牌也能变好，这里没有算进去。", "退一步的胡率偏高：不退的牌也能變好，這裡沒有算進去。",
	}
	DrawsGuessed = Phrase{"The draws are estimated from your discards.", "摸牌数按你打过的牌估算。", "摸牌數按你打過的牌估算。"}
	OnlyCounts   = Phrase{"Too many ways lie open to work out chances, so this goes by tile counts.", "变化太多，算不出胡率，这里只按有用牌的张数。", "變化太多，算不出胡率，這裡只按有用牌的張數。"}
	Weighing     = Phrase{"Working out the chances…", "正在算胡率……", "正在算胡率……"}

	CountMisleads  = Phrase{"By tile count {0} leads, but {1} more often ends in a win that counts.", "只看张数该打{0}，但打{1}更容易胡得成。", "只看張數該打{0}，但打{1}更容易胡得成。"}
	DeclaringBinds = Phrase{"After declaring ready you must discard the tile that you drew.", "报听以后，摸到什么只能打什么。", "報聽以後，摸到什麼只能打什麼。"}
	TooFewPoints   = Phrase{"under {0}", "不够 {0}", "不夠 {0}"}
	NoShortWay     = Phrase{"No shortest way can win: {0}.", "最快的打法都不能胡：{0}。", "最快的打法都不能胡：{0}。"}
	OneStepLonger  = Phrase{"So the advice is for a way one step longer, such as a change of wait.", "所以按多走一步来算，比如换听。", "所以按多走一步來算，比如換聽。"}
	ShortWaysGone  = Phrase{"The shortest ways need tiles that are gone.", "最快的打法要的牌已经绝张。", "最快的打法要的牌已經絕張。"}
	NorALongerOne  = Phrase{"None was found one step longer, either.", "多走一步也没找到能胡的。", "多走一步也沒找到能胡的。"}
)

// Whether to call another player's discard.
var (
	ShouldICall    = Phrase{"Should I call?", "要不要吃碰？", "要不要吃碰？"}
	ShouldIPung    = Phrase{"Should I call?", "要不要碰？", "要不要碰？"}
	WorthCalls     = Phrase{"Worth calling", "值得要", "值得要"}
	WinningCalls   = Phrase{"It wins: no need to call", "直接胡，不用吃碰", "直接胡，不用吃碰"}
	UnsureCalls    = Phrase{"Closer, but may cost the win", "更快，但可能胡不了", "更快，但可能胡不了"}
	UntilItChanges = Phrase{"{0} until the hand changes", "{0}，要换牌才能胡", "{0}，要換牌才能胡"}
	ThenLay        = Phrase{"then lay aside", "再亮出", "再亮出"}
	LosingCalls    = Phrase{"Would cost the win", "要了就胡不了", "要了就胡不了"}
	IdleCalls      = Phrase{"No gain", "要了没好处", "要了沒好處"}
	NoneWorth      = Phrase{"No tile that others throw is worth a call.", "别人打什么都不值得要。", "別人打什麼都不值得要。"}
	IfYouPass      = Phrase{"Without a call: {0}.", "不吃不碰：{0}。", "不吃不碰：{0}。"}
	CallOn         = Phrase{"{0} {1}", "{0}{1}", "{0}{1}"}
	ThenThrow      = Phrase{"then discard", "再打", "再打"}
)
