package text

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text/source"
)

func writtenPhrases(t *testing.T) (phrases []source.Phrase) {
	names, _ := filepath.Glob("*.go")
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		content, _ := os.ReadFile(name)
		file, err := source.Read(name, content)
		if err != nil {
			t.Fatal(err)
		}
		phrases = append(phrases, file.Phrases...)
	}
	if len(phrases) < 1500 {
		t.Errorf("found only %d phrases", len(phrases))
	}
	return phrases
}

var placeholder = regexp.MustCompile(`\{.?.?`)

func samePlaceholders(a, b string) bool {
	in := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	return slices.Equal(in(a), in(b))
}

func TestPhrasesAreWhole(t *testing.T) {
	for _, p := range writtenPhrases(t) {
		if len(p.Texts) != len(Phrase{}) {
			t.Errorf("%s: a language is missing", p.At)
		}
		for _, translation := range p.Texts[1:] {
			if !samePlaceholders(translation, p.Texts[English]) {
				t.Errorf("%s: the placeholders differ", p.At)
			}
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
	if _, ok := Match("und"); ok {
		t.Error("an undetermined language matched")
	}
}

func TestEachTableHasItsOwnWords(t *testing.T) {
	const threeBamboo engine.Tile = 20
	words := func(v Voice) string {
		return strings.Join([]string{
			v.Meld(engine.CalledRun), v.Meld(engine.CalledTriplet), v.Meld(engine.CalledKong), v.Meld(engine.ConcealedKong),
			v.Tile(threeBamboo), v.Term("standard"), v.Term("all-triplets"), v.Term("pure-straight"), v.Say(Won), v.Say(OnDiscard),
		}, "/")
	}
	for voice, want := range map[Voice]string{
		English.At(engine.Family):       "Chow/Pung/Kong/Concealed kong/3 of Bamboo/Standard hand/All triplets/Pure straight/A winning hand!/On a discard",
		English.At(engine.Riichi):       "Chi/Pon/Kan/Closed kan/3 of Bamboo/Standard hand/All triplets/Pure straight/A winning hand!/Ron",
		Simplified.At(engine.Family):    "吃/碰/明杠/暗杠/三条/平胡/碰碰胡/一条龙/胡了！/点炮胡",
		Simplified.At(engine.MCR):       "吃/碰/明杠/暗杠/三条/基本和型/碰碰和/一条龙/和了！/点炮和",
		Simplified.At(engine.Riichi):    "吃/碰/明杠/暗杠/三索/基本和型/对对和/一气通贯/和了！/荣和",
		Traditional.At(engine.HongKong): "上/碰/明槓/暗槓/三索/基本糊型/對對糊/一條龍/食糊！/食出銃",
	} {
		if got := words(voice); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	if got := Traditional.At(engine.Taiwan).Say(Scoring); got != "算台" {
		t.Errorf("Taiwan counts in tai: %s", got)
	}
	if got := Simplified.At(engine.HongKong).Say(NoHandIn, "吃条"); !strings.Contains(got, "吃条") {
		t.Errorf("a user's text was reworded: %s", got)
	}
	if got := English.Plain().Term(HardWin) + "/" + English.Plain().Preset(engine.Free); got != "No wildcard stands in/Any hand size" {
		t.Error(got)
	}
	if got := Simplified.Plain().Say(WildItself) + Simplified.Plain().Say(WildFlipped) + Simplified.Plain().Say(SelfDraw); got != "指定癞子翻牌定癞子自摸" {
		t.Error(got)
	}
}

func TestEveryOptionHasALabel(t *testing.T) {
	for _, option := range game.Options {
		if !option.Private && English.Plain().Option(option.Key) == "" {
			t.Errorf("%s has no label", option.Key)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	_, err := engine.ParseHand("1m{")
	if got, want := Simplified.Plain().Error(err), "第 3 个字符处：“{”不是一张牌。"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := Printable("\x1b[2J\u202e万"), `\x1b[2J\u202e万`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
