package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

// TestPhrasesAreWhole reads the package's source, so that no table can be forgotten.
func TestPhrasesAreWhole(t *testing.T) {
	placeholder := regexp.MustCompile(`\{.?.?`)
	placeholders := func(literal ast.Expr) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(literal.(*ast.BasicLit).Value, -1))))
	}
	names, _ := filepath.Glob("*.go")
	positions, phrases := token.NewFileSet(), 0
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			list, ok := node.(*ast.CompositeLit)
			if !ok || len(list.Elts) == 0 {
				continue
			}
			_, isSlice := list.Type.(*ast.ArrayType)
			if first, ok := list.Elts[0].(*ast.BasicLit); !ok || first.Kind != token.STRING || isSlice {
				continue
			}
			phrases++
			if len(list.Elts) != len(Languages) {
				t.Errorf("%s: a language is missing", positions.Position(list.Pos()))
				continue
			}
			for _, translation := range list.Elts[1:] {
				if !slices.Equal(placeholders(translation), placeholders(list.Elts[0])) {
					t.Errorf("%s: the placeholders differ", positions.Position(list.Pos()))
				}
			}
		}
	}
	if phrases < 200 {
		t.Errorf("found only %d phrases", phrases)
	}
}

func TestEveryTermHasAnExample(t *testing.T) {
	if TermCount != PatternTerm(engine.LuxurySevenPairs)+1 {
		t.Error("the glossary and the engine's patterns are out of step")
	}
	for term := range TermCount {
		if _, ok := term.Example(); !ok {
			t.Errorf("the example of %s does not show it", English.Term(term))
		}
	}
}

func TestMatch(t *testing.T) {
	for tag, want := range map[string]Language{
		"zh": Simplified, "zh_CN.UTF-8": Simplified, "zh-Hans-HK": Simplified,
		"zh-Hant": Traditional, "zh_TW": Traditional, "ZH-hk": Traditional, "en-GB": English,
	} {
		if got, ok := Match(tag); got != want || !ok {
			t.Errorf("%s: got %v, %v", tag, got, ok)
		}
	}
	if _, ok := Match("fr"); ok {
		t.Error("fr matched")
	}
}

func TestSentences(t *testing.T) {
	for fragment, want := range map[string]string{
		"hand=123m":                               "Add one more tile.",
		"hand=11m":                                "The shape is complete.",
		"hand=11223344556677m":                    "Complete: a winning hand!",
		"hand=1122334455667m":                     "Waiting for 1, 4 or 7 of Characters: 7 left.",
		"hand=1112345678999m":                     "Waiting for 9 kinds of tile: 23 left.",
		"hand=*":                                  "Waiting for any tile: 136 left.",
		"hand=123m45p159s":                        "1 tile from ready. Discard 1 of Bamboo.",
		"hand=147m258p1z":                         "4 tiles from ready.",
		"hand=123m123p12355s&void=m":              "2 tiles from ready. Discard 1 of Characters. This would be complete, but under these rules you may keep none of your void suit.",
		"hand=3355m&rules=changsha":               "Waiting for 3 of Characters: 2 left. 5 of Characters would complete it too, but under these rules the pair must be a 2, 5 or 8.",
		"hand=123m123p11s&two-suits=1&pair-258=1": "1 tile from ready. Discard 1 of Bamboo. This would be complete, but under these rules the pair must be a 2, 5 or 8, and a hand may have only two suits.",
		"hand=11223344556677m&rules=riichi":       "The shape is complete.",
		"hand=1155m2288p3399s7z&rules=hongkong":   "3 tiles from ready. This would be ready, but under these rules “Seven pairs” does not count.",
	} {
		query := game.ParseQuery(fragment)
		g, _ := query.Setup()
		g.Hand = engine.MustParseHand(query[game.KeyHand])
		a, err := g.Analyze()
		if err != nil {
			t.Fatal(err)
		}
		got := English.Headline(a, g.Preset)
		for _, o := range a.Obstacles {
			got += " " + English.Obstacle(a, o)
		}
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", fragment, got, want)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	_, err := engine.ParseHand("1m{")
	if got, want := Simplified.Error(err), "第 3 个字符处：“{”不是一张牌。"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := Printable("\x1b[2J\u202e万"), `\x1b[2J\u202e万`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
