package mcr_test

import (
	"fmt"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/mcr"
)

// Both waits complete the hand, but only one of them wins.
func ExampleTable() {
	ready := engine.MustParseHand("123m234p3455s[678m]")
	for _, wait := range engine.MustParseHand("25s").Concealed() {
		hand, _ := ready.With(wait)
		facts := score.Facts{Win: wait, From: engine.SetOf(score.West)}
		s, err := score.Best(mcr.Table{}, hand, engine.MCR.Rules(), facts)
		switch {
		case err != nil:
			fmt.Println(err)
		case s.Wins():
			fmt.Println(wait, s.Total, "fan", s.Items, mcr.Table{}.Pay(&s, &facts))
		default:
			fmt.Println(wait, s.Total, "fan,", s.Short, "short")
		}
	}
	// Output:
	// 2s 3 fan, 5 short
	// 5s 8 fan [{mixed-shifted-chows 1 6} {all-chows 1 2}] [32 -8 -16 -8]
}
