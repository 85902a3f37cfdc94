package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/internal/game"
)

const (
	riichiHand = "--rules riichi --seat S 123567m456p78999s --win 7m"
	plainHand  = " 123567m456p78999s"
	drawnHand  = plainHand + " --self-draw"
	riichiKong = "--rules riichi --self-draw 123567m456p99s[2222s]"
)

// scoringFlags has, for each flag of scoring, a value and a call whose score it changes.
const twoYakuman = "--rules riichi --from N 11122z[555z][666z][777z]"

var scoringFlags = map[game.Key]struct{ value, rest string }{
	"win":                 {"6m", riichiHand},
	"seat":                {"E", riichiHand},
	"round":               {"S", "--rules mcr 123567m456p99s222z"},
	"from":                {"N", riichiHand},
	"self-draw":           {"1", riichiHand},
	"last-tile":           {"1", riichiHand},
	"after-kong":          {"1", riichiKong},
	"robbed-kong":         {"1", riichiHand},
	"first-turn":          {"1", riichiHand + " --self-draw"},
	"last-copy":           {"1", "--rules mcr 123567m456p78999s --win 7m"},
	"riichi":              {"1", riichiHand},
	"double-riichi":       {"1", riichiHand},
	"ippatsu":             {"1", riichiHand + " --riichi"},
	"repeats":             {"1", riichiKong},
	"sticks":              {"1", riichiKong},
	"dora":                {"1m", riichiHand},
	"ura":                 {"1m", riichiHand + " --riichi"},
	"red":                 {"5m", riichiHand},
	"open-tanyao":         {"0", "--rules riichi 234567m345p88s[456s]"},
	"round-up":            {"1", riichiHand + " --riichi --dora 1m --red 5m"},
	"double-yakuman":      {"1", "--rules riichi 19m19p19s12345677z"},
	"match":               {"mahjong-soul", "--rules riichi 19m19p19s12345677z"},
	"red-fives":           {"0", riichiHand + " --red 5m"},
	"split-north":         {"1", "--rules sanma --self-draw 12345699p123678s"},
	"counted-yakuman":     {"0", "--rules riichi --riichi --dora 1p --win 2p 22334455667788p"},
	"yakuman-add-up":      {"0", twoYakuman},
	"cheap-double-wind":   {"1", "--rules riichi --riichi --win 2p 999m234p567789s11z"},
	"liable":              {"W", twoYakuman},
	"liable-for-hand":     {"0", twoYakuman + " --liable W"},
	"liable-pays-repeats": {"0", twoYakuman + " --liable W --repeats 1"},
	"liable-for-kongs":    {"1", "--rules riichi --liable W --self-draw 55m[1111p,1][2222s,1][8888m][4444z]"},

	"declared":            {"E", "--rules guizhou" + drawnHand},
	"dealt-ready":         {"1", "--rules guizhou" + drawnHand},
	"treasure":            {"wait", "--rules changchun" + drawnHand},
	"both-declared":       {"1", "--rules kawuxing --self-draw --declared ES 456p23444455667s"},
	"concealed-bonus":     {"1", "--rules singapore" + drawnHand},
	"floats":              {"1", "--rules hangzhou --self-draw 123567m456p789s5z1z"},
	"laid":                {"7z", "--rules wuhan" + drawnHand + " --indicator 1z --pair-258=false"},
	"discard-wins":        {"1", "--rules hangzhou" + plainHand},
	"no-wildcards-double": {"1", "--rules guangdong" + drawnHand},
	"seven-pairs-double":  {"1", "--rules hongzhong --self-draw 1155m2288p113399s"},
	"self-draw-fan":       {"1", "--rules sichuan --self-draw 123567m12345699p"},
	"no-dealer-bonus":     {"1", "--rules changsha --seat S --self-draw 123567m456p55789s"},
	"full-shooter":        {"1", "--rules hongkong --from S 12334556788899p"},
	"cheap-honours":       {"1", "--rules taiwan 123m55p111222333444z"},
	"each-call":           {"1", "--rules wuhan 123m55p456s[789m][789p]"},
	"two-wildcards":       {"1", "--rules wuhan --self-draw 12345688p***[789p]"},
	"all-pay-extras":      {"1", "--rules nanchang --from S" + plainHand},
	"cheap-triplets":      {"1", "--rules nanchang 222m555p333888s11z"},
	"cheap-eight-pairs":   {"1", "--rules wenzhou --indicator 9m 1159m2288p3399s11337z"},
	"all-pay":             {"1", "--rules fuzhou --from S 234s" + plainHand},
	"base":                {"3", "--rules taiwan 234s" + drawnHand},
	"cap":                 {"1", "12334556788899p"},
	"minimum":             {"1", plainHand},
	"values":              {"self-draw:3", drawnHand},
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

func TestBadHouseScoringIsAWrongCall(t *testing.T) {
	for flag, want := range map[string]string{
		"--values pinfu:2": "no item “pinfu”", "--values full-flush": "not an item and a number",
		"--cap -1": "cap cannot be “-1”", "--minimum 5 --cap 4": "above the cap",
	} {
		if _, complaints, status := run(t, nil, "analyze 1m "+flag); status != WrongCall || !strings.Contains(complaints, want) {
			t.Errorf("%s: status %d, %s", flag, status, complaints)
		}
	}
}

func TestAnHonourRunIsNoSetElsewhere(t *testing.T) {
	if out, _, _ := run(t, nil, "analyze --json 1m[123z]"); !strings.HasPrefix(out, `{"error":{"code":"bad-set"`) || !strings.Contains(out, `"column":3`) {
		t.Error(out)
	}
	if out, _, status := run(t, nil, "analyze --json --rules nanchang 1m[123z]"); status != Success {
		t.Error(out)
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
