package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

func TestPercent(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1e-9: "<0.1%", 0.0012: "0.1%", 0.0994: "9.9%", 0.0996: "10%", 0.4686: "47%", 0.9991: ">99%", 1: "100%"} {
		if got := Percent(chance); got != want {
			t.Errorf("%v reads %s, want %s", chance, got, want)
		}
	}
}

func weighed(t *testing.T, link string) *Report {
	t.Helper()
	g, err := game.ParseQuery(link).Game()
	if err != nil {
		t.Fatal(err)
	}
	r := New(g, text.English.Plain())
	r.Weigh()
	return r.Finish()
}

func TestAHandWithNoShortWayIsToldSo(t *testing.T) {
	for link, want := range map[string]string{
		"hand=123m24p4568s99s[789p]&rules=riichi": "No shortest way can win: no yaku. None was found one step longer, either.",
		"hand=234m79p456s88s[678p]&rules=riichi":  "No shortest way can win: no yaku. So the advice is for a way one step longer, such as a change of wait.",
		"hand=123m24p456789s99s1z&rules=riichi":   "",
		"hand=123m456p789s2355m1z&seen=111m4444m": "The shortest ways need tiles that are gone. So the advice is for a way one step longer, such as a change of wait.",
		"hand=123m456p24s556m123s&rules=wuhan":    "You must call a set before you may win.",
		"hand=123m24p4568s99s[789p]":              "",
	} {
		if got := weighed(t, link).Detour(); got != want {
			t.Errorf("%s: %q, want %q", link, got, want)
		}
	}
}

func TestEachWaitHasItsShapes(t *testing.T) {
	r := weighed(t, "hand=2223456777m123s")
	for wait, want := range map[engine.Tile]string{0: "Shape: two-sided", 1: "Shape: two-sided, two pairs", 2: "Shape: single wait", 8: ""} {
		if got := r.Shapes(wait); got != want {
			t.Errorf("%s: %q, want %q", wait, got, want)
		}
	}
}

func TestInRiichiTheDrawnTileGoes(t *testing.T) {
	const link = "hand=123456m789p24599s&rules=riichi&win=5s"
	if free, bound := weighed(t, link).Best().Tile.String(), weighed(t, link+"&riichi=1").Best().Tile.String(); free != "2s" || bound != "5s" {
		t.Errorf("the advice is %s, and %s in riichi; want 2s and 5s", free, bound)
	}
}

func TestOnlyWaitsThatCanWinAreCounted(t *testing.T) {
	for link, want := range map[string]string{
		"hand=123m456p78s2355m9p9s&rules=family":             "7 tiles win",
		"hand=123m234p3455s1z[678m]&rules=mcr":               "2 tiles win",
		"hand=123m456p78s55m1z[789p]&rules=riichi":           "no yaku",
		"hand=123m456p789s2355m1z&rules=riichi&discarded=4m": "6 win · furiten",
	} {
		if r := weighed(t, link); r.Prospect(r.Advice[0]) != want {
			t.Errorf("%s: %q, want %q", link, r.Prospect(r.Advice[0]), want)
		}
	}
}

func TestACallThatShowsNoGainIsNotAdvised(t *testing.T) {
	for draws, some := range map[string]bool{"0": false, "12": true} {
		r := weighed(t, "hand=123m46p78s2359m1z*&draws="+draws)
		r.WeighCalls()
		if slices.ContainsFunc(r.Finish().Outlook().Calls, func(c advice.Call) bool { return c.Verdict == advice.Worthwhile }) != some {
			t.Errorf("with %s draws left, that a call is worthwhile should be %v", draws, some)
		}
	}
}

func TestAWaitThatCanWinIsNotGivenUpForAStepBack(t *testing.T) {
	r := weighed(t, "hand=123789m46p99s3z[555p]&rules=free&draws=12")
	if back := r.Outlook().Discards[0]; back.Shanten != 1 || r.Best().Tile != engine.West || !strings.Contains(r.ChanceBasis(), "A step back") {
		t.Errorf("the highest chance is of %s, the advice is %s, and the basis %q", back.Tile, r.Best().Tile, r.ChanceBasis())
	}
}
