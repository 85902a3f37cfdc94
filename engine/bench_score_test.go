package engine_test

import (
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/mcr"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

func byTable(b *testing.B, run func(*testing.B, engine.Preset, score.Table)) {
	b.Run("mcr", func(b *testing.B) { run(b, engine.MCR, mcr.Table{}) })
	b.Run("riichi", func(b *testing.B) { run(b, engine.Riichi, riichi.Table{}) })
}

func addTotal(b *testing.B, table score.Table, hand *engine.Hand, rules *engine.Rules, facts *score.Facts) {
	s, err := score.Best(table, *hand, *rules, *facts)
	if err != nil {
		b.Fatal(hand, err)
	}
	sink += s.Total
}

func BenchmarkScore(b *testing.B) {
	targets := map[engine.Preset]K{engine.MCR: 12, engine.Riichi: 8}
	byTable(b, func(b *testing.B, preset engine.Preset, table score.Table) {
		id, rules := preset.String(), preset.Rules()
		cases := slices.DeleteFunc(scoretest.Read(b, "score/"+id+"/testdata/"+id+".tsv"), func(c scoretest.Case) bool {
			return c.Hand.Count(engine.Joker) > 0
		})
		measure(b, natively(targets[preset]), len(cases), func() {
			for i := range cases {
				addTotal(b, table, &cases[i].Hand, &rules, &cases[i].Facts)
			}
		})
	})
}

// BenchmarkScoreWildcards scores a win on a wildcard, which has the most places.
func BenchmarkScoreWildcards(b *testing.B) {
	for _, worst := range []struct{ name, hand, wild string }{
		{"four", "3334455667m****", ""},
		{"eight", "334455m********", "12z"},
		{"fourteen", "**************", ""},
	} {
		b.Run(worst.name, func(b *testing.B) {
			byTable(b, func(b *testing.B, preset engine.Preset, table score.Table) {
				hand, rules := engine.MustParseHand(worst.hand), rulesOf(b, preset.String(), worst.wild)
				measure(b, noTarget, 1, func() { addTotal(b, table, &hand, &rules, &score.Facts{Win: engine.Joker}) })
			})
		})
	}
}

// BenchmarkScoreWaits scores every wait of a hand with four jokers, on a
// discard and self-drawn, as the page does.
func BenchmarkScoreWaits(b *testing.B) {
	byTable(b, func(b *testing.B, preset engine.Preset, table score.Table) {
		hand, rules := engine.MustParseHand("334455667m****"), preset.Rules()
		_, waits := positionOf(b, hand, rules).Improving()
		measure(b, noTarget, 1, func() { addWaits(b, table, hand, &rules, waits) })
	})
}

// BenchmarkScoreRegional analyses a ready hand and scores every wait in both ways.
// The hands are among the slowest of thousands that scoretest.WildWin dealt.
func BenchmarkScoreRegional(b *testing.B) {
	for _, worst := range []struct {
		preset          engine.Preset
		hand, indicator string
	}{
		{engine.Guangdong, "234556666p2222s", "1s"},
		{engine.Wuhan, "555888m22888p66z", "4z"},
		{engine.Nanchang, "444555s2344556z", "4s"},
		{engine.Wenzhou, "9999s334455556677z", "9s"},
		{engine.Fuzhou, "122223m9999s[6666m][9999m,1]", "9s"},
		{engine.Tianjin, "1223347778888m", "7m"},
	} {
		b.Run(worst.preset.String(), func(b *testing.B) {
			c, rules := scoretest.NewRegional(b, worst.preset, worst.hand, "indicator="+worst.indicator)
			table, err := regional.New(regional.Config{Preset: worst.preset})
			if err != nil {
				b.Fatal(err)
			}
			measure(b, natively(100_000), 1, func() {
				a, err := engine.Analyze(c.Hand, rules)
				if err != nil || len(a.Waits) == 0 {
					b.Fatal("not ready:", err)
				}
				addWaits(b, table, c.Hand, &rules, a.Improving)
			})
		})
	}
}

func addWaits(b *testing.B, table score.Table, hand engine.Hand, rules *engine.Rules, waits engine.TileSet) {
	for wait := range waits.All() {
		won, _ := hand.With(wait)
		addTotal(b, table, &won, rules, &score.Facts{Win: wait})
		addTotal(b, table, &won, rules, &score.Facts{Win: wait, SelfDraw: true})
	}
}
