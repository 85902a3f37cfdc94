package text

// The page's frame.
var (
	Title    = Phrase{"Tingpai 听牌: mahjong wait calculator", "听牌：麻将听牌计算器", "聽牌：麻將聽牌計算器"}
	Brand    = Phrase{"Tingpai", "听牌", "聽牌"}
	Rules    = Phrase{"Rules", "规则", "規則"}
	RulesAre = Phrase{"Rules: {0}", "规则：{0}", "規則：{0}"}
	Adjusted = Phrase{"{0} (custom)", "{0}（自定）", "{0}（自訂）"}
	Share    = Phrase{"Share", "分享", "分享"}
	Settings = Phrase{"Settings", "设置", "設定"}
	Close    = Phrase{"Close", "关闭", "關閉"}
	OpenFull = Phrase{"Open in Tingpai", "在听牌中打开", "在聽牌中開啟"}

	Loading    = Phrase{"Loading the calculator. You can start tapping tiles.", "正在加载，可以先点牌。", "正在載入，可以先點牌。"}
	LoadFailed = Phrase{"The calculator could not be loaded. Your tiles are kept.", "计算器加载失败，已点的牌还在。", "計算器載入失敗，已點的牌還在。"}
	Retry      = Phrase{"Try again", "重试", "重試"}
	BrokenLink = Phrase{"This link could not be read in full. {0}", "这个链接有读不懂的地方。{0}", "這個連結有讀不懂的地方。{0}"}
	NoHandIn   = Phrase{"“{0}” names no hand.", "“{0}”里没有手牌。", "「{0}」裡沒有手牌。"}
	BrokenSave = Phrase{"The saved hand could not be read in full. {0}", "保存的手牌有读不懂的地方。{0}", "儲存的手牌有讀不懂的地方。{0}"}
)

// The hand and the table.
var (
	YourHand    = Phrase{"Your hand", "手牌", "手牌"}
	Guidance    = Phrase{"Tap your tiles on the keypad to see what you are waiting for.", "点选你手里的牌，马上知道听什么。", "點選你手裡的牌，馬上知道聽什麼。"}
	Remove      = Phrase{"Remove {0}", "移除{0}", "移除{0}"}
	WildName    = Phrase{"{0} (wild)", "{0}（癞子）", "{0}（百搭）"}
	MeldName    = Phrase{"{0}: {1}", "{0}：{1}", "{0}：{1}"}
	SeenName    = Phrase{"{1}, seen {0}", "已见的{1}，{0} 张", "已見的{1}，{0} 張"}
	Flipped     = Phrase{"Flipped", "翻牌", "翻牌"}
	TypeHand    = Phrase{"Type or paste a hand", "输入或粘贴手牌", "輸入或貼上手牌"}
	TypeShort   = Phrase{"Or type 123m55p", "或输入 123万55筒", "或輸入 123萬55筒"}
	Undo        = Phrase{"Undo", "撤销", "復原"}
	Clear       = Phrase{"Clear", "清空", "清空"}
	HandFull    = Phrase{"Your hand is full. Tap a held tile to remove it.", "手牌已满，点手里的牌可以移除。", "手牌已滿，點手裡的牌可以移除。"}
	CannotCall  = Phrase{"There is no room for that set, and your hand lacks the tiles to call it.", "手牌已满，手里也没有能这样吃、碰、杠的牌。", "手牌已滿，手裡也沒有能這樣吃、碰、槓的牌。"}
	SetFromHand = Phrase{"All three came from your hand. If you have just called one of them, tap its key to put it back.", "三张都取自手牌。如果其中一张是刚吃碰来的，请点它补回手里。", "三張都取自手牌。如果其中一張是剛吃碰來的，請點它補回手裡。"}
	ForgetSeen  = Phrase{"Forget the seen tiles", "清除已见的牌", "清除已見的牌"}
	Misfit      = Phrase{"Your tiles are kept. Remove some, or change the rules.", "牌都还在。请移除多余的牌，或换一种规则。", "牌都還在。請移除多餘的牌，或換一種規則。"}
)

