package report_test

import (
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

func answer(t *testing.T, link string) *report.Report {
	t.Helper()
	query := game.ParseQuery("hand=" + link)
	g, err := query.Game()
	if err != nil {
		t.Fatal(err)
	}
	lang, _ := text.Match(query["lang"])
	return report.New(g, lang.At(g.Preset))
}

func TestSentences(t *testing.T) {
	for link, want := range map[string]string{
		"123m":                             "3 of 13 tiles: 10 to go.",
		"123456m&lang=zh":                  "已有 6/13 张，还差 7 张。",
		"123m&rules=taiwan":                "3 of 16 tiles: 13 to go.",
		"123m&rules=free":                  "Add one more tile.",
		"23m55p":                           "4 of 13 tiles: 9 to go. If the rest are laid down: waiting for 1 or 4 of Characters: 8 left.",
		"23m55p&discarded=1m":              "Waiting for 1 or 4 of Characters: 7 left. Read as if 3 more sets were laid down.",
		"11223344556677m":                  "A winning hand!",
		"11223344556677m&self-draw=1":      "Self-draw: a win!",
		"1122334455667m":                   "Waiting for 1, 4 or 7 of Characters: 7 left.",
		"1112345678999m":                   "Waiting for 9 kinds: 23 left.",
		"123456789m123p*":                  "Waiting for any tile: 124 left.",
		"12378m123p12355s&wild=5p&lang=zh": "听六万、九万，或癞子，还剩 12 张。",
		"123789m456p139s1z&lang=zh":        "差一步听牌，有用的牌剩 10 张。",
		"123789m456p1399s1z":               "Discard East wind: then you are ready.",

		// The void suit goes first, whatever it costs.
		"123449m2345568p1s&rules=sichuan&void=s": "Discard 1 of Bamboo. Tiles of your void suit go first.",
		// A wait is changed only for a gain.
		"123456789m123p9s1z&drawn=1z":         "Still ready: discard East wind.",
		"123456789m123p9s1z&drawn=1z&seen=9s": "Discard 9 of Bamboo: then you are ready.",
		// A live choice comes before a ready hand that cannot win.
		"123789m456p1399s1z&seen=2222s": "Discard 1 of Bamboo. Discarding East wind looks closer, but every tile it needs is gone.",

		"3m[123m][456p][777s][999s]&rules=changsha": "Waiting for 3 of Characters: 2 left.",
		"3355m123456p789s&rules=changsha":           "Waiting for 3 of Characters: 2 left. 5 of Characters would complete it too, but under these rules the pair must be a 2, 5 or 8.",
		"123456m123456p11s&two-suits=1&pair-258=1":  "Discard 1 of Bamboo. This would be complete, but under these rules the pair must be a 2, 5 or 8, and a hand may have only two suits.",
		"1155m2288p3399s7z&rules=hongkong":          "3 tiles from ready: 12 tiles help. This would be ready, but under these rules “Seven pairs” does not count.",
	} {
		r := answer(t, link).Finish()
		sentences := []string{r.Sentence(r.Headline()), r.Provisional()}
		for _, note := range r.Notes() {
			sentences = append(sentences, note.Text)
		}
		if got := r.Voice.Sentences(sentences...); got != want {
			t.Errorf("%s:\n got %s\nwant %s", link, got, want)
		}
	}
}

func TestSubstitutions(t *testing.T) {
	for link, want := range map[string]string{
		"123m456p789s11z13s*":                              "Joker as 2 of Bamboo",
		"123456m11z4678s55p&wild=5p&lang=zh&seven-pairs=0": "两张癞子分别当五条、九条",
		"123456m789p11z5z**&lang=zh":                       "两张癞子都当白板",
		"135m456p789s111z5z2m&wild=2m&white-stands-in=1":   "2 of Characters as 5 of Characters; White dragon as 2 of Characters",
	} {
		r, found := answer(t, link), false
		var all []string
		for _, reading := range r.Win.Readings {
			all = append(all, report.Substitutions(r.Voice, reading))
			found = found || all[len(all)-1] == want
		}
		if !found {
			t.Errorf("%s: no %q among %q", link, want, all)
		}
	}
}

func TestAStandardHandIsNamedOnlyIfItIsNothingBetter(t *testing.T) {
	for link, want := range map[string]string{
		"123m456p789s11122z":         "Standard hand",
		"123m456p789s11122z&wild=5p": "No wildcard stands in, Standard hand",
		"222m555p333888s11z":         "All triplets",
	} {
		r := answer(t, link)
		if got := r.Voice.TermList(report.Terms(report.Names(r.Win.Readings...))); got != want {
			t.Errorf("%s: got %s, want %s", link, got, want)
		}
	}
}

func TestWaitNamesSayWhichWaitsMakeThem(t *testing.T) {
	var got []string
	for _, name := range answer(t, "1112345678999m").WaitNames() {
		got = append(got, string(name.Term)+":"+engine.FormatTiles(name.Only.Slice()...))
	}
	if want := "nine-gates: full-flush: pure-straight:19m"; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEveryTermHasAnExample(t *testing.T) {
	const none = "invalid" // the id of a value past the last
	terms := []text.Term{text.SevenStars, text.HardWin, text.AnyTile}
	for form := engine.Standard; form.String() != none; form++ {
		terms = append(terms, report.FormTerm(form))
	}
	for pattern := engine.AllTriplets; pattern.String() != none; pattern++ {
		terms = append(terms, report.PatternTerm(pattern))
	}
	for _, term := range terms {
		if _, ok := report.Example(term); !ok || text.English.Plain().Meaning(term) == "" {
			t.Errorf("%s has no meaning, or an example that does not show it", term)
		}
	}
}
