package cli

import (
	"strings"
	"testing"
)

func TestWinIsSaidOnlyWhereTheRulesDo(t *testing.T) {
	const wuhan = "--rules wuhan --indicator 5m --seat S 123m456p55789s[999p]"
	const fuzhou = "--rules fuzhou --indicator 9s 123456789m123p11123s"
	for _, c := range []struct{ arguments, has, lacks string }{
		{"--rules mcr 123m345p24599s[999p]", "Discard 5 of Bamboo:", "8 tiles win"},
		{"--json --rules mcr 123m345p24599s[999p]", `"winning":{"left":0}},{"tile":"5s"`, ""},
		{"--json --rules mcr 123m345p24599s[999p]", `"winning":{"left":4,"tiles":["3s"]}`, ""},
		{"--rules hongzhong 255m4444p9s777z[789s]", "no chows allowed", "tiles win"},
		{"--json --rules hongzhong 555m444p444s7z[789s]", `"why":"no-chow"`, "any_tile"},
		{"--rules tianjin --indicator 4p 188m3334556677p1s", "nothing scores", "25 tiles win"},
		{wuhan, "A win only if each loser owes 16", "A winning hand"},
		{wuhan, "To owe 16, they need fan of their own: the dealer 1, the discarder 1, each other loser 2.", "pays"},
		{wuhan + " --least-owed 4", "A winning hand!", "owe"},
		{wuhan + " --json", `"wins":true`, "own_fan"},
		{wuhan + " --json --from W", `"least_owed":16,"own_fan":{"E":1,"S":0,"W":1,"N":2}`, ""},
		{"--rules wuhan --indicator 5m --seat S 123m456p5578s[999p]", "stands only if each loser owes 16", ""},
		{"--rules wuhan --indicator 5m --seat S 123m456p5578s1z[999p]", "win · if each owes 16", ""},
		{fuzhou + " --json --discarded 9s", `"wins":false,"why":"self-draw-only"`, ""},
		{fuzhou + " --discarded 9s", "You have discarded a wildcard", ""},
		{fuzhou + " --json --discarded 9s --self-draw", `"wins":true`, ""},
		{fuzhou + " --json --discarded 8s", `"wins":true`, ""},
		{"--json --rules hongkong --seven-pairs 1133m2255p4477s33z3f", `"wins":true,"total":4,`, "concealed"},
		{"--json --rules riichi 678s678p55m[777h][234p]", `"wins":true`, ""},
		{"--json --rules riichi m123p456s789z1177z1*", `{"id":"riichi"`, "*"},
		{"--rules riichi 123m456p789s1177z*", "“*” is read as a joker", ""},
		{"--rules riichi 123m456p11z+789s555z", "Put called sets in brackets", ""},
	} {
		out, _, _ := run(t, nil, "analyze "+c.arguments)
		if !strings.Contains(out, c.has) || c.lacks != "" && strings.Contains(out, c.lacks) {
			t.Errorf("%s: want %q and not %q in\n%s", c.arguments, c.has, c.lacks, out)
		}
	}
}

func TestSetsAfterAHashAreNoComment(t *testing.T) {
	for line, want := range map[string]string{
		"24688m 34s # 6666P 234p":        "24688m34s[6666p][234p]",
		"24688m 34s # 6666P 234p # mine": "24688m34s[6666p][234p]",
		"2345m # 123p":                   "2345m",
		"1112345678m # 147m":             "1112345678m",
	} {
		if out, _, _ := run(t, strings.NewReader(line), "analyze --json"); !strings.HasPrefix(out, `{"hand":"`+want+`"`) {
			t.Errorf("%s: %.60s", line, out)
		}
	}
}
