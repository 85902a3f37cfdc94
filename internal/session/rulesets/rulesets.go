// Package rulesets keeps the tables that the player has named.
package rulesets

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
)

// Most is the number of rule sets that can be saved.
const Most = 50

// List has the pairs of a link for each saved table, the latest first.
type List []string

// Games returns the saved tables, as empty games.
func (l List) Games() (tables []game.Game) {
	for _, rules := range l {
		tables = append(tables, game.Decode(rules))
	}
	return tables
}

// Has reports whether a game's rules are those saved under its name.
func (l List) Has(g *game.Game) bool { return g.Name != "" && slices.Contains(l, g.RulesRecord()) }

// Find returns the place of a name, or -1.
func (l List) Find(name string) int {
	return slices.IndexFunc(l, func(rules string) bool { return game.ParseQuery(rules)[game.KeyName] == name })
}

// Remove forgets the rules of a name.
func (l *List) Remove(name string) {
	if at := l.Find(name); at >= 0 {
		*l = slices.Delete(*l, at, at+1)
	}
}

// Put saves a game's rules in the place of any of the same name.
func (l *List) Put(g *game.Game) {
	l.Remove(g.Name)
	*l = slices.Insert(*l, 0, g.RulesRecord())
}

// FreeName returns the name of a game's rules, with a number if different rules have taken it.
func (l List) FreeName(g game.Game) string {
	given := []rune(g.Name)
	for n := 2; l.Find(g.Name) >= 0 && !l.Has(&g); n++ {
		suffix := " " + strconv.Itoa(n)
		g.Name = strings.TrimSpace(string(given[:min(len(given), game.MaxName-len(suffix))])) + suffix
	}
	return g.Name
}

// Adopt saves someone else's rules under their [List.FreeName], if there is room.
func (l *List) Adopt(g game.Game) (name string) {
	g.Name = l.FreeName(g)
	if l.Find(g.Name) < 0 && len(*l) < Most {
		l.Put(&g)
	}
	return g.Name
}

// Merge returns these with as many of the others as fit, the latest first, and counts those that do not.
func (l List) Merge(others []string) (merged List, leftOut int) {
	merged = slices.Clone(l)
	for _, rules := range others {
		name := merged.Adopt(game.Decode(rules))
		if merged.Find(name) < 0 {
			leftOut++
		}
	}
	slices.Reverse(merged[:len(merged)-len(l)]) // each went in front of the last
	return merged, leftOut
}
