package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/internal/game"
)

const (
	riichiHand = "--rules riichi --seat S 123567m456p78999s --win 7m"
	riichiKong = "--rules riichi --self-draw 123567m456p99s[2222s]"
)

// scoringFlags has, for each flag of scoring, a value and a call whose score it changes.
var scoringFlags = map[game.Key]struct{ value, rest string }{
	"win":            {"6m", riichiHand},
	"seat":           {"E", riichiHand},
	"round":          {"S", "--rules mcr 123567m456p99s222z"},
	"from":           {"N", riichiHand},
	"self-draw":      {"1", riichiHand},
	"last-tile":      {"1", riichiHand},
	"after-kong":     {"1", riichiKong},
	"robbed-kong":    {"1", riichiHand},
	"first-turn":     {"1", riichiHand + " --self-draw"},
	"last-copy":      {"1", "--rules mcr 123567m456p78999s --win 7m"},
	"riichi":         {"1", riichiHand},
	"double-riichi":  {"1", riichiHand},
	"ippatsu":        {"1", riichiHand + " --riichi"},
	"repeats":        {"1", riichiKong},
	"sticks":         {"1", riichiKong},
	"dora":           {"1m", riichiHand},
	"ura":            {"1m", riichiHand + " --riichi"},
	"red":            {"5m", riichiHand},
	"open-tanyao":    {"0", "--rules riichi 234567m345p88s[456s]"},
	"round-up":       {"1", riichiHand + " --riichi --dora 1m --red 5m"},
	"double-yakuman": {"1", "--rules riichi 19m19p19s12345677z"},
}

func scoreOf(t *testing.T, arguments string) string {
	t.Helper()
	out, complaints, _ := run(t, nil, "analyze --json "+arguments)
	var line struct{ Score json.RawMessage }
	if err := json.Unmarshal([]byte(out), &line); err != nil || line.Score == nil {
		t.Fatalf("%s has no score: %s%s", arguments, out, complaints)
	}
	return string(line.Score)
}

func TestEveryScoringFlagChangesAScore(t *testing.T) {
	for key, c := range scoringFlags {
		if scoreOf(t, c.rest) == scoreOf(t, c.rest+" --"+string(key)+"="+c.value) {
			t.Errorf("--%s=%s changes nothing in %s", key, c.value, c.rest)
		}
	}
}

func TestScoresInJSON(t *testing.T) {
	for arguments, parts := range map[string][]string{
		"--rules riichi --seat S --from N 12356m406p78999s7m": {
			`"score":{"wins":true,"total":2000,"unit":"points","han":2,"fu":30,"items":[{"id":"pinfu","count":1,"value":1},{"id":"aka-dora","count":1,"value":1}],"win":"7m"`,
			`"payments":{"E":0,"S":2000,"W":0,"N":-2000}`, `"hand":"123567m456p78999s"`,
		},
		"--rules mcr 123m234p3455s[678m]": {
			`"scores":{"discard":{"wins":false,"why":"below-minimum","total":3,`, `"self_draw":{"wins":true,"total":9,`,
		},
		"--rules riichi --riichi 123m456p33z123s[789s]": {`"code":"bad-fact","message":"“Riichi” cannot go with a called set."`},
	} {
		out, _, _ := run(t, nil, "analyze --json "+arguments)
		for _, part := range parts {
			if !strings.Contains(out, part) || strings.Contains(out, "unchecked") {
				t.Errorf("%s lacks %s:\n%s", arguments, part, out)
			}
		}
	}
}
