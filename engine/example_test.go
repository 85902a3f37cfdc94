package engine_test

import (
	"errors"
	"fmt"

	"github.com/tingpai/tingpai/engine"
)

func ExampleAnalyze() {
	hand := engine.MustParseHand("12345678m11122z")
	analysis, err := engine.Analyze(hand, engine.Family.Rules())
	if err != nil {
		panic(err)
	}
	for _, wait := range analysis.Waits {
		fmt.Printf("%v %d left %v\n", wait.Tile, wait.Left, wait.Patterns.Slice())
	}
	// Output:
	// 3m 3 left [half-flush]
	// 6m 3 left [half-flush]
	// 9m 4 left [half-flush pure-straight]
}

// A reading tells which face each wildcard takes.
func ExampleReading() {
	analysis, err := engine.Analyze(engine.MustParseHand("13m55p7z"), engine.Hongzhong.Rules())
	if err != nil {
		panic(err)
	}
	for _, group := range analysis.Win.Readings[0].Groups {
		fmt.Print(group.Kind)
		for _, piece := range group.Pieces {
			if fmt.Print(" ", piece.Tile); piece.Wild {
				fmt.Print("=", piece.Face)
			}
		}
		fmt.Println()
	}
	// Output:
	// run 1m 7z=2m 3m
	// pair 5p 5p
}

// House rules are fields on top of a preset. An obstacle names the one that stops a hand.
func ExampleRules() {
	rules := engine.Family.Rules()
	rules.Pair258 = true
	analysis, err := engine.Analyze(engine.MustParseHand("123456m789p2344s"), rules)
	if err != nil {
		panic(err)
	}
	obstacle := analysis.Obstacles[0]
	fmt.Println("shanten", analysis.Shanten)
	fmt.Printf("but for %v it would wait on %v\n", obstacle.Restrictions.Slice(), obstacle.Waits.Slice())
	// Output:
	// shanten 1
	// but for [pair-258] it would wait on [1s 4s]
}

func ExampleParseHand() {
	hand, _ := engine.ParseHand("一二三万 55筒 癞子 [789s]")
	fmt.Println(hand)

	_, err := engine.ParseHand("123m456")
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		fmt.Println(refusal.Reason.Code(), refusal.Text, refusal.Column)
	}
	// Output:
	// 123m55p*[789s]
	// missing-suit 456 5
}

func ExamplePosition_Improving() {
	position, err := engine.NewPosition(engine.MustParseHand("1112345678999m"), engine.Riichi.Rules())
	if err != nil {
		panic(err)
	}
	shanten, waits := position.Improving()
	fmt.Println(shanten == engine.Ready, engine.FormatTiles(waits.Slice()...), position.Left(waits))
	// Output: true 123456789m 23
}

func ExamplePosition_Discards() {
	seen, _ := engine.ParseTiles("11s")
	position, err := engine.NewPosition(engine.MustParseHand("123456m789p235s11z"), engine.Family.Rules(), seen...)
	if err != nil {
		panic(err)
	}
	for _, discard := range position.Discards()[:2] {
		fmt.Printf("discard %v for %v %d left\n", discard.Tile, discard.Improving.Slice(), discard.Left)
	}
	// Output:
	// discard 5s for [1s 4s] 6 left
	// discard 2s for [4s] 4 left
}
