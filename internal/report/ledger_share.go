package report

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/text"
)

// Worth writes points, with what they come to if there is a stake.
func (e Evening) Worth(points string, n int) string {
	if e.Stake == 0 {
		return points
	}
	if e.InMatches() {
		return points + " (" + e.Stake.TimesResult(n) + ")"
	}
	return points + " (" + e.Stake.Times(n) + ")"
}

// Transfers says who pays whom to settle up.
func (e Evening) Transfers() (sentences []string) {
	for _, t := range ledger.Settle(e.Final()) {
		to := e.Voice.Say(text.ToNobody)
		if t.To != ledger.Nobody {
			to = e.Name(t.To)
		}
		sentences = append(sentences, e.Voice.Say(text.PaysTo, e.Name(t.From), to, e.Worth(e.Figure(t.Points), t.Points)))
	}
	if sentences == nil {
		return []string{e.Voice.Say(text.AllSquare)}
	}
	return sentences
}

// Summary is the result, for a group chat.
func (e Evening) Summary() string {
	if e.Names[e.Me] == "" {
		table := e.Table // to the others, "Me" is no name
		table.Names[e.Me] = e.Voice.Count(text.PlayerNumber, int(e.Me)+1)
		e.Replay = e.WithTable(table)
	}
	final := e.Final()
	lines := []string{e.Title()}
	for rank, p := range e.Standings(final) {
		lines = append(lines, strconv.Itoa(rank+1)+". "+e.Name(p)+" "+e.Worth(e.Gain(final[p]), final[p]))
	}
	for i, m := range e.Matches() {
		if i == 0 {
			lines = append(lines, "")
		}
		lines = append(lines, e.matchLine(&m))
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
	cells := func(points ledger.Points) func(ledger.Player) string {
		return func(p ledger.Player) string { return strconv.Itoa(points[p]) }
	}
	v := e.Voice
	write(textCell(v.Say(text.DealColumn)), v.Say(text.Details), func(p ledger.Player) string { return textCell(e.Name(p)) })
	figures := func(points ledger.Points) func(ledger.Player) string {
		return func(p ledger.Player) string { return e.Figure(points[p]) }
	}
	matches := e.Matches()
	for _, d := range e.Deals {
		for _, line := range d.Lines {
			write(strconv.Itoa(d.Number), e.Caption(line), cells(line.Change))
		}
		if len(matches) > 0 && matches[0].Last == d {
			write("", e.matchLine(&matches[0]), figures(matches[0].Results()))
			matches = matches[1:]
		}
	}
	if e.Sticks > 0 && !e.InMatches() {
		write("", v.Say(text.SticksToLeader), cells(e.LeftOver()))
	}
	write("", v.Say(text.Total), figures(e.Final()))
	return file.String()
}

// textCell quotes text. An apostrophe goes before what a spreadsheet would take for a formula.
func textCell(content string) string {
	if strings.IndexAny(content, "=+-@＝＋－＠") == 0 {
		content = "'" + content
	}
	return `"` + strings.ReplaceAll(content, `"`, `""`) + `"`
}
