package advice_test

import (
	"fmt"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score/mcr"
)

func ExampleAdvise() {
	a, err := advice.Advise(advice.Situation{
		Hand: engine.MustParseHand("123m345p24599s[999p]"), Rules: engine.MCR.Rules(), Table: mcr.Table{}, Draws: 12,
	})
	if err != nil {
		panic(err)
	}
	for _, d := range a.Discards[:2] {
		fmt.Printf("%v leaves %d tiles, chance %.2f %q\n", d.Tile, d.Left, d.Chance, d.Why)
	}
	// Output:
	// 5s leaves 4 tiles, chance 0.34 ""
	// 2s leaves 8 tiles, chance 0.00 "below-minimum"
}
