package engine_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
)

func refusal(t *testing.T, err error) engine.Error {
	t.Helper()
	e, ok := errors.AsType[*engine.Error](err)
	if !ok {
		t.Fatalf("got %v, want an *engine.Error", err)
	}
	return *e
}

func TestParseErrorsQuoteThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"123m456":                             `missing-suit: "456" has no suit (at character 5)`,
		"123m 456 S":                          `missing-suit: "456" has no suit (at character 6)`,
		"一万二万十万":                              `unknown-tile: "十" is not a tile (at character 5)`,
		"１ｍ８ｚ":                                `unknown-tile: "８ｚ" is not a tile (at character 3)`,
		"🀇🀈12x":                               `unknown-tile: "12x" is not a tile (at character 3)`,
		"123w456t":                            `ambiguous: "456t" could be dots or bamboo (at character 5)`,
		"1m[124p]":                            `bad-set: "[124p]" is not a run, triplet or kong (at character 3)`,
		"1m[123p":                             `bad-set: "[123p" has an unmatched bracket (at character 3)`,
		"1m]":                                 `bad-set: "]" has an unmatched bracket (at character 3)`,
		"11m2p[111m]":                         `too-many-copies: more than 4 of 1m (at character 6)`,
		"1m11f":                               `too-many-copies: more than 1 of 1f (at character 3)`,
		strings.Repeat("*", 33):               `too-many-tiles: more than 32 tiles (at character 33)`,
		strings.Repeat("1", 99):               `missing-suit: "111111111111111111111111" has no suit (at character 1)`,
		strings.Repeat(" ", engine.MaxText+1): `too-long: more than 4096 bytes`,
	} {
		_, err := engine.ParseHand(text)
		if e := refusal(t, err); e.Error() != want {
			t.Errorf("%.40q: got %s, want %s", text, e.Error(), want)
		}
	}
}

func TestPositionErrors(t *testing.T) {
	for _, c := range []struct{ rules, hand, seen, want string }{
		{"family", "123456789m123456p", "", "too-many-tiles: more than 14 tiles"},
		{"taiwan", "123456789m123456p[111z]", "", "too-many-tiles: more than 17 tiles"},
		{"family", "1m[111m]", "1m", "too-many-copies: more than 4 of 1m"},
		{"sichuan", "1m1z", "", "not-in-rules: 1z is not used"},
		{"hongzhong", "1m[555z]", "", "not-in-rules: 5z is not used"},
		{"sichuan", "1m", "7z", "not-in-rules: 7z is not used"},
		{"sichuan wild=7z", "1m", "", "not-in-rules: 7z is not used"},
		{"family wild=1f", "1m", "", "not-in-rules: 1f cannot be wild"},
		{"family wild=1234m", "1m", "", "not-in-rules: more than 3 wild kinds"},
		{"sichuan", "1m[123m][123p][123s]", "", "not-in-rules: the declared sets break the limit on suits"},
		{"sichuan void=p", "1m[123p]", "", "not-in-rules: the declared sets break the limit on suits"},
		{"family -standard", "1m[123p]", "", "not-in-rules: no form that is on fits the hand"},
		{"free pair-258 void=s", "1999m[222m][555m][888m][222p][555p][888p][123m]", "", "not-in-rules: no form that is on fits the hand"},
		{"sichuan", "1m[124z]", "", `bad-set: "[124z]" is not a run, triplet or kong`},
		{"wuhan wild=7z", "1m[777z]", "", `not-in-rules: "[777z]" has 7z, which is barred`},
		{"wenzhou wild=1m barred=1m", "2m[555z]", "", `not-in-rules: "[555z]" has 1m, which is barred`},
		{"mcr -standard -seven-pairs -knitted-straight barred=123z", "123456789m1234p", "", "not-in-rules: no form that is on fits the hand"},
		{"family void=z", "1m", "", "not-in-rules: the rules have a value out of range"},
	} {
		_, err := engine.Analyze(engine.MustParseHand(c.hand), houseRules(t, c.rules), tiles(c.seen)...)
		if e := refusal(t, err); e.Error() != c.want {
			t.Errorf("%s under %s: got %s, want %s", c.hand, c.rules, e.Error(), c.want)
		}
	}
}
