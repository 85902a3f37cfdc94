package ledger

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/game"
)

// An evening is stored as lines of a link's pairs: a head with the format's
// version, a line for each row, a line for each step of Undo, and a last line,
// by which a record that is cut short is known.
const (
	format     = 2
	formatPair = "v=2"
	lastLine   = "end"

	mostPaid = 1 << 31
	mostID   = 1 << 53
	// mostStoredRows allows each deal its rules and its correction, and as many again that were passed on.
	mostStoredRows = 5 * MostRows
)

func (id EveningID) String() string { return strconv.FormatInt(int64(id), 10) }

// String is the evening as it is stored, with no steps of Undo.
func (e *Evening) String() string { return strings.Join(append(e.lines(), lastLine), "\n") }

func (e *Evening) lines() []string {
	var p pairs
	p.WriteString(formatPair)
	p.text("evening", e.ID.String())
	if e.Copy > 0 {
		p.numbers("copy", e.Copy)
	}
	p.numbers("players", int(e.Count))
	p.numbers("me", int(e.Me))
	p.text("stake", e.Stake.String())
	for i, name := range e.Names {
		p.text("name"+strconv.Itoa(i), name)
	}
	p.text("rules", e.Rules)
	lines := []string{p.String()}
	for i := range e.Rows {
		lines = append(lines, e.Rows[i].String())
	}
	return lines
}

// String is the row as it is stored.
func (r *Row) String() string {
	var p pairs
	p.WriteString("row=" + kindKeys[r.Kind])
	p.numbers("id", int(r.ID))
	p.numbers("deal", int(r.Deal))
	p.entry(&r.Entry)
	for i := range r.Also {
		var also pairs
		also.WriteString("row=win") // or an entry with no answers yet would leave no trace
		also.entry(&r.Also[i])
		p.text(alsoKey(i), also.String())
	}
	p.text("note", r.Note)
	p.text("rules", r.Rules)
	if r.Settled != nil {
		p.numbers("paid", r.Settled[:]...)
	}
	return p.String()
}

func alsoKey(i int) string { return "also" + strconv.Itoa(i+1) }

type pairs struct{ strings.Builder }

func (p *pairs) text(key, value string) {
	if value != "" {
		p.WriteString("&" + key + "=" + url.QueryEscape(value))
	}
}

func (p *pairs) numbers(key string, numbers ...int) {
	separator := "&" + key + "="
	for _, n := range numbers {
		p.WriteString(separator + strconv.Itoa(n))
		separator = ","
	}
}

func (p *pairs) entry(e *Entry) {
	for field := range e.Answered.All() {
		answers := []int{e.Of(field, 0), e.Of(field, 1), e.Of(field, 2), e.Of(field, 3)}
		for len(answers) > 1 && answers[len(answers)-1] == 0 {
			answers = answers[:len(answers)-1]
		}
		p.numbers(field.String(), answers...)
	}
	p.text("items", e.Items)
	p.text("scored", e.Hand)
	if e.Overruled {
		p.text("overruled", game.On)
	}
}

// reader takes values out of a line, and remembers whether any was wrong.
type reader struct {
	query   game.Query
	damaged bool
}

func read(line string) *reader { return &reader{query: game.ParseQuery(line)} }

func (r *reader) require(holds bool) { r.damaged = r.damaged || !holds }

func (r *reader) numbers(key string, least, most int) (numbers Points, count int) {
	for text := range strings.SplitSeq(r.query[game.Key(key)], ",") {
		n, err := strconv.Atoi(text)
		if r.require(err == nil && n >= least && n <= most && count < len(numbers)); r.damaged {
			return Points{}, 0
		}
		numbers[count] = n
		count++
	}
	return numbers, count
}

func (r *reader) number(key string, least, most int) int {
	numbers, count := r.numbers(key, least, most)
	r.require(count == 1)
	return numbers[0]
}

// optional reads a number that is 0 if it is absent.
func (r *reader) optional(key string) int {
	if !r.query.Has(game.Key(key)) {
		return 0
	}
	return r.number(key, 0, mostPaid)
}

func (r *reader) name(key string) string {
	name, err := game.CleanName(r.query[game.Key(key)])
	r.require(err == nil)
	return name
}

