//go:build !js

package web

import (
	"context"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	scores "github.com/tingpai/tingpai/internal/ledger"
)

// The players, as the ledger numbers them.
const (
	me = iota
	two
	three
	four
)

// gains has each player's points.
type gains [4]int

func (g gains) String() string { return strings.Trim(fmt.Sprint([4]int(g)), "[]") }

// pay has each of the payers give the same points to one player.
func pay(points, to int, payers ...int) (g gains) {
	for _, payer := range payers {
		g[payer] -= points
		g[to] += points
	}
	return g
}

func sum(parts ...gains) (g gains) {
	for _, part := range parts {
		for p, points := range part {
			g[p] += points
		}
	}
	return g
}

func (b *tab) showsGains(within string, want gains) {
	b.t.Helper()
	b.expect(`all("`+within+` .points").map((e) => Number(e.innerText)).join(" ")`, want.String())
}

// answer fills the form in. "field=n" taps a choice, "field.p=n" types in a player's
// box, and any other word is a button's label. From 4 is a self-draw,
// and kongs 1 to 3 are called, added and concealed.
func (b *tab) answer(taps string) {
	b.t.Helper()
	for word := range strings.FieldsSeq(taps) {
		field, n, isAnswer := strings.Cut(word, "=")
		field, player, isTyped := strings.Cut(field, ".")
		switch {
		case isTyped:
			b.fill(`[data-field="`+field+`"] [data-answer="`+player+`"]`, n)
		case isAnswer:
			b.tap(`[data-field="` + field + `"] [data-answer="` + n + `"]`)
		default:
			b.press(word)
		}
	}
}

func (b *tab) startEvening() {
	b.t.Helper()
	b.press("Scores")
	b.press("Start")
	b.showsGains(".totals", gains{})
}

// ledgerRow is what is tapped in, what the rules say it pays, and whose turn follows.
type ledgerRow struct {
	taps string
	paid gains
	next string
}

func (b *tab) record(row ledgerRow) {
	b.t.Helper()
	b.answer(row.taps)
	b.showsGains(".preview", row.paid)
	b.press("Done")
	if row.next != "" {
		b.expect(`all(".turn")[0].innerText.trim()`, row.next)
	}
}

// keepEvening records the rows offline, a third of them in a second tab. On
// the way the first row is corrected and the page is reloaded.
func keepEvening(t *testing.T, rules string, rows []ledgerRow, corrected ledgerRow) {
	t.Helper()
	b, h := install(t)
	h.stop()
	b.chooseRules(rules)
	b.startEvening()
	var totals gains
	play := func(b *tab, rows []ledgerRow) {
		t.Helper()
		for _, row := range rows {
			b.showsGains(".totals", totals)
			b.record(row)
			totals = sum(totals, row.paid)
		}
		b.showsGains(".totals", totals)
	}
	third := len(rows) / 3
	play(b, rows[:third])

	b.tap(`[data-row="1"]`)
	b.record(corrected)
	for p := range totals {
		totals[p] += corrected.paid[p] - rows[0].paid[p]
	}
	b.reload()

	other := b.openBeside(h.URL + subPath)
	other.press("Scores")
	play(other, rows[third:2*third])
	b.toFront()
	play(b, rows[2*third:])
	b.says(".turn", "Deal 9")
	other.toFront()
	other.showsGains(".totals", totals)
}

