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
	Back     = Phrase{"Back", "返回", "返回"}
	Close    = Phrase{"Close", "关闭", "關閉"}
	OpenFull = Phrase{"Open in Tingpai", "在听牌中打开", "在聽牌中開啟"}

	Loading    = Phrase{"Loading the calculator. You can start tapping tiles.", "正在加载，可以先点牌。", "正在載入，可以先點牌。"}
	LoadFailed = Phrase{"The calculator could not be loaded. Your tiles are kept.", "计算器加载失败，已点的牌还在。", "計算器載入失敗，已點的牌還在。"}
	Retry      = Phrase{"Try again", "重试", "重試"}
	BrokenLink = Phrase{"This link could not be read in full. {0}", "这个链接有读不懂的地方。{0}", "這個連結有讀不懂的地方。{0}"}
	NoHandIn   = Phrase{"“{0}” names no hand.", "“{0}”里没有手牌。", "「{0}」裡沒有手牌。"}
	BrokenSave = Phrase{"The saved hand could not be read in full. {0}", "保存的手牌有读不懂的地方。{0}", "儲存的手牌有讀不懂的地方。{0}"}
	FromLink   = Phrase{"From a link", "来自链接", "來自連結"}
	BackToMine = Phrase{"Back to my hand", "回到我的牌", "回到我的牌"}
	KeepThis   = Phrase{"Keep this one", "留下这手牌", "留下這手牌"}
	Unsaved    = Phrase{"This browser is not saving your game. It lasts until you close this tab.", "浏览器无法保存，关闭本页后这局牌会丢失。", "瀏覽器無法儲存，關閉本頁後這局牌會遺失。"}
	NewerSave  = Phrase{"A newer Tingpai saved your game. It is left as it is, and nothing is saved until you update.", "存档来自更新的版本，已原样保留。更新之前不会再保存。", "存檔來自更新的版本，已原樣保留。更新之前不會再儲存。"}
	OK         = Phrase{"OK", "好", "好"}
)

// The hand and the table.
var (
	YourHand    = Phrase{"Your hand", "手牌", "手牌"}
	Guidance    = Phrase{"Tap in your tiles", "点出你的手牌", "點出你的手牌"}
	GuidanceWhy = Phrase{"and see what you are waiting for", "马上知道听什么", "馬上知道聽什麼"}
	NextDeal    = Phrase{"Next deal", "下一局", "下一局"}
	DrawnName   = Phrase{"{0} (just drawn)", "{0}（刚摸的）", "{0}（剛摸的）"}
	BestName    = Phrase{"{0} (the best discard)", "{0}（建议打）", "{0}（建議打）"}
	DrawnMark   = Phrase{"new", "摸", "摸"}
	BestMark    = Phrase{"out", "打", "打"}
	Change      = Phrase{"{0}. Change", "{0}，点此修改", "{0}，點此修改"}
	Void        = Phrase{"Void", "定缺", "定缺"}
	Unchanged   = Phrase{"Your hand is unchanged", "手牌没有改动", "手牌沒有改動"}
	OneTileOnly = Phrase{"Type just one tile or one set here.", "这里只能输入一张牌或一副牌。", "這裡只能輸入一張牌或一副牌。"}
	Remove      = Phrase{"Remove {0}", "移除{0}", "移除{0}"}
	WildName    = Phrase{"{0} (wild)", "{0}（癞子）", "{0}（百搭）"}
	MeldName    = Phrase{"{0}: {1}", "{0}：{1}", "{0}：{1}"}
	Flipped     = Phrase{"Flip", "翻牌", "翻牌"}
	TypeHand    = Phrase{"Type or paste a hand", "输入或粘贴手牌", "輸入或貼上手牌"}
	TypeShort   = Phrase{"123m55p", "123万55筒", "123萬55筒"}
	Undo        = Phrase{"Undo", "撤销", "復原"}
	HandFull    = Phrase{"Your hand is full. Tap a held tile first.", "手牌已满，请先点掉手里的一张。", "手牌已滿，請先點掉手裡的一張。"}
	JustRemove  = Phrase{"Just remove it", "点错了，只移除", "點錯了，只移除"}
	CannotCall  = Phrase{"Your hand lacks the tiles to call that set.", "手里的牌不够这样吃、碰、杠。", "手裡的牌不夠這樣吃、碰、槓。"}
	SetFromHand = Phrase{"All three came from your hand. If you have just called one of them, tap its key to put it back.", "三张都取自手牌。如果其中一张是刚吃碰来的，请点它补回手里。", "三張都取自手牌。如果其中一張是剛吃碰來的，請點它補回手裡。"}
	ForgetSeen  = Phrase{"Forget the seen tiles", "清除已见的牌", "清除已見的牌"}
	Misfit      = Phrase{"Your tiles are kept. Remove some, or change the rules.", "牌都还在。请移除多余的牌，或换一种规则。", "牌都還在。請移除多餘的牌，或換一種規則。"}
)