// The keypad and its modes.
var (
	Keypad      = Phrase{"Keypad", "键盘", "鍵盤"}
	KeyUsed     = Phrase{"{1}, {0} used", "{1}，已用 {0} 张", "{1}，已用 {0} 張"}
	Flowers     = Phrase{"Flowers", "花牌", "花牌"}
	Wild        = Phrase{"Wild", "癞子", "百搭"}
	Run         = Phrase{"Run", "吃", "吃"}
	Triplet     = Phrase{"Triplet", "碰", "碰"}
	Kong        = Phrase{"Kong", "明杠", "明槓"}
	HiddenKong  = Phrase{"Hidden kong", "暗杠", "暗槓"}
	Seen        = Phrase{"Seen", "已见", "已見"}
	VoidIn      = Phrase{"No {0}", "缺{0}", "缺{0}"}
	Done        = Phrase{"Done", "完成", "完成"}
	Cancel      = Phrase{"Cancel", "取消", "取消"}
	WildItself  = Phrase{"Wild tile", "直接选", "直接選"}
	WildFlipped = Phrase{"Flipped tile", "按翻牌", "按翻牌"}
	WildAnother = Phrase{"One more", "再加一种", "再加一種"}
	WildNone    = Phrase{"No wild", "不用癞子", "不用百搭"}

	AskWild       = Phrase{"Tap the tile that is wild.", "点一下作癞子的牌。", "點一下作百搭的牌。"}
	AskIndicator  = Phrase{"Tap the tile that was flipped.", "点一下翻开的那张牌。", "點一下翻開的那張牌。"}
	AskMoreWild   = Phrase{"Tap another tile that is wild.", "再点一种作癞子的牌。", "再點一種作百搭的牌。"}
	AskRun        = Phrase{"Tap the lowest tile of the run you called.", "点一下吃的顺子里最小的那张。", "點一下吃的順子裡最小的那張。"}
	AskTriplet    = Phrase{"Tap the tile of the triplet you called.", "点一下碰的牌。", "點一下碰的牌。"}
	AskKong       = Phrase{"Tap the tile of the kong you called.", "点一下明杠的牌。", "點一下明槓的牌。"}
	AskHiddenKong = Phrase{"Tap the tile of your concealed kong.", "点一下暗杠的牌。", "點一下暗槓的牌。"}
	AskSeen       = Phrase{"Tap each tile that you can see on the table.", "点出桌面上已经看到的牌。", "點出桌面上已經看到的牌。"}
	AskFlowers    = Phrase{"Tap the flowers you have set aside.", "点出你摸到的花牌。", "點出你摸到的花牌。"}
)

// The answer.
var (
	Answer         = Phrase{"Answer", "结果", "結果"}
	TryExample     = Phrase{"Or try an example", "或者试试这些例子", "或者試試這些例子"}
	WildcardHand   = Phrase{"With a wildcard", "带癞子的牌", "帶百搭的牌"}
	TapWait        = Phrase{"Tap a tile to see the winning hand.", "点一张牌，看看怎么胡。", "點一張牌，看看怎麼胡。"}
	TapUseful      = Phrase{"Tap the one you draw.", "摸到哪张就点哪张。", "摸到哪張就點哪張。"}
	Discard        = Phrase{"discard", "打", "打"}
	UsefulLeft     = Phrase{"1 tile helps|{0} tiles help", "进张 {0} 张", "進張 {0} 張"}
	WinningLeft    = Phrase{"1 tile wins|{0} tiles win", "能胡的牌剩 {0} 张", "能胡的牌剩 {0} 張"}
	TapDiscard     = Phrase{"Tap a row to play that discard.", "点一行就打出那张牌。", "點一行就打出那張牌。"}
	DrawTile       = Phrase{"Draw {1}, {0} left", "摸{1}，剩 {0} 张", "摸{1}，剩 {0} 張"}
	DrewIt         = Phrase{"I drew it", "摸到了", "摸到了"}
	WinningTile    = Phrase{"{0} (the winning tile)", "{0}（胡的那张）", "{0}（胡的那張）"}
	WinMark        = Phrase{"win", "胡", "胡"}
	Declared       = Phrase{"declared {0}", "亮{0}", "亮{0}"}
	AlsoMakes      = Phrase{"Read another way:", "换种拆法：", "換種拆法："}
	OtherReadings  = Phrase{"1 other reading|{0} other readings", "另外 {0} 种拆法", "另外 {0} 種拆法"}
	OtherDiscards  = Phrase{"1 other discard|{0} other discards", "另外 {0} 种打法", "另外 {0} 種打法"}
	ShowFewer      = Phrase{"Show fewer", "收起", "收起"}
	AnyTileAtAll   = Phrase{"any tile", "任意一张", "任意一張"}
	ForExample     = Phrase{"For example", "例如", "例如"}
	ChangeTheRules = Phrase{"Change the rules", "修改规则", "修改規則"}
)

