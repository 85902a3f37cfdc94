package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/text"
)

// Evening puts a ledger into words.
type Evening struct {
	*ledger.Replay
	Voice text.Voice
}

// Name is what a player is called. Of two with one name, the later has a number after it.
func (e Evening) Name(p ledger.Player) string {
	name := e.givenName(p)
	for earlier := range p {
		if strings.EqualFold(e.Name(earlier), name) {
			return name + " (" + strconv.Itoa(int(p)+1) + ")"
		}
	}
	return name
}

func (e Evening) givenName(p ledger.Player) string {
	switch {
	case e.Names[p] != "":
		return e.Names[p]
	case p == e.Me:
		return e.Voice.Say(text.Me)
	}
	return e.Voice.Count(text.PlayerNumber, int(p)+1)
}

func (e Evening) list(players ledger.Players) string {
	var names []string
	for p := range players.All() {
		names = append(names, e.Name(p))
	}
	return e.Voice.List(names)
}

// Signed writes a gain with its plus.
func Signed(points int) string {
	if points > 0 {
		return "+" + strconv.Itoa(points)
	}
	return strconv.Itoa(points)
}

// Date is the day and time at which an evening began, by the local clock.
func Date(id ledger.EveningID) string {
	t := time.UnixMilli(int64(id))
	year, month, day := t.Date()
	two := func(n int) string { return strconv.Itoa(100 + n)[1:] }
	return strconv.Itoa(year) + "-" + two(int(month)) + "-" + two(day) + " " + two(t.Hour()) + ":" + two(t.Minute())
}

const dot = " · "

// Title tells the evening from all others.
func (e Evening) Title() string {
	title := Date(e.ID) + dot + e.Voice.Count(text.DealCount, e.DealsPlayed())
	if e.Copy > 0 {
		title += dot + e.Voice.Count(text.CopyNumber, e.Copy+1)
	}
	return title
}

// RulesName is what the rules of a deal are called.
func (e Evening) RulesName(rules *ledger.Rules) string {
	preset := e.Voice.Game(&rules.Game)
	if rules.Game.Customised() {
		preset = e.Voice.Say(text.Adjusted, preset)
	}
	return cmp.Or(rules.Game.Name, preset)
}

// TurnLine says which deal it is, and who deals.
func (e Evening) TurnLine(d *ledger.Deal) string {
	v := e.Voice
	if d.InMatch() {
		return e.HandName(d) + dot + v.Say(text.Deals, e.Name(d.Dealer))
	}
	parts := []string{v.Count(text.DealNumber, d.Number)}
	if d.Game.Uses(score.FactRound) {
		parts = append(parts, v.Say(text.RoundOf, v.Seat(d.Round)))
	}
	parts = append(parts, v.Say(text.Deals, e.Name(d.Dealer)))
	if d.Repeats > 0 {
		parts = append(parts, v.Count(text.RepeatCount, int(d.Repeats)))
	}
	return strings.Join(parts, dot)
}

// Aside says what a line does besides its payments, or is "".
func (e Evening) Aside(line *ledger.Line) string {
	switch d := line.In; {
	case line.Kind == ledger.Kong && d.KongsWait():
		return e.Voice.Say(text.PaidWithWin)
	case line.Kind == ledger.Chombo && d.MatchRules().Chombo > 0:
		return e.Voice.Count(text.OffTheResult, d.MatchRules().Chombo)
	}
	return ""
}

// Caption is Describe for a list of rows, where a deal of a match goes by its name.
func (e Evening) Caption(line *ledger.Line) string {
	if line.In.InMatch() {
		return e.HandName(line.In) + dot + e.Describe(line)
	}
	return e.Describe(line)
}

