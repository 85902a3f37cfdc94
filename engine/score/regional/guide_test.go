package regional_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/guide"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
)

// anyHouse returns a table with some options, and half the time some other values.
func anyHouse(t *testing.T, r *rand.Rand, preset engine.Preset) *regional.Table {
	config := regional.Config{Preset: preset, Options: engine.Set[regional.Option](r.Uint64())}
	if items := mustTable(t, config).Info().Items; len(items) > 0 && r.IntN(2) == 0 {
		for range 3 {
			config.House.Values = config.House.Values.With(items[r.IntN(len(items))].ID, []int{0, 1, 2, 3, 7, 70}[r.IntN(6)])
		}
	}
	return mustTable(t, config)
}

func TestGuidanceMatchesEveryReading(t *testing.T) {
	for preset, hands := range map[engine.Preset]int{
		engine.Hongzhong: 100, engine.Guangdong: 100, engine.Wuhan: 1000, engine.Nanchang: 600,
		engine.Wenzhou: 500, engine.Fuzhou: 500, engine.Tianjin: 600, engine.HongKong: 1500,
	} {
		t.Run(preset.String(), func(t *testing.T) {
			r := rand.New(rand.NewPCG(10, uint64(preset)))
			if mustTable(t, regional.Config{Preset: preset}).Guided() == guide.None {
				t.Fatal("the usual table gives no guidance")
			}
			for i := range hands {
				rules := scoretest.Flipped(preset, scoretest.Pick(r, preset.Rules().Deck.Tiles()))
				if preset == engine.HongKong {
					rules.Wild = engine.SetOf(scoretest.Pick(r, rules.Deck.Tiles()), scoretest.Pick(r, rules.Deck.Tiles()))
				}
				rules.FifthCopy, rules.HonourRuns = r.IntN(8) > 0, rules.HonourRuns || r.IntN(8) == 0
				wildcards := 3 + r.IntN(1+rules.Wild.Len())
				if rules.Wild.Len() > 1 && i%12 == 0 { // the full walk is slow with these
					wildcards = 6 + r.IntN(3)
				}
				c := scoretest.Case{Hand: scoretest.WildWin(r, rules, wildcards)}
				c.Facts = score.Facts{
					Win: scoretest.Pick(r, engine.SetOf(c.Hand.Concealed()...)), Seat: score.Seat(r.IntN(score.Seats)),
					SelfDraw: r.IntN(3) > 0, FirstTurn: r.IntN(10) == 0 && c.Hand.MeldKinds() == 0,
				}
				table := anyHouse(t, r, preset)
				c.Line = fmt.Sprintf("%v on %v, drawn %v, %+v, %+v", c.Hand, c.Facts.Win, c.Facts.SelfDraw, rules, table.Config())
				got, want := mustScore(t, table, &c, rules), mustScore(t, everyReading{Table: table}, &c, rules)
				if got.Rank != want.Rank || got.Wins() != want.Wins() || got.AtLeast {
					t.Fatalf("%s: got %s %v, want %s %v", c.Line, verdict(&got), got.Items, verdict(&want), want.Items)
				}
				checkReading(t, &got, &c, rules)
			}
		})
	}
}

func TestJokersAloneReachTheMost(t *testing.T) {
	for preset, want := range map[engine.Preset]int{
		engine.Family: 4, engine.Guangdong: 2, engine.Wuhan: 45, engine.Nanchang: 21, engine.Wenzhou: 4, engine.Fuzhou: 164, engine.Tianjin: 14,
	} {
		rules := preset.Rules()
		c := scoretest.New(t, strings.Repeat("*", rules.Size.Max()), "win=* self-draw")
		if s := mustScore(t, mustTable(t, regional.Config{Preset: preset}), &c, rules); s.Total != want {
			t.Errorf("%v: got %d %v, want %d", preset, s.Total, s.Items, want)
		}
	}
}
