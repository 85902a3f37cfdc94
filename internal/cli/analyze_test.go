package cli

import (
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/internal/game"
)

func run(t *testing.T, in io.Reader, commandLine string) (out, complaints string, status Status) {
	t.Helper()
	t.Setenv("LC_ALL", "C")
	var stdout, stderr strings.Builder
	status = Run(t.Context(), strings.Fields(commandLine), Console{in, &stdout, &stderr}, os.DirFS("../.."))
	return stdout.String(), stderr.String(), status
}

func TestJSON(t *testing.T) {
	pair := func(a, b string) string {
		return `"groups":[{"kind":"pair","declared":false,"tiles":[` + a + `,` + b + `]}`
	}
	for arguments, want := range map[string]string{
		"123m": `{"hand":"123m"}`,
		"白 --seen 5z": `{"hand":"5z","shanten":0,"waits":[{"tile":"5z","left":2,"forms":["standard"],"readings":[{"form":"standard","hard":false,` +
			pair(`{"tile":"5z"}`, `{"tile":"5z"}`) + `]}]}],"missing_sets":4}`,
		"--indicator 1p 1m2p[1111s]": `{"hand":"1m2p[1111s]","shanten":-1,"forms":["standard"],"readings":[{"form":"standard","hard":false,` +
			pair(`{"tile":"1m"}`, `{"tile":"2p","as":"1m"}`) +
			`,{"kind":"kong","declared":true,"tiles":[{"tile":"1s"},{"tile":"1s"},{"tile":"1s"},{"tile":"1s"}]}]}],"missing_sets":3}`,
		"1123z": `{"hand":"1123z","shanten":1,"accepts":[{"tile":"1z","left":2},{"tile":"2z","left":3},{"tile":"3z","left":3}],"missing_sets":3}`,
		"12z --seen 2z": `{"hand":"12z","shanten":0,"discards":[{"tile":"2z","shanten":0,"left":3,"accepts":[{"tile":"1z","left":3}]},` +
			`{"tile":"1z","shanten":0,"left":2,"accepts":[{"tile":"2z","left":2}]}],"missing_sets":4}`,
		"--lang zh-Hant 1m2":                    `{"error":{"code":"missing-suit","message":"第 3 個字元處：「2」缺少花色：萬、筒、條，或 m、p、s、z。","column":3}}`,
		"--seen 1m --discarded 1m 111m":         `{"hand":"111m","error":{"code":"too-many-copies","message":"There is no further 1 of Characters: a set has only 4."}}`,
		"--seen 1m --seen 1m 111m":              `{"hand":"111m","error":{"code":"too-many-copies","message":"There is no further 1 of Characters: a set has only 4."}}`,
		"/#hand=1z&rules=sichuan":               `{"hand":"1z","error":{"code":"not-in-rules","message":"East wind is not used under the Sichuan rules."}}`,
		"/#hand=123z&rules=sichuan --rules mcr": `{"hand":"123z"}`,
		"/#hand=1z&void=x":                      `{"hand":"1z","error":{"code":"not-in-rules","message":"void cannot be “x”. Use one of: none, m, p, s."}}`,
		"--rules sichuan 1z":                    `{"hand":"1z","error":{"code":"not-in-rules","message":"East wind is not used under the Sichuan rules."}}`,
		"--indicator 1m 1111m":                  `{"hand":"1111m","error":{"code":"too-many-copies","message":"There is no further 1 of Characters: a set has only 4."}}`,
		"--standard=false 23m55p":               `{"hand":"23m55p","error":{"code":"not-in-rules","message":"None of the ways to win that are on fits this hand."}}`,
	} {
		out, _, status := run(t, nil, "analyze --json "+arguments)
		if out != want+"\n" || (status == Failure) != strings.Contains(want, `"error"`) {
			t.Errorf("%s: status %d\n got %swant %s", arguments, status, out, want)
		}
	}
}

