package cli

import (
	"strings"
	"testing"
)

func TestDrawsGiveChances(t *testing.T) {
	for arguments, want := range map[string]string{
		"--draws 1 12z --seen 2z":   `"left":3}],"chance":0.02255639},{"tile":"1z"`, // 3 of 133, and a short hand has no value
		"--draws 0 12z":             `"chance":0}`,
		"--draws 1 123456789m1112z": `"chance":0.02439024,"value":`,

		"--draws 12 --rules mcr 123m345p24599s[999p]":    `"discards":[{"tile":"5s"`,
		"--rules mcr 123m345p24599s[999p]":               `"discards":[{"tile":"2s"`,
		"--draws 9 --rules mcr 123m345p24599s[999p]":     `"chance":0,"value":0,"why":"below-minimum"}`,
		"--draws 9 --rules riichi 123m456p6788s[345s]1z": `"further":true,"why":"no-yaku"}`,
	} {
		if out, _, status := run(t, nil, "analyze --json "+arguments); status != 0 || !strings.Contains(out, want) {
			t.Errorf("%s: status %d, no %s in %s", arguments, status, want, out)
		}
	}
	for _, arguments := range []string{"12z", "--draws 9 11z", "--draws 9 123m", "--draws 9 147m258p369s11234z"} {
		if out, _, status := run(t, nil, "analyze --json "+arguments); status != 0 || strings.Contains(out, "chance") {
			t.Errorf("%s: status %d, %s", arguments, status, out)
		}
	}
	if _, message, status := run(t, nil, "analyze --draws 41 1m"); status != 2 || !strings.Contains(message, "from 0 to 40") {
		t.Errorf("status %d: %s", status, message)
	}
}
