package engine_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
)

// houseRules reads a preset's id followed by house rules, as in
// "family wild=5m two-suits -fifth-copy -seven-pairs".
func houseRules(t testing.TB, text string) engine.Rules {
	t.Helper()
	words := strings.Fields(text)
	r := rulesOf(t, words[0], "")
	switches := map[string]*bool{
		"pair-258": &r.Pair258, "two-suits": &r.TwoSuits, "fifth-copy": &r.FifthCopy,
		"distinct-pairs": &r.DistinctPairs, "white-stands-in": &r.WhiteStandsIn,
	}
	forms := map[string]engine.Form{}
	for form := range engine.Wildcards {
		forms[form.String()] = form
	}
	for _, word := range words[1:] {
		word, off := strings.CutPrefix(word, "-")
		name, value, _ := strings.Cut(word, "=")
		form, isForm := forms[name]
		number, err := strconv.Atoi(value)
		switch {
		case switches[name] != nil:
			*switches[name] = !off
		case isForm && off:
			r.Forms = r.Forms.Without(form)
		case isForm:
			r.Forms = r.Forms.With(form)
		case name == "wild":
			r.Wild = setOf(value)
		case name == "void":
			r.Void = tiles("1" + value)[0].Suit()
		case name == "any-size":
			r.Size = engine.AnySize
		case name == "winning" && err == nil:
			r.WinningWildcards = uint8(number)
		default:
			t.Fatalf("no house rule %q", word)
		}
	}
	return r
}