func TestASichuanEvening(t *testing.T) {
	t.Parallel()
	// A win costs 2^fan, and 1 more from each on a self-draw. Winners retire, and the first deals next.
	keepEvening(t, "sichuan", []ledgerRow{
		{"winner=1 from=3 value=2", pay(4, two, four), "Deal 1 · Dealer: Me"},
		{"Kong winner=0 kong=1 from=2", pay(2, me, three), ""},
		{"winner=0 from=4 value=1", pay(2+1, me, three, four), ""},
		{"winner=2 from=3 value=0", pay(1, three, four), "Deal 2 · Dealer: Player 2"},

		{"Kong winner=3 kong=3", pay(2, four, me, two, three), ""},
		{"Kong winner=0 kong=2", pay(1, me, two, three, four), ""},
		// The unready pay each best wait, and Player 4 gives the kong back.
		{"Draw ready=0 ready=1 best.0=2", sum(pay(4, me, three, four), pay(1, two, three, four), pay(-2, four, me, two, three)), ""},

		{"winner=3 from=4 value=4", pay(16+1, four, me, two, three), ""},
		{"Draw ready=2", pay(1, three, me, two), "Deal 4 · Dealer: Player 4"},

		{"Draw pigs=1", pay(-16, two, me, three, four), ""},
		{"Draw", gains{}, ""},
		{"Draw ready=3 best.3=3", pay(8, four, me, two, three), ""},
		{"winner=2 from=0 value=3", pay(8, three, me), ""},
		{"Draw", gains{}, "Deal 8 · Dealer: Player 3"},
		{"Draw ready=1", pay(1, two, me, three, four), ""},
	}, ledgerRow{taps: "value=3", paid: pay(8, two, four)})
}

func TestATaiwanEvening(t *testing.T) {
	t.Parallel()
	const base = 5
	dealer := func(repeats int) int { return 1 + 2*repeats }
	keepEvening(t, "taiwan", []ledgerRow{
		{"winner=0 from=2 value=4", pay(base+4+dealer(0), me, three), "Deal 2 · East round · Dealer: Me · 1 repeat"},
		{"winner=0 from=4 value=3", pay(base+3+dealer(1), me, two, three, four), ""},
		{"Draw", gains{}, "Deal 4 · East round · Dealer: Me · 3 repeats"},
		{"winner=3 from=4 value=2", sum(pay(base+2+dealer(3), four, me), pay(base+2, four, two, three)), "Deal 5 · East round · Dealer: Player 2"},
		{"winner=2 from=0 value=0", pay(base, three, me), ""},
		{"winner=1 from=2 value=8", pay(base+8+dealer(0), two, three), ""},
		{"winner=3 from=1 value=1", pay(base+1+dealer(0), four, two), ""},
		{"winner=1 from=3 value=5", pay(base+5+dealer(1), two, four), "Deal 9 · South round · Dealer: Me"},
	}, ledgerRow{taps: "from=1 value=6", paid: pay(base+6+dealer(0), me, two)})
}

func TestARiichiEvening(t *testing.T) {
	t.Parallel()
	const stick = 1000
	keepEvening(t, "riichi", []ledgerRow{
		{"winner=0 from=1 han=2", pay(2900, me, two), "Deal 2 · East round · Dealer: Me · 1 repeat"},
		{"Draw ready=1 riichi=1", sum(pay(1000, two, me, three, four), gains{two: -stick}), "Deal 3 · East round · Dealer: Player 2 · 2 repeats"},
		{"Draw ready=1 ready=2 riichi=2", sum(pay(1500, two, me), pay(1500, three, four), gains{three: -stick}), "Deal 4 · East round · Dealer: Player 2 · 3 repeats"},
		{"winner=3 from=4 han=3 fu=40 riichi=0", sum(pay(2600+300, four, two), pay(1300+300, four, me, three), gains{me: -stick, four: 3 * stick}), "Deal 5 · East round · Dealer: Player 3"},
		{"winner=2 from=4 han=5 riichi=2", pay(4000, three, me, two, four), ""},
		{"winner=0 from=3 han=4", pay(7700+300, me, four), ""},
		{"winner=1 from=2 han=2 fu=25", pay(1600, two, three), "Deal 8 · South round · Dealer: Me"},
		{"winner=3 from=0 han=13", pay(32000, four, me), ""},
	}, ledgerRow{taps: "han=3 fu=40", paid: pay(7700, me, two)})
}

func TestADealIsRecordedInFourTaps(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.startEvening()
	for _, control := range []string{`[data-field="winner"] [data-answer="1"]`, `[data-field="from"] [data-answer="4"]`, `[data-field="value"] [data-answer="3"]`, ".sheet-foot .primary"} {
		b.tap(control)
		b.expect(`all(".sheet-body")[0].scrollTop`, "0")
	}
	b.showsGains(".totals", pay(8, two, me, three, four))
	b.tap(`[data-row="1"]`)
	b.press("Remove")
	b.showsGains(".totals", gains{})
	b.press("Undo")
	b.showsGains(".totals", pay(8, two, me, three, four))
}

