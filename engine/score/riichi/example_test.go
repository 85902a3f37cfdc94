package riichi_test

import (
	"fmt"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

// The joker is best as 4p, for sanshoku.
func ExampleTable() {
	hand := engine.MustParseHand("234m23p23467888s*")
	facts := score.Facts{Win: hand.Concealed()[0], Seat: score.South, Riichi: true}
	s, _ := score.Best(riichi.Table{}, hand, engine.Riichi.Rules(), facts)
	fmt.Println(s.Han, s.Fu, s.Limit, s.Total)
	fmt.Println(s.Items)
	// Output:
	// 5 30 mangan 8000
	// [{riichi 1 1} {pinfu 1 1} {tanyao 1 1} {sanshoku-doujun 1 2}]
}

func ExampleTable_Value() {
	var table riichi.Table
	facts := score.Facts{Seat: score.South, SelfDraw: true, Repeats: 1}
	s := score.Score{Value: table.Value(3, 30, &facts)}
	fmt.Println(s.Total, table.Pay(&s, &facts))
	// Output: 4000 [-2100 4300 -1100 -1100]
}
