package advice_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
)

func mustTiles(t *testing.T, notation string) []engine.Tile {
	t.Helper()
	tiles, err := engine.ParseTiles(notation)
	if err != nil {
		t.Fatal(err)
	}
	return tiles
}

func TestDangers(t *testing.T) {
	for _, test := range []struct{ tile, furiten, seen, want string }{
		{"4m", "4m", "", "safe"},
		{"4m", "", "", "23m 56m 35m 44m 4m"},
		{"4m", "17m", "", "35m 44m 4m"},      // suji
		{"3m", "6m", "", "12m 24m 33m 3m"},   // suji does not stop an edge wait
		{"9p", "", "8888p99p", "9p orphans"}, // a wall
		{"2s", "", "3333s222s", "safe"},
		{"1z", "", "111z", "orphans"},
		{"1z", "", "111z9999m", "safe"},
	} {
		rules := engine.Riichi.Rules()
		p, err := engine.NewPosition(engine.MustParseHand(test.tile), rules, mustTiles(t, test.seen)...)
		if err != nil {
			t.Fatal(err)
		}
		dangers, safe := advice.Dangers(&p, rules, engine.SetOf(mustTiles(t, test.furiten)...), mustTiles(t, test.tile)[0])
		var got []string
		if safe {
			got = append(got, "safe")
		}
		for _, danger := range dangers {
			if danger.Holding == nil {
				got = append(got, "orphans")
			} else {
				got = append(got, engine.FormatTiles(danger.Holding...))
			}
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestWithAWildcardOnlyFuritenIsSafe(t *testing.T) {
	rules := engine.Riichi.Rules()
	rules.Wild = engine.SetOf(engine.Red)
	p, _ := engine.NewPosition(engine.MustParseHand("2s"), rules, mustTiles(t, "3333s222s")...)
	if _, safe := advice.Dangers(&p, rules, 0, mustTiles(t, "2s")[0]); safe {
		t.Error("a wildcard alone waits on any tile")
	}
}

// takenByAnyHand tries every hand of one or four unseen tiles, the rest being
// finished sets, and every thirteen of the terminals and honours with one doubled
// and one missing. It returns the kinds that some hand wins on, out of furiten.
func takenByAnyHand(t *testing.T, unseen *[engine.Kinds]int, furiten engine.TileSet) (taken engine.TileSet) {
	try := func(tiles ...engine.Tile) {
		hand, err := engine.NewHand(tiles...)
		if err != nil || slices.ContainsFunc(tiles, func(t engine.Tile) bool { return hand.Count(t) > unseen[t] }) {
			return
		}
		p, _ := engine.NewPosition(hand, engine.Riichi.Rules())
		if shanten, waits := p.Improving(); shanten == engine.Ready && waits&furiten == 0 {
			taken |= waits
		}
	}
	for a := range engine.Tile(engine.Kinds) {
		try(a)
		for b := a; b < engine.Kinds; b++ {
			for pair := range engine.Tile(engine.Kinds) {
				try(a, b, pair, pair)
			}
		}
	}
	orphans := mustTiles(t, "19m19p19s1234567z")
	for missing := range orphans {
		for _, doubled := range orphans {
			try(append(slices.Delete(slices.Clone(orphans), missing, missing+1), doubled)...)
		}
	}
	return taken
}

func TestSafeTilesAgreeWithTryingEveryHand(t *testing.T) {
	random, rules, safeByCount := rand.New(rand.NewPCG(1, 2)), engine.Riichi.Rules(), 0
	for range 60 {
		var unseen [engine.Kinds]int
		var seen []engine.Tile
		var furiten engine.TileSet
		for kind := range engine.Tile(engine.Kinds) {
			unseen[kind] = random.IntN(engine.Copies + 1)
			seen = append(seen, slices.Repeat([]engine.Tile{kind}, engine.Copies-unseen[kind])...)
			if random.IntN(4) == 0 {
				furiten = furiten.With(kind)
			}
		}
		p, _ := engine.NewPosition(engine.Hand{}, rules, seen...)
		taken := takenByAnyHand(t, &unseen, furiten)
		for kind := range engine.SetOf(seen...).All() {
			_, safe := advice.Dangers(&p, rules, furiten, kind)
			if safe == taken.Has(kind) {
				t.Errorf("%v with %s seen and furiten on %v: safe is %v", kind, engine.FormatTiles(seen...), furiten.Slice(), safe)
			}
			if safe && !furiten.Has(kind) {
				safeByCount++
			}
		}
	}
	if safeByCount < 30 {
		t.Errorf("only %d tiles were safe without furiten", safeByCount)
	}
}
