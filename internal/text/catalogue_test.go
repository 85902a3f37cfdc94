package text

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/text/source"
)

var untranslatedIn = flag.String("untranslated", "", "print the rows that the catalogue with this `tag` lacks")

// untranslated returns a row to fill in for each English text that a language lacks.
func untranslated(l Language, phrases []source.Phrase) (rows []string) {
	listed := map[string]bool{"": true}
	for _, written := range phrases {
		var p Phrase
		if copy(p[:], written.Texts); written.Field != "dialect" && !listed[p[English]] && l.prepared().translation(p) == "" {
			listed[p[English]] = true
			rows = append(rows, fmt.Sprintf("{%q, \"\"}, // %s", p[English], p[Simplified]))
		}
	}
	return rows
}

func catalogueFaults(words catalogue, phrases []source.Phrase) (faults []string) {
	known, seen := map[string]bool{}, map[string]bool{}
	for _, p := range phrases {
		known[p.Texts[English]], known[strings.Join(p.Texts[:min(2, len(p.Texts))], senseMark)] = true, true
	}
	for _, pair := range words {
		key, translation := pair[0], pair[1]
		switch {
		case !known[key]:
			faults = append(faults, key+": no phrase says this")
		case seen[key]:
			faults = append(faults, key+": it is listed twice")
		case translation != "" && !samePlaceholders(key, translation):
			faults = append(faults, key+": the placeholders differ")
		}
		seen[key] = true
	}
	return faults
}

func TestCatalogues(t *testing.T) {
	phrases, asked := writtenPhrases(t), *untranslatedIn
	for _, l := range Languages[len(Phrase{}):] {
		for _, fault := range catalogueFaults(tongues[l].catalogue, phrases) {
			t.Errorf("%v: %s", l, fault)
		}
		if l.String() == asked {
			fmt.Println(strings.Join(untranslated(l, phrases), "\n"))
			asked = ""
		}
	}
	if asked != "" {
		t.Errorf("no catalogue has the tag %q", asked)
	}
}

func addForTest(t *testing.T, tag string, words catalogue) Language {
	tags, languages, known := slices.Clone(Tags), Languages, tongues
	t.Cleanup(func() { Tags, Languages, tongues = tags, languages, known })
	addLanguage(tag, "Test "+tag, words)
	return Languages[len(Languages)-1]
}

// The tags from qaa on are reserved for private use. The French is model-written.
var testWords = catalogue{
	{"{0} of {1}", "{0} de {1}"},
	{"{0} or {1}", "{0} ou {1}"},
	{"Dots", "Cercles"},
	{"Hangzhou", "Hang-tcheou"},
	{"Chow", ""},
	{"Pung", "Un Pung"},
	{"Seven pairs", "Sept paires"},
	{"Seven pairs @ 七小对", "Sept petites paires"},
	{"One wildcard wins outright.|{0} wildcards win outright.", "Un joker gagne.|{0} jokers gagnent."},
}

func TestACatalogueMakesALanguage(t *testing.T) {
	l := addForTest(t, "qaa", testWords)
	v, riichi := l.Plain(), l.At(engine.Riichi)
	for _, c := range [][2]string{
		{l.String() + " " + l.OwnName(), "qaa Test qaa"},
		{v.AnyOf(engine.MustParseHand("147p").Concealed()), "1, 4 ou 7 de Cercles"},
		{v.Preset(engine.Hangzhou), "Hang-tcheou"},
		{v.Count(WinOutright, 1) + v.Count(WinOutright, 3), "Un joker gagne.3 jokers gagnent."},
		{v.Say(Item(engine.Family, "seven-pairs").Name), "Sept paires"},
		{v.Say(Item(engine.Changsha, "seven-pairs").Name), "Sept petites paires"},
		{riichi.Meld(engine.CalledTriplet), "Un Pon"},
		// The rest is English.
		{v.Meld(engine.CalledRun) + riichi.Meld(engine.CalledRun), "ChowChi"},
		{v.Sentences(v.Number(2), v.ShortBy("3", 5, score.Fan)), "2 3: 5 short"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	if n := testing.AllocsPerRun(10, func() { l.Pick(WinOutright) }); n != 0 {
		t.Errorf("a look-up allocates %v times", n)
	}
	regional := addForTest(t, "qaa-BR", nil)
	for tag, want := range map[string]Language{"qaa": l, "qaa_CA.UTF-8": l, "qaa-br": regional, "zh-TW": Traditional} {
		if got, ok := Match(tag); got != want || !ok {
			t.Errorf("%s: got %v, %v", tag, got, ok)
		}
	}
}

func TestWhatACatalogueLacksIsNamed(t *testing.T) {
	phrases := writtenPhrases(t)
	rows := untranslated(addForTest(t, "qaa", testWords), phrases)
	if !slices.Contains(rows, `{"Chow", ""}, // 吃`) || slices.Contains(rows, `{"Dots", ""}, // 筒`) {
		t.Errorf("the %d untranslated rows lack Chow or have Dots", len(rows))
	}
	faulty := slices.Concat(testWords[1:], catalogue{{"Dotz", "x"}, {"Dots", "x"}, {"{0} of {1}", "{0} de {2}"}})
	want := []string{"Dotz: no phrase says this", "Dots: it is listed twice", "{0} of {1}: the placeholders differ"}
	if got := catalogueFaults(faulty, phrases); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJapaneseIsComplete(t *testing.T) {
	japanese, _ := Match("ja-JP")
	if rows := untranslated(japanese, writtenPhrases(t)); rows != nil {
		t.Errorf("language_ja.go lacks:\n%s", strings.Join(rows, "\n"))
	}
	v := japanese.At(engine.Riichi)
	got := v.Sentences(v.AnyOf(engine.MustParseHand("14p").Concealed()), v.Meld(engine.CalledRun), v.Count(HanAndFu, 3, "30"), v.Say(Item(engine.Riichi, "tanyao").Name))
	if want := "一筒、四筒チー30符3翻断么九"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestANumberedPhraseIsEnglishUntilItsLanguageIsLearned(t *testing.T) {
	l, p := addForTest(t, "qaa", nil), Undo.Numbered(1, false)
	before := l.Pick(p)
	if l.Learn("zéro\x00un"); before != "Undo" || l.Pick(p) != "un" || English.Pick(p) != "Undo" {
		t.Errorf("got %q, then %q", before, l.Pick(p))
	}
}
