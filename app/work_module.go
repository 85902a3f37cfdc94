package app

import (
	"strings"

	"github.com/tingpai/tingpai/internal/answer"
	"github.com/tingpai/tingpai/internal/picture/svg"
	"github.com/tingpai/tingpai/internal/text"
)

// moduleJobs are those of tingpai.js (static/script/module). Each is given two texts, and gives one.
func moduleJobs() map[string]func(first, second string) string {
	var sprite svg.Sprite
	return map[string]func(string, string) string{
		"analyze": answer.JSON,
		// What does not begin with a bracket is a refusal.
		"draw": func(keys, hand string) string {
			file, err := answer.SVG(keys, hand, sprite)
			if err != nil {
				return "!" + err.Error()
			}
			return file
		},
		"sprite": func(art, _ string) string {
			sprite = svg.Sprite(art)
			return ""
		},
		"match": func(tag, _ string) string {
			lang, _ := text.Match(tag)
			return lang.String()
		},
		"learn": func(tag, words string) string {
			lang, _ := text.Match(tag)
			lang.Learn(words)
			return ""
		},
	}
}

// onTexts parts a job's input at its first zero byte.
func onTexts(do func(first, second string) string) func([]byte) []byte {
	return func(input []byte) []byte {
		first, second, _ := strings.Cut(string(input), "\x00")
		return []byte(do(first, second))
	}
}