func TestEveryHouseRuleHasAFlagThatWorks(t *testing.T) {
	tried := map[game.Key]bool{game.KeyRules: true, game.KeySeen: true, game.KeyDiscarded: true, game.KeyName: true, game.KeyDraws: true,
		game.KeyAgainst:       true, // see package game
		game.KeyLeast:         true, // see TestWinIsSaidOnlyWhereTheRulesDo
		game.KeyAim:           true, // see TestPlansAndAims
		"discarder-pays-kong": true} // no win shows it; see package regional
	for key := range scoringFlags {
		tried[key] = true
	}
	for _, c := range []struct{ flag, rest string }{
		{"wild=9m", "19m"},
		{"indicator=8m", "19m"},
		{"indicator-mode=self", "--indicator 9m 2m9m"},
		{"void=none", "--void m 11m"},
		{"winning-wildcards=2", "159m123z**159p159s"},
		{"distinct-pairs=false", "--rules riichi 11113355778899m"},
		{"pair-258=false", "--rules changsha 11m"},
		{"fifth-copy", "--rules hongzhong 1111m7z"},
		{"two-suits=false", "--rules sichuan 123m123p11s"},
		{"white-stands-in", "--wild 2m 13m115z"},
		{"standard", "--standard=false 123456789m11122z"},
		{"seven-pairs", "--rules hongkong 1155m2288p3399s77z"},
		{"thirteen-orphans", "--rules hangzhou --wild none 19m19p19s12345677z"},
		{"all-258", "22558m2558p25888s"},
		{"honours-and-knitted", "147m258p36s123456z"},
		{"knitted-straight", "147m258p369s11155z"},
		{"any-honours", "11122234455667z"},
		{"scattered", "147m159p258s12345z"},
		{"eight-pairs", "--rules taiwan 1155m2288p3399s11557z"},
		{"pairs-and-triplet", "--rules free 1155m2288p3399s11777z"},
	} {
		key, _, _ := strings.Cut(c.flag, "=")
		tried[game.Key(key)] = true
		complete := func(arguments string) bool {
			out, _, _ := run(t, nil, "analyze --json "+arguments)
			var line struct{ Shanten int }
			if err := json.Unmarshal([]byte(out), &line); err != nil {
				t.Fatalf("%s: %v", arguments, err)
			}
			return line.Shanten == -1
		}
		if complete(c.rest) || !complete(c.rest+" --"+c.flag) {
			t.Errorf("--%s does not complete %s", c.flag, c.rest)
		}
	}
	for _, option := range game.Options {
		if !tried[option.Key] && !option.Private && !option.OfMatch {
			t.Errorf("--%s is not tried", option.Key)
		}
	}
}

func TestProse(t *testing.T) {
	out, _, status := run(t, strings.NewReader("89m*\n\n1x\n1m*[555z]\n"), "analyze")
	const want = `89m*  (8, 9 of Characters, Joker)
3 of 13 tiles: 10 to go.

Line 3: At character 1: “1x” is not a tile.

1m*[555z]  (1 of Characters, Joker; Pung: White dragon, White dragon, White dragon)
5 of 13 tiles: 8 to go.
If the rest are laid down: the shape is complete.
  11m [555z] (* as 1m)  Standard hand

`
	if out != want || status != Failure {
		t.Errorf("status %d:\n%s", status, out)
	}
}

func TestWrongCalls(t *testing.T) {
	for arguments, want := range map[string]string{
		"analyse":                  "unknown command",
		"analyze --colour":         "unknown flag",
		"analyze --rules chess 1m": "--rules cannot be “chess”",
		"analyze --wild 1234m 1m":  "At most 3 kinds",
		"analyze --lang xx 1m":     "--lang",
		"export":                   "the folder",
		"serve --tls-cert c.pem":   "go together",
		"--addr 8080":              "a host and a port",
	} {
		if out, complaints, status := run(t, nil, arguments); status != WrongCall || out != "" || !strings.Contains(complaints, want) {
			t.Errorf("%s: status %d, output %q, complaint %q", arguments, status, out, complaints)
		}
	}
}
