package advice_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
)

func TestTheBestVoid(t *testing.T) {
	for hand, want := range map[string]engine.Suit{
		"123456m23478p19s":    engine.Bamboo,
		"11m159p11224589s":    engine.Dots, // not the shortest suit
		"11m159p112245899s":   engine.Dots,
		"19m234567p55s[111s]": engine.Characters,
	} {
		if got := advice.Voids(engine.MustParseHand(hand), engine.Sichuan.Rules()); got[0].Suit != want {
			t.Errorf("%s: got %+v", hand, got)
		}
	}
	if got := advice.Voids(engine.MustParseHand("12345678m55p[111s]"), engine.Sichuan.Rules()); len(got) != 2 {
		t.Errorf("a suit with a declared set cannot be void: %+v", got)
	}
}

func TestTheBestPass(t *testing.T) {
	for hand, want := range map[string]string{
		"123456m2345p159s":  "159s",
		"123456m23455p159s": "159s",
		"1234569m2355p19s":  "235p", // the shortest suit has only two
		"12m34p56s1234567z": "",
	} {
		rules := engine.Family.Rules()
		rules.TwoSuits = true
		pass, ok := advice.BestPass(engine.MustParseHand(hand), rules)
		if got := engine.FormatTiles(pass[:]...); ok != (want != "") || ok && got != want {
			t.Errorf("%s: got %s, %v", hand, got, ok)
		}
	}
}

func BenchmarkBestPass(b *testing.B) {
	hand := engine.MustParseHand("123456789m25p147s")
	for b.Loop() {
		advice.BestPass(hand, engine.Sichuan.Rules())
	}
}

func BenchmarkVoids(b *testing.B) {
	hand := engine.MustParseHand("123456789m25p147s")
	for b.Loop() {
		advice.Voids(hand, engine.Sichuan.Rules())
	}
}
