package report

import (
	"strconv"
	"strings"
	"time"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/text"
)

// Evening puts a ledger into words.
type Evening struct {
	*ledger.Evening
	Voice text.Voice
}

// Name is what a player is called.
func (e Evening) Name(p ledger.Player) string {
	switch {
	case e.Names[p] != "":
		return e.Names[p]
	case p == e.Me:
		return e.Voice.Say(text.Me)
	}
	return e.Voice.Count(text.PlayerNumber, int(p)+1)
}

// Signed writes a gain with its plus.
func Signed(points int) string {
	if points > 0 {
		return "+" + strconv.Itoa(points)
	}
	return strconv.Itoa(points)
}

// Date is the day and time at which the evening began, by the local clock.
func (e Evening) Date() string {
	t := time.UnixMilli(int64(e.ID))
	year, month, day := t.Date()
	two := func(n int) string { return strconv.Itoa(100 + n)[1:] }
	return strconv.Itoa(year) + "-" + two(int(month)) + "-" + two(day) + " " + two(t.Hour()) + ":" + two(t.Minute())
}

// TurnLine says which deal it is, and who deals.
func (e Evening) TurnLine(f *ledger.Form) string {
	v, t := e.Voice, f.Turn
	parts := []string{v.Count(text.DealNumber, t.Deal+1)}
	if f.Game.Uses(score.FactRound) {
		parts = append(parts, v.Say(text.RoundOf, v.Seat(t.Round)))
	}
	parts = append(parts, v.Say(text.Deals, e.Name(t.Dealer)))
	if t.Repeats > 0 {
		parts = append(parts, v.Count(text.RepeatCount, int(t.Repeats)))
	}
	return strings.Join(parts, " · ")
}

// Describe says what a row records.
func (e Evening) Describe(row *ledger.Row) string {
	f := e.Form(row)
	v := e.Voice.Language.At(f.Game.Preset)
	who := e.Name(row.Player(ledger.FieldWinner))
	parts := []string{v.RowKind(row.Kind)}
	switch row.Kind {
	case ledger.Win:
		parts = []string{v.Say(text.DrewToWin, who), v.Amount(row.Number(ledger.FieldValue), f.Unit())}
		if row.Number(ledger.FieldFrom) != ledger.SelfDraw {
			parts[0] = v.Say(text.WonFrom, who, e.Name(row.Player(ledger.FieldFrom)))
		}
		if row.Answered.Has(ledger.FieldHan) {
			parts[1] = v.Count(text.HanAndFu, row.Number(ledger.FieldHan), strconv.Itoa(row.Fu()))
		}
		var items []string
		for _, item := range row.Earned() {
			items = append(items, counted(v.Say(text.Item(f.Game.Preset, item.ID).Name), item.Count))
		}
		if items != nil {
			parts = append(parts, v.List(items))
		}
	case ledger.Kong:
		parts[0] = v.Say(text.MeldName, who, v.KongKind(row.Number(ledger.FieldKong)))
	case ledger.Draw, ledger.Held, ledger.Free, ledger.Kinds:
	}
	if row.Note != "" {
		parts = append(parts, row.Note)
	}
	return strings.Join(parts, " · ")
}

// Worth writes points, with what they come to if there is a stake.
func (e Evening) Worth(points string, n int) string {
	if e.Stake == 0 {
		return points
	}
	return points + " (" + e.Stake.Times(n) + ")"
}

// Transfers says who pays whom to settle up.
func (e Evening) Transfers() (sentences []string) {
	for _, t := range ledger.Settle(e.Final()) {
		sentences = append(sentences, e.Voice.Say(text.PaysTo, e.Name(t.From), e.Name(t.To), e.Worth(strconv.Itoa(t.Points), t.Points)))
	}
	if sentences == nil {
		return []string{e.Voice.Say(text.AllSquare)}
	}
	return sentences
}

// Summary is the result, for a group chat.
func (e Evening) Summary() string {
	if e.Names[e.Me] == "" {
		shared := *e.Evening // to the others, "Me" is no name
		shared.Names[e.Me] = e.Voice.Count(text.PlayerNumber, int(e.Me)+1)
		e.Evening = &shared
	}
	final := e.Final()
	lines := []string{e.Date() + " · " + e.Voice.Count(text.DealCount, e.Turn().Deal)}
	for rank, p := range e.Standings(final) {
		lines = append(lines, strconv.Itoa(rank+1)+". "+e.Name(p)+" "+e.Worth(Signed(final[p]), final[p]))
	}
	return strings.Join(append(append(lines, ""), e.Transfers()...), "\n")
}

// CSV is the rows for a spreadsheet. Its byte-order mark makes Excel read it as UTF-8.
func (e Evening) CSV() string {
	var file strings.Builder
	file.WriteString("\ufeff")
	write := func(deal, what string, cell func(ledger.Player) string) {
		file.WriteString(deal + "," + textCell(what))
		for p := range e.Count {
			file.WriteString("," + cell(p))
		}
		file.WriteString("\r\n")
	}
	v := e.Voice
	write(textCell(v.Say(text.DealColumn)), v.Say(text.Details), func(p ledger.Player) string { return textCell(e.Name(p)) })
	var last ledger.Line
	for _, last = range e.Lines() {
		write(strconv.Itoa(last.Turn.Deal+1), e.Describe(last.Row), func(p ledger.Player) string { return strconv.Itoa(last.Change[p]) })
	}
	write("", v.Say(text.Total), func(p ledger.Player) string { return strconv.Itoa(last.Totals[p]) })
	return file.String()
}

// textCell quotes text. An apostrophe goes before what a spreadsheet would take for a formula.
func textCell(content string) string {
	if strings.IndexAny(content, "=+-@＝＋－＠") == 0 {
		content = "'" + content
	}
	return `"` + strings.ReplaceAll(content, `"`, `""`) + `"`
}
