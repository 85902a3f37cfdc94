package session

import (
	"cmp"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session/rulesets"
	"github.com/tingpai/tingpai/internal/store"
	"github.com/tingpai/tingpai/internal/text"
)

func rulesOf(g game.Game) string { return g.RulesRecord() }

func recordOfRuleSets(l rulesets.List) string {
	return strings.Join(append([]string{store.FormatPair}, l...), "\n")
}

func readRuleSets(record string) rulesets.List { return store.LaterLines(record) }

// RuleSets lists the saved rule sets, as empty games.
func (s *Session) RuleSets() []game.Game { return s.ruleSets.Games() }

// IsSaved reports whether a game's rules are those saved under its name.
func (s *Session) IsSaved(g *game.Game) bool { return s.ruleSets.Has(g) }

// NameRules takes the name that [SaveRules] is to use.
type NameRules struct{ Name string }

// Fill makes it an [Input].
func (NameRules) Fill(typed string) Action { return NameRules{typed} }

func (a NameRules) apply(s *Session) {
	s.Name = a.Name
	if _, err := game.CleanName(a.Name); err != nil {
		s.Toast = s.Voice().Error(err)
	}
}

// Named returns the game under the name that was typed for its rules, saved or not.
func (s *Session) Named() game.Game {
	g := s.desk().Game
	name, _ := game.CleanName(s.Name) // one that is too long has been refused
	g.Name = cmp.Or(name, g.Name)
	return g
}

// SaveRules saves the rules in force under the name that was typed, or else their own.
// To replace other rules of that name it must be asked twice. A link's own name replaces none.
type SaveRules struct{}

func (a SaveRules) apply(s *Session) {
	g, v := s.Named(), s.Voice()
	_, err := game.CleanName(s.Name)
	renamed := g.Name != s.desk().Game.Name
	if s.Guest() && !renamed && g.Name != "" {
		g.Name = s.ruleSets.FreeName(g)
	}
	taken := s.ruleSets.Find(g.Name) >= 0
	switch {
	case err != nil:
		s.Toast = v.Error(err)
	case g.Name == "":
		s.Toast = v.Say(text.NeedsName)
	case !taken && len(s.ruleSets) >= rulesets.Most:
		s.Toast = v.Count(text.TooManyRuleSets, rulesets.Most)
	case taken && renamed && !s.confirmed(a):
		s.Toast = v.Say(text.NameTaken, g.Name)
	default:
		s.edit(func(next *game.Game) { next.Name = g.Name })
		s.ruleSets.Put(&g)
		s.Name, s.Toast = "", v.Say(text.RulesSaved, g.Name)
	}
}

// UseRules switches to a saved rule set.
type UseRules struct{ Name string }

func (a UseRules) apply(s *Session) {
	if at := s.ruleSets.Find(a.Name); at >= 0 {
		s.useTable(game.Decode(s.ruleSets[at]))
	}
}

// DeleteRules forgets a saved rule set, if it is asked twice.
type DeleteRules struct{ Name string }

func (a DeleteRules) apply(s *Session) {
	if s.confirmed(a) {
		s.ruleSets.Remove(a.Name)
	}
}
