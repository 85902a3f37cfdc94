package text

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

func TestItemsAreInEachTablesOwnWords(t *testing.T) {
	for _, c := range []struct {
		table         engine.Preset
		id            score.ItemID
		name, example string
	}{
		{engine.Family, "half-flush", "混一色", "123345789s11177z"},
		{engine.HongKong, "all-triplets", "對對糊", "222999m77755p[333p]"},
		{engine.Taiwan, "concealed", "門清", "456s789m23455678p123m"},
		{engine.Wuhan, "any-honours", "風一色", "11223334455z[666z]"},
		{engine.Wuhan, "called", "開口", "[789m]23455678p123m"},
		{engine.Tianjin, "no-wildcards", "素", "789m23455678p123m&self-draw=1"},
		{engine.Riichi, "seat-wind", "自風", "123m456p78999s222z&win=3m&seat=S"},
		{engine.Family, "gold-pair", "", ""},
	} {
		words := Item(c.table, c.id)
		if name := Traditional.At(c.table).Say(words.Name); name != c.name || words.Example != c.example {
			t.Errorf("%v %s: got %s, %s", c.table, c.id, name, words.Example)
		}
	}
}
