package web

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"

	"github.com/tingpai/tingpai/internal/text"
	"github.com/tingpai/tingpai/internal/text/source"
)

func wordsName(lang text.Language) string { return "words/" + lang.String() + ".json" }

// takeWordsOut leaves only the English in the sources of package text, and
// returns a file for each other language. See [text.Phrase.Numbered].
func takeWordsOut(sources map[string][]byte) (files map[string][]byte, err error) {
	var phrases []text.Phrase
	for _, name := range sortedNames(sources) {
		if path.Dir(name) != "internal/text" || path.Ext(name) != ".go" {
			continue
		}
		content := sources[name]
		file, err := source.Read(name, content)
		if err != nil {
			return nil, err
		}
		var numbered []byte
		done := 0
		for _, written := range file.Phrases {
			if written.Field == "dialect" { // it is no message, and one table's is made from another's
				continue
			}
			var p text.Phrase
			if copy(p[:], written.Texts); !slices.Contains(phrases, p) {
				phrases = append(phrases, p)
			}
			// A game is found by its Chinese name in every language.
			p = p.Numbered(slices.Index(phrases, p), written.Field == "name" || written.Field == "blurb")
			numbered, done = fmt.Appendf(numbered, "%s%q, %q, %q", content[done:written.Start], p[0], p[1], p[2]), written.End
		}
		sources[name] = slices.Concat(numbered, content[done:max(done, file.Catalogue.Start)], content[max(done, file.Catalogue.End):])
	}
	files = map[string][]byte{}
	for _, lang := range text.Languages[1:] {
		list := make([]string, len(phrases))
		for i, p := range phrases {
			list[i] = lang.Pick(p)
		}
		if files[wordsName(lang)], err = json.Marshal(list); err != nil {
			return nil, err
		}
	}
	return files, nil
}
