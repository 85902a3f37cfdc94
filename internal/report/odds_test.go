package report

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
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
		"hand=123m24p4568s99s[789p]&rules=riichi":  "No shortest way can win: no yaku. None was found one step longer, either.",
		"hand=234m24p456s99s1z[678p]&rules=riichi": "No shortest way can win: no yaku. The chances are of ways one step longer.",
		"hand=123m24p456789s99s1z&rules=riichi":    "",
		"hand=123m24p4568s99s[789p]":               "",
	} {
		if got := weighed(t, link).Detour(); got != want {
			t.Errorf("%s: %q, want %q", link, got, want)
		}
	}
}

func TestEachWaitHasItsShapes(t *testing.T) {
	r := weighed(t, "hand=2223456777m123s")
	for wait, want := range map[engine.Tile]string{0: "Wait: two-sided", 1: "Wait: two-sided, two pairs", 2: "Wait: single wait", 8: ""} {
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
