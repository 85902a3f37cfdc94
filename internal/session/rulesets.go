package session

import (
	"strings"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session/rulesets"
	"github.com/tingpai/tingpai/internal/text"
)

func rulesOf(g game.Game) string { return g.RulesRecord() }

func recordOfRuleSets(l rulesets.List) string {
	return strings.Join(append([]string{formatPair}, l...), "\n")
}

func readRuleSets(record string) rulesets.List { return linesAfterFirst(record) }

// RuleSets lists the saved rule sets, as empty games.
func (s *Session) RuleSets() []game.Game { return s.ruleSets.Games() }

// IsSaved reports whether a game's rules are those saved under its name.
func (s *Session) IsSaved(g *game.Game) bool { return s.ruleSets.Has(g) }

// NameRules takes the name that [SaveRules] is to use.
type NameRules struct{ Name string }

// Fill makes it an [Input].
func (NameRules) Fill(typed string) Action { return NameRules{typed} }

func (a NameRules) apply(s *Session) { s.Name = a.Name }

// SaveRules saves the rules in force under the name that was typed, or else their own.
// To replace other rules of that name it must be asked twice.
type SaveRules struct{}

func (a SaveRules) apply(s *Session) {
	g, v := s.desk().Game, s.Voice()
	name, err := game.CleanName(s.Name)
	if name == "" {
		name = g.Name
	}
	taken := s.ruleSets.Find(name) >= 0
	switch {
	case err != nil:
		s.Toast = v.Error(err)
	case name == "":
		s.Toast = v.Say(text.NeedsName)
	case !taken && len(s.ruleSets) >= rulesets.Most:
		s.Toast = v.Count(text.TooManyRuleSets, rulesets.Most)
	case taken && name != g.Name && !s.confirmed(a):
		s.Toast = v.Say(text.NameTaken, name)
	default:
		s.edit(func(g *game.Game) { g.Name = name })
		s.ruleSets.Put(&s.desk().Game)
		s.Name, s.Toast = "", v.Say(text.RulesSaved, name)
	}
}

// UseRules switches to a saved rule set.
type UseRules struct{ Name string }

func (a UseRules) apply(s *Session) {
	if at := s.ruleSets.Find(a.Name); at >= 0 {
		table := game.Decode(s.ruleSets[at])
		deal := s.desk().Under(table.Preset)
		s.sitAt(deal.Under(table))
	}
}

// DeleteRules forgets a saved rule set, if it is asked twice.
type DeleteRules struct{ Name string }

func (a DeleteRules) apply(s *Session) {
	if s.confirmed(a) {
		s.ruleSets.Remove(a.Name)
	}
}
