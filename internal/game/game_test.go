package game_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

func decode(fragment string) (game.Game, error) {
	query := game.ParseQuery(fragment)
	g, optionErr := query.Setup()
	hand, handErr := engine.ParseHand(query[game.KeyHand])
	g.Hand = hand
	return g, errors.Join(optionErr, handErr)
}

func mustDecode(t *testing.T, fragment string) game.Game {
	t.Helper()
	g, err := decode(fragment)
	if err != nil {
		t.Fatalf("%s: %v", fragment, err)
	}
	return g
}

func TestWildKinds(t *testing.T) {
	for fragment, want := range map[string]string{
		"rules=hongzhong":                    "7z",
		"rules=hongzhong&wild=":              "7z",
		"rules=hongzhong&wild=none":          "",
		"rules=hangzhou&wild=3m":             "3m",
		"rules=hangzhou&indicator=9s":        "1s",
		"indicator=4z":                       "1z",
		"indicator=7z":                       "6z",
		"indicator=5z":                       "7z",
		"indicator=4p&indicator-mode=self":   "4p",
		"indicator=4p&indicator-mode=both":   "45p",
		"wild=7z&indicator=4p":               "5p7z",
		"wild=%E7%BA%A2%E4%B8%AD&rules=FREE": "7z",
	} {
		g := mustDecode(t, fragment)
		if got := engine.FormatTiles(g.Rules().Wild.Slice()...); got != want {
			t.Errorf("%s: wild is %q, want %q", fragment, got, want)
		}
	}
}

func TestBadOptionsAreNamedAndLeftOut(t *testing.T) {
	for _, pair := range []string{
		"rules=chess", "wild=1234m", "wild=1f", "wild=12", "indicator=12m", "indicator=*", "indicator-mode=last",
		"void=z", "seen=8z", "pair-258=maybe", "winning-wildcards=-1", "winning-wildcards=33",
	} {
		g, err := decode(pair + "&two-suits=1")
		key, _, _ := strings.Cut(pair, "=")
		if bad, ok := errors.AsType[*game.OptionError](err); !ok || string(bad.Key) != key {
			t.Errorf("%s: got %v", pair, err)
		}
		if got := g.Encode(); got != "hand=&rules=family&two-suits=1" {
			t.Errorf("%s: the game is %s", pair, got)
		}
	}
}

func TestDeclare(t *testing.T) {
	for _, c := range []struct{ before, set, after string }{
		// While the hand is being entered, a set is further tiles.
		{"hand=23m", "[123m]", "23m[123m]"},
		// Unless there are not enough copies for that.
		{"hand=1111m5z", "[1111m]", "5z[1111m]"},
		// In a full hand it is a call.
		{"hand=23m456p789s11122z", "[123m]", "456p789s11122z[123m]"},
		{"hand=23m456p789s11122z", "[222z]", "23m456p789s111z[222z]"},
		{"hand=23m456p789s11122z&seen=22z", "[222z]", "23m456p789s111z[222z]"},
		{"hand=23m456p789s11122z", "[1111z,1]", "23m456p789s22z[1111z,1]"},
		{"hand=15m[111m]", "[1111m]", "5m[1111m,1]"},
		{"hand=23m456p789s11122z", "[555z]", "!too-many-tiles"},
		{"hand=1z[123m][123m]", "[111m]", "!too-many-copies"},
	} {
		g := mustDecode(t, c.before)
		before := g
		err := g.Declare(engine.MustParseHand(c.set).Melds()[0])
		got := g.Hand.String()
		if refusal, ok := errors.AsType[*engine.Error](err); ok && g == before {
			got = "!" + refusal.Reason.Code()
		} else if _, err := g.Analyze(); err != nil {
			t.Errorf("%s + %s: %v", c.before, c.set, err)
		}
		if got != c.after {
			t.Errorf("%s + %s: got %s, want %s", c.before, c.set, got, c.after)
		}
	}
}

func TestChoose(t *testing.T) {
	for _, c := range []struct {
		before string
		preset engine.Preset
		after  string
	}{
		{"hand=1z&wild=9m&pair-258=1", engine.Sichuan, "hand=1z&rules=sichuan&wild=9m"},
		{"wild=1z", engine.Sichuan, "hand=&rules=sichuan"},
		{"indicator=1m", engine.Hangzhou, "hand=&rules=hangzhou"},
		{"rules=hongzhong", engine.Family, "hand=&rules=family"},
		{"rules=hangzhou&wild=9m&pair-258=1", engine.Hangzhou, "hand=&rules=hangzhou"},
	} {
		g := mustDecode(t, c.before)
		if g.Choose(c.preset); g.Encode() != c.after {
			t.Errorf("%s to %v: got %s, want %s", c.before, c.preset, g.Encode(), c.after)
		}
	}
}

// FuzzLink checks that whatever is read from a link is written back as a link
// to the same game.
func FuzzLink(f *testing.F) {
	f.Add("hand=123m*%5B1111p%2C1%5D12f&rules=hangzhou&indicator=1z&wild=5z&seen=11119s&void=p&standard=0&fifth-copy=0")
	f.Add("hand=%&rules=hongzhong&wild=none&winning-wildcards=4&indicator-mode=both&seen=111111111m")
	f.Fuzz(func(t *testing.T, fragment string) {
		g, _ := decode(fragment)
		if again := mustDecode(t, g.Encode()); again != g {
			t.Errorf("%s came back as %s", g.Encode(), again.Encode())
		}
		if _, err := g.Analyze(); err != nil {
			if _, typed := errors.AsType[*engine.Error](err); !typed {
				t.Errorf("%s: untyped error %v", g.Encode(), err)
			}
		}
	})
}
