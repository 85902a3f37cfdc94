package score_test

import (
	"errors"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/scoretest"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/mcr"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

func TestPlain(t *testing.T) {
	for _, c := range []struct {
		hand, facts string
		best, plain int
		items       string
	}{
		{"234m234p34s678s55p*", "win=6s seat=S", 7700, 2000, "pinfu,tanyao"}, // the joker is 2条 or 5条
		{"234m234p23s678s55p*", "win=6s seat=S", 7700, 1000, "pinfu"},
		{"234m234p23s678s11z*", "win=6s seat=S", 2600, 2600, "sanshoku-doujun"}, // as 1条 it has no yaku
		{"34555m234p234678s", "win=5m seat=S", 2000, 2000, "pinfu,tanyao"},      // not as the pair's tile
	} {
		hand, facts := engine.MustParseHand(c.hand), scoretest.New(t, c.hand, c.facts).Facts
		best, _ := score.Best(riichi.Table{}, hand, engine.Riichi.Rules(), facts)
		plain, err := score.Plain(riichi.Table{}, hand, engine.Riichi.Rules(), facts)
		if items := scoretest.Items(plain.Items); err != nil || best.Total != c.best || plain.Total != c.plain || items != c.items {
			t.Errorf("%s: best %d, plain %d (%s), %v", c.hand, best.Total, plain.Total, items, err)
		}
	}
}

func TestPlainIsNoBetterThanBest(t *testing.T) {
	forPlainCases(t, 400, func(g game, c scoretest.Case) {
		hand := g.withJoker(c.Hand, c.Facts.Win)
		best := g.best(hand, c.Facts)
		plain, err := score.Plain(g.table, hand, g.rules, c.Facts)
		sum := 0
		for _, e := range plain.Items {
			sum += e.Count * e.Value
		}
		if err != nil || plain.Wins() != best.Wins() || plain.Rank > best.Rank || sum != plain.Total && sum != plain.Han {
			g.Errorf("%v: plain %+v, best %+v, %v", hand, plain.Value, best.Value, err)
		}
	})
}

func TestPlainRefusesAsBestDoes(t *testing.T) {
	plain := func(hand string) error {
		_, err := score.Plain(mcr.Table{}, engine.MustParseHand(hand), engine.MCR.Rules(), score.Facts{Win: engine.Red})
		return err
	}
	if err := plain("159m159p159s12347z"); !errors.Is(err, score.ErrNoScore) {
		t.Errorf("an incomplete hand: %v", err)
	}
	var refusal *score.FactError
	if err := plain("34555m234p234678s"); !errors.As(err, &refusal) {
		t.Errorf("a winning tile that is not held: %v", err)
	}
}

func BenchmarkPlain(b *testing.B) {
	for _, hand := range []string{"2345678m234p****", "234m567p********"} {
		b.Run(hand, func(b *testing.B) {
			h := engine.MustParseHand(hand)
			for b.Loop() {
				if _, err := score.Plain(mcr.Table{}, h, engine.MCR.Rules(), score.Facts{Win: engine.Joker}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
