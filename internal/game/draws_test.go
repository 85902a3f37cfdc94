package game_test

import (
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
)

func TestDrawsLeft(t *testing.T) {
	for fragment, want := range map[string]int{
		"hand=123456789m1234p":                             18,
		"hand=123456789m12345p":                            17,
		"hand=123456789m1234p&discarded=123z":              15,
		"hand=123456789m1234p&rules=sichuan":               11,
		"hand=123456789m1234567p&rules=taiwan":             15,
		"hand=1m&rules=sichuan&discarded=111222333444555s": 1,
		"hand=1m&discarded=123z&draws=7":                   7,
		"hand=1m&draws=0":                                  0,
		"hand=1m&draws=none":                               18,
	} {
		if g := mustDecode(t, fragment); g.DrawsLeft() != want || g.Situation().Draws != want {
			t.Errorf("%s: %d draws, want %d", fragment, g.DrawsLeft(), want)
		}
	}
	for _, bad := range []string{"41", "-1", "many"} {
		if _, err := decode("draws=" + bad); err == nil || !strings.Contains(err.Error(), "0-40") {
			t.Errorf("%s: %v", bad, err)
		}
	}
}

func TestDrawsCountDown(t *testing.T) {
	g := mustDecode(t, "hand=123456789m1234p&draws=2")
	draw := func(tile engine.Tile) {
		t.Helper()
		if err := g.Draw(tile); err != nil {
			t.Fatal(err)
		}
	}
	has := func(want int, after string) {
		t.Helper()
		if again := mustDecode(t, g.Link()); g.DrawsLeft() != want || again.DrawsLeft() != want {
			t.Errorf("%d draws after %s, want %d", g.DrawsLeft(), after, want)
		}
	}
	draw(engine.MustParseHand("1f").Flowers().Slice()[0])
	has(2, "a flower")
	draw(engine.East)
	has(1, "a draw")
	g.Remove(engine.East)
	has(2, "taking it back")
	for _, want := range []int{1, 0, 0} {
		draw(engine.East)
		g.Discard(engine.East)
		has(want, "a turn")
	}
	g.NextDeal()
	has(18, "the deal")
}
