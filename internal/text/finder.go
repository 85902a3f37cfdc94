package text

import (
	"strings"

	"github.com/tingpai/tingpai/engine"
)

// Finds reports whether every word that was typed is in a game's names, in any language, in its line, or in a table's own name.
func Finds(typed string, p engine.Preset, ownName string) bool {
	words := about(p)
	known := ownName + "|" + words.id + "|" + strings.ReplaceAll(words.aliases, " ", "|")
	known += "|" + strings.Join(words.name[:], "|") + "|" + strings.Join(words.blurb[:], "|") // also before the Chinese is learned
	for _, l := range Languages[len(Phrase{}):] {
		known += "|" + l.Pick(words.name) + "|" + l.Pick(words.blurb)
	}
	known = strings.ReplaceAll(fold(known), " ", "")
	// Every game is mahjong, so that word narrows nothing.
	typed = strings.NewReplacer("麻将", " ", "麻將", " ", "麻雀", " ", "mahjong", " ", "majiang", " ", "ma jiang", " ").Replace(fold(typed))
	for word := range strings.FieldsSeq(typed) {
		if !strings.Contains(known, word) {
			return false
		}
	}
	return true
}

// fold takes away what people type in several ways: capitals, tone marks, full-width letters and punctuation.
func fold(typed string) string {
	const marked, plain = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜü", "aaaaeeeeiiiioooouuuuuuuuu"
	return strings.Map(func(r rune) rune {
		if r >= '！' && r <= '～' {
			r -= '！' - '!'
		}
		switch at := strings.IndexRune(marked, r); {
		case at >= 0:
			return rune(plain[at/2]) // each has two bytes
		case r == '\u3000', r == ',', r == '、':
			return ' '
		case strings.ContainsRune("'’-.\u2006\u0300\u0301\u0304\u030c", r):
			return -1
		}
		return r
	}, strings.ToLower(typed))
}
