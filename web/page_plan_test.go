//go:build !js

package web

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
)

const nearlyAFlush = "hand=1289m9p2s5z[345m][666m]&rules=hongkong&seat=S"

// cutOff lists the parts of the advice that reach under the keypad.
const cutOff = `all(".headline, .plan, .claims, .answer .discard")
	.filter((e) => e.getBoundingClientRect().bottom > all(".answer")[0].getBoundingClientRect().bottom + 1).map((e) => e.className + " in " + location.hash)`

func TestThePageLeadsWithAPlan(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, nearlyAFlush)
	b.resize(360, 560)
	b.says(`[data-plan="half-flush"]`, "Go for: Half flush in Characters")
	b.says("[data-plan]", "of 3 faan so far")
	b.expect(`["8m", "9p", "2s"].map((tile) => all("[data-tile='" + tile + "'].keep").length)`, "1,0,0")
	b.expect(cutOff, "")
	b.tap(`[data-claim="7m"]`)
	b.expect(`values("data-meld").includes("[789m]")`, "true")
	b.says("[data-discard]", "Your plan does not need it")
	b.press("Undo")

	b.expect(`all('[data-draw="7m"]').map((e) => e.checkVisibility())`, "false")
	b.press("Useful tiles")
	b.tap(`[data-draw="7m"]`)
	b.holds("12789m9p2s5z")
}

func TestAPinnedPlanOutlastsClumsyPlay(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.chooseRules("hongkong")
	b.tapKeys("11234567899m19p")
	b.tap("[data-plan]")
	b.tap(`[data-pin="full-flush"]`)
	b.says(`[data-plan="full-flush"]`, "Pinned")
	b.reload()
	b.until(`location.hash.includes("aim=full-flush")`)
	b.chooseRules("free") // which has no such item
	b.expect(`values("data-plan") + location.hash.includes("aim=")`, "false")
	b.press("Undo")
	b.tap(`[data-plan="full-flush"]`)
	b.press("Unpin")
	b.says("[data-plan]", "Go for")
}

func TestAReadyHandThatCannotWinIsShownAWayOut(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.resize(360, 560)
	b.adopt(h, "hand=123m345m78m99p[234m]1f&rules=hongkong&seat=S")
	b.says(".headline", "cannot win")
	b.says("[data-plan]", "of 3 faan so far · Needs")
	b.expect(cutOff, "")
}

func TestTheDefaultRulesShowNoPlan(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=1235689m19p1155z")
	b.expect(`all(".plan, .claims, .keep").length + " " + all("[data-draw]")[0].checkVisibility()`, "0 true")
}

// follower plays South by the page's advice, against three who throw what they draw.
type follower struct {
	*tab
	wall        []engine.Tile
	taps, turns int
}

func (f *follower) next() string {
	t := f.wall[0]
	f.wall = f.wall[1:]
	return t.String()
}

// shows waits for the advice, which must all be above the keypad, and looks for an element.
func (f *follower) shows(selector string) bool {
	f.t.Helper()
	f.expect(cutOff, "")
	return evaluate[bool](f.tab, "all("+quoted(selector)+").length > 0")
}

func (f *follower) play(selector string) {
	f.t.Helper()
	f.taps++
	f.tap(selector)
}

func (f *follower) won() bool { return f.shows(`.good [data-shanten="-1"]`) }

// discard ends a turn. A complete hand that may not win shows no card, so the tile just taken goes.
func (f *follower) discard(taken string) {
	f.t.Helper()
	if !f.shows("[data-discard]") {
		f.play(`[data-tile="` + taken + `"]`)
		return
	}
	f.expect(`all("[data-discard] .thrown .tile")[0].ariaLabel.toLowerCase().endsWith(all(".headline span")[0].innerText.trim().toLowerCase().split("discard ")[1])`, "true")
	f.play("[data-discard]")
}

// round plays the others' discards and then a draw, up to the player's next discard or a win.
func (f *follower) round() {
	f.t.Helper()
	f.turns++
	for other := range 3 {
		thrown := f.next()
		if wait := `[data-wait="` + thrown + `"]:not(.barred)`; f.shows(wait) && !f.shows(wait+" .lost") {
			f.play(wait)
			f.taps++
			f.press("On a discard")
			return
		}
		claim := `[data-claim="` + thrown + `"]`
		if other < 2 { // only the player on the left can be chowed
			claim += `[data-set^="[` + strings.Repeat(thrown[:1], 3) + `"]`
		}
		if !f.shows(claim) {
			continue
		}
		if f.play(claim); f.shows("[data-discard]") {
			f.discard(thrown)
			return
		}
		break // a kong, which draws again
	}
	drawn := f.next()
	if f.play(`[data-key="` + drawn + `"]`); !f.won() {
		f.discard(drawn)
	}
}

func TestADealIsFollowedInAboutTwoTapsATurn(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"hongkong", "sichuan", "mcr"} {
		t.Run(rules, func(t *testing.T) {
			preset, _ := engine.LookupPreset(rules)
			wall := slices.Repeat((preset.Rules().Deck.Tiles() &^ engine.Flowers.Tiles()).Slice(), engine.Copies)
			rand.New(rand.NewPCG(1, 2)).Shuffle(len(wall), func(i, j int) { wall[i], wall[j] = wall[j], wall[i] })
			link := "hand=" + engine.FormatTiles(wall[:13]...) + "&seat=S&rules=" + rules
			if preset.Rules().TwoSuits {
				link += "&void=" + shortestSuit(wall[:13]).String()
			}
			b, h := visit(t, "")
			b.resize(360, 560)
			b.adopt(h, link)
			f := follower{tab: b, wall: wall[4*13:]}
			for len(f.wall) >= 4 && !f.won() {
				f.round()
			}
			t.Logf("%d taps in %d turns; won: %t", f.taps, f.turns, f.won())
			if f.turns < 3 || f.taps > 2*f.turns+2 {
				t.Errorf("%d taps in %d turns, want two a turn", f.taps, f.turns)
			}
		})
	}
}

func shortestSuit(hand []engine.Tile) engine.Suit {
	held := map[engine.Suit]int{}
	for _, t := range hand {
		held[t.Suit()]++
	}
	return slices.MinFunc([]engine.Suit{engine.Characters, engine.Dots, engine.Bamboo}, func(a, b engine.Suit) int { return held[a] - held[b] })
}
