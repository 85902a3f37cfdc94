package riichi_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

func TestPayDraw(t *testing.T) {
	for _, c := range []struct {
		playing, ready engine.Set[score.Seat] // East is the lowest bit
		want           score.Payments
	}{
		{0b1111, 0, score.Payments{}},
		{0b1111, 0b0010, score.Payments{-1000, 3000, -1000, -1000}},
		{0b1111, 0b0101, score.Payments{1500, -1500, 1500, -1500}},
		{0b1111, 0b0111, score.Payments{1000, 1000, 1000, -3000}},
		{0b1111, 0b1111, score.Payments{}},
		{0b0111, 0b0001, score.Payments{2000, -1000, -1000}},
		{0b0111, 0b1011, score.Payments{1000, 1000, -2000}},
		{0b0011, 0b0010, score.Payments{-1000, 1000}},
		{0b0011, 0b1100, score.Payments{}},
	} {
		if got := riichi.PayDraw(c.playing, c.ready); got != c.want {
			t.Errorf("%v ready of %v: got %v, want %v", c.ready.Slice(), c.playing.Slice(), got, c.want)
		}
	}
}