// The keypad and its modes.
var (
	Keypad      = Phrase{"Keypad", "键盘", "鍵盤"}
	KeyUsed     = Phrase{"{1}, {0} used", "{1}，已用 {0} 张", "{1}，已用 {0} 張"}
	Flowers     = Phrase{"Flowers", "花牌", "花牌"}
	RedFive     = Phrase{"Add a red five", "加一张赤五", "加一張赤五"}
	Wild        = Phrase{"Wild", "癞子", "百搭"}
	Seen        = Phrase{"Seen", "已见", "已見"}
	VoidIn      = Phrase{"No {0}", "缺{0}", "缺{0}"}
	Done        = Phrase{"Done", "完成", "完成"}
	Cancel      = Phrase{"Cancel", "取消", "取消"}
	WildItself  = Phrase{"Name the tile", "指定癞子", "指定百搭"}
	WildFlipped = Phrase{"By a flip", "翻牌定癞子", "翻牌定百搭"}
	WildAnother = Phrase{"One more", "再加一种", "再加一種"}
	WildNone    = Phrase{"None", "不用", "不用"}
	Unflip      = Phrase{"No flip", "不翻牌", "不翻牌"}
	SeenList    = Phrase{"List ({0})", "查看 {0} 张", "查看 {0} 張"}

	AskWild       = Phrase{"Tap the tile that is wild.", "点一下作癞子的牌。", "點一下作百搭的牌。"}
	AskIndicator  = Phrase{"Tap the tile that was flipped.", "点一下翻开的那张牌。", "點一下翻開的那張牌。"}
	AskMoreWild   = Phrase{"Tap another tile that is wild.", "再点一种作癞子的牌。", "再點一種作百搭的牌。"}
	AskRun        = Phrase{"Tap the lowest tile of your chow.", "点一下吃的顺子里最小的那张。", "點一下吃的順子裡最小的那張。"}
	AskTriplet    = Phrase{"Tap the tile of your pung.", "点一下碰的牌。", "點一下碰的牌。"}
	AskKong       = Phrase{"Tap the tile of your kong.", "点一下明杠的牌。", "點一下明槓的牌。"}
	AskHiddenKong = Phrase{"Tap the tile of your concealed kong.", "点一下暗杠的牌。", "點一下暗槓的牌。"}
	AskSeen       = Phrase{"Tap the tiles on the table.", "点出桌上已见的牌。", "點出桌上已見的牌。"}
	AskFlowers    = Phrase{"Tap the flowers you have set aside.", "点出你摸到的花牌。", "點出你摸到的花牌。"}
	AskRed        = Phrase{"Tap the five that is red.", "点一下是哪种赤五。", "點一下是哪種赤五。"}
	AskVoid       = Phrase{"Which suit is void in this deal?", "这一局定缺哪一门？", "這一局定缺哪一門？"}
)

// The answer.
var (
	Answer         = Phrase{"Answer", "结果", "結果"}
	TryExample     = Phrase{"Or try an example", "或者试试这些例子", "或者試試這些例子"}
	WildcardHand   = Phrase{"With a wildcard", "带癞子的牌", "帶百搭的牌"}
	TapWait        = Phrase{"Tap a tile to see the winning hand.", "点一张牌，看看怎么胡。", "點一張牌，看看怎麼胡。"}
	OnKinds        = Phrase{"on {0} of them", "其中 {0} 种", "其中 {0} 種"}
	AllDiscards    = Phrase{"All discards", "所有打法", "所有打法"}
	SelfDraw       = Phrase{"Self-draw", "自摸", "自摸"}
	OnDiscard      = Phrase{"On a discard", "点炮胡", "放槍胡"}
	Details        = Phrase{"Details", "详情", "詳情"}
	MyDiscards     = Phrase{"My discards", "我打出的牌", "我打出的牌"}
	OthersTiles    = Phrase{"Other tiles seen", "其他已见的牌", "其他已見的牌"}
	TapToTakeBack  = Phrase{"Tap a tile to take it off the list.", "点一张牌可以去掉。", "點一張牌可以去掉。"}
	NoneYet        = Phrase{"None yet.", "还没有。", "還沒有。"}
	DrawTile       = Phrase{"Draw {1}, {0} left", "摸{1}，剩 {0} 张", "摸{1}，剩 {0} 張"}
	WinningTile    = Phrase{"{0} (the winning tile)", "{0}（胡的那张）", "{0}（胡的那張）"}
	WinMark        = Phrase{"win", "胡", "胡"}
	AlsoMakes      = Phrase{"Read another way:", "换种拆法：", "換種拆法："}
	OtherReadings  = Phrase{"1 other reading|{0} other readings", "另外 {0} 种拆法", "另外 {0} 種拆法"}
	AnyTileAtAll   = Phrase{"any tile", "任意一张", "任意一張"}
	ForExample     = Phrase{"For example", "例如", "例如"}
	ChangeTheRules = Phrase{"Change the rules", "修改规则", "修改規則"}
)

