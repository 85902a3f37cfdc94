package engine_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
)

// benchAnalyses runs a full analysis of each row of a file: rules, hand, name.
func benchAnalyses(b *testing.B, target K, path string) {
	for _, row := range rows(b, path) {
		rules, hand := houseRules(b, row[0]), engine.MustParseHand(row[1])
		b.Run(row[2], func(b *testing.B) {
			measure(b, target, 1, func() {
				a, err := engine.Analyze(hand, rules)
				if err != nil {
					b.Fatal(err)
				}
				sink += int(a.Shanten)
			})
		})
	}
}

func BenchmarkAnalyzeTypical(b *testing.B) { benchAnalyses(b, noTarget, "testdata/typical.tsv") }

func BenchmarkAnalyzeWorst(b *testing.B) { benchAnalyses(b, 30_000, "testdata/worst.tsv") }
