package engine_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
)

// flipped returns a preset's rules once the indicator is turned.
func flipped(preset engine.Preset, indicator engine.Tile) engine.Rules {
	rules := preset.Rules()
	wild, barred := preset.Flipped(indicator, preset.Flip())
	rules.Wild, rules.Barred = wild, rules.Barred|barred
	return rules
}

func TestRegionalWaits(t *testing.T) {
	for _, row := range rows(t, "testdata/regional-waits.tsv") {
		fact, value, _ := strings.Cut(row[2], "=")
		rules := rulesOf(t, row[0], value)
		if preset, _ := engine.LookupPreset(row[0]); fact == "indicator" {
			rules = flipped(preset, tiles(value)[0])
		}
		var waits engine.TileSet
		for _, wait := range analyze(t, row[1], rules).Waits {
			if len(wait.Readings) > 0 {
				waits = waits.With(wait.Tile)
			}
		}
		if format(waits) != row[3] {
			t.Errorf("%v: waits on %s", row, format(waits))
		}
	}
}

func TestFlips(t *testing.T) {
	for _, c := range []struct {
		preset                        engine.Preset
		indicator, wild, barred, lays string
	}{
		{engine.Family, "7z", "6z", "", ""},
		{engine.Guangdong, "4z", "1z", "", ""},
		{engine.Wuhan, "5m", "6m", "45m7z", "456m7z*"},
		{engine.Wuhan, "1p", "2p", "19p7z", "129p7z*"},
		{engine.Wuhan, "9s", "1s", "89s7z", "189s7z*"},
		{engine.Wuhan, "1z", "2z", "157z", "1257z*"},
		{engine.Wuhan, "4z", "6z", "347z", "3467z*"},
		{engine.Wuhan, "7z", "6z", "347z", "3467z*"},
		{engine.Wuhan, "6z", "5z", "467z", "4567z*"},
		{engine.Wuhan, "5z", "1z", "567z", "1567z*"},
		{engine.Nanchang, "9m", "19m", "", ""},
		{engine.Wenzhou, "3p", "3p", "", ""},
		{engine.Fuzhou, "3p", "3p", "", "1234567z"},
		{engine.Tianjin, "5z", "57z", "", ""},
	} {
		r := flipped(c.preset, tiles(c.indicator)[0])
		if lays := c.preset.Lays(r); format(r.Wild) != c.wild || format(r.Barred) != c.barred || format(lays) != c.lays {
			t.Errorf("%v: wild %s, barred %s, lays %s", c, format(r.Wild), format(r.Barred), format(lays))
		}
	}
}

func TestHonourRunsAreSetsOnlyWhereTheRulesSay(t *testing.T) {
	for _, run := range []string{"[123z]", "[124z]", "[134z]", "[234z]", "[567z]"} {
		hand := engine.MustParseHand("1m" + run)
		if hand.String() != "1m"+run {
			t.Errorf("%s reads back as %v", run, hand)
		}
		for _, preset := range engine.Presets() {
			_, unfit := engine.NewPosition(hand, preset.Rules())
			_, unread := preset.Rules().ParseEntry("1m" + run)
			for column, err := range map[int]error{0: unfit, 3: unread} {
				want := engine.Error{Reason: engine.NotASet, Text: run, Column: column}
				if got, refused := errors.AsType[*engine.Error](err); refused == (preset == engine.Nanchang || preset == engine.Changchun) || refused && *got != want {
					t.Errorf("%s under %v: %v", run, preset, err)
				}
			}
		}
	}
	for _, text := range []string{"112z", "345z", "456z", "123m", "12z*", "12z1f"} {
		if m, err := engine.NewHonourRun(tiles(text)[0], tiles(text)[1], tiles(text)[2]); err == nil {
			t.Errorf("%s makes the run %v", text, m)
		}
	}
}

func TestBarredKinds(t *testing.T) {
	rules := flipped(engine.Wuhan, tiles("5m")[0])
	_, err := engine.NewPosition(engine.MustParseHand("1p[234m]"), rules)
	if want := `not-in-rules: "[234m]" has 4m, which is barred`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	const threeReds = "123m456p789s22s777z"
	a := analyze(t, threeReds, rules)
	if want := (engine.Obstacle{Restrictions: engine.SetOf(engine.ByBarred), Shanten: engine.Complete}); len(a.Obstacles) != 1 || a.Obstacles[0] != want {
		t.Errorf("obstacles %v, want %v", a.Obstacles, want)
	}
	if a.Discards[0].Tile != engine.Red {
		t.Errorf("the first discard is %v", a.Discards[0].Tile)
	}
	rules.Wild = engine.SetOf(engine.Red)
	a = analyze(t, threeReds, rules)
	if a.Shanten != engine.Complete || a.Win.Readings[0].Hard {
		t.Errorf("a barred kind that is wild gives shanten %d and %v", a.Shanten, a.Win.Readings)
	}
	for _, rules.Barred = range []engine.TileSet{setOf("12345678m"), setOf("1f")} {
		if rules.Validate() == nil {
			t.Errorf("%s may be barred", format(rules.Barred))
		}
	}
}

func TestLocalFormsAreObstaclesOnlyAtHome(t *testing.T) {
	for home, hand := range map[engine.Preset]string{
		engine.Wuhan: "11122334455566z", engine.Nanchang: "159m148p269s12345z", engine.Wenzhou: "1199m1199p1199s11223z",
	} {
		for _, preset := range engine.Presets() {
			rules, local := preset.Rules(), home.Rules().LocalForms
			rules.Forms &^= local
			var named engine.Set[engine.Form]
			if a, err := engine.Analyze(engine.MustParseHand(hand), rules); err == nil {
				for _, o := range a.Obstacles {
					named |= o.FormsOff & local
				}
			}
			if (named != 0) != (preset == home) || rules.PossibleForms()&local != named {
				t.Errorf("%s under %v names %q, of %q", hand, preset, ids(named), ids(rules.PossibleForms()))
			}
		}
	}
}

// The table knows no gaps, and is used for sanma all the same.
func TestASuitOfOnlyEndsAgreesWithTheGeneralPath(t *testing.T) {
	d, rules := newDealer(1), engine.Sanma.Rules()
	for range 20_000 {
		var hand engine.Hand
		if meld, _ := engine.NewMeld(engine.CalledTriplet, d.pick(rules.Deck.Tiles())); d.oneIn(3) {
			hand, _ = hand.WithMeld(meld)
		}
		theme := d.theme(rules.Deck.Tiles()) & rules.Deck.Tiles()
		for size := 4 + 3*d.IntN(4); hand.Len() < size; {
			hand, _ = hand.With(d.pick([]engine.TileSet{setOf("19m"), theme | setOf("1m"), rules.Deck.Tiles().With(engine.Joker)}[d.IntN(3)]))
		}
		rules.FifthCopy = d.oneIn(2)
		fast := positionOf(t, hand, rules)
		shanten, improving := fast.Improving()
		if want, wantImproving := engine.WithoutTable(fast).Improving(); shanten != want || improving != wantImproving {
			t.Fatalf("%v: shanten %d on %s, want %d on %s", hand, shanten, format(improving), want, format(wantImproving))
		}
	}
}
