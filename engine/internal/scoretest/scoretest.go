// Package scoretest reads the files of scored hands, for tests and benchmarks.
package scoretest

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// Case is a row of a file.
type Case struct {
	Line  string
	Hand  engine.Hand
	Facts score.Facts
	Want  []string // the columns from the total on
}

// Rows reads a tab-separated file, where # starts a comment.
func Rows(t testing.TB, path string) (rows [][]string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no rows", path)
	}
	return rows
}

// Read reads a file with the columns rules, hand, win, facts, total and more.
func Read(t testing.TB, path string) (cases []Case) {
	t.Helper()
	for _, row := range Rows(t, path) {
		c := New(t, row[1], "win="+row[2]+" "+row[3])
		c.Line, c.Want = strings.Join(row, " "), row[4:]
		cases = append(cases, c)
	}
	return cases
}

// New makes a case of a hand, in which 0 is a red five, and of link keys apart by spaces.
func New(t testing.TB, hand, facts string) Case {
	t.Helper()
	c := Case{Line: hand + " " + facts, Hand: engine.MustParseHand(strings.ReplaceAll(hand, "0", "5"))}
	for i, digit := range hand {
		if digit == '0' {
			suit := hand[i+strings.IndexAny(hand[i:], "mps")]
			c.Facts.Red[strings.IndexByte("mps", suit)]++
		}
	}
	for fact := range strings.FieldsSeq(facts) {
		key, value, _ := strings.Cut(fact, "=")
		set(t, &c.Facts, key, value)
	}
	return c
}

func set(t testing.TB, f *score.Facts, key, value string) {
	t.Helper()
	switches := map[string]*bool{
		"self-draw": &f.SelfDraw, "last-tile": &f.LastTile, "after-kong": &f.AfterKong,
		"robbed-kong": &f.RobbedKong, "first-turn": &f.FirstTurn, "last-copy": &f.LastCopy,
		"riichi": &f.Riichi, "double-riichi": &f.DoubleRiichi, "ippatsu": &f.Ippatsu,
	}
	lists := map[string]*score.Counts{"dora": &f.Dora, "ura": &f.Ura, "seen": &f.Seen, "discarded": &f.Discarded}
	seat := score.Seat(strings.Index("ESWN", value))
	tiles, _ := engine.ParseTiles(strings.ReplaceAll(value, "0", "5"))
	switch {
	case switches[key] != nil:
		*switches[key] = true
	case lists[key] != nil && len(tiles) > 0:
		for _, tile := range tiles {
			lists[key][tile]++
		}
	case key == "win" && len(tiles) == 1:
		f.Win = tiles[0]
	case key == "seat":
		f.Seat = seat
	case key == "round":
		f.Round = seat
	case key == "from":
		f.From = engine.SetOf(seat)
	default:
		t.Fatalf("unknown fact %s=%s", key, value)
	}
}

// Items writes items as the files do: sorted, with *N for several, and - for none.
func Items(items []score.Earned) string {
	if len(items) == 0 {
		return "-"
	}
	var names []string
	for _, item := range items {
		name := string(item.ID)
		if item.Count > 1 {
			name += "*" + strconv.Itoa(item.Count)
		}
		names = append(names, name)
	}
	slices.Sort(names)
	return strings.Join(names, ",")
}
