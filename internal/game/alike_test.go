package game_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

func TestAlike(t *testing.T) {
	const hand = "123789m4556p99s1z"
	for other, want := range map[string]bool{
		hand: true, hand + "1z": true, hand + "123f": true, "123789m4556p88s1z": true, "789m4556p99s1z[123m]": true,
		"123789m4556p88s2z": false, "123789m4556p": false, "": false,
	} {
		a, b := engine.MustParseHand(hand), engine.MustParseHand(other)
		if game.Alike(a, b) != want || game.Alike(b, a) != want {
			t.Errorf("%s: want %t", other, want)
		}
	}
	if game.Alike(engine.MustParseHand("1m"), engine.MustParseHand("2p")) {
		t.Error("hands that share no tile are alike")
	}
}
