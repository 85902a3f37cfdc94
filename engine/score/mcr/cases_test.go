package mcr_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/mcr"
)

func readRows(tb testing.TB, name string) [][]string {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		}
	}
	return rows
}

func tilesOf(text string) []engine.Tile { return engine.MustParseHand(text).Concealed() }

// factsOf reads facts such as "self-draw seat=S seen=11m".
func factsOf(tb testing.TB, win, text string) score.Facts {
	tb.Helper()
	f := score.Facts{Win: tilesOf(win)[0]}
	switches := map[string]*bool{
		"self-draw": &f.SelfDraw, "last-tile": &f.LastTile, "after-kong": &f.AfterKong,
		"robbed-kong": &f.RobbedKong, "last-copy": &f.LastCopy, "riichi": &f.Riichi,
	}
	counts := map[string]*score.Counts{"seen": &f.Seen, "discarded": &f.Discarded}
	for _, field := range strings.Fields(text) {
		key, value, _ := strings.Cut(field, "=")
		seat := score.Seat(strings.Index("ESWN", value))
		switch {
		case switches[key] != nil:
			*switches[key] = true
		case counts[key] != nil:
			for _, t := range tilesOf(value) {
				counts[key][t]++
			}
		case key == "seat":
			f.Seat = seat
		case key == "round":
			f.Round = seat
		case key == "from":
			f.From = engine.SetOf(seat)
		default:
			tb.Fatalf("unknown fact %q", field)
		}
	}
	return f
}

func best(tb testing.TB, hand engine.Hand, facts score.Facts) score.Score {
	tb.Helper()
	s, err := score.Best(mcr.Table{}, hand, engine.MCR.Rules(), facts)
	if err != nil {
		tb.Fatalf("%v on %v: %v", hand, facts.Win, err)
	}
	return s
}

// itemsOf writes the items as the case file does.
func itemsOf(s score.Score) string {
	var names []string
	for _, e := range s.Items {
		name := string(e.ID)
		if e.Count > 1 {
			name += "*" + strconv.Itoa(e.Count)
		}
		names = append(names, name)
	}
	slices.Sort(names)
	return strings.Join(names, ",")
}

// The last column lists every collection of items that reaches the total, or is "-".
func TestCases(t *testing.T) {
	for _, row := range readRows(t, "mcr.tsv") {
		hand := engine.MustParseHand(row[1])
		s := best(t, hand, factsOf(t, row[2], row[3]))
		if strconv.Itoa(s.Total) != row[4] || row[5] != "-" && !slices.Contains(strings.Fields(row[5]), itemsOf(s)) {
			t.Errorf("%v: got %d %s", row[1:], s.Total, itemsOf(s))
		}
		if short := max(0, 8+hand.Flowers().Len()-s.Total); s.Short != short || s.Wins() != (short == 0) {
			t.Errorf("%v: got %+v, want %d short", row[1:], s.Value, short)
		}
	}
}

func TestItemsHaveTheirValues(t *testing.T) {
	rows, items := readRows(t, "mcr-items.tsv"), mcr.Table{}.Info().Items
	if len(items) != len(rows) {
		t.Errorf("%d items, want %d", len(items), len(rows))
	}
	for _, row := range rows {
		if !slices.ContainsFunc(items, func(i score.Item) bool { return string(i.ID) == row[0] && strconv.Itoa(i.Value) == row[2] }) {
			t.Errorf("no item %v", row)
		}
	}
}
