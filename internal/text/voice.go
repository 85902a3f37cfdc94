package text

import (
	"strings"

	"github.com/tingpai/tingpai/engine"
)

// Voice is a language as the players of one rule set speak it.
type Voice struct {
	Language Language
	table    *ruleSet // or nil
	dialect  *strings.Replacer
}

// Plain is the language with no rule set's own words.
func (l Language) Plain() Voice { return Voice{Language: l} }

// Plainly is Plain for answers about one rule set, which a message may name.
func (l Language) Plainly(table engine.Preset) Voice { return Voice{Language: l, table: about(table)} }

// At returns the language as it is spoken at a table.
func (l Language) At(table engine.Preset) Voice {
	if int(table) >= len(ruleSets) {
		return l.Plain()
	}
	return Voice{l, about(table), l.prepared().dialects[table]}
}

func (l Voice) template(p Phrase) string {
	if l.dialect == nil {
		return l.Language.Pick(p)
	}
	return l.dialect.Replace(l.Language.Pick(p))
}
