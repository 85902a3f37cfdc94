package engine_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
)

func TestEntryKeepsTheLastTileAndTheRedFives(t *testing.T) {
	for _, c := range []struct {
		typed, last string
		red         [3]uint8
	}{
		{"9s321m", "1m", [3]uint8{}},
		{"11z2p[123m]1f", "2p", [3]uint8{}},
		{"1m*春", "*", [3]uint8{}},
		{"0m00p[406s]", "5p", [3]uint8{1, 2, 1}},
		{"4r56m 红五万 赤5p 5s", "5s", [3]uint8{2, 1, 0}},
		{"红中 红5z", "5z", [3]uint8{}},
	} {
		e, err := engine.ParseEntry(c.typed)
		if err != nil || e.Last.String() != c.last || e.Red != c.red {
			t.Errorf("%s: last %v, red %v, error %v; want %s and %v", c.typed, e.Last, e.Red, err, c.last, c.red)
		}
	}
}
