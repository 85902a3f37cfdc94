package ledger

import (
	"maps"
	"slices"
	"strings"
	"testing"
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

// draftOf reads a row such as "win winner=1 from=4 value=2", where 4 is a self-draw. A further winner follows a plus.
func draftOf(t testing.TB, words string) (d Draft) {
	t.Helper()
	for i, part := range strings.Split(words, " + ") {
		if i > 0 {
			part = "win " + part
		}
		row, err := ParseRow("id=0&row="+strings.ReplaceAll(part, " ", "&"), MostPlayers)
		must(t, err)
		if i == 0 {
			d.Row = row
		} else {
			d.Also = append(d.Also, row.Entry)
		}
	}
	return d
}

func play(t testing.TB, e *Replay, rows ...string) *Replay {
	t.Helper()
	for _, words := range rows {
		trial, err := e.Put(draftOf(t, words))
		if err != nil {
			t.Fatalf("%s: %v", words, err)
		}
		e = trial.Replay
	}
	return e
}

func remove(t testing.TB, e *Replay, id RowID) *Replay {
	t.Helper()
	e, err := e.Remove(id)
	must(t, err)
	return e
}

func tableOf(count Player, rules string) *Replay {
	return Evening{ID: 1, Table: Table{Count: count}, Rules: "rules=" + rules}.Replay()
}

func lastLineOf(e *Replay) *Line { return e.Lines()[len(e.Rows)-1] }
