package score_test

import (
	"fmt"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/mcr"
)

// Two tiles complete this hand, and only one of them wins.
func ExampleBest() {
	hand, rules := engine.MustParseHand("123m234p3455s[678m]"), engine.MCR.Rules()
	a, _ := engine.Analyze(hand, rules)
	for _, wait := range a.Waits {
		won, _ := hand.With(wait.Tile)
		s, _ := score.Best(mcr.Table{}, won, rules, score.Facts{Win: wait.Tile})
		fmt.Println(wait.Tile, s.Total, s.Wins())
	}
	// Output:
	// 2s 3 false
	// 5s 8 true
}
