package engine_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
)

func TestTheDealMovesOn(t *testing.T) {
	// The last of three deals in the north round, with one repeat.
	now := engine.Dealing{Players: 3, First: 1, Dealer: 0, Round: 3, Repeats: 1}
	to := func(dealer, round, repeats int) engine.Dealing {
		return engine.Dealing{Players: 3, First: 1, Dealer: dealer, Round: round, Repeats: repeats}
	}
	stays, passes := to(0, 3, 2), to(1, 0, 0)
	// After the dealer's win, another's, a draw with the dealer ready, and one without.
	for preset, want := range map[engine.Preset][4]engine.Dealing{
		engine.Family:  {stays, passes, stays, stays},
		engine.MCR:     {passes, passes, passes, passes},
		engine.Riichi:  {stays, passes, stays, to(1, 0, 2)},
		engine.Sichuan: {stays, to(2, 3, 0), stays, stays},
	} {
		got := [...]engine.Dealing{preset.AfterWin(now, 0), preset.AfterWin(now, 2), preset.AfterDraw(now, true), preset.AfterDraw(now, false)}
		if got != want {
			t.Errorf("%v: got %v, want %v", preset, got, want)
		}
	}
}
