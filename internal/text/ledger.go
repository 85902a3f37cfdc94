package text

import (
	"strconv"

	"github.com/tingpai/tingpai/engine/score/regional"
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

	DrewToWin   = Phrase{"{0}: self-draw", "{0}自摸", "{0}自摸"}
	WonFrom     = Phrase{"{0} from {1}", "{0}胡，{1}点炮", "{0}胡，{1}放槍"}
	NoteLabel   = Phrase{"Note", "备注", "備註"}
	More        = Phrase{"More", "更多", "更多"}
	OtherValue  = Phrase{"Other", "其他", "其他"}
	RecordIt    = Phrase{"Record it", "记到账上", "記到帳上"}
	Recorded    = Phrase{"Recorded.", "已记下。", "已記下。"}
	Undone      = Phrase{"The last change to the scores is undone.", "已撤销上一次记分改动。", "已復原上一次記分改動。"}
	EveningKept = Phrase{"The evening is kept among the past ones.", "本场已存入往期记录。", "本場已存入往期紀錄。"}
	ChangingRow = Phrase{"Changing a row", "修改这一笔", "修改這一筆"}
	RemoveRow   = Phrase{"Remove", "删除", "刪除"}
	EarlierRows = Phrase{"Earlier rows", "更早的记录", "更早的紀錄"}
	TapToChange = Phrase{"Tap a row to change it.", "点一笔可以修改。", "點一筆可以修改。"}
	Total       = Phrase{"Total", "合计", "合計"}

	SettleUp       = Phrase{"Settle up", "结算", "結算"}
	RunningTotals  = Phrase{"Running totals", "累计走势", "累計走勢"}
	PaysTo         = Phrase{"{0} → {1}: {2}", "{0} 给 {1}：{2}", "{0} 給 {1}：{2}"}
	AllSquare      = Phrase{"Nobody owes anything.", "谁也不欠谁。", "誰也不欠誰。"}
	SticksToLeader = Phrase{"The sticks on the table go to the leader.", "场上的立直棒归第一名。", "場上的立直棒歸第一名。"}
	ShareResult    = Phrase{"Share as text", "发到群里", "傳到群組"}
	SaveCSV        = Phrase{"Save as CSV", "导出 CSV", "匯出 CSV"}
	EndEvening     = Phrase{"End the evening", "结束本场", "結束本場"}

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
	SetAside       = Phrase{
		"1 stored evening cannot be read, and is left as it is.|{0} stored evenings cannot be read, and are left as they are.",
		"有 {0} 场记录读不出来，已原样保留。", "有 {0} 場紀錄讀不出來，已原樣保留。",
	}
	LeftAsItIs = Phrase{"{0} It is set aside, and will not be overwritten.", "{0}已另行保留，不会被覆盖。", "{0}已另行保留，不會被覆蓋。"}
)

// RowKind names what a row records.
func (l Voice) RowKind(k ledger.Kind) string {
	return l.Say([ledger.Kinds]Phrase{
		ledger.Win: {"Win", "胡牌", "胡牌"}, ledger.Draw: {"Draw", "流局", "流局"}, ledger.Kong: {"Kong", "杠", "槓"},
		ledger.Held: {"Wildcards", "算癞子", "算百搭"}, ledger.Free: {"Other", "其他", "其他"},
	}[k])
}

// KongKind names an answer to [ledger.FieldKong].
func (l Voice) KongKind(answer int) string {
	kinds := [...]Phrase{
		regional.CalledKong: {"Called kong", "点杠", "點槓"}, regional.AddedKong: {"Added kong", "补杠", "補槓"},
		regional.ConcealedKong: {"Concealed kong", "暗杠", "暗槓"}, regional.WildKong: {"Kong of wildcards", "癞子杠", "百搭槓"},
	}
	return l.Say(kinds[answer%len(kinds)])
}