// The sheets.
var (
	WaysToWin  = Phrase{"Ways to win", "胡法", "胡法"}
	HouseRules = Phrase{"House rules", "本桌规矩", "本桌規矩"}
	Wildcards  = Phrase{"Wildcards", "癞子", "百搭"}
	ResetRules = Phrase{"Back to plain {0}", "恢复为{0}的默认规则", "恢復為{0}的預設規則"}
	Off        = Phrase{"Off", "关", "關"}

	LanguageLabel = Phrase{"Language", "语言", "語言"}
	Theme         = Phrase{"Theme", "外观", "外觀"}
	Automatic     = Phrase{"Auto", "自动", "自動"}
	Light         = Phrase{"Light", "浅色", "淺色"}
	Dark          = Phrase{"Dark", "深色", "深色"}
	CornerLabels  = Phrase{"Digits and letters on tiles", "牌角显示数字和字母", "牌角顯示數字和字母"}
	KeepAwake     = Phrase{"Keep the screen awake", "保持屏幕常亮", "保持螢幕常亮"}
	LargePrint    = Phrase{"Large print", "大字", "大字"}
	OnThisDevice  = Phrase{"On this device", "在本机使用", "在本機使用"}
	Install       = Phrase{"Install", "安装到桌面", "安裝到桌面"}
	InstallOnIOS  = Phrase{"To install: tap the browser’s Share button, then Add to Home Screen.", "安装方法：点浏览器的“分享”，再点“添加到主屏幕”。", "安裝方法：點瀏覽器的「分享」，再點「加入主畫面」。"}
	Embed         = Phrase{"Put this hand on your site", "把这手牌嵌入你的网站", "把這手牌嵌入你的網站"}
	CopyCode      = Phrase{"Copy the code", "复制代码", "複製程式碼"}
	Copied        = Phrase{"Copied.", "已复制。", "已複製。"}
	LinkCopied    = Phrase{"The link is copied.", "已复制链接。", "已複製連結。"}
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

// Help is the title of the help, and HelpLines its steps: a lead, then a sentence.
var (
	Help      = Phrase{"Help", "帮助", "說明"}
	HelpLines = [...][2]Phrase{
		{{"Enter", "输入", "輸入"}, {"Tap your tiles on the keypad. Tap one in your hand to take it out.", "在键盘上点出手牌。点错了，就点手里那张去掉。", "在鍵盤上點出手牌。點錯了，就點手裡那張去掉。"}},
		{{"Read", "看结果", "看結果"}, {"The large tiles win. Tap one to see how.", "大牌就是你听的牌，点一下看怎么胡。", "大牌就是你聽的牌，點一下看怎麼胡。"}},
		{{"Play", "跟着打", "跟著打"}, {"Tap the tile you draw, then the one you discard.", "摸到哪张点哪张，再点打出的那张。", "摸到哪張點哪張，再點打出的那張。"}},
		{{"Call", "吃碰杠", "吃碰槓"}, {"Tap the call above the keypad, then its tile.", "先点键盘上方的按钮，再点那张牌。", "先點鍵盤上方的按鈕，再點那張牌。"}},
		{{"Rules", "规则", "規則"}, {"Choose your table’s game at the top. A star marks a wildcard.", "在顶部选本桌的玩法。带星的牌是癞子。", "在頂部選本桌的玩法。帶星的牌是百搭。"}},
	}
)
