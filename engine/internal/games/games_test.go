package games_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/games"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/tables"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

const byRows, byRiichi engine.Preset = 62, 63 // see three_test.go

func TestEveryGameIsWellFormed(t *testing.T) {
	for _, p := range engine.Presets() {
		g, rules := games.Of(p), p.Rules()
		switch table, err := tables.With(p, tables.Changes{Options: regional.OptionsOf(p)}); {
		case err != nil || rules.Validate() != nil:
			t.Errorf("%v: %v", p, errors.Join(err, rules.Validate()))
		case g.Seats != 4 && (g.Seats != 3 || g.Scorer == games.ByMCR), g.Deck == 0, g.Size != 0 && g.Size != rules.Size.Max():
			t.Errorf("%v has impossible Seats, Deck or Size", p)
		case (rules.Forms & rules.PossibleForms()).Len() != len(g.Forms):
			t.Errorf("%v names a form that is unknown, or does not fit its tiles", p)
		case g.Scorer == games.ByRows && !slices.Contains([]score.Unit{score.Fan, score.Faan, score.Tai, score.Han, score.Points}, table.Info().Unit):
			t.Errorf("%v has an unknown Unit", p)
		}
		for _, fact := range g.Facts {
			if _, found := game.Lookup(game.Key(fact)); !found {
				t.Errorf("%v names the unknown fact %s", p, fact)
			}
		}
		var earlier []string
		for _, row := range g.Rows {
			if slices.ContainsFunc(row.Replaces, func(name string) bool { return !slices.Contains(earlier, name) }) {
				t.Errorf("%v: %v replaces an item of no earlier row", p, row.Items)
			}
			earlier = append(earlier, row.Items...)
		}
	}
}

func scoreLink(t *testing.T, link string) (game.Game, report.Scored) {
	g, errLink := game.ParseQuery(link).Game()
	s, errScore := tables.Score(g.Preset, g.Hand, g.ScoringFacts())
	if err := errors.Join(errLink, errScore); err != nil {
		t.Fatal(link, err)
	}
	return g, report.Scored{Score: s, Table: g.Table(), Facts: g.ScoringFacts()}
}

func TestAGameForThreeHasNoNorth(t *testing.T) {
	for _, c := range []struct {
		link string
		want score.Payments
	}{
		{"rules=test-rows&hand=12334556799p[888p]&seat=S&self-draw=1", score.Payments{-4, 8, -4}},
		{"rules=test-riichi&hand=12345699p123678s&win=8s&seat=S&from=W&riichi=1&repeats=1", score.Payments{0, 2200, -2200}},
		{"rules=test-riichi&hand=12345699p123678s&win=8s&seat=S&self-draw=1&riichi=1", score.Payments{-1300, 2000, -700}},
		{"rules=test-riichi&hand=999m234p567s22z[777z]&win=2p&self-draw=1&dora=1m&repeats=2&sticks=1", score.Payments{9400, -4200, -4200}},
	} {
		g, scored := scoreLink(t, c.link)
		if got, _ := scored.Payments(); got != c.want {
			t.Errorf("%s: got %v", c.link, got)
		}
		for _, facts := range []score.Facts{{Seat: score.North}, {Round: score.North}, {From: engine.SetOf(score.North)}} {
			if bad, ok := errors.AsType[*score.FactError](g.Table().Check(&g.Hand, &facts)); !ok || bad.Conflict != score.NoSeat {
				t.Errorf("%v takes North: %v", g.Preset, bad)
			}
		}
	}
	if got, _ := tables.Of(byRows).(*regional.Table).PayKong(regional.Kong{Kind: regional.ConcealedKong}); got != (score.Payments{4, -2, -2}) {
		t.Errorf("a kong pays %v", got)
	}
	if got := byRows.AfterWin(engine.Dealing{Players: 3, Dealer: 2, Round: 2}, 0); got != (engine.Dealing{Players: 3}) {
		t.Errorf("after the west round comes %+v", got)
	}
}

func TestThePageSeatsThree(t *testing.T) {
	g, scored := scoreLink(t, "rules=test-rows&hand=12334556799p[888p]&seat=S&from=W&test-all-pay=1")
	v := text.English.Plain()
	if got := scored.WhoPays(v); got != "The discarder pays 4, the dealer 4. The winner collects 8." {
		t.Errorf("got %q", got)
	}
	if got := v.Deck(g.House.Deck); got != "The tiles: Dots, Bamboo, White dragon, Green dragon, Red dragon." {
		t.Errorf("got %q", got)
	}
	if fresh := game.New(byRows); fresh.DrawsLeft() != 11 { // (84 − 39 − 14) / 3
		t.Errorf("%d draws are left", fresh.DrawsLeft())
	}
	four, family := ledger.Table{Count: 4, Me: 3}, game.New(engine.Family)
	if got := four.Seated(&g); got.Count != 3 || got.Me != 2 {
		t.Errorf("the ledger seats %+v", got)
	}
	evening := ledger.Evening{Table: four, Rules: family.RulesRecord()}
	if _, err := evening.Replay().ChangeRules(0, g.RulesRecord()); !errors.Is(err, ledger.ErrNoSeat) {
		t.Errorf("four players take it up: %v", err)
	}
}

func TestADeckIsAnySetOfKinds(t *testing.T) {
	for hand, want := range map[string]string{"19m19p19s1234566z": "7z", "1m*123456789p11z": "1m1z"} {
		p, err := engine.NewPosition(engine.MustParseHand(hand), byRiichi.Rules())
		if _, waits := p.Improving(); engine.FormatTiles(waits.Slice()...) != want || err != nil {
			t.Errorf("%s waits on %v, %v", hand, waits.Slice(), err)
		}
	}
	if _, err := engine.NewPosition(engine.MustParseHand("1z"), byRows.Rules()); err == nil {
		t.Error("a wind is in a deck that has none")
	}
	if next := byRiichi.Rules().Deck.Next(0); next.String() != "9m" {
		t.Errorf("1m points to %v", next)
	}
}
