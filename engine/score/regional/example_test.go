package regional_test

import (
	"fmt"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
)

func ExampleNew() {
	table, _ := regional.New(regional.Config{Preset: engine.Hangzhou})
	hand := engine.MustParseHand("1133m2255p4477s15z") // 白 is wild
	s, _ := score.Best(table, hand, engine.Hangzhou.Rules(), score.Facts{Win: engine.East, SelfDraw: true})
	fmt.Println(s.Total, s.Items)
	// Output: 4 [{wild-wait 1 2} {seven-pairs 1 2}]
}
