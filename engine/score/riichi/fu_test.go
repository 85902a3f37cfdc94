package riichi_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

func TestFuItemsAddUpToTheFu(t *testing.T) {
	for _, c := range scoretest.Read(t, "testdata/riichi.tsv") {
		sum := 0
		for _, item := range riichi.FuItems(riichi.Table{}, c.Hand, engine.Riichi.Rules(), c.Facts) {
			sum += item.Value
		}
		if sum != 25 {
			sum = (sum + 9) / 10 * 10
		}
		if want := c.Want[3]; orDash(sum) != want {
			t.Errorf("%s: the items make %d fu, want %s", c.Line, sum, want)
		}
	}
}

func TestFuItems(t *testing.T) {
	for _, test := range [][3]string{
		{"234m567p23467888s", "win=2m self-draw", "base 20"},
		{"234m567p23467888s", "win=2m", "base 20, closed-ron 10"},
		{"234m567p23488s[678s]", "win=2m", "base 20, open-pinfu 2"},
		{"1133m5577p2299s11z", "win=1m", "seven-pairs 25"},
		{"123m999p222s11777z", "win=2s", "base 20, concealed-triplet 8 9p, open-triplet 2 2s, concealed-triplet 8 7z, value-pair 4 1z, closed-ron 10"},
		{"123m567p88s[7777z][222s]", "win=3m self-draw", "base 20, concealed-kong 32 7z, open-triplet 2 2s, edge-wait 2, self-draw 2"},
		{"19m19p19s12345677z", "win=7z", ""},
		{"123m567p23488s[678s]", "win=1m", ""},
	} {
		c := scoretest.New(t, test[0], test[1])
		var got []string
		for _, item := range riichi.FuItems(riichi.Table{}, c.Hand, engine.Riichi.Rules(), c.Facts) {
			got = append(got, strings.TrimSpace(fmt.Sprint(item.ID, " ", item.Value, " ", engine.FormatTiles(item.Tile.Slice()...))))
		}
		if strings.Join(got, ", ") != test[2] {
			t.Errorf("%s: got %q", c.Line, got)
		}
	}
}
