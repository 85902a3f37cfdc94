// Package text has every name and message of the page and the command, in
// English and in Simplified and Traditional Chinese; any other language is a
// catalogue in a file of its own. The Chinese is model-written. The tables are
// plain Go because an i18n library would cost too much download. It chooses
// nothing: package report says which words apply.
package text

import (
	"strconv"
	"strings"
)

// Language is one of [Languages].
type Language uint8

// The languages of a [Phrase], in its order.
const (
	English Language = iota
	Simplified
	Traditional
)

// Languages lists them all: those three, and then any that have a catalogue.
var Languages = []Language{English, Simplified, Traditional}

// Choices lists their tags: "en, zh-Hans, zh-Hant".
func Choices() string {
	var tags []string
	for _, lang := range Languages {
		tags = append(tags, lang.String())
	}
	return strings.Join(tags, ", ")
}

// String returns the language's tag.
func (l Language) String() string { return tongues[l].tag }

// OwnName is what the language calls itself.
func (l Language) OwnName() string { return tongues[l].name }

// Chinese reports whether it is either of the two.
func (l Language) Chinese() bool { return l == Simplified || l == Traditional }

// Han reports whether the language is written in the characters that are on the tiles, and without spaces.
func (l Language) Han() bool { return l.Chinese() || l.String() == "ja" }

// Tag is the beginning of the tags that mean a language, in lower case.
type Tag struct {
	Prefix   string
	Language Language
}

// Tags has those of every language. The first that fits counts.
var Tags = []Tag{
	{Prefix: "zh-hant", Language: Traditional},
	{Prefix: "zh-tw", Language: Traditional},
	{Prefix: "zh-hk", Language: Traditional},
	{Prefix: "zh-mo", Language: Traditional},
	{Prefix: "zh", Language: Simplified},
	{Prefix: "en", Language: English},
}

// Match finds the language for a tag or a locale, such as "zh-TW" or "en_US.UTF-8".
func Match(tag string) (Language, bool) {
	tag = strings.NewReplacer("_", "-", ".", "-").Replace(strings.ToLower(tag)) + "-"
	for _, known := range Tags {
		if strings.HasPrefix(tag, known.Prefix+"-") {
			return known.Language, true
		}
	}
	return English, false
}

// Phrase is one message in English, Simplified and Traditional Chinese. {0}, {1} and
// so on stand for arguments. "one|many" gives English its singular; see [Voice.Count].
type Phrase [3]string

// Say returns the phrase with its arguments filled in. What an argument
// contains is never read as a placeholder.
func (l Voice) Say(p Phrase, args ...string) string { return fill(l.template(p), args) }

// Count is Say with a number as the first argument.
func (l Voice) Count(p Phrase, n int, args ...string) string {
	one, many, inflected := strings.Cut(l.template(p), "|")
	if inflected && n != 1 {
		one = many
	}
	return fill(one, append([]string{strconv.Itoa(n)}, args...))
}

func fill(template string, args []string) string {
	filled := ""
	for {
		before, after, found := strings.Cut(template, "{")
		if !found {
			return filled + template
		}
		filled += before + args[after[0]-'0']
		template = after[len("0}"):]
	}
}

// List joins names with the language's comma.
func (l Voice) List(names []string) string {
	return strings.Join(names, l.Language.Pick(Phrase{", ", "、", "、"}))
}

// Sentences joins whole sentences, leaving out the empty ones.
func (l Voice) Sentences(sentences ...string) string {
	joined := ""
	for _, sentence := range sentences {
		if joined != "" && sentence != "" && !l.Language.Han() {
			joined += " "
		}
		joined += sentence
	}
	return joined
}
