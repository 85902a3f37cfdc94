package cli

import (
	"strings"
	"testing"
)

func TestPlansAndAims(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	const flushing = "--rules hongkong 6m1233789p8s5677z"
	for arguments, want := range map[string]string{
		"--json --aim half-flush " + flushing:                                  `"aim":{"item":"half-flush","shanten":3,"accepts":[{"tile":"1p","left":3},`,
		"--json --aim half-flush " + flushing + "4p":                           `"aim":{"item":"half-flush","shanten":2,"discards":[{"tile":"6m","shanten":2,"left":`,
		"--json --aim four-kongs " + flushing:                                  `"aim":{"item":"four-kongs","unreachable":true}`,
		"--json --aim tanyao --rules riichi 234567m23455678p":                  `"aim":{"item":"tanyao","shanten":-1}`,
		"--json --draws 14 --aim half-flush --rules hongkong 6m1233789p55677z": `"plans":[{"items":["half-flush"`,
		"--json --draws 14 " + flushing:                                        `"prospect":0.`,
		"--json --rules riichi --riichi --win 3p 123456m234p99s111z":           `"fu_items":[{"id":"base","value":20},`,

		"--aim half-flush " + flushing:                                  "Toward Half flush: 3 ",
		"--aim four-kongs " + flushing:                                  "no change of tiles can score it",
		"--draws 14 --aim half-flush --rules hongkong 6m1233789p55677z": "Go for: Half flush in Dots",
	} {
		if out, _, status := run(t, nil, "analyze "+arguments); status != 0 || !strings.Contains(out, want) {
			t.Errorf("%s: status %d, no %s in %s", arguments, status, want, out)
		}
	}
	for _, arguments := range []string{flushing, "--rules hongkong --aim half-flush 1234m"} {
		out, _, status := run(t, nil, "analyze --json "+arguments)
		if status != 0 || strings.Contains(out, `"aim"`) || strings.Contains(out, `"plans"`) || strings.Contains(out, `"prospect"`) {
			t.Errorf("%s: status %d, %s", arguments, status, out)
		}
	}
}