func (r *reader) entry(players Player) Entry {
	e := Entry{Items: r.query["items"], Hand: r.query["scored"], Overruled: r.query.Has("overruled")}
	for field := range Fields {
		if r.query.Has(game.Key(field.String())) {
			answers, count := r.numbers(field.String(), 0, MostValue)
			r.require(count <= int(players))
			for p, answer := range answers {
				e.Set(field, Player(p), answer)
			}
		}
	}
	from := e.Number(FieldFrom)
	r.require(e.Number(FieldWinner) < int(players) && (from < int(players) || from == SelfDraw))
	r.require(e.Number(FieldKong) <= int(regional.SpecialKong) && e.Number(FieldCause) <= int(riichi.ThreeWinners))
	for field := FieldDealer; field <= FieldRepeats; field++ {
		r.require(e.Number(field) <= mostOf(field, players))
	}
	return e
}

func (r *reader) row(players Player) Row {
	kind := slices.Index(kindKeys[:], r.query["row"])
	r.require(kind >= 0)
	row := Row{
		ID: RowID(r.number("id", 0, mostPaid)), Deal: game.DealID(r.optional("deal")), Kind: Kind(kind),
		Entry: r.entry(players), Note: r.name("note"), Rules: r.query["rules"],
	}
	for i := 0; i < MostPlayers && r.query.Has(game.Key(alsoKey(i))); i++ {
		also := read(r.query[game.Key(alsoKey(i))])
		row.Also = append(row.Also, also.entry(players))
		r.require(!also.damaged)
	}
	if r.query.Has("paid") {
		paid, count := r.numbers("paid", -mostPaid, mostPaid)
		r.require(count == len(paid) && paid.Sum() == 0 && !slices.ContainsFunc(paid[players:], func(n int) bool { return n != 0 }))
		row.Settled = &paid
	}
	return row
}

func (r *reader) head() Evening {
	e := Evening{ID: EveningID(r.number("evening", 1, mostID)), Copy: r.optional("copy"), Rules: r.query["rules"]}
	e.Count = Player(r.number("players", FewestPlayers, MostPlayers))
	e.Me = Player(r.number("me", 0, int(e.Count)-1))
	for i := range e.Names {
		e.Names[i] = r.name("name" + strconv.Itoa(i))
	}
	var err error
	e.Stake, err = ParseStake(r.query["stake"])
	r.require(err == nil)
	return e
}

// ParseRow reads what [Row.String] wrote, for a table of so many players.
func ParseRow(line string, players Player) (Row, error) {
	r := read(line)
	row := r.row(players)
	if r.damaged {
		return Row{}, ErrDamaged
	}
	return row, nil
}

// versionOf reads the format from a record's first line.
func versionOf(head game.Query) (int, error) {
	switch version, _ := strconv.Atoi(head["v"]); {
	case version > format:
		return 0, ErrNewer
	case version < 1:
		return 0, ErrDamaged
	default:
		return version, nil
	}
}

// Parse reads a stored evening of any released format. The error is ErrDamaged or ErrNewer.
func Parse(record string) (*Replay, error) {
	lines := strings.Split(record, "\n")
	head := read(lines[0])
	version, err := versionOf(head.query)
	if err != nil {
		return nil, err
	}
	e := head.head()
	switch {
	case head.damaged:
		return nil, ErrDamaged
	case version == 1:
		return migrate(e, head, lines[1:])
	}
	rows, whole := strings.CutSuffix(record, "\n"+lastLine)
	lines = slices.DeleteFunc(strings.Split(rows, "\n")[1:], isUndoStep)
	if !whole || len(lines) > mostStoredRows {
		return nil, ErrDamaged
	}
	ids, deals := map[RowID]bool{0: true}, map[game.DealID]bool{0: true}
	for i, line := range lines {
		row, err := ParseRow(line, e.Count)
		if err != nil || ids[row.ID] || deals[row.Deal] && (i == 0 || e.Rows[i-1].Deal != row.Deal) {
			return nil, ErrDamaged
		}
		ids[row.ID], deals[row.Deal] = true, true
		e.Rows = append(e.Rows, row)
	}
	return e.Replay(), nil
}
