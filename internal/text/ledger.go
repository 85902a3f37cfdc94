package text

import (
	"cmp"
	"strconv"

	"github.com/tingpai/tingpai/internal/ledger"
)

// The ledger's screens.
var (
	Ledger       = Phrase{"Scores", "记分", "記分"}
	LedgerIntro  = Phrase{"Keep the evening’s score under these rules: {0}.", "按“{0}”的规则记今晚的分。", "按「{0}」的規則記今晚的分。"}
	PlayerCount  = Phrase{"Players", "人数", "人數"}
	NamesHint    = Phrase{"In the order of play. Names are optional.", "按出牌顺序排，名字可以不填。", "按出牌順序排，名字可以不填。"}
	Me           = Phrase{"Me", "我", "我"}
	PlayerNumber = Phrase{"Player {0}", "玩家{0}", "玩家{0}"}
	NameOf       = Phrase{"Name of player {0}", "玩家{0}的名字", "玩家{0}的名字"}
	WhoIsMe      = Phrase{"This phone is", "这部手机是", "這支手機是"}
	StakeLabel   = Phrase{"Stake for a point", "每分折合", "每分折合"}
	Start        = Phrase{"Start", "开始记分", "開始記分"}

	DealNumber   = Phrase{"Deal {0}", "第 {0} 局", "第 {0} 局"}
	DealCount    = Phrase{"1 deal|{0} deals", "共 {0} 局", "共 {0} 局"}
	DealColumn   = Phrase{"Deal", "局", "局"}
	RoundOf      = Phrase{"{0} round", "{0}圈", "{0}圈"}
	Deals        = Phrase{"Dealer: {0}", "{0}坐庄", "{0}坐莊"}
	Dealer       = Phrase{"Dealer", "庄家", "莊家"}
	RepeatCount  = Phrase{"1 repeat|{0} repeats", "连庄 {0}", "連莊 {0}"}
	SticksOnFelt = Phrase{"1 stick on the table|{0} sticks on the table", "场上 {0} 根立直棒", "場上 {0} 根立直棒"}
	ThisTable    = Phrase{"Dealer and players", "庄家和玩家", "莊家和玩家"}

	DrewToWin     = Phrase{"{0}: self-draw", "{0}自摸", "{0}自摸"}
	WonFrom       = Phrase{"{0} from {1}", "{0}胡，{1}点炮", "{0}胡，{1}放槍"}
	NoteLabel     = Phrase{"Note", "备注", "備註"}
	MoreOrDeal    = Phrase{"More, or another deal", "更多、记到别局", "更多、記到別局"}
	NoOtherWinner = Phrase{"Take this winner off", "去掉这位", "去掉這位"}
	OtherValue    = Phrase{"Other", "其他", "其他"}
	RecordIt      = Phrase{"Record it", "记到账上", "記到帳上"}
	Recorded      = Phrase{"Recorded.", "已记下。", "已記下。"}
	Undone        = Phrase{"Undone: {0}", "已撤销：{0}", "已復原：{0}"}
	RowAdded      = Phrase{"the entry in deal {0}, {1}", "第 {0} 局记的“{1}”", "第 {0} 局記的「{1}」"}
	RowRemoved    = Phrase{"the removal from deal {0} of {1}", "删除第 {0} 局的“{1}”", "刪除第 {0} 局的「{1}」"}
	RowChanged    = Phrase{"the change in deal {0} to {1}", "第 {0} 局改成“{1}”", "第 {0} 局改成「{1}」"}
	TableChanged  = Phrase{"the change to the players or the stake", "对玩家或每分折合的修改", "對玩家或每分折合的修改"}
	RulesChanged  = Phrase{"the change of rules to {0}", "改用“{0}”", "改用「{0}」"}
	OrderChanged  = Phrase{"the change of order", "调整先后", "調整先後"}
	RowsMoved     = Phrase{"That changed the payments of deal {1}.|That changed the payments of deals {1}.", "第 {1} 局的分数随之变了。", "第 {1} 局的分數隨之變了。"}
	AsSettled     = Phrase{"Kept at the amounts first recorded.", "按当初记下的分数保留。", "按當初記下的分數保留。"}
	WereReady     = Phrase{"ready: {0}", "{0}听牌", "{0}聽牌"}
	WerePigs      = Phrase{"void suit held: {0}", "{0}花猪", "{0}花豬"}
	WereInRiichi  = Phrase{"riichi: {0}", "{0}立直", "{0}立直"}
	HadDeclared   = Phrase{"declared ready: {0}", "{0}已报听", "{0}已報聽"}
	WasLiable     = Phrase{"liable: {0}", "{0}包牌", "{0}包牌"}
	WereBound     = Phrase{"bound: {0}", "{0}承包", "{0}承包"}
	HadChickens   = Phrase{"chickens: {0}", "{0}有鸡", "{0}有雞"}
	PaidWithWin   = Phrase{"paid with the deal’s win", "有人胡牌时再结算", "有人胡牌時再結算"}
	DealsNow      = Phrase{"{0} deals", "{0}坐庄", "{0}坐莊"}
	AnotherWinner = Phrase{"Another winner", "还有人胡", "還有人胡"}
	SameDiscard   = Phrase{"On the same discard as {0}", "和{0}胡同一张", "和{0}胡同一張"}
	SayWhoWon     = Phrase{"Say who won, to record it.", "先选谁胡了，才能记。", "先選誰胡了，才能記。"}
	AlsoWon       = Phrase{"Who else won on that discard?", "同一张牌还有谁胡？", "同一張牌還有誰胡？"}
	WhichDeal     = Phrase{"In deal", "记在第几局", "記在第幾局"}
	EarlierDeal   = Phrase{"An earlier deal", "前一局", "前一局"}
	LaterDeal     = Phrase{"A later deal", "后一局", "後一局"}
	When          = Phrase{"When?", "什么时候？", "什麼時候？"}
	BeforeWin     = Phrase{"Before {0} won", "{0}胡牌前", "{0}胡牌前"}
	AfterWins     = Phrase{"After that", "在那之后", "在那之後"}
	LowerTo       = Phrase{"Lower it to {0}", "起胡改为 {0}", "起胡改為 {0}"}
	AllowIt       = Phrase{"Allow it here", "本桌允许", "本桌允許"}
	ChangingRow   = Phrase{"Changing a row", "修改这一笔", "修改這一筆"}
	RemoveRow     = Phrase{"Remove", "删除", "刪除"}
	EarlierRows   = Phrase{"Earlier rows", "更早的记录", "更早的紀錄"}
	TapToChange   = Phrase{"Tap a row to change it.", "点一笔可以修改。", "點一筆可以修改。"}
	Total         = Phrase{"Total", "合计", "合計"}

	HowDidItEnd = Phrase{"How did deal {0} end? The calculator has gone on to the next. Enter its last rows below.", "第 {0} 局是怎么结束的？计算器已经到下一局了，请在下面补记。", "第 {0} 局是怎麼結束的？計算器已經到下一局了，請在下面補記。"}
	WallRanOut  = Phrase{"The wall ran out", "牌摸完了", "牌摸完了"}
	StillGoing  = Phrase{"It is still going on", "还没打完", "還沒打完"}
	RulesDiffer = Phrase{"This evening is played under {0}, and the calculator is set to {1}.", "本场按“{0}”记分，计算器现在是“{1}”。", "本場按「{0}」記分，計算器現在是「{1}」。"}
	OtherValues = Phrase{"{0}, with other values", "{0}，分值不同", "{0}，分值不同"}
	KeepRules   = Phrase{"Stay with {0}", "仍用{0}", "仍用{0}"}
	DealJustWon = Phrase{"The one just won", "刚胡的那局", "剛胡的那局"}
	DealInPlay  = Phrase{"The new one", "新的这局", "新的這局"}
	AdoptRules  = Phrase{"Change to {0}", "本场改用{0}", "本場改用{0}"}
	NoWinHere   = Phrase{"That hand does not win under the evening’s rules.", "按本场的规则，这手牌不能胡。", "按本場的規則，這手牌不能胡。"}
	WrittenBack = Phrase{
		"The browser’s storage was cleared. This tab has written the open evening back; past evenings need a backup.",
		"浏览器的存储被清除了。本页已把正在记的这一场写回；往期记录要从备份导入。", "瀏覽器的儲存空間被清除了。本頁已把正在記的這一場寫回；往期紀錄要從備份匯入。",
	}

	WhoWon         = Phrase{"Who won?", "谁胡了？", "誰胡了？"}
	RecordedFor    = Phrase{"Recorded for {1} in deal {0}.", "已记下：第 {0} 局{1}胡。", "已記下：第 {0} 局{1}胡。"}
	RecordedBefore = Phrase{"Recorded, before this change.", "已记下，但之后改过。", "已記下，但之後改過。"}
	CorrectRow     = Phrase{"Correct the row", "更正那一笔", "更正那一筆"}
	YourSeat       = Phrase{"Seat?", "门风？", "門風？"}
	IfEast         = Phrase{"If you are East: {0}", "若你坐东：{0}", "若你坐東：{0}"}
	AsEast         = Phrase{"if you are East", "若你坐东", "若你坐東"}
	ForEast        = Phrase{"This is for East, the dealer, until you tap your seat.", "选门风之前，先按东家（庄家）算。", "選門風之前，先按東家（莊家）算。"}
	SitsAt         = Phrase{"{0}: {1}", "{0}坐{1}", "{0}坐{1}"}

	CopyNumber      = Phrase{"copy {0}", "副本 {0}", "副本 {0}"}
	EveningKept     = Phrase{"This evening is kept in this browser only. A backup keeps it safe.", "这一场只存在这个浏览器里，导出备份更保险。", "這一場只存在這個瀏覽器裡，匯出備份更保險。"}
	SaveBackup      = Phrase{"Save a backup", "导出备份", "匯出備份"}
	Reopen          = Phrase{"Reopen", "接着记", "接著記"}
	ReopenEnds      = Phrase{"Reopening it ends the evening that is open now.", "接着记这一场，会先结束正在记的那一场。", "接著記這一場，會先結束正在記的那一場。"}
	OpenNow         = Phrase{"Open now", "正在记", "正在記"}
	EarlierEvenings = Phrase{"Earlier evenings", "更早的场次", "更早的場次"}
	SettleUp        = Phrase{"Settle up", "结算", "結算"}
	RunningTotals   = Phrase{"Running totals", "累计走势", "累計走勢"}
	PaysTo          = Phrase{"{0} → {1}: {2}", "{0} 给 {1}：{2}", "{0} 給 {1}：{2}"}
	AllSquare       = Phrase{"Nobody owes anything.", "谁也不欠谁。", "誰也不欠誰。"}
	SticksToLeader  = Phrase{"The sticks on the table go to the leader.", "场上的立直棒归第一名。", "場上的立直棒歸第一名。"}
	ShareResult     = Phrase{"Share as text", "发到群里", "傳到群組"}
	SaveCSV         = Phrase{"Save as CSV", "导出 CSV", "匯出 CSV"}
	EndEvening      = Phrase{"End the evening", "结束本场", "結束本場"}

	PastEvenings = Phrase{"Past evenings and backup", "往期记录和备份", "往期紀錄和備份"}
	Backup       = Phrase{"Backup", "备份", "備份"}
	BackupHint   = Phrase{
		"The file has every evening and your saved rule sets. An app installed on an iPhone starts empty: import the file there.",
		"文件里有全部记录和已保存的规矩。装到 iPhone 桌面的应用一开始是空的，在那里导入即可。",
		"檔案裡有全部紀錄和已儲存的規矩。裝到 iPhone 主畫面的應用一開始是空的，在那裡匯入即可。",
	}
	Export         = Phrase{"Export", "导出", "匯出"}
	Import         = Phrase{"Import", "导入", "匯入"}
	NoRoomForRules = Phrase{"Rule sets left out: {0}. At most {1} can be saved.", "还有 {0} 套规矩没有导入：最多保存 {1} 套。", "還有 {0} 套規矩沒有匯入：最多儲存 {1} 套。"}
	Imported       = Phrase{"New evenings: {0}. New rule sets: {1}.", "新增 {0} 场记录、{1} 套规矩。", "新增 {0} 場紀錄、{1} 套規矩。"}
	NotChanged     = Phrase{"{0} Nothing was changed.", "{0}没有做任何改动。", "{0}沒有做任何改動。"}
	SetAside       = Phrase{"{0} It is left as it is, and goes into the backup.", "{0}已原样保留，也会写进备份。", "{0}已原樣保留，也會寫進備份。"}
	LeftAsItIs     = Phrase{"{0} It is set aside, and will not be overwritten.", "{0}已另行保留，不会被覆盖。", "{0}已另行保留，不會被覆蓋。"}
)

