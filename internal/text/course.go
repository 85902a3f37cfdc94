package text

// The plan that the page leads with.
var (
	GoForPlan     = Phrase{"Go for: {0}", "做{0}", "做{0}"}
	PinnedPlan    = Phrase{"Pinned: {0}", "已选定：{0}", "已選定：{0}"}
	PlanInSuit    = Phrase{"{0} in {1}", "{0}（{1}）", "{0}（{1}）"}
	AnyQuickHand  = Phrase{"the quickest hand", "最快的牌", "最快的牌"}
	NoPlanInReach = Phrase{"No legal win is in reach", "暂时没有能胡的路", "暫時沒有能胡的路"}
	SecuredSoFar  = Phrase{"{0} of {1} so far", "起胡 {1}，已有 {0}", "起胡 {1}，已有 {0}"}
	TilesToGet    = Phrase{"1 more tile to win|{0} more tiles to win", "再进 {0} 张就胡", "再進 {0} 張就胡"}
	PlanLacks     = Phrase{"Needs", "还要", "還要"}
	BasicWin      = Phrase{"Basic win", "平胡", "平胡"}
	KeptForPlan   = Phrase{"Keep it for the plan", "这张要留", "這張要留"}
	PinPlan       = Phrase{"Pin", "选定", "選定"}
	UnpinPlan     = Phrase{"Unpin", "取消选定", "取消選定"}
	PinOutOfReach = Phrase{"{0} is pinned, but out of reach.", "选定的{0}已经做不成了。", "選定的{0}已經做不成了。"}
	PlanMayCall   = Phrase{"you may call", "可以吃碰", "可以吃碰"}
	PlanNoCall    = Phrase{"a call ends it", "不能吃碰", "不能吃碰"}
	PlanByRiichi  = Phrase{"with riichi", "要立直", "要立直"}
	PlansLegend   = Phrase{
		"Each hand is one way to finish, and its faded tiles are still to come. The percentages are estimates.",
		"每副牌是一种胡法，浅色的牌还没到手。百分比是估算的胡率。", "每副牌是一種胡法，淺色的牌還沒到手。百分比是估算的胡率。",
	}
)

// Why a tile goes.
var (
	ChoosingDiscard = Phrase{"Choosing a discard…", "正在想打哪张……", "正在想打哪張……"}
	TapOnceThrown   = Phrase{"Tap to discard it", "点一下打出", "點一下打出"}
	NotInPlan       = Phrase{"Your plan does not need it", "做这副牌用不上它", "做這副牌用不上它"}
	SpareCopy       = Phrase{"Your plan can spare one", "做这副牌多了一张", "做這副牌多了一張"}
	LeavesMost      = Phrase{"It leaves the most useful tiles", "打它，有用的牌最多", "打它，有用的牌最多"}
	MissedLeast     = Phrase{"You will miss it least", "它最用不上", "它最用不上"}
	CannotStay      = Phrase{"No winning hand may hold it", "留着它不能胡", "留著它不能胡"}
)

// What to do with the other players' discards.
var (
	ShowUseful    = Phrase{"Useful tiles", "有用的牌", "有用的牌"}
	ThrownByOther = Phrase{"Others' discards to call", "别人打出时要的牌", "別人打出時要的牌"}
	LetAllPass    = Phrase{"Call nothing for now.", "现在不用吃碰。", "現在不用吃碰。"}
	CallGivesUp   = Phrase{"A call gives up: {0}", "吃碰就没有：{0}", "吃碰就沒有：{0}"}
	DiscardWins   = Phrase{"winning on a discard", "胡别家的牌", "胡別家的牌"}
)

// The coach's estimates.
var (
	AnEstimate    = Phrase{"estimate", "估算", "估算"}
	WorthLess     = Phrase{"worth less", "牌较小", "牌較小"}
	WorthMore     = Phrase{"worth more", "牌较大", "牌較大"}
	NotWorthIt    = Phrase{"not worth it", "不划算", "不划算"}
	EstimateBasis = Phrase{
		"Each percentage is an estimate of a legal win within your 1 draw left, with calls and others' discards.|Each percentage is an estimate of a legal win within your {0} draws left, with calls and others' discards.",
		"百分比是估算的胡率：再摸 {0} 张以内，吃碰和胡别家的牌都算在内。", "百分比是估算的胡率：再摸 {0} 張以內，吃碰和胡別家的牌都算在內。",
	}
)
