package game_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

func decode(fragment string) (game.Game, error) { return game.ParseQuery(fragment).Game() }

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
		if got := g.Link(); got != "hand=&rules=family&two-suits=1" {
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
		{"hand=15m456p789s222z[111m]", "[1111m]", "5m456p789s222z[1111m,1]"},
		{"hand=5m456p789s222z[111m]", "[1111m]", "5m456p789s222z[1111m,1]"},
		{"hand=23m456p789s11122z", "[1111z]", "23m456p789s22z[1111z]"},
		{"hand=23m456p789s11122z&discarded=9m", "[111z]", "23m456p789s122z[111z]"},
		{"hand=123m456p789s1122z&seen=3m&noted=3m", "[123m]", "3m456p789s1122z[123m]"},
		{"hand=123789m1245p99s1z&rules=free", "[123p]", "123789m45p99s1z[123p]"},
		{"hand=123789m1245p99s1z&rules=free", "[555z]", "123789m1245p99s1z[555z]"},
		// No more than one tile of a call comes from outside the hand.
		{"hand=23m456p789s11122z", "[555z]", "!cannot-call"},
		{"hand=123789m4556p239s", "[5555p,1]", "!cannot-call"},
		{"hand=123789m4556p239s", "[5555p]", "!cannot-call"},
		{"hand=123789m4556p239s", "[999s]", "!cannot-call"},
		{"hand=123789m4556p2399s", "[345s]", "!cannot-call"},
		// Nor may a set break the limit on suits.
		{"hand=1m&rules=sichuan&void=s", "[555s]", "!not-in-rules"},
		{"hand=123456789m2355s&rules=sichuan&void=s", "[555s]", "!not-in-rules"},
		{"hand=1m[111p][111s]&rules=sichuan", "[999m]", "!not-in-rules"},
		{"hand=1z[123m][123m]", "[111m]", "!too-many-copies"},
	} {
		g := mustDecode(t, c.before)
		before := g
		err := g.Declare(engine.MustParseHand(c.set).Melds()[0])
		got := g.Hand.String()
		if refusal, ok := errors.AsType[*engine.Error](err); ok && g == before {
			got = "!" + refusal.Reason.Code()
		} else if errors.Is(err, game.ErrCannotCall) && g == before {
			got = "!cannot-call"
		} else if _, err := g.Analyze(); err != nil {
			t.Errorf("%s + %s: %v", c.before, c.set, err)
		}
		if got != c.after {
			t.Errorf("%s + %s: got %s, want %s", c.before, c.set, got, c.after)
		}
	}
}

func TestAddresses(t *testing.T) {
	for address, want := range map[string]string{
		"https://example.org/a/#hand=1m&rules=mcr":           "hand=1m&rules=mcr",
		"https://example.org/#hand=1m&amp;rules=mcr":         "hand=1m&rules=mcr",
		"https://example.org/?x=1&q=2m#rules=taiwan":         "hand=2m&rules=taiwan",
		"#hand=m111p7s666888,p550+":                          "hand=111m7p666888s%5B555p%5D&rules=family&red=5p",
		"?q=2m#hand=3m":                                      "hand=3m&rules=family",
		"#hand=1m&discarded=19p&seen=1p&self-draw=1&moved=1": "hand=1m&rules=family&seen=1p&discarded=19p&self-draw=1",
	} {
		if g, err := game.ParseLink(address).Game(); err != nil || g.Link() != want {
			t.Errorf("%s: got %s (%v), want %s", address, g.Link(), err, want)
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
		if record := g.Record(game.OfTable) + "&" + g.Record(game.OfDeal); mustDecode(t, record) != g {
			t.Errorf("%s came back changed", record)
		}
		if again := mustDecode(t, g.Link()); again.Link() != g.Link() || again.Rules() != g.Rules() {
			t.Errorf("%s came back as %s", g.Link(), again.Link())
		}
		if _, err := g.Analyze(); err != nil {
			if _, typed := errors.AsType[*engine.Error](err); !typed {
				t.Errorf("%s: untyped error %v", g.Link(), err)
			}
		}
	})
}
