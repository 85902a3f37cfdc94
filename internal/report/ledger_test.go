package report_test

import (
	"encoding/csv"
	"errors"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

func twoRows(t *testing.T) report.Evening {
	t.Helper()
	e, err := ledger.Parse(`v=1&evening=1&players=4&me=3&rows=2&stake=0.5&name0=老王&name1=%3D1%2B1&name2=<b>",
rules=family
row=win&id=1&turn=0,0,0,0&winner=1&from=0&value=2&paid=-4,4,0,0
row=free&id=2&turn=1,1,0,0&winner=2&payers=0,0,0,1&amount=3&note=茶&paid=0,0,3,-3`)
	if err != nil {
		t.Fatal(err)
	}
	return report.Evening{Replay: e, Voice: text.English.Plain()}
}

func TestASpreadsheetReadsNamesAsText(t *testing.T) {
	e := twoRows(t)
	file := strings.TrimPrefix(e.CSV(), "\ufeff") // the browser tests check the mark, in the file that is saved
	got, err := csv.NewReader(strings.NewReader(file)).ReadAll()
	want := [][]string{
		{"Deal", "Details", "老王", "'=1+1", `<b>",`, "Me"},
		{"1", "'" + e.Describe(e.Line(1)), "-4", "4", "0", "0"}, // it begins with the winner's name
		{"2", "Me → <b>\",: 3 · 茶", "0", "0", "3", "-3"},
		{"", "Total", "-4", "4", "3", "-3"},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
}

func TestTheSummaryRanksAndSettles(t *testing.T) {
	_, got, _ := strings.Cut(twoRows(t).Summary(), "\n")
	const want = `1. =1+1 +4 (2)
2. <b>", +3 (1.5)
3. Player 4 -3 (-1.5)
4. 老王 -4 (-2)

老王 → =1+1: 4 (2)
Player 4 → <b>",: 3 (1.5)`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTwoPlayersOfOneNameAreToldApart(t *testing.T) {
	e := twoRows(t)
	e.Replay = e.WithTable(ledger.Table{Names: [4]string{"Wang", "wang", "Me"}, Me: 3})
	if got := []string{e.Name(0), e.Name(1), e.Name(2), e.Name(3)}; !reflect.DeepEqual(got, []string{"Wang", "wang (2)", "Me", "Me (4)"}) {
		t.Errorf("got %q", got)
	}
}

// underHouseRules draws a table's own values, cap and switches, and the facts of a win.
func underHouseRules(t *rapid.T, g game.Game) game.Game {
	link := g.Link() + rapid.SampledFrom([]string{"", "&cap=3", "&cap=20", "&cap=5000", "&cap=none", "&minimum=none", "&minimum=none&cap=7"}).Draw(t, "limits")
	for _, key := range append(g.ScoringSwitches(), "riichi", "after-kong", "robbed-kong", "first-turn", "last-tile") {
		if rapid.IntRange(0, 3).Draw(t, string(key)) == 3 {
			link += "&" + string(key) + "=1"
		}
	}
	link += "&match=" + rapid.SampledFrom(g.Rulebooks()).Draw(t, "book").String() +
		"&declared=" + rapid.SampledFrom([]string{"", "E", "S", "SW", "ESW"}).Draw(t, "declared") +
		"&liable=" + rapid.SampledFrom([]string{"", "", "W"}).Draw(t, "liable")
	var values score.Values
	if rapid.Bool().Draw(t, "house values") {
		for _, item := range g.Table().Info().Items {
			if rapid.Bool().Draw(t, string(item.ID)) {
				values = values.With(item.ID, rapid.IntRange(0, score.MaxValue).Draw(t, "value"))
			}
		}
	}
	g, _ = game.ParseQuery(link + "&values=" + values.String()).Game() // what the table refuses stays as it was
	g.Repeats = uint8(rapid.IntRange(0, 4).Draw(t, "repeats"))
	return g
}

func TestAScoredHandPaysInTheLedgerWhatTheCalculatorSaid(t *testing.T) {
	carried := map[engine.Preset]int{}
	rapid.Check(t, func(t *rapid.T) {
		for range 12 {
			g := underHouseRules(t, readyGame(t))
			if _, err := g.Reconcile(""); err != nil { // the facts are drawn at random
				t.Fatal(err)
			}
			for _, wait := range report.New(g, text.English.Plain()).Waits {
				won := g.Completed(wait.Tile, rapid.Bool().Draw(t, "drawn"))
				if !won.SelfDraw {
					won.From = engine.SetOf((won.Seat + score.Seat(rapid.IntRange(1, g.Preset.Seats()-1).Draw(t, "from"))) % g.Seats())
				}
				s, err := score.Best(won.Table(), won.Hand, won.Rules(), won.ScoringFacts())
				if err == nil && s.Why == "" && s.Total <= ledger.MostValue && s.Han <= score.MaxValue {
					checkCarried(t, &won, &s)
					carried[g.Preset]++
					break
				}
			}
		}
	})
	t.Log(carried)
	if len(carried) < len(engine.Presets())/2 {
		t.Errorf("too few rule sets had a win: %v", carried)
	}
}

func checkCarried(t *rapid.T, g *game.Game, s *score.Score) {
	facts := g.ScoringFacts()
	e := ledger.Evening{Table: ledger.Table{Count: ledger.Player(g.Seats())}, Rules: g.RulesRecord()}.Replay().
		Correct(0, ledger.FieldDealer, rapid.IntRange(0, 3).Draw(t, "dealer")).Correct(0, ledger.FieldRound, int(facts.Round)).Correct(0, ledger.FieldRepeats, int(facts.Repeats))
	deal := e.Now()
	var draft ledger.Draft
	e.Form(&draft).TakeHand(0, *g, deal.Player(facts.Seat))
	trial, err := e.Put(draft)
	if refusal, _ := errors.AsType[*ledger.Refusal](err); refusal != nil && (refusal.Fault == ledger.ErrTooSmall || s.Total == 0) {
		return // it stands only with the losers' own fan, or house values have left it worth nothing
	} else if err != nil {
		t.Fatalf("%s worth %+v: %v", g.Link(), s.Value, err)
	}
	row := trial.Line
	for seat, want := range g.Table().Pay(s, &facts) {
		if got := row.Change[deal.Player(score.Seat(seat))]; seat < int(e.Count) && got != want {
			t.Fatalf("%s worth %+v: seat %d gets %d, want %d", g.Link(), s.Value, seat, got, want)
		}
	}
	if len(row.Earned()) != len(s.Items) {
		t.Fatalf("%v came along as %q", s.Items, row.Items)
	}
}