// Placings says where a row will go, if that is not simply into its deal.
var Placings = [...]Phrase{
	ledger.OwnDeal:   {"That deal has its result, so this goes in as a deal before it.", "那一局已有结果，这一笔会作为漏记的一局插在它前面。", "那一局已有結果，這一筆會作為漏記的一局插在它前面。"},
	ledger.JoinsAWin: {"This joins that deal’s win on the same discard.", "这一笔会并入那一局，算一炮多响。", "這一筆會併入那一局，算一炮多響。"},
}

// RowKind names what a row records.
func (l Voice) RowKind(k ledger.Kind) string {
	return l.Say([ledger.Kinds]Phrase{
		ledger.Win: {"Win", "胡牌", "胡牌"}, ledger.Draw: {"Draw", "流局", "流局"}, ledger.Kong: {"Kong", "杠", "槓"},
		ledger.Held: {"Wildcards", "算癞子", "算百搭"}, ledger.Free: {"Other", "其他", "其他"},
		ledger.Bite: {"Bite", "咬", "咬"}, ledger.Abort: {"Abort", "途中流局", "途中流局"}, ledger.Chombo: {"Chombo", "错和", "錯和"},
		ledger.Correction: {"Corrected", "更正", "更正"}, ledger.NewRules: {"Rules from here on", "从这局起改用", "從這局起改用"},
	}[k])
}

