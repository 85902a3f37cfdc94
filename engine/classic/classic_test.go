package classic_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/classic"
)

func tilesOf(hand string) []engine.Tile { return engine.MustParseHand(hand).Concealed() }

func countsOf(hand string) *classic.Counts {
	counts, _ := classic.Count(tilesOf(hand))
	return &counts
}

func TestPrunedWaits(t *testing.T) {
	for _, c := range []struct{ why, hand, want string }{
		{"the waits of every form count", "1122334455667m", "147m"},
		{"seven pairs adds to the standard waits", "112233m5566p778s", "8s"},
		{"both forms wait on different tiles", "1122335566778m", "58m"},
		{"thirteen orphans waits on all thirteen", "19m19p19s1234567z", "19m19p19s1234567z"},
		{"or on one that has no neighbour held", "119m19p19s123456z", "7z"},
		{"a stranger among the orphans", "159m19p19s123456z", ""},
		{"a fifth copy cannot be drawn", "123456789m1111p", ""},
		{"runs stay in their suit", "89m11p", "7m"},
	} {
		if got := engine.FormatTiles(classic.PrunedWaits(*countsOf(c.hand)).Slice()...); got != c.want {
			t.Errorf("%s: %s waits on %q, want %q", c.why, c.hand, got, c.want)
		}
	}
}

func TestCombine(t *testing.T) {
	for _, c := range []struct {
		why, hand   string
		pairs, sets int
		want        string
	}{
		{"a joker joins no two honours", "55p12z*", 1, 1, ""},
		{"nor two suits", "9m155p*", 1, 1, ""},
		{"a joker fills a gap", "13m55p*", 1, 1, "13m* 55p"},
		{"seven pairs", "1111m22p334s155z**", 7, 0, "11m 11m 1z* 22p 33s 4s* 55z"},
		{"too few tiles", "11m", 1, 1, ""},
	} {
		groups, ok := classic.Combine(tilesOf(c.hand), c.pairs, c.sets)
		var names []string
		for _, group := range groups {
			names = append(names, engine.FormatTiles(group...))
		}
		if slices.Sort(names); strings.Join(names, " ") != c.want || ok != (c.want != "") {
			t.Errorf("%s: %s gives %q, %v; want %q", c.why, c.hand, names, ok, c.want)
		}
	}
}

func TestSegments(t *testing.T) {
	for hand, want := range map[string]bool{
		"11112233m":  true, // four of a kind is not always a triplet and one more
		"11123m":     true,
		"89m1p11z":   false, // a segment ends with its suit
		"11m123z":    false,
		"1144m1111z": false,
		"11447799m":  false, // one pair only
	} {
		if got := classic.Segments(countsOf(hand)); got != want {
			t.Errorf("%s: got %v, want %v", hand, got, want)
		}
	}
}

func TestBacktrack(t *testing.T) {
	for _, c := range []struct{ why, hand, want string }{
		{"two pairs become triplets", "115599m**", "59m"},
		{"wildcards come back from a pair that fails", "12399m46p*", "5p"},
		{"a wildcard goes below the lowest tile", "89m55p*", "7m"},
		{"wildcards alone", "*****", "11111z"},
		{"honours make no runs", "55p12z*", ""},
	} {
		faces, ok := classic.Backtrack(classic.Count(tilesOf(c.hand)))
		if got := engine.FormatTiles(faces...); got != c.want || ok != (c.want != "") {
			t.Errorf("%s: %s gives %q, %v; want %q", c.why, c.hand, got, ok, c.want)
		}
	}
}

func TestKeyTable(t *testing.T) {
	table := classic.NewKeyTable()
	if published := 9362; len(table) != published { // mjscore's own description
		t.Errorf("%d keys, want %d", len(table), published)
	}
	for hand, want := range map[string]engine.Set[engine.Form]{
		"11223344556677m":   engine.SetOf(engine.Standard, engine.SevenPairs),
		"1199m1199p112233z": engine.SetOf(engine.SevenPairs),
		"789m11p":           engine.SetOf(engine.Standard),
		"89m1p11z":          0,
		"11m123z":           0,
	} {
		if got := table.Forms(countsOf(hand)); got != want {
			t.Errorf("%s: got %v, want %v", hand, got.Slice(), want.Slice())
		}
	}
}