var fieldLabels = [ledger.Fields]Phrase{
	ledger.FieldWinner:     {"Who won?", "谁胡了？", "誰胡了？"},
	ledger.FieldFrom:       {"Who discarded?", "谁打的？", "誰打的？"},
	ledger.FieldValue:      {"Value, in {0}", "{0}数", "{0}數"},
	ledger.FieldHan:        {"Han", "番数", "番數"},
	ledger.FieldFu:         {"Fu", "符数", "符數"},
	ledger.FieldRiichi:     {"Who declared riichi?", "谁立直了？", "誰立直了？"},
	ledger.FieldHits:       {"Turned tiles that hit", "中马", "中馬"},
	ledger.FieldBirds:      {"Birds on each player", "各家中鸟", "各家中鳥"},
	ledger.FieldOwnFan:     {"Each loser’s own fan", "各输家自己的番", "各輸家自己的番"},
	ledger.FieldBig:        {"A big hand", "大胡", "大胡"},
	ledger.FieldExtras:     {"Extra points in the value", "其中另加的分", "其中另加的分"},
	ledger.FieldAllHard:    {"Hard, and nobody holds a wildcard", "德中德", "德中德"},
	ledger.FieldFlat:       {"A win on the first turn", "天胡、地胡", "天胡、地胡"},
	ledger.FieldRobGold:    {"Robbed the gold", "抢金", "搶金"},
	ledger.FieldRobbedKong: {"Robbed a kong", "抢杠", "搶槓"},
	ledger.FieldRefund:     {"On the discard after a kong, which is refunded", "杠上炮，退杠钱", "槓上炮，退槓錢"},
	ledger.FieldStaked:     {"Who has staked?", "谁坐庄、拉庄？", "誰坐莊、拉莊？"},
	ledger.FieldKong:       {"Which kind?", "哪种杠？", "哪種槓？"},
	ledger.FieldReady:      {"Who was ready?", "谁听牌了？", "誰聽牌了？"},
	ledger.FieldBest:       {"Their best wait, in fan", "查叫：最大几番", "查叫：最大幾番"},
	ledger.FieldPigs:       {"Who still held the void suit?", "谁是花猪？", "誰是花豬？"},
	ledger.FieldFlipped:    {"Held of the flipped kind", "各家的正癞子", "各家的正百搭"},
	ledger.FieldNext:       {"Held of the next kind", "各家的副癞子", "各家的副百搭"},
	ledger.FieldPayers:     {"Who pays?", "谁付？", "誰付？"},
	ledger.FieldAmount:     {"Points from each", "每人几分", "每人幾分"},
}

// Question labels a field of a form.
func (l Voice) Question(f *ledger.Form, field ledger.Field) string {
	if field == ledger.FieldWinner && f.Kind != ledger.Win {
		return l.Say(Phrase{"Who collects?", "谁收？", "誰收？"})
	}
	return l.Say(fieldLabels[field], l.Unit(f.Unit()))
}

func (l Voice) ledgerFault(fault ledger.Fault) string {
	limit := map[ledger.Fault]int{ledger.ErrFull: ledger.MostRows, ledger.ErrBadStake: ledger.MostStake, ledger.ErrTooLarge: ledger.MostBackupBytes / 1e6}[fault]
	return l.Say([ledger.Faults]Phrase{
		ledger.ErrIncomplete: {"Answer each question first.", "请先把上面几项选完。", "請先把上面幾項選完。"},
		ledger.ErrTooSmall:   {"Someone owes less than the least for a win, so by the rules it would not stand.", "有人付的分不够起胡，按规则这把不算胡。", "有人付的分不夠起胡，按規則這把不算胡。"},
		ledger.ErrClash:      {"A later row of this deal needs that player. Change it first.", "这一局后面还有一笔涉及这位玩家，请先改那一笔。", "這一局後面還有一筆涉及這位玩家，請先改那一筆。"},
		ledger.ErrRowGone:    {"Another tab has changed or removed that row.", "这一笔已经在别的页面里修改或删除了。", "這一筆已經在別的分頁裡修改或刪除了。"},
		ledger.ErrFull:       {"An evening has at most {0} rows. End it and start another.", "一场最多 {0} 笔，请结束后另开一场。", "一場最多 {0} 筆，請結束後另開一場。"},
		ledger.ErrBadStake:   {"A stake is a number such as 0.5, up to {0}, with no comma and at most four decimals.", "请填 0.5 这样的数，最大 {0}，不带逗号，最多四位小数。", "請填 0.5 這樣的數，最大 {0}，不帶逗號，最多四位小數。"},
		ledger.ErrNoEvening:  {"Another tab has put this evening away.", "这一场已在别的页面里结束了。", "這一場已在別的分頁裡結束了。"},
		ledger.ErrUnsaved:    {"The browser would not store the scores. Export a backup before you close this page.", "浏览器无法保存记录，关闭本页前请先导出备份。", "瀏覽器無法儲存紀錄，關閉本頁前請先匯出備份。"},
		ledger.ErrDamaged:    {"The record is damaged or cut short.", "记录已损坏或不完整。", "紀錄已損壞或不完整。"},
		ledger.ErrNewer:      {"A newer Tingpai wrote this record. Update to open it.", "记录来自更新的版本，请先更新。", "紀錄來自更新的版本，請先更新。"},
		ledger.ErrNotABackup: {"This file is no Tingpai backup.", "这不是听牌的备份文件。", "這不是聽牌的備份檔案。"},
		ledger.ErrTooLarge:   {"The file is too large: a backup has at most {0} MB.", "文件太大：备份最多 {0} MB。", "檔案太大：備份最多 {0} MB。"},
	}[fault], strconv.Itoa(limit))
}