// Describe says what a line records.
func (e Evening) Describe(line *ledger.Line) string {
	e.Voice = e.Voice.Language.At(line.In.Game.Preset)
	v, who := e.Voice, e.Name(line.Player(ledger.FieldWinner))
	parts := []string{v.RowKind(line.Kind)}
	marked := func(label text.Phrase, field ledger.Field) {
		if players := line.Marked(field); players != 0 {
			parts = append(parts, v.Say(label, e.list(players)))
		}
	}
	switch line.Kind {
	case ledger.Win:
		parts = nil
		for _, win := range line.Entries() {
			parts = append(parts, e.win(line, win)...)
		}
	case ledger.Draw:
		marked(text.WereReady, ledger.FieldReady)
		marked(text.WerePigs, ledger.FieldPigs)
		marked(text.HadNagashi, ledger.FieldNagashi)
	case ledger.Abort:
		parts[0] = v.Say(text.MeldName, parts[0], v.Answer(ledger.FieldCause, line.Number(ledger.FieldCause)))
	case ledger.Chombo:
		parts[0] = v.Say(text.MeldName, parts[0], who)
	case ledger.Bite:
		parts[0] = v.Say(text.MeldName, who, v.Answer(ledger.FieldFour, line.Number(ledger.FieldFour)))
	case ledger.Kong:
		parts[0] = v.Say(text.MeldName, who, v.Answer(ledger.FieldKong, line.Number(ledger.FieldKong)))
	case ledger.Held:
		if holders := line.Marked(ledger.FieldFlipped) | line.Marked(ledger.FieldNext); holders != 0 {
			parts[0] = v.Say(text.MeldName, parts[0], e.list(holders))
		}
	case ledger.Free:
		parts[0] = v.Say(text.PaysTo, e.list(line.Marked(ledger.FieldPayers)), who, strconv.Itoa(line.Number(ledger.FieldAmount)))
	case ledger.Correction:
		parts[0] = v.Say(text.MeldName, parts[0], e.correction(line))
	case ledger.NewRules, ledger.Kinds:
		parts[0] = v.Say(text.MeldName, parts[0], e.RulesName(line.In.Rules))
	}
	marked(text.WereInRiichi, ledger.FieldRiichi)
	marked(text.HadDeclared, ledger.FieldDeclared)
	marked(text.WasLiable, ledger.FieldLiable)
	marked(text.WereBound, ledger.FieldBound)
	marked(text.HadChickens, ledger.FieldChickens)
	return strings.Join(slices.DeleteFunc(append(parts, e.Aside(line), line.Note), func(part string) bool { return part == "" }), dot)
}

func (e Evening) win(line *ledger.Line, win *ledger.Entry) []string {
	v, who := e.Voice, e.Name(win.Player(ledger.FieldWinner))
	parts := []string{v.Say(text.DrewToWin, who), v.Amount(win.Number(ledger.FieldValue), line.In.Unit())}
	if line.Number(ledger.FieldFrom) != ledger.SelfDraw {
		parts[0] = v.Say(text.WonFrom, who, e.Name(line.Player(ledger.FieldFrom)))
	}
	switch han := win.Number(ledger.FieldHan); {
	case han >= ledger.YakumanHan:
		parts[1] = v.Count(text.HanAlone, han)
	case win.Answered.Has(ledger.FieldHan):
		parts[1] = v.Count(text.HanAndFu, han, strconv.Itoa(win.Fu()))
	}
	var items []string
	for _, item := range win.Earned() {
		items = append(items, counted(v.Say(text.Item(line.In.Game.Preset, item.ID).Name), item.Count))
	}
	if items != nil {
		parts = append(parts, v.List(items))
	}
	return parts
}

func (e Evening) correction(line *ledger.Line) string {
	var parts []string
	add := func(field ledger.Field, words string) {
		if line.Answered.Has(field) {
			parts = append(parts, words)
		}
	}
	v := e.Voice
	add(ledger.FieldNewMatch, v.Say(text.MatchBeginsHere))
	add(ledger.FieldSeats, e.seats(line.In))
	add(ledger.FieldDealer, v.Say(text.DealsNow, e.Name(line.Player(ledger.FieldDealer))))
	add(ledger.FieldRound, v.Say(text.RoundOf, v.Seat(score.Seat(line.Number(ledger.FieldRound)))))
	add(ledger.FieldRepeats, v.Count(text.RepeatCount, line.Number(ledger.FieldRepeats)))
	return v.List(parts)
}

// Change names what was done to an earlier state of the evening to make it this one.
func (e Evening) Change(before *ledger.Replay) string {
	d, v := ledger.Compare(before, e.Replay), e.Voice
	of := func(phrase text.Phrase, line *ledger.Line) string {
		return v.Say(phrase, strconv.Itoa(line.In.Number), e.Describe(line))
	}
	switch {
	case d.Added != nil:
		return of(text.RowAdded, d.Added[0])
	case d.Removed != nil:
		return of(text.RowRemoved, d.Removed[0])
	case d.Changed != nil:
		return of(text.RowChanged, e.Line(d.Changed[0].ID))
	case before.Table != e.Table:
		return v.Say(text.TableChanged)
	case before.Rules != e.Rules:
		return v.Say(text.RulesChanged, e.RulesName(e.Deals[0].Rules))
	}
	return v.Say(text.OrderChanged)
}

// Followed says which rows pay differently after a change, or is "".
func (e Evening) Followed(moved []*ledger.Line) string {
	var deals []string
	for _, line := range moved {
		deals = append(deals, strconv.Itoa(line.In.Number))
	}
	if deals = slices.Compact(deals); deals == nil {
		return ""
	}
	return e.Voice.Count(text.RowsMoved, len(deals), e.Voice.List(deals))
}