func TestATypoInTheLedgerStopsTheTapThatFollows(t *testing.T) {
	t.Parallel()
	const box = `[data-field="value"] input`
	b, _ := visit(t, "")
	b.chooseRules("taiwan")
	b.startEvening()
	b.expect("all("+quoted(box)+")[0].value", "")
	b.answer("winner=1 from=2 value=2")
	typeThenDone := func(typed string) {
		b.tap(box)
		command(b, input.InsertText, input.InsertTextParams{Text: typed})
		b.press("Done")
	}
	typeThenDone("1o")
	b.says("dialog .toast", "“1o” is no value")
	b.showsGains(".totals", gains{})
	b.tap(box)
	command(b, input.InsertText, input.InsertTextParams{Text: "10"})
	b.showsGains(".preview", pay(5+10, two, three)) // while the box has the focus
	b.expect(`all(".sheet-foot .primary")[0].ariaDisabled`, "false")
	b.press("Done")
	b.showsGains(".totals", pay(5+10, two, three))
}

func TestAScoredHandIsCarriedToTheLedger(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.adopt(h, "hand=1112345678999m&rules=riichi")
	b.startEvening()
	b.record(ledgerRow{"Draw", gains{}, "Deal 2 · East round · Dealer: Player 2 · 1 repeat"})
	b.press("Next deal")
	b.until(`location.hash.includes("seat=N") && location.hash.includes("repeats=1")`)
	b.holds("")

	b.tapKeys("234567m234p2267s")
	b.tapKeys("8s")
	b.press("Record it")
	b.record(ledgerRow{"from=2", pay(2000+300, me, three), "Deal 3 · East round · Dealer: Player 3"})
	b.says(`[data-row="2"]`, "Pinfu")
	b.press("Next deal")
	b.holds("")
	b.until(`location.hash.includes("seat=W") && !location.hash.includes("repeats=")`)
}

// download presses a button, and returns the text of the file that it saves.
func (b *tab) download(label, pattern string) string {
	b.t.Helper()
	folder := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	})
	must(b.t, err)
	b.press(label)
	var file []byte
	if !b.poll(func(context.Context) bool {
		if paths, _ := filepath.Glob(filepath.Join(folder, pattern)); len(paths) > 0 {
			file, _ = os.ReadFile(paths[0])
		}
		return len(file) > 0
	}) {
		b.t.Fatalf("%s saved no %s", label, pattern)
	}
	return string(file)
}

func (b *tab) importFile(content string) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), "backup.txt")
	must(b.t, os.WriteFile(path, []byte(content), 0o600))
	chooser := command(b, runtime.Evaluate, runtime.EvaluateParams{Expression: `all("[type=file]")[0]`})
	command(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: chooser.Result.ObjectID})
}