func (l Voice) ledgerRefusal(r *ledger.Refusal) string {
	detail := strconv.Itoa(r.Limit)
	switch r.Fault {
	case ledger.ErrBelowMinimum:
		detail = l.Amount(r.Limit, r.Unit)
	case ledger.ErrNoWin:
		return l.Sentences(l.ledgerFault(r.Fault, ""), l.Because(r.Why))
	default:
	}
	return l.ledgerFault(r.Fault, detail)
}

func (l Voice) ledgerFault(fault ledger.Fault, detail string) string {
	limit := map[ledger.Fault]int{ledger.ErrFull: ledger.MostRows, ledger.ErrBadStake: ledger.MostStake, ledger.ErrTooLarge: ledger.MostBackupBytes / 1e6}[fault]
	return l.Say([ledger.Faults]Phrase{
		ledger.ErrBelowMinimum: {"A win needs at least {0} at this table.", "本桌至少要 {0}才能胡。", "本桌至少要 {0}才能胡。"},
		ledger.ErrTooSmall:     {"A win stands only if each loser owes at least {0}.", "每家至少要付 {0} 分才算胡。", "每家至少要付 {0} 分才算胡。"},
		ledger.ErrNoSuchFu: {
			"No hand has those han and fu. 20 fu is pinfu with a self-draw; 25 fu is seven pairs.",
			"没有这样的番数和符数：20 符只有平和自摸，25 符只有七对子。", "沒有這樣的番數和符數：20 符只有平和自摸，25 符只有七對子。",
		},
		ledger.ErrSelfDrawOnly: {"These rules allow no win on a discard.", "按这个玩法，点炮不能胡。", "按這個玩法，放槍不能胡。"},
		ledger.ErrNoWin:        {"That hand does not win in this seat and way.", "这手牌在这个座位、这样胡，不能算胡。", "這手牌在這個座位、這樣胡，不能算胡。"},
		ledger.ErrTooManyTiles: {"That counts more than the {0} tiles that there are.", "一共只有 {0} 张，加起来超过了。", "一共只有 {0} 張，加起來超過了。"},
		ledger.ErrClash:        {"A later row, in deal {0}, would then be impossible. Change it first.", "这样第 {0} 局后面的一笔就不成立了，请先改那一笔。", "這樣第 {0} 局後面的一筆就不成立了，請先改那一筆。"},
		ledger.ErrIncomplete:   {"Answer each question first.", "请先把上面几项选完。", "請先把上面幾項選完。"},
		ledger.ErrDealOver:     {"The deal was over by then.", "那时这一局已经结束了。", "那時這一局已經結束了。"},
		ledger.ErrSharedDraw:   {"Several players won on this discard, so it cannot be a self-draw.", "这一笔有几家同时胡，不能是自摸。", "這一筆有幾家同時胡，不能是自摸。"},
		ledger.ErrMidDeal:      {"The game can change only between deals.", "打完这一局才能换玩法。", "打完這一局才能換玩法。"},
		ledger.ErrNoSeat:       {"That game is for three. End this evening and start another.", "这是三人玩法，请结束这一场，另开一场。", "這是三人玩法，請結束這一場，另開一場。"},
		ledger.ErrEmptySeat:    {"A match needs a player in every seat. End this evening and start another.", "打半庄要坐满，请结束这一场，另开一场。", "打半莊要坐滿，請結束這一場，另開一場。"},
		ledger.ErrMixedEvening: {"An evening is kept in matches, or without them. To switch now, end it and start another.", "一场记录要么都按半庄算，要么都不按。现在要换，请结束这一场，另开一场。", "一場紀錄要麼都按半莊算，要麼都不按。現在要換，請結束這一場，另開一場。"},
		ledger.ErrRecorded:     {"That hand is recorded already.", "这手牌已经记过了。", "這手牌已經記過了。"},
		ledger.ErrRowGone:      {"Another tab has changed or removed that row.", "这一笔已经在别的页面里修改或删除了。", "這一筆已經在別的分頁裡修改或刪除了。"},
		ledger.ErrFull:         {"An evening has at most {0} rows. End it and start another.", "一场最多 {0} 笔，请结束后另开一场。", "一場最多 {0} 筆，請結束後另開一場。"},
		ledger.ErrBadStake:     {"A stake is a number such as 0.5, up to {0}, with no comma and at most four decimals.", "请填 0.5 这样的数，最大 {0}，不带逗号，最多四位小数。", "請填 0.5 這樣的數，最大 {0}，不帶逗號，最多四位小數。"},
		ledger.ErrNoEvening:    {"Another tab has put this evening away.", "这一场已在别的页面里结束了。", "這一場已在別的分頁裡結束了。"},
		ledger.ErrUnsaved:      {"The browser would not store the scores. Export a backup before you close this page.", "浏览器无法保存记录，关闭本页前请先导出备份。", "瀏覽器無法儲存紀錄，關閉本頁前請先匯出備份。"},
		ledger.ErrDamaged:      {"The record is damaged or cut short.", "记录已损坏或不完整。", "紀錄已損壞或不完整。"},
		ledger.ErrNewer:        {"A newer Tingpai wrote this record. Update to open it.", "记录来自更新的版本，请先更新。", "紀錄來自更新的版本，請先更新。"},
		ledger.ErrNotABackup:   {"This file is no Tingpai backup.", "这不是听牌的备份文件。", "這不是聽牌的備份檔案。"},
		ledger.ErrTooLarge:     {"The file is too large: a backup has at most {0} MB.", "文件太大：备份最多 {0} MB。", "檔案太大：備份最多 {0} MB。"},
	}[fault], cmp.Or(detail, strconv.Itoa(limit)))
}
