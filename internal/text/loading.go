package text

// Before the page runs, and where it cannot.
var (
	ToBeAdded = Phrase{"To be added:", "待加入：", "待加入："}
	NotLoaded = Phrase{"Tingpai has not loaded. Check the connection.", "听牌还没加载出来，请检查网络。", "聽牌還沒載入，請檢查網路。"}
	TooOld    = Phrase{
		"This browser is too old for Tingpai, or has WebAssembly turned off. Use iOS or Safari 15, Chrome 90, or anything newer.",
		"这个浏览器版本太旧，或关闭了 WebAssembly，打不开听牌。请用 iOS 或 Safari 15、Chrome 90 及更新的版本。",
		"這個瀏覽器版本太舊，或關閉了 WebAssembly，打不開聽牌。請用 iOS 或 Safari 15、Chrome 90 及更新的版本。",
	}
)

// What some browsers cannot keep.
var (
	OpenInBrowser = Phrase{
		"To install Tingpai or use it offline, open it in your browser from this app’s menu.",
		"要安装或离线使用，请点右上角菜单，选“在浏览器打开”。",
		"要安裝或離線使用，請點右上角選單，選「在瀏覽器開啟」。",
	}
	KeptForAWeek = Phrase{
		"Safari may erase saved games and scores after seven days without a visit. An installed app keeps them, but starts empty: export your scores first.",
		"七天不打开本页，Safari 可能清除保存的牌局和记分。安装后不会被清除，但原有记录不会带过去，请先导出。",
		"七天不開啟本頁，Safari 可能清除儲存的牌局和記分。安裝後不會被清除，但原有記錄不會帶過去，請先匯出。",
	}
	KeptApart = Phrase{
		"The installed app starts empty. To bring scores from Safari, export them there and import them here.",
		"安装后的记录是空的。Safari 里的记分可以先导出，再在这里导入。",
		"安裝後的記錄是空的。Safari 裡的記分可以先匯出，再在這裡匯入。",
	}
)

// About the languages.
var (
	WordsFailed  = Phrase{"{0} could not be loaded. Check the connection.", "没能加载{0}，请检查网络。", "沒能載入{0}，請檢查網路。"}
	ModelWritten = Phrase{"The Chinese and Japanese were written by a language model.", "中文和日文由语言模型撰写。", "中文和日文由語言模型撰寫。"}
)
