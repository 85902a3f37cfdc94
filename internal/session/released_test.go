package session

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/store"
)

// TestWhatWasReleasedOpensWhole opens each link and each state of format 1, and
// for a state opens it again from the records that it was migrated to.
func TestWhatWasReleasedOpensWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/released.tsv")
	if err != nil {
		t.Fatal(err)
	}
	kinds := map[string]bool{}
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		row := strings.Split(strings.TrimSpace(line), "\t")
		kind, given, want := row[0], row[1], row[2:]
		kinds[kind] = true
		m := newMemory()
		var tabs []*tab
		switch kind {
		case "saved":
			m.items[store.FormatOneKey] = given
			tabs = append(tabs, m.open(t, ""))
			delete(m.items, store.FormatOneKey)
			tabs = append(tabs, m.open(t, ""))
		case "fragment":
			tabs = append(tabs, m.open(t, "#"+given))
		case "search":
			tabs = append(tabs, m.open(t, "?"+given))
		}
		for _, b := range tabs {
			if got := b.says("").asReleased(); !slices.Equal(got, want) {
				t.Errorf("%s:\n got %q\nwant %q", given, got, want)
			}
		}
	}
	if len(kinds) != 3 {
		t.Errorf("the file has only %v", kinds)
	}
}

// asReleased describes the state in the columns of released.tsv.
func (b *tab) asReleased() []string {
	g, r, chosen := b.Game(), b.Game().Rules(), b.Settings()
	columns := []string{
		g.Hand.String(), g.Preset.String(),
		fmt.Sprintf("{Forms:%d Wild:%d Deck:%d Size:%d DistinctPairs:%t Pair258:%t FifthCopy:%t TwoSuits:%t Void:%v WhiteStandsIn:%t WinningWildcards:%d}",
			r.Forms, r.Wild, r.Deck, r.Size, r.DistinctPairs, r.Pair258, r.FifthCopy, r.TwoSuits, r.Void, r.WhiteStandsIn, r.WinningWildcards),
		engine.FormatTiles(g.Seen.Tiles()...), engine.FormatTiles(g.Indicator.Slice()...), g.Link(),
		chosen[SettingLanguage], chosen[SettingTheme], chosen[SettingLabels], chosen[SettingAwake],
	}
	for i := range columns {
		columns[i] = cmp.Or(columns[i], "-")
	}
	return columns
}
