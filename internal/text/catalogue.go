package text

import (
	"cmp"
	"strings"
	"sync"

	"github.com/tingpai/tingpai/engine"
)

// catalogue is a language that [Phrase] has no place for: pairs of the English
// and its translation. What is missing or empty stays English. Where one English
// text has several senses, "Draw @ 流局" picks one out by its Simplified Chinese.
type catalogue [][2]string

const senseMark = " @ "

// sense is the key of a translation. Without the Chinese it stands for every sense.
type sense struct{ english, chinese string }

// tongue is what is known of a language.
type tongue struct {
	tag, name string
	catalogue catalogue
	learned   []string // see [Language.Learn]

	// These are worked out on first use, so a language that is not spoken costs no time.
	once         sync.Once
	translations map[sense]string
	dialects     [len(ruleSets)]*strings.Replacer
}

var tongues = []*tongue{
	English:     {tag: "en", name: "English"},
	Simplified:  {tag: "zh-Hans", name: "简体中文"},
	Traditional: {tag: "zh-Hant", name: "繁體中文"},
}

// addLanguage is for the init function of a file named language_<tag>.go.
func addLanguage(tag, ownName string, words catalogue) {
	added := Tag{strings.ToLower(tag), Language(len(tongues))}
	Tags, Languages = append(Tags, added), append(Languages, added.Language)
	// The longer tag goes first, so that "pt" does not hide "pt-br".
	for i := len(Tags) - 1; i > 0 && len(Tags[i-1].Prefix) < len(added.Prefix); i-- {
		Tags[i-1], Tags[i] = added, Tags[i-1]
	}
	tongues = append(tongues, &tongue{tag: tag, name: ownName, catalogue: words})
}

// Pick returns a phrase in the language, as it is written.
func (l Language) Pick(p Phrase) string {
	switch number, numbered := p.number(); {
	case numbered && number < len(tongues[l].learned):
		return tongues[l].learned[number]
	case numbered:
		return p[English]
	case int(l) < len(p):
		return p[l]
	}
	return cmp.Or(l.prepared().translation(p), p[English])
}

func (t *tongue) translation(p Phrase) string {
	return cmp.Or(t.translations[sense{p[English], p[Simplified]}], t.translations[sense{english: p[English]}])
}

func (l Language) prepared() *tongue {
	t := tongues[l]
	t.once.Do(func() {
		t.translations = make(map[sense]string, len(t.catalogue))
		for _, pair := range t.catalogue {
			english, chinese, _ := strings.Cut(pair[0], senseMark)
			t.translations[sense{english, chinese}] = pair[1]
		}
		for _, table := range engine.Presets() {
			swaps := about(table).dialect[English] // for what a catalogue leaves in English
			if l.Chinese() {
				swaps = about(table).dialect[l]
			}
			if swaps != "" {
				t.dialects[table] = strings.NewReplacer(swapWords(swaps)...)
			}
		}
	})
	return t
}

func swapWords(swaps string) []string {
	return strings.FieldsFunc(swaps, func(r rune) bool { return r == '>' || r == ',' })
}
