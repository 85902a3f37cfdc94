package session

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

const mostRuleSets = 50

// ruleSets are the tables that the player has named, as the pairs of a link each, the latest first.
type ruleSets []string

func rulesOf(g game.Game) string {
	g.NextDeal()
	return g.Record(game.OfTable)
}

func (r ruleSets) record() string { return strings.Join(append([]string{formatPair}, r...), "\n") }

func readRuleSets(record string) ruleSets { return linesAfterFirst(record) }

func (r ruleSets) find(name string) int {
	return slices.IndexFunc(r, func(rules string) bool { return game.ParseQuery(rules)[game.KeyName] == name })
}

func (r *ruleSets) remove(name string) {
	if at := r.find(name); at >= 0 {
		*r = slices.Delete(*r, at, at+1)
	}
}

// adopt saves someone else's rules, under another name if theirs is taken by different ones.
// It saves nothing if there is no room.
func (r *ruleSets) adopt(g game.Game) (name string) {
	given := []rune(g.Name)
	for n := 2; r.find(g.Name) >= 0 && !slices.Contains(*r, rulesOf(g)); n++ {
		suffix := " " + strconv.Itoa(n)
		g.Name = strings.TrimSpace(string(given[:min(len(given), game.MaxName-len(suffix))])) + suffix
	}
	if r.find(g.Name) < 0 && len(*r) < mostRuleSets {
		*r = slices.Insert(*r, 0, rulesOf(g))
	}
	return g.Name
}

// merge returns these with as many of the others as fit, the latest first, and counts those that do not.
func (r ruleSets) merge(others []string) (merged ruleSets, leftOut int) {
	merged = slices.Clone(r)
	for _, rules := range others {
		if name := merged.adopt(decode(rules)); merged.find(name) < 0 {
			leftOut++
		}
	}
	slices.Reverse(merged[:len(merged)-len(r)]) // each went in front of the last
	return merged, leftOut
}

// RuleSets lists the saved rule sets, as empty games.
func (s *Session) RuleSets() (tables []game.Game) {
	for _, rules := range s.ruleSets {
		tables = append(tables, decode(rules))
	}
	return tables
}

// IsSaved reports whether a game's rules are those saved under its name.
func (s *Session) IsSaved(g *game.Game) bool {
	return g.Name != "" && slices.Contains(s.ruleSets, rulesOf(*g))
}

// NameRules takes the name that [SaveRules] is to use.
type NameRules struct{ Name string }

// Fill makes it an [Input].
func (NameRules) Fill(typed string) Action { return NameRules{typed} }

func (a NameRules) apply(s *Session) { s.Name = a.Name }

// SaveRules saves the rules in force under the name that was typed, or else their own.
// To replace other rules of that name it must be asked twice.
type SaveRules struct{}

func (a SaveRules) apply(s *Session) {
	g, v := s.desk().game, s.Voice()
	name, err := game.CleanName(s.Name)
	if name == "" {
		name = g.Name
	}
	taken := s.ruleSets.find(name) >= 0
	switch {
	case err != nil:
		s.Toast = v.Error(err)
	case name == "":
		s.Toast = v.Say(text.NeedsName)
	case !taken && len(s.ruleSets) >= mostRuleSets:
		s.Toast = v.Count(text.TooManyRuleSets, mostRuleSets)
	case taken && name != g.Name && !s.confirmed(a):
		s.Toast = v.Say(text.NameTaken, name)
	default:
		s.edit(func(g *game.Game) { g.Name = name })
		s.ruleSets.remove(name)
		s.ruleSets = slices.Insert(s.ruleSets, 0, rulesOf(s.desk().game))
		s.Name, s.Toast = "", v.Say(text.RulesSaved, name)
	}
}

// UseRules switches to a saved rule set.
type UseRules struct{ Name string }

func (a UseRules) apply(s *Session) {
	if at := s.ruleSets.find(a.Name); at >= 0 {
		table := decode(s.ruleSets[at])
		deal := s.desk().under(table.Preset)
		s.sitAt(deal.Under(table))
	}
}

// DeleteRules forgets a saved rule set, if it is asked twice.
type DeleteRules struct{ Name string }

func (a DeleteRules) apply(s *Session) {
	if s.confirmed(a) {
		s.ruleSets.remove(a.Name)
	}
}
