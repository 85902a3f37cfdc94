package text

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/internal/game"
)

func readDoc(t *testing.T, name string) string {
	page, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestEveryRuleSetIsDescribed(t *testing.T) {
	longestBlurb := [len(Phrase{})]int{45, 18, 18}
	for _, preset := range engine.Presets() {
		if found, _ := engine.LookupPreset(preset.String()); found != preset || preset.String() == "" {
			t.Errorf("preset %d has no ID of its own", preset)
		}
		row := about(preset)
		for field, phrase := range map[string]Phrase{"name": row.name, "blurb": row.blurb, "restsOn": row.restsOn} {
			if slices.Contains(phrase[:], "") {
				t.Errorf("%v has no %s in game_%[1]v.go", preset, field)
			}
		}
		for l, blurb := range row.blurb {
			if n := utf8.RuneCountInString(blurb); n > longestBlurb[l] {
				t.Errorf("%v has a blurb of %d characters; %d fit", preset, n, longestBlurb[l])
			}
		}
		for _, l := range Languages {
			if len(swapWords(l.Pick(row.dialect)))%2 != 0 {
				t.Fatalf("%v has half a pair in its dialect", preset)
			}
			if got := l.At(engine.HongKong).Blurb(preset); got != l.Plain().Blurb(preset) {
				t.Errorf("%v is described in another table's words: %s", preset, got)
			}
		}
		for option := range regional.OptionsOf(preset).All() {
			if _, found := optionLabel(option.String()); !found {
				t.Errorf("%v: the option %v has no label", preset, option)
			}
		}
	}
}

// everyItem lists a rule set's items, with those that only an option brings.
func everyItem(preset engine.Preset) (ids []score.ItemID) {
	g := game.New(preset)
	if g.Scoring.Options = regional.OptionsOf(preset); g.Table() != nil {
		for _, item := range g.Table().Info().Items {
			ids = append(ids, item.ID)
		}
	}
	return ids
}

func TestEveryItemIsDescribed(t *testing.T) {
	for _, preset := range engine.Presets() {
		ids := everyItem(preset)
		for _, id := range ids {
			words := Item(preset, id)
			for field, text := range map[string]string{"Name": words.Name[English], "Meaning": words.Meaning[English], "Example": words.Example} {
				if text == "" {
					t.Errorf("%v: %s has no %s in sharedItems or the table's own items", preset, id, field)
				}
			}
			// The page has no control for a fact that the table does not list.
			g, query := game.New(preset), game.ParseQuery("hand="+words.Example)
			for fact := range factLabels {
				everywhere := fact == score.FactWin || fact == score.FactSelfDraw || fact == score.FactFrom
				if query.Has(game.Key(fact)) && !everywhere && !g.Uses(fact) {
					t.Errorf("%v: %s needs %s, which is not among the table's facts", preset, id, fact)
				}
			}
		}
		for _, words := range about(preset).items {
			if !slices.Contains(ids, words.ID) {
				t.Errorf("%v: %s has words, but no row in the table", preset, words.ID)
			}
		}
	}
}

// A game that the manual lists has its section, with nothing left out.
func TestTheManualMatchesEachGameThatItLists(t *testing.T) {
	page, rules := readDoc(t, "regional.md"), readDoc(t, "rules.md")
	for _, preset := range engine.Presets() {
		table, err := regional.New(regional.Config{Preset: preset})
		_, section, found := strings.Cut(page, "\n## "+preset.String()+" ")
		if listed := strings.Contains(rules, "\n| `"+preset.String()+"`"); err == nil && found != listed {
			t.Errorf("%v is in only one of docs/rules.md and docs/regional.md", preset)
		}
		if err != nil || !found {
			continue
		}
		section, _, _ = strings.Cut(section, "\n## ")
		for _, item := range table.Info().Items {
			if !strings.Contains(section, "`"+string(item.ID)+"`") {
				t.Errorf("%v: %s is not in its section of docs/regional.md", preset, item.ID)
			}
		}
		for option := range regional.OptionsOf(preset).All() {
			if !strings.Contains(section, "`"+option.String()+"`") {
				t.Errorf("%v: the option %v is not in its section of docs/regional.md", preset, option)
			}
		}
	}
}
