package engine_test

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
)

// rows reads a tab-separated file, where # starts a comment and - is an empty cell.
func rows(t testing.TB, path string) [][]string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var table [][]string
	for line := range strings.Lines(string(data)) {
		line = strings.TrimRight(line, "\r\n")
		if line == "" || line[0] == '#' {
			continue
		}
		cells := strings.Split(line, "\t")
		for i, cell := range cells {
			if cell == "-" {
				cells[i] = ""
			}
		}
		table = append(table, cells)
	}
	if len(table) == 0 {
		t.Fatalf("%s has no rows", path)
	}
	return table
}

func tiles(text string) []engine.Tile {
	list, err := engine.ParseTiles(text)
	if err != nil {
		panic(err)
	}
	return list
}

func format(set engine.TileSet) string { return engine.FormatTiles(set.Slice()...) }

func ids[T interface {
	~uint8
	String() string
}](set engine.Set[T]) string {
	var names []string
	for member := range set.All() {
		names = append(names, member.String())
	}
	slices.Sort(names)
	return strings.Join(names, ",")
}

func rulesOf(t testing.TB, id, wild string) engine.Rules {
	t.Helper()
	preset, ok := engine.LookupPreset(id)
	if !ok {
		t.Fatalf("no preset %q", id)
	}
	rules := preset.Rules()
	if wild != "" {
		rules.Wild = engine.SetOf(tiles(wild)...)
	}
	return rules
}

func analyze(t *testing.T, hand string, rules engine.Rules, seen ...engine.Tile) *engine.Analysis {
	t.Helper()
	a, err := engine.Analyze(engine.MustParseHand(hand), rules, seen...)
	if err != nil {
		t.Fatalf("%s: %v", hand, err)
	}
	return a
}

// detail is the forms of a complete hand, the discards that keep the shanten,
// or the tiles that lower it.
func detail(a *engine.Analysis) string {
	if a.Shanten == engine.Complete {
		return ids(a.Win.Forms)
	}
	set := a.Improving
	for _, d := range a.Discards {
		if d.Shanten == a.Shanten {
			set = set.With(d.Tile)
		}
	}
	return format(set)
}

func TestCases(t *testing.T) {
	for _, file := range []string{"testdata/named.tsv", "testdata/dealt.tsv"} {
		for _, row := range rows(t, file) {
			a := analyze(t, row[2], rulesOf(t, row[0], row[1]))
			got := []string{strconv.Itoa(int(a.Shanten)), detail(a), format(a.DeadWaits)}
			if !slices.Equal(got, row[3:]) {
				t.Errorf("%v: got %q, want %q", row[:3], got, row[3:])
			}
			for _, wait := range a.Waits {
				if len(wait.Readings) == 0 {
					t.Errorf("%v: the wait %v has no reading", row[:3], wait.Tile)
				}
			}
		}
	}
}

func TestPatternCases(t *testing.T) {
	for _, row := range rows(t, "testdata/patterns.tsv") {
		a := analyze(t, row[2], rulesOf(t, row[0], row[1]))
		if got := ids(a.Win.Patterns); got != row[3] || a.Shanten != engine.Complete {
			t.Errorf("%v: got %q at shanten %d, want %q", row[:3], got, a.Shanten, row[3])
		}
	}
}

func TestNotationCases(t *testing.T) {
	for _, file := range []string{"testdata/notation.tsv", "testdata/spellings.tsv"} {
		for _, row := range rows(t, file) {
			hand, err := engine.ParseHand(row[0])
			if err == nil {
				_, err = engine.NewPosition(hand, engine.Family.Rules())
			}
			got := hand.String()
			if refusal, ok := errors.AsType[*engine.Error](err); ok {
				got = "!" + refusal.Reason.Code()
			}
			if got != row[1] {
				t.Errorf("%q: got %q, want %q", row[0], got, row[1])
			}
		}
	}
}

// publicRows reads other people's test data, which is not part of the project.
func publicRows(t *testing.T, name string) [][]string {
	t.Helper()
	dir := os.Getenv("TINGPAI_PUBLIC_DATA")
	if dir == "" {
		dir = "../../shared/public"
	}
	if _, err := os.Stat(dir); err != nil {
		t.Skip("no public test data; see docs/development.md")
	}
	return rows(t, dir+"/"+name)
}

func shantenIn(t *testing.T, hand engine.Hand, form engine.Form) string {
	t.Helper()
	rules := engine.Riichi.Rules()
	rules.Forms = engine.SetOf(form)
	p, err := engine.NewPosition(hand, rules)
	if err != nil {
		t.Fatalf("%v: %v", hand, err)
	}
	return strconv.Itoa(int(p.Shanten()))
}

func TestAraProblemSets(t *testing.T) {
	for _, name := range []string{"p_normal_10000.txt", "p_tin_10000.txt"} {
		for _, row := range publicRows(t, name) {
			fields := strings.Fields(row[0])
			var hand engine.Hand
			for _, field := range fields[:14] {
				number, err := strconv.Atoi(field)
				if err == nil {
					hand, err = hand.With(engine.Tile(number))
				}
				if err != nil {
					t.Fatal(err)
				}
			}
			for i, form := range []engine.Form{engine.Standard, engine.ThirteenOrphans, engine.SevenPairs} {
				if got := shantenIn(t, hand, form); got != fields[14+i] {
					t.Errorf("%v as %v: shanten %s, want %s", hand, form, got, fields[14+i])
				}
			}
		}
	}
}

func TestApricotEdgeCases(t *testing.T) {
	for _, row := range publicRows(t, "apricot_shanten_edge.tsv") {
		hand := engine.MustParseHand(row[0])
		if hand.Len()%3 == 0 {
			continue
		}
		if got := shantenIn(t, hand, engine.Standard); got != row[1] {
			t.Errorf("%v: shanten %s, want %s", hand, got, row[1])
		}
	}
}