// The sheets.
var (
	WaysToWin   = Phrase{"Ways to win", "胡法", "胡法"}
	HouseRules  = Phrase{"House rules", "本桌规矩", "本桌規矩"}
	Wildcards   = Phrase{"Wildcards", "癞子", "百搭"}
	NameWild    = Phrase{"Pick the wild tile", "选癞子", "選百搭"}
	NameFlipped = Phrase{"Pick the flipped tile", "按翻牌定癞子", "按翻牌定百搭"}
	NoScores    = Phrase{"Only the shape is checked; scores are not counted.", "只判断牌型，不算番。", "只判斷牌型，不算番。"}
	ResetRules  = Phrase{"Back to plain {0}", "恢复为{0}的默认规则", "恢復為{0}的預設規則"}
	Off         = Phrase{"Off", "关", "關"}

	LanguageLabel = Phrase{"Language", "语言", "語言"}
	Theme         = Phrase{"Theme", "外观", "外觀"}
	Automatic     = Phrase{"Auto", "自动", "自動"}
	Light         = Phrase{"Light", "浅色", "淺色"}
	Dark          = Phrase{"Dark", "深色", "深色"}
	CornerLabels  = Phrase{"Digits and letters on tiles", "牌角显示数字和字母", "牌角顯示數字和字母"}
	KeepAwake     = Phrase{"Keep the screen awake", "保持屏幕常亮", "保持螢幕常亮"}
	OnThisDevice  = Phrase{"On this device", "在本机使用", "在本機使用"}
	Install       = Phrase{"Install", "安装到桌面", "安裝到桌面"}
	InstallOnIOS  = Phrase{"To install: tap the browser’s Share button, then Add to Home Screen.", "安装方法：点浏览器的“分享”，再点“添加到主屏幕”。", "安裝方法：點瀏覽器的「分享」，再點「加入主畫面」。"}
	Embed         = Phrase{"Put this hand on your site", "把这手牌嵌入你的网站", "把這手牌嵌入你的網站"}
	CopyCode      = Phrase{"Copy the code", "复制代码", "複製程式碼"}
	Copied        = Phrase{"Copied.", "已复制。", "已複製。"}
	LinkCopied    = Phrase{"The link to this hand is copied.", "已复制这手牌的链接。", "已複製這手牌的連結。"}
	CopyByHand    = Phrase{"The browser would not copy it. Select the text and copy it yourself.", "浏览器不允许自动复制，请选中文字手动复制。", "瀏覽器不允許自動複製，請選取文字手動複製。"}

	OfflineBadge    = Phrase{"Works offline", "可离线使用", "可離線使用"}
	OnlineBadge     = Phrase{"Online only", "需要联网", "需要連網"}
	OfflinePending  = Phrase{"Saving for offline use…", "正在保存，以便离线使用…", "正在儲存，以便離線使用…"}
	OfflineReady    = Phrase{"Ready for offline use.", "已可离线使用。", "已可離線使用。"}
	OfflineInsecure = Phrase{"This page cannot work offline, because it was opened over plain HTTP from another machine. It needs HTTPS.", "本页是通过普通 HTTP 从另一台机器打开的，无法离线使用，需要 HTTPS。", "本頁是透過普通 HTTP 從另一台機器開啟的，無法離線使用，需要 HTTPS。"}
	OfflineFailed   = Phrase{"The browser could not save this page for offline use.", "浏览器没能保存本页，暂时无法离线使用。", "瀏覽器沒能儲存本頁，暫時無法離線使用。"}
	UpdateReady     = Phrase{"A new version is ready.", "有新版本了。", "有新版本了。"}
	Later           = Phrase{"Later", "稍后", "稍後"}
	Update          = Phrase{"Update", "更新", "更新"}
)