func TestAnEveningIsSettledSharedAndMovedToAnotherBrowser(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.run(`navigator.share = async ({text}) => { window.shared = text }`)
	b.openHouseRules()
	b.fill(`dialog [aria-label="Name"]`, "Fridays")
	b.press("Close")
	b.press("Scores")
	for i, name := range []string{"=1+1", "<b>", "外婆"} {
		b.fill(fmt.Sprintf(`[aria-label="Name of player %d"]`, i+1), name)
	}
	b.tap(".players .number-box")
	command(b, input.InsertText, input.InsertTextParams{Text: "0.5"}) // and no Enter
	b.press("Start")
	b.record(ledgerRow{taps: "winner=0 from=1 value=3", paid: pay(8, me, two)})
	b.record(ledgerRow{taps: "winner=2 from=3 value=1", paid: pay(2, three, four)})
	b.says(`[data-row="1"]`, "=1+1 from <b>")

	b.press("Settle up")
	b.expect(`all(".transfers p").map((e) => e.innerText).join("; ")`, "<b> → =1+1: 8 (4); Player 4 → 外婆: 2 (1)")
	b.expect(`all(".chart polyline:not(.zero)").length`, "4")
	b.press("Share as text")
	b.expect(`shared.split(" · ")[1]`, "2 deals\n1. =1+1 +8 (4)\n2. 外婆 +2 (1)\n3. Player 4 -2 (-1)\n4. <b> -8 (-4)\n\n<b> → =1+1: 8 (4)\nPlayer 4 → 外婆: 2 (1)")

	sheet := b.download("Save as CSV", "tingpai-*.csv")
	sheet, marked := strings.CutPrefix(sheet, "\ufeff")
	cells, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
	must(t, err)
	if !marked || len(cells) != 4 || !slices.Equal(cells[0][2:], []string{"'=1+1", "<b>", "外婆", "Player 4"}) ||
		!strings.HasPrefix(cells[1][1], "'=1+1") || !slices.Equal(cells[3][2:], []string{"8", "-8", "2", "-2"}) {
		t.Errorf("the CSV (byte-order mark: %t) is %q", marked, cells)
	}
	b.press("End the evening")
	backup := b.download("Save a backup", "tingpai-backup*.txt")

	phone := privateTab(t)
	phone.open(h.URL)
	phone.press("Scores")
	phone.press("Past evenings and backup")
	empty := evaluate[string](phone, allStored)
	for _, bad := range []struct{ file, message string }{
		{strings.Replace(backup, "8%2C-8", "9%2C-9", 1), "damaged or cut short"},
		{sheet, "no Tingpai backup"},
		{backup[:len(backup)/2], "damaged or cut short"},
		{backup + strings.Repeat("\n", scores.MostBackupBytes), "too large"},
	} {
		phone.importFile(bad.file)
		phone.says("dialog .why", bad.message)
		phone.expect(allStored, empty)
	}
	phone.importFile(backup)
	phone.says("dialog .why", "New evenings: 1. New rule sets: 1.")
	phone.says("dialog .rule-set", "<b> -8")
	stored := evaluate[string](phone, allStored)
	phone.tap("dialog .rule-set")
	phone.says(".standings", "+8")
	phone.expect(allStored, stored)
	phone.press("Reopen")
	phone.showsGains(".totals", gains{8, -8, 2, -2})
	phone.expect(`all(".totals .name").map((e) => e.innerHTML).join()`, "=1+1,&lt;b&gt;,外婆,Player 4")
	phone.press("Close")
	phone.tap(".rules-button")
	phone.says("dialog .form", "Fridays")
}

func TestTheLedgerAsksToBeKeptAndTellsOfARefusedWrite(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.run(`window.asked = 0; navigator.storage.persist = async () => ++asked > 0`)
	b.tapKeys("1m")
	b.expect("asked", "0")
	b.startEvening()
	b.expect("asked", "1")

	b.run(`window.setItem = Storage.prototype.setItem;
		Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`)
	b.record(ledgerRow{taps: "winner=0 from=1 value=3", paid: pay(8, me, two)})
	b.says("dialog .problem", "would not store the scores")
	b.expect(`all(".sheet-foot")[0].innerText.includes("Recorded")`, "false")
	b.run(`Storage.prototype.setItem = setItem`)
	b.record(ledgerRow{taps: "winner=2 from=3 value=1", paid: pay(2, three, four)})
	b.expect(`all("dialog .problem").length`, "0")
	b.reload()
	b.showsGains(".totals", gains{8, -8, 2, -2})
}

func TestAnEmbeddedPageHasNoLedger(t *testing.T) {
	t.Parallel()
	const ledgerButtons = `all('[aria-label="Scores"], .record').length`
	b, h := visit(t, "")
	b.startEvening()
	b.open(h.URL + "/#hand=123456789m123s55p")
	b.expect(ledgerButtons, "2")
	b.open(h.URL + "/#hand=123456789m123s55p&embed=1")
	b.shanten("-1")
	b.expect(ledgerButtons, "0")
}
