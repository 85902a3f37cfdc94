//go:build !js

package web

import (
	"strings"
	"testing"
)

// playOut takes steps apart by commas. Tiles are tapped on the keypad, "!" throws the advised
// discard, a selector is tapped, and anything else is a button's label.
func (b *tab) playOut(steps string) {
	b.t.Helper()
	for step := range strings.SplitSeq(steps, ", ") {
		switch {
		case step == "!":
			b.tap("[data-discard]")
		case strings.ContainsAny(step[:1], "[."):
			b.tap(step)
		case step[0] <= '9':
			b.tapKeys(step)
		default:
			b.press(step)
		}
	}
}

func TestADealOfEachFurtherGameIsPlayedAndRecorded(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		rules, seek, keys, steps, worth string
		row                             ledgerRow
	}{
		{"kawuxing", "ka wu xing", "22", `12346p1235579s7z, 8s, !, [data-declare], [data-wait="5p"], On a discard`, "2 fan",
			ledgerRow{taps: "from=1", paid: gains{4, -4}}},
		{"guizhou", "捉鸡", "28", `123456m2355p78s1s, 9s, !, 4p`, "3 pts",
			ledgerRow{taps: "chickens.0=2", paid: pay(5, me, two, three, four)}},
		{"shanghai", "Shanghai", "35", `123456m2355p78s1z, 7z, 9s, !, [data-wait="4p"], On a discard`, "4 pts",
			ledgerRow{taps: "from=2", paid: pay(4, me, three)}},
		{"shanxi", "koudian", "35", `123456m5578p78s1z, 9s, !, [data-declare], [data-wait="9p"], On a discard`, "9 pts",
			ledgerRow{taps: "from=1 declared=1", paid: pay(14, me, two, three, four)}},
		{"changchun", "长春", "35", `123m2355p78s1567z, Concealed kong, [data-run="567z"], 9s, !, 4p, .won-on, Drew it, Keypad`, "2 fan",
			ledgerRow{paid: pay(16, me, two, three, four)}},
		{"singapore", "xinjiapo", "35", `123456m2355p78s2z, Flowers, 1a, Done, 9s, !, [data-wait="4p"], On a discard`, "2 tai",
			ledgerRow{taps: "from=3", paid: sum(pay(4, me, four), pay(2, me, two, three))}},
		{"sanma", "three players riichi", "28", `1m12345699p1267s, 4z, [data-lay], 3s, !, .fact.riichi, [data-wait="8s"], Ron`, "5800",
			ledgerRow{taps: "from=2", paid: pay(5800, me, three)}},
	} {
		t.Run(c.rules, func(t *testing.T) {
			b, _ := visit(t, "")
			b.resize(360, 560)
			b.tap(".rules-button")
			b.fill("[data-seek]", c.seek)
			b.expect(`values("data-preset")`, c.rules)
			b.tap("[data-preset]")
			b.expect(`all("[data-key]").length`, c.keys)
			b.playOut("Scores, Start, Close, " + c.steps)
			b.says(".headline", c.worth)
			b.press("Record it")
			b.answer(c.row.taps)
			b.showsRow(".preview", c.row.paid)
			b.press("Done")
			b.reload()
			b.showsRow(`[data-row="1"]`, c.row.paid)
		})
	}
}

// showsRow is showsGains for a table of any size.
func (b *tab) showsRow(within string, want gains) {
	b.t.Helper()
	b.expect(`[...all(`+quoted(within+" .points")+`).map((e) => Number(e.innerText)), 0].slice(0, 4).join(" ")`, want.String())
}

func TestAMatchIsKeptToItsStandings(t *testing.T) {
	t.Parallel()
	const passes = "Draw"
	for _, c := range []struct {
		rules, book string
		rows        []string
		lastTurn    string
		standings   string
	}{
		{"riichi", "tenhou", []string{
			"winner=1 from=0 han=5 riichi=1", "Abort cause=0", passes, "winner=2 from=4 han=3", passes, passes, passes, passes, "Draw ready=0",
			"winner=1 from=3 han=1",
		}, "South 4 · 8 repeats", "1. Player 2 33200 +43.2, 2. Player 3 30600 +10.6, 3. Player 4 18400 -21.6, 4. Me 17800 -32.2"},
		{"riichi", "ema", []string{
			"Chombo winner=3", "winner=1 from=0 han=4", passes, passes, passes, passes, passes, passes, "Draw riichi=0",
		}, "South 4 · 6 repeats", "1. Player 2 38000 +23.0, 2. Player 3 29000 -1.0, 2. Player 4 29000 -21.0, 4. Me 24000 -21.0"},
		{"sanma", "tenhou", []string{
			"winner=1 from=4 han=5", "Draw ready=1", passes, passes, passes, passes, "winner=1 from=2 han=1",
		}, "South 3 · 5 repeats", "1. Player 2 45000 +40.0, 2. Me 30000 -10.0, 3. Player 3 30000 -30.0"},
	} {
		t.Run(c.rules+" "+c.book, func(t *testing.T) {
			b, _ := visit(t, "")
			b.resize(360, 560)
			b.chooseRules(c.rules)
			b.playOut(`Scores, [data-match="` + c.book + `"], Start`)
			for i, row := range c.rows {
				if i == len(c.rows)-1 {
					b.reload()
					b.says(".turn", c.lastTurn)
				}
				b.answer(row + " Done")
			}
			b.expect(`all(".match-over [data-place]").map((e) => e.textContent).join(", ")`, c.standings)
			b.playOut(`Change seats, [data-wind="E"] button:nth-child(2), Back`)
			b.says(".turn", "East 1 · Dealer: Player 2")
			b.press("Settle up")
			b.says(".standings", c.standings[strings.Index(c.standings, "+"):strings.Index(c.standings, ",")])
		})
	}
}
