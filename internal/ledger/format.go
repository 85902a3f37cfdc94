package ledger

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/internal/game"
)

// An evening is stored as lines of a link's pairs: a head with the format's
// version, then a line for each row, and before a row its rules if they differ
// from the last. The head counts the rows, so that a record cut short is known.
const (
	format      = 1
	formatPair  = "v=1"
	rulesPrefix = "rules="

	mostPaid = 1 << 31
	mostID   = 1 << 53
)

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

func (p *pairs) turn(t Turn) { p.numbers("turn", t.Deal, int(t.Dealer), int(t.Round), int(t.Repeats)) }

// String is the evening as it is stored.
func (e *Evening) String() string {
	var p pairs
	p.WriteString(formatPair)
	p.text("evening", e.ID.String())
	p.numbers("players", int(e.Count))
	p.numbers("me", int(e.Me))
	p.numbers("rows", len(e.Rows))
	p.text("stake", e.Stake.String())
	for i, name := range e.Names {
		p.text("name"+strconv.Itoa(i), name)
	}
	if e.Corrected != nil {
		p.turn(*e.Corrected)
	}
	rules := ""
	for i := range e.Rows {
		row := &e.Rows[i]
		if row.Rules != rules {
			rules = row.Rules
			p.WriteString("\n" + rules)
		}
		p.WriteString("\n" + row.String())
	}
	return p.String()
}

func (id EveningID) String() string { return strconv.FormatInt(int64(id), 10) }

// String is the row as it is stored, less its rules.
func (r *Row) String() string {
	var p pairs
	p.WriteString("row=" + kindKeys[r.Kind])
	p.numbers("id", int(r.ID))
	p.turn(r.Turn)
	for field := range r.Answered.All() {
		answers := []int{r.Of(field, 0), r.Of(field, 1), r.Of(field, 2), r.Of(field, 3)}
		for len(answers) > 1 && answers[len(answers)-1] == 0 {
			answers = answers[:len(answers)-1]
		}
		p.numbers(field.String(), answers...)
	}
	p.text("note", r.Note)
	p.text("items", r.Items)
	p.numbers("paid", r.Paid[:]...)
	return p.String()
}

// reader takes values out of a line, and remembers whether any was wrong.
type reader struct {
	query   game.Query
	damaged bool
}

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

func (r *reader) name(key string) string {
	name, err := game.CleanName(r.query[game.Key(key)])
	r.require(err == nil)
	return name
}

func (r *reader) turn(players Player) Turn {
	n, count := r.numbers("turn", 0, mostPaid)
	r.require(count == len(n) && n[1] < int(players) && n[2] < score.Seats && n[3] <= MostRepeats)
	return Turn{n[0], Player(n[1]), score.Seat(n[2]), uint8(n[3])}
}

// ParseRow reads what [Row.String] wrote, for a table of so many players.
func ParseRow(line string, players Player) (Row, error) {
	r := reader{query: game.ParseQuery(line)}
	kind := slices.Index(kindKeys[:], r.query["row"])
	r.require(kind >= 0)
	row := Row{ID: RowID(r.number("id", 0, mostPaid)), Turn: r.turn(players), Entry: Entry{Kind: Kind(kind), Note: r.name("note"), Items: r.query["items"]}}
	for field := range Fields {
		if r.query.Has(game.Key(field.String())) {
			answers, count := r.numbers(field.String(), 0, MostValue)
			r.require(count <= int(players))
			for p, answer := range answers {
				row.Set(field, Player(p), answer)
			}
		}
	}
	from := row.Number(FieldFrom)
	r.require(row.Number(FieldWinner) < int(players) && (from < int(players) || from == SelfDraw))
	r.require(row.Number(FieldKong) <= int(regional.WildKong))
	paid, count := r.numbers("paid", -mostPaid, mostPaid)
	r.require(count == len(paid) && paid.Sum() == 0 && !slices.ContainsFunc(paid[players:], func(n int) bool { return n != 0 }))
	if row.Paid = paid; r.damaged {
		return Row{}, ErrDamaged
	}
	return row, nil
}

// checkVersion reads the version from a record's first line.
func checkVersion(head game.Query) error {
	switch version, _ := strconv.Atoi(head["v"]); {
	case version > format:
		return ErrNewer
	case version < format:
		return ErrDamaged
	}
	return nil
}

// Parse reads what [Evening.String] wrote. The error is ErrDamaged or ErrNewer.
func Parse(record string) (*Evening, error) {
	lines := strings.Split(record, "\n")
	r := reader{query: game.ParseQuery(lines[0])}
	if err := checkVersion(r.query); err != nil {
		return nil, err
	}
	e := &Evening{ID: EveningID(r.number("evening", 1, mostID))}
	e.Count = Player(r.number("players", FewestPlayers, MostPlayers))
	e.Me = Player(r.number("me", 0, int(e.Count)-1))
	for i := range e.Names {
		e.Names[i] = r.name("name" + strconv.Itoa(i))
	}
	if r.query.Has("turn") {
		e.Corrected = new(r.turn(e.Count))
	}
	var err error
	e.Stake, err = ParseStake(r.query["stake"])
	rows := r.number("rows", 0, MostRows)
	if r.require(err == nil && len(lines) <= 1+2*rows); r.damaged {
		return nil, ErrDamaged
	}
	rules := ""
	for _, line := range lines[1:] {
		if strings.HasPrefix(line, rulesPrefix) {
			rules = line
			r.require(!strings.ContainsFunc(line, func(c rune) bool { return c <= ' ' || c > '~' })) // a backup could not hold it
			continue
		}
		row, err := ParseRow(line, e.Count)
		r.require(err == nil && rules != "" && row.ID != 0 && e.Find(row.ID) < 0)
		row.Rules = rules
		e.Rows = append(e.Rows, row)
	}
	if r.damaged || len(e.Rows) != rows {
		return nil, ErrDamaged
	}
	return e, nil
}
