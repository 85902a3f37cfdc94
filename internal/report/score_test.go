package report_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

func TestEveryItemHasWordsAndAnExampleThatEarnsIt(t *testing.T) {
	items := 0
	for _, preset := range engine.Presets() {
		g := game.New(preset)
		if g.Table() == nil {
			continue
		}
		for _, item := range g.Table().Info().Items {
			items++
			words, scored := text.Item(preset, item.ID), report.ItemExample(preset, item.ID)
			if words.Name[0] == "" || words.Meaning[0] == "" || scored == nil ||
				!slices.ContainsFunc(scored.Items, func(e score.Earned) bool { return e.ID == item.ID }) {
				t.Errorf("%v: %s lacks words, or %q does not earn it", preset, item.ID, words.Example)
			}
		}
	}
	if items < 130 {
		t.Errorf("only %d items", items)
	}
}

func TestWhatEachWaitIsWorth(t *testing.T) {
	for link, want := range map[string]string{
		"123m234p3455s[678m]&rules=mcr":              "Waiting for 5 of Bamboo: 2 left. | 2s 3 fan: 5 short | 5s 8 fan | 5s self-draw 9",
		"123m456p789s2223z&rules=riichi&seat=W":      "Waiting for West wind: 3 left. | 3z tsumo only | 3z 1500 pts | With riichi it wins on a discard too.",
		"123m456p23s33z[789s]&rules=riichi":          "Ready, but it cannot win. | 1s no yaku | 4s no yaku",
		"234567m345p4588s&rules=riichi&discarded=3s": "Waiting for 3 or 6 of Bamboo: 7 left. | 3s furiten | 3s tsumo 3900 | 6s furiten | 6s tsumo 3900",
	} {
		r := answer(t, link).Finish()
		said := []string{r.Sentence(r.Headline())}
		for _, w := range r.Waits {
			worth, _ := r.Worth(w.Tile)
			for _, line := range r.Lines(worth) {
				said = append(said, w.Tile.String()+" "+line.Text)
			}
		}
		for _, note := range r.Notes() {
			said = append(said, note.Text)
		}
		if got := strings.Join(said, " | "); got != want {
			t.Errorf("%s:\n got %s\nwant %s", link, got, want)
		}
	}
}

func TestVerdictsAndWhoPays(t *testing.T) {
	const pinfu = "123567m456p78999s&rules=riichi&win=7m"
	for link, want := range map[string]string{
		pinfu + "&seat=S":                               "A winning hand! 1000 pts · 1 han 30 fu. The discarder pays 1000.",
		pinfu + "&seat=S&self-draw=1":                   "Tsumo: a win! 1500 pts · 2 han 20 fu. The dealer pays 700, the others 400 each. The winner collects 1500.",
		pinfu + "&self-draw=1&repeats=1&sticks=1":       "Tsumo: a win! 2100 pts · 2 han 20 fu. Each player pays 800. The winner collects 3400.",
		pinfu + "&discarded=4m":                         "Not a win: furiten · 1 han 30 fu.",
		"1155m2288p3399s77z&rules=mcr":                  "A winning hand! 24 fan. The discarder pays 32, the others 8 each. The winner collects 48.",
		"123m234p23455s[678m]&rules=mcr&win=2s&lang=zh": "不能和，3 番，差 5 番。",
	} {
		r := answer(t, link).Finish()
		if got := r.Voice.Sentences(r.Sentence(r.Headline()), r.Score.WhoPays(r.Voice)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", link, got, want)
		}
	}
}

func TestTheGainOfTheBestReadingIsSaid(t *testing.T) {
	r := answer(t, "123345567999p55z&wild=5z&self-draw=1").Finish()
	if got, want := r.Gain(r.Score), "That makes Pure straight, Full flush: 4 fan instead of 1 fan."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNoWinIsClaimedBeforeItIsScored(t *testing.T) {
	r := answer(t, "123m234p23455s[678m]&rules=mcr&win=2s")
	if got := r.Headline().Words; !r.Pending() || got != "The shape is complete" {
		t.Errorf("it says %s", got)
	}
}

func TestImpossibleFactsAreNamed(t *testing.T) {
	for link, want := range map[string]string{
		"123m456p23s33z[789s]&rules=riichi&riichi=1":            "“Riichi” cannot go with a called set.",
		"123567m456p78999s&rules=mcr&win=1z":                    "“Winning tile” names a tile that the hand does not hold.",
		"123567m456p78999s&rules=mcr&robbed-kong=1&self-draw=1": "“Robbed a kong” cannot go with “Self-draw”.",
	} {
		r := answer(t, link)
		if _, bad := errors.AsType[*score.FactError](r.Err); !bad || r.Headline().Words != want {
			t.Errorf("%s: got %s", link, r.Headline().Words)
		}
	}
}

// readyGame draws a whole, ready hand, maybe with jokers, under a rule set that scores.
func readyGame(t *rapid.T) game.Game {
	g := game.New(rapid.SampledFrom(engine.Presets()).Filter(func(p engine.Preset) bool {
		g := game.New(p)
		return g.Table() != nil
	}).Draw(t, "preset"))
	kinds := rapid.SampledFrom(g.House.Deck.Tiles().Slice())
	pair := kinds.Draw(t, "pair")
	tiles := []engine.Tile{pair, pair}
	for len(tiles) < g.House.Size.Max() {
		if m, err := engine.NewMeld(engine.MeldKind(rapid.IntRange(0, 1).Draw(t, "kind")), kinds.Draw(t, "first")); err == nil && engine.SetOf(m.Tiles()...)&^g.House.Deck.Tiles() == 0 {
			tiles = append(tiles, m.Tiles()...)
		}
	}
	tiles = rapid.Permutation(tiles).Draw(t, "order")[1:]
	for i := range rapid.IntRange(0, 2).Draw(t, "jokers") {
		tiles[i] = engine.Joker
	}
	var err error
	if g.Hand, err = engine.NewHand(tiles...); err != nil {
		t.Skip("five of a kind")
	}
	g.Seat = score.Seat(rapid.IntRange(0, g.Preset.Seats()-1).Draw(t, "seat"))
	return g
}

func TestAWaitScoresAsTheCompletedHandDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := readyGame(t)
		r := report.New(g, text.Voice{}).Finish()
		for _, w := range r.Waits {
			worth, _ := r.Worth(w.Tile)
			for selfDraw, want := range map[string]*report.Scored{game.Off: worth.Discard, game.On: worth.SelfDraw} {
				query := game.ParseQuery(g.Link() + "&self-draw=" + selfDraw)
				query[game.KeyHand] += w.Tile.String()
				won, _ := query.Game()
				got := report.New(won, text.Voice{}).Finish().Score
				if got == nil || got.Value != want.Value || !slices.Equal(got.Items, want.Items) {
					t.Fatalf("%s scores %+v, and as a wait %+v", won.Link(), got, want.Score)
				}
				if reading, at := got.Reading(); reading.Groups[at.Group].Pieces[at.Piece].Tile != w.Tile {
					t.Fatalf("%s marks another tile as the winning one", won.Link())
				}
			}
		}
	})
}
