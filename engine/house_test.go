package engine_test

import (
	"fmt"
	"slices"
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
		"distinct-pairs": &r.DistinctPairs, "white-stands-in": &r.WhiteStandsIn, "honour-runs": &r.HonourRuns,
	}
	forms := map[string]engine.Form{}
	for form := range engine.SwitchableForms().All() {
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
		case name == "indicator":
			preset, _ := engine.LookupPreset(words[0])
			turned := flipped(preset, tiles(value)[0])
			r.Wild, r.Barred = turned.Wild, turned.Barred
		case name == "barred":
			r.Barred = setOf(value)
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

// summary puts an analysis on one line: the shanten, the detail, then whatever
// else applies.
func summary(a *engine.Analysis) string {
	words := []string{strconv.Itoa(int(a.Shanten)), detail(a)}
	add := func(applies bool, word string) {
		if applies {
			words = append(words, word)
		}
	}
	add(a.Win.Patterns != 0, ids(a.Win.Patterns))
	add(slices.ContainsFunc(a.Win.Readings, func(r engine.Reading) bool { return r.Hard }), "hard")
	add(slices.ContainsFunc(a.Win.Readings, engine.Reading.SevenStars), "seven-stars")
	add(a.DeadWaits != 0, "dead="+format(a.DeadWaits))
	add(a.AnyTile, "any-tile")
	add(a.MissingSets > 0, "missing="+strconv.Itoa(a.MissingSets))
	return strings.Join(words, " ")
}

func TestHouseRules(t *testing.T) {
	for _, row := range rows(t, "testdata/house.tsv") {
		if got := summary(analyze(t, row[1], houseRules(t, row[0]))); got != row[2] {
			t.Errorf("%v: got %q, want %q", row[:2], got, row[2])
		}
	}
}

func TestObstacles(t *testing.T) {
	for _, row := range rows(t, "testdata/obstacles.tsv") {
		var lines []string
		for _, o := range analyze(t, row[1], houseRules(t, row[0])).Obstacles {
			line := fmt.Sprint(ids(o.Restrictions), " ", ids(o.FormsOff), " ", o.Shanten, " ", format(o.Waits))
			lines = append(lines, strings.Join(strings.Fields(line), " "))
		}
		if got := strings.Join(lines, "; "); got != row[2] {
			t.Errorf("%v: got %q, want %q", row[:2], got, row[2])
		}
	}
}

func TestVoidTilesAreDiscardedFirst(t *testing.T) {
	for _, c := range []struct{ rules, hand, first string }{
		{"sichuan", "123449m2345568p1s", "9m"},
		{"sichuan void=s", "123449m2345568p1s", "1s9m"},
		{"sichuan void=s", "123449m23456p155s", "15s"},
		{"sichuan void=s wild=1s", "123449m2345568p1s", "9m"},
		{"sichuan void=s wild=1s", "123449m234556p19s", "9s"},
		{"family void=s wild=1s", "123449m2345568p5z", "9m"},
		{"family void=s wild=1s white-stands-in", "123449m2345568p5z", "5z"},
	} {
		var got []engine.Tile
		for _, d := range analyze(t, c.hand, houseRules(t, c.rules)).Discards {
			got = append(got, d.Tile)
		}
		if want := tiles(c.first); !slices.Equal(got[:len(want)], want) {
			t.Errorf("%s under %s: got %v, want %v first", c.hand, c.rules, got, want)
		}
	}
}

func TestAnyTileCountsOnlyTilesLeft(t *testing.T) {
	hand, rules := "123456789m123p*", engine.Changsha.Rules()
	others := strings.Repeat("4679m4679p134679s", 3) + strings.Repeat("13m13p", 3) + "4679p134679s"
	if analyze(t, hand, rules, tiles(others)[1:]...).AnyTile {
		t.Error("wins on any tile, though a 4m is left")
	}
	if !analyze(t, hand, rules, tiles(others)...).AnyTile {
		t.Error("does not win on any tile, though only 2, 5 and 8 are left")
	}
}

func TestDeckNext(t *testing.T) {
	for _, c := range []struct {
		deck             engine.Deck
		indicators, want string
	}{
		{engine.FullDeck, "189m9p9s", "291m1p1s"},
		{engine.FullDeck, "1234z", "2341z"},
		{engine.FullDeck, "765z", "657z"},
		{engine.FullDeck, "1f*", "1f*"},
		{engine.SuitsAndRed, "9s7z", "1s7z"},
		{engine.SuitsOnly, "9m1z", "1m1z"},
	} {
		next := tiles(c.indicators)
		for i := range next {
			next[i] = c.deck.Next(next[i])
		}
		if got := engine.FormatTiles(next...); got != c.want {
			t.Errorf("deck %d after %s: got %s, want %s", c.deck, c.indicators, got, c.want)
		}
	}
}
