package ledger

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

// memory is a browser's storage, which refuses the writes that refuses picks.
type memory struct {
	items   map[string]string
	refuses func(key string) bool
}

func newMemory() *memory { return &memory{items: map[string]string{}} }

func (m *memory) Load(key string) string { return m.items[key] }
func (m *memory) Remove(key string)      { delete(m.items, key) }
func (m *memory) Keys() []string         { return slices.Collect(maps.Keys(m.items)) }

func (m *memory) Save(key, value string) bool {
	if m.refuses != nil && m.refuses(key) {
		return false
	}
	m.items[key] = value
	return true
}

func everyKey(string) bool { return true }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// rowOf reads a row such as "win winner=1 from=4 value=2", where 4 is a self-draw.
func rowOf(t testing.TB, e *Evening, rules, words string) Row {
	t.Helper()
	row, err := ParseRow("row="+strings.ReplaceAll(words, " ", "&")+"&id=0&turn=0,0,0,0&paid=0,0,0,0", e.Count)
	must(t, err)
	row.Rules, row.Turn = "rules="+rules, e.Turn()
	return row
}

func play(t testing.TB, e *Evening, rules string, rows ...string) *Evening {
	t.Helper()
	for _, words := range rows {
		must(t, e.Record(rowOf(t, e, rules, words)))
	}
	return e
}

func tableOf(count Player) *Evening { return &Evening{ID: 1, Table: Table{Count: count}} }

// anyRules draws a rule set, with some of its switches.
func anyRules(t *rapid.T, preset engine.Preset) string {
	g := game.New(preset)
	rules := g.Record(game.OfTable)
	for _, key := range g.ScoringSwitches() {
		if rapid.Bool().Draw(t, string(key)) {
			rules += "&" + string(key) + "=1"
		}
	}
	return rules + rapid.SampledFrom([]string{"", "", "&cap=12", "&cap=none"}).Draw(t, "cap")
}

func anyName(t *rapid.T) string {
	name, _ := game.CleanName(rapid.OneOf(rapid.StringN(0, 8, -1), rapid.SampledFrom([]string{"老王", "=1+1", "<b>", "a&amp;b c", "%zz"})).Draw(t, "name"))
	return name
}

// fill answers every question of a row.
func fill(t *rapid.T, e *Evening, row *Row) {
	f := e.Form(row)
	f.Entry = Entry{Kind: rapid.SampledFrom(append(f.Kinds(), Win)).Draw(t, "kind"), Note: anyName(t)}
	for i := 0; i < len(f.Questions()); i++ {
		q := f.Questions()[i]
		players, answers := q.Players.Slice(), rapid.IntRange(0, max(1, q.Most))
		if q.Shape < MarkEach {
			players = []Player{0}
		}
		switch {
		case q.Shape == Pick && q.Choices == nil: // a change has left nobody to pick
			return
		case q.Shape == Pick:
			answers = rapid.SampledFrom(q.Choices)
		case q.Needed:
			answers = rapid.IntRange(1, max(1, q.Most))
		}
		for _, p := range players {
			if !f.Answer(q.Field, p, answers.Draw(t, q.Field.String())) {
				t.Fatalf("%v is refused", q.Field)
			}
		}
	}
}

// anyEvening records, changes, removes and corrects, and calls check after each step.
func anyEvening(t *rapid.T, preset engine.Preset, check func(*Evening)) *Evening {
	e := tableOf(Player(rapid.IntRange(FewestPlayers, MostPlayers).Draw(t, "players")))
	e.Stake = Stake(rapid.IntRange(0, MostStake*wholeStake).Draw(t, "stake"))
	for p := range e.Count {
		e.Names[p] = anyName(t)
	}
	rules := anyRules(t, preset)
	for _, step := range rapid.SliceOfN(rapid.IntRange(0, 9), 4, 20).Draw(t, "steps") {
		switch {
		case step == 9:
			e.Correct(Turn{Dealer: Player(rapid.IntRange(0, 3).Draw(t, "dealer")), Repeats: rapid.Uint8().Draw(t, "repeats")})
		case step == 8 && len(e.Rows) > 0:
			if err := e.Remove(rapid.SampledFrom(e.Rows).Draw(t, "removed").ID); err != nil {
				t.Fatal(err)
			}
		case step == 7 && len(e.Rows) > 0:
			row := rapid.SampledFrom(e.Rows).Draw(t, "changed")
			fill(t, e, &row)
			if err := e.Record(row); err != nil && !errors.Is(err, ErrClash) && e.Form(&row).Playing.Len() >= FewestPlayers {
				t.Fatal(err)
			}
		default:
			recordAny(t, e, rules)
		}
		check(e)
	}
	return e
}

func recordAny(t *rapid.T, e *Evening, rules string) {
	row := Row{Rules: rules, Turn: e.Turn()}
	fill(t, e, &row)
	shown, _ := e.Preview(row)
	if err := e.Record(row); err != nil {
		t.Fatalf("%s: %v", &row, err)
	}
	if got := e.Last(); got.Change != shown.Change || got.Totals != shown.Totals {
		t.Fatalf("%s showed %v and recorded %v", &row, shown.Change, got.Change)
	}
}
