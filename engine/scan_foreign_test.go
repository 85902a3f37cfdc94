package engine_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
)

func TestHandsFromOtherRiichiTools(t *testing.T) {
	for typed, want := range map[string]string{
		"678s678p55m[777h][234p]":      "55m678p678s[777z][234p]",
		"24688m 34s # 6666P 234p":      "24688m34s[6666p][234p]",
		"24688m 34s#6666p 234p + 3m":   "234688m34s[6666p,1][234p]",
		"123m+456p+789s+11z+555z":      "123m456p789s11555z",
		"112233456789m1s+1s":           "112233456789m11s",
		"123m+456p":                    "123m456p",
		"24688m 34s # 6666p 235p":      "bad-set 235p",
		"123m456p11z+789s555z":         "ambiguous 789s555z",
		"11223345678m+555z":            "ambiguous 555z",
		"1s+1s+123m456p666z7777z":      "ambiguous 123m456p666z7777z",
		"123m456p789s11z # 555z # 11z": "unknown-tile #",
		"123m #":                       "unknown-tile #",
	} {
		hand, err := engine.ParseHand(typed)
		got := hand.String()
		if err != nil {
			got = refusal(t, err).Reason.Code() + " " + refusal(t, err).Text
		}
		if got != want {
			t.Errorf("%s: %s, want %s", typed, got, want)
		}
	}
}

func TestAStarMayMarkRiichi(t *testing.T) {
	for typed, want := range map[string]string{
		"m123p055s789z1117*":     "123m555p789s1117z 7z",
		"m123p456s789z1177z1*":   "123m456p789s11177z 1z",
		"m123s789z1117*,p5550":   "123m789s1117z[5555p] 7z",
		"m123p456s789z111*":      "", // only a joker makes it whole
		"m123*p456s789z1117":     "",
		"123m456p789s1117z*":     "",
		"m123p456s789*z111*,z22": "",
	} {
		entry, err := engine.ParseEntry(typed)
		got := ""
		if e, marked := entry.AsRiichi(); marked {
			got = e.Hand.String() + " " + e.Last.String()
		}
		if err != nil || got != want {
			t.Errorf("%s: %q, %v; want %q", typed, got, err, want)
		}
	}
}
