package engine_test

import (
	"strings"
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
		{"4p5pr6p 5s赤6s 45r6m", "6m", [3]uint8{1, 1, 1}},
		{"r6p 五万红中", "7z", [3]uint8{}},
		{"0mx2 碰五筒红五条", "5s", [3]uint8{2, 0, 1}},
		{"m111s666888p7,p550+,s5055", "7p", [3]uint8{0, 1, 1}},
		{"红中 红5z", "5z", [3]uint8{}},
	} {
		e, err := engine.ParseEntry(c.typed)
		if err != nil || e.Last.String() != c.last || e.Red != c.red {
			t.Errorf("%s: last %v, red %v, error %v; want %s and %v", c.typed, e.Last, e.Red, err, c.last, c.red)
		}
	}
}

// The page stays quiet about these two reasons when they reach the end of the text.
func TestUnfinishedTextIsQuotedToItsEnd(t *testing.T) {
	for _, typed := range []string{"1m2、", "1m2、3", "1m碰五", "1m吃四五", "1m三个五", "1m(78p", "1m碰（白", "1mr5"} {
		_, err := engine.ParseHand(typed)
		if e := refusal(t, err); e.Reason != engine.MissingSuit && e.Reason != engine.StrayBracket || !strings.HasSuffix(typed, e.Text) {
			t.Errorf("%s: %v", typed, err)
		}
	}
}
