package text

import (
	"strings"
	"unicode/utf8"
)

// The page's wasm has only the English. Its build (web/words.go) puts a number in
// place of each phrase's Chinese, and the page downloads a language as a list by those numbers.

// A number is one character of Unicode's private use area.
const firstMark, lastMark = '\ue000', '\uf8ff'

// Numbered returns the phrase with a number in place of its Chinese. What is searched for keeps the Chinese after it.
func (p Phrase) Numbered(number int, searched bool) Phrase {
	if !searched {
		p[Simplified], p[Traditional] = "", ""
	}
	p[Simplified] = string(firstMark+rune(number)) + p[Simplified]
	return p
}

func (p Phrase) number() (number int, numbered bool) {
	mark, _ := utf8.DecodeRuneInString(p[Simplified])
	return int(mark - firstMark), mark >= firstMark && mark <= lastMark
}

// Learn takes the language's numbered phrases, with a zero byte between them.
func (l Language) Learn(list string) { tongues[l].learned = strings.Split(list, "\x00") }

// Known reports whether the program has the language's words.
func (l Language) Known() bool {
	_, numbered := Title.number()
	return l == English || !numbered || tongues[l].learned != nil
}
