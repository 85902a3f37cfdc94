package text

// The command's words for the way to an item.
var (
	TowardAim     = Phrase{"Toward {0}: {1}", "做{0}：{1}", "做{0}：{1}"}
	AimScored     = Phrase{"the hand has it", "已经做成", "已經做成"}
	AimOutOfReach = Phrase{"no change of tiles can score it", "怎么换牌都做不成", "怎麼換牌都做不成"}
	AimUnsettled  = Phrase{"too far to work out; it lacks at least 1 tile|too far to work out; it lacks at least {0} tiles", "太远，算不出来；至少还差 {0} 张", "太遠，算不出來；至少還差 {0} 張"}
)

// The parts of a plan.
var (
	TilesToKeep  = Phrase{"Keep", "要留", "要留"}
	FinishedHand = Phrase{"Finished hand", "做成的牌", "做成的牌"}
)
