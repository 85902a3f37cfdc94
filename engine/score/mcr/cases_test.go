package mcr_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/mcr"
)

func best(tb testing.TB, hand engine.Hand, facts score.Facts) score.Score {
	tb.Helper()
	s, err := score.Best(mcr.Table{}, hand, engine.MCR.Rules(), facts)
	if err != nil {
		tb.Fatalf("%v on %v: %v", hand, facts.Win, err)
	}
	return s
}

// The last column lists every collection of items that reaches the total, or is "-".
func TestCases(t *testing.T) {
	for _, c := range scoretest.Read(t, "testdata/mcr.tsv") {
		s := best(t, c.Hand, c.Facts)
		items := scoretest.Items(s.Items)
		if strconv.Itoa(s.Total) != c.Want[0] || c.Want[1] != "-" && !slices.Contains(strings.Fields(c.Want[1]), items) {
			t.Errorf("%s: got %d %s", c.Line, s.Total, items)
		}
		if short := max(0, 8+c.Hand.Flowers().Len()-s.Total); s.Short != short || s.Wins() != (short == 0) {
			t.Errorf("%s: got %+v, want %d short", c.Line, s.Value, short)
		}
	}
}

func TestItemsHaveTheirValues(t *testing.T) {
	rows, items := scoretest.Rows(t, "testdata/mcr-items.tsv"), mcr.Table{}.Info().Items
	if len(items) != len(rows) {
		t.Errorf("%d items, want %d", len(items), len(rows))
	}
	for _, row := range rows {
		if !slices.ContainsFunc(items, func(i score.Item) bool { return string(i.ID) == row[0] && strconv.Itoa(i.Value) == row[2] }) {
			t.Errorf("no item %v", row)
		}
	}
}
