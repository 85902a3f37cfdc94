//go:build verify

package engine_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
)

// Package table compares single suits. This takes in the merging as well, with
// every pattern of up to 16 tiles made up to 13 or 16 by seeded others.
func TestFastPathEqualsGeneralPath(t *testing.T) {
	t.Parallel()
	d, compared := newDealer(1), 0
	for pattern := range 1_953_125 { // 5^9
		suit := suits[pattern%3]
		var list []engine.Tile
		rest := pattern
		for tile := range suit.All() {
			for range rest % 5 {
				list = append(list, tile)
			}
			rest /= 5
		}
		if len(list) > 16 {
			continue
		}
		hand, _ := engine.NewHand(list...)
		for others := d.theme(engine.FullDeck.Tiles())&^suit | honourSet; hand.Len() < 13 || hand.Len()%3 != 1; {
			hand, _ = hand.With(d.pick(others))
		}
		for _, wild := range []engine.TileSet{0, setOf("7z")} {
			fast := positionOf(t, hand, engine.Rules{Forms: standardRules.Forms, Size: engine.Seventeen, FifthCopy: true, Wild: wild})
			shanten, improving := fast.Improving()
			if want, wantImproving := engine.WithoutTable(fast).Improving(); shanten != want || fast.Shanten() != want || improving != wantImproving {
				t.Fatalf("%v: shanten %d on %s, want %d on %s", hand, shanten, format(improving), want, format(wantImproving))
			}
		}
		compared++
	}
	t.Log(compared, "patterns")
}
