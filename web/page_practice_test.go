//go:build !js

package web

import (
	"strconv"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/practice"
)

const (
	practiceOnward = "dialog .primary"
	pickedTiles    = `all('[data-guess][aria-pressed="true"]').map((e) => e.dataset.guess).join(" ")`
	// storedGame is all that is stored, but for the progress.
	storedGame = `JSON.stringify(Object.entries(localStorage).filter(([key]) => key != "tingpai.practice").sort())`
)

// puzzleWaits solves the hand on the screen, under the rules in its history entry.
func (b *tab) puzzleWaits() []engine.Tile {
	b.t.Helper()
	b.until(`all("[data-guess]").length`)
	g, err := game.ParseQuery(evaluate[string](b, `new URLSearchParams(history.state.tab).get("puzzle")`)).Game()
	must(b.t, err)
	a, err := engine.Analyze(engine.MustParseHand(evaluate[string](b, `values("data-puzzle")`)), g.Rules())
	must(b.t, err)
	return (a.Improving &^ g.Rules().Wild).Slice()
}

func (b *tab) guess(tiles ...engine.Tile) {
	b.t.Helper()
	for _, t := range tiles {
		b.tap(`[data-guess="` + t.String() + `"]`)
	}
}

func TestFivePuzzlesWithOneMissOffline(t *testing.T) {
	t.Parallel()
	b, h := install(t)
	h.stop()
	b.chooseRules("hongzhong")
	b.tapKeys("123m55p")
	mine, address := evaluate[string](b, storedGame), evaluate[string](b, "location.hash")
	b.press("Help")
	b.press("Practise seeing the waits")
	for round := range 5 {
		waits := b.puzzleWaits()
		if round == 3 { // the second level, whose hands have two waits or more
			b.says(".level", "Level 2")
			b.guess(waits[1:]...)
			b.press("Check")
			b.says(".asking", "Not quite")
			b.expect(`all(".result.missed").map((e) => e.dataset.result)`, waits[0].String())
			b.sees(".lesson.missed .winning")
		} else {
			b.guess(waits...)
			b.tapTwice(b.spot(practiceOnward))
			b.says(".asking", "Right!")
		}
		b.press("Next puzzle")
	}
	b.says(".tally", "4 of 5 right")

	b.travel(-1)
	b.until(`!all("dialog")[0].open`)
	b.holds("123m55p")
	b.expect("location.hash", address)
	b.expect(storedGame, mine)
	b.press("Undo")
	b.holds("123m5p")
}

func TestAReloadKeepsThePuzzleAndCountsItOnce(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.sees(".practise, .example")
	b.press("Practice")
	waits, hand := b.puzzleWaits(), evaluate[string](b, `values("data-puzzle")`)
	b.guess(waits[0])
	b.reload()
	b.expect(`values("data-puzzle")`, hand)
	b.expect(pickedTiles, waits[0].String())
	b.guess(waits[1:]...)
	b.press("Check")
	b.reload()
	b.says(".asking", "Right!")
	b.says(".tally", "1 of 1 right")
	b.press("Close")
	b.until(`!all("dialog")[0].open && location.hash.startsWith("#hand=")`)
}

func TestAPuzzleIsSentToAFriend(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "hand=&rules=nanchang&indicator=1p")
	b.run(`navigator.share = async ({url}) => window.sent = url`)
	b.press("Practice")
	b.press("Best discard")
	hand := evaluate[string](b, `values("data-puzzle")`)
	b.press("Show me")
	best := evaluate[string](b, `values("data-result").split(" ")[0]`)
	b.press("Send this puzzle")
	b.until("window.sent")

	friend := privateTab(t)
	friend.beforeScripts(`new MutationObserver(() => window.told ||= Boolean(document.querySelector("[data-shanten], [data-result], .guest"))).observe(document, {childList: true, subtree: true})`)
	friend.open(evaluate[string](b, "sent"))
	friend.expect(`values("data-puzzle")`, hand)
	friend.says(".felt", "Nanchang")
	friend.expect("window.told", "false")
	friend.tap(`[data-guess="` + best + `"]`)
	friend.press("Check")
	friend.says(".asking", "Right!")
	friend.press("Close")
	friend.until(`!all("dialog")[0].open`)
	friend.expect("location.hash", "#hand=&rules=family")
	friend.expect(allStored, "[]")

	friend.open(h.URL + "/#puzzle=159m1p")
	friend.says(".notice", "This link’s puzzle cannot be opened.")
}

func TestPracticeFitsAndIsAccessible(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	inspect := func() {
		t.Helper()
		b.passesAxe("practice")
		b.findsNo("small text", smallText)
		b.narrowTo(240, 373)
		b.findsNo("overflow", overflow)
		b.narrowTo(360, 560)
		b.findsNo("overflow", overflow)
	}
	for _, link := range []string{
		"123m456789p23s11166z&rules=wenzhou&indicator=9m&theme=light",
		"123m23468p35579s1z&rules=mcr&theme=dark&lang=zh-Hans",
	} {
		b.open(h.URL + "/#puzzle=" + link)
		b.tap(`[data-guess="1m"]`)
		b.sees("[data-guess], .guessing .hint, .sheet-foot button")
		inspect()
		b.tap(practiceOnward)
		inspect()
		b.tap(practiceOnward)
		inspect()
	}
}

func TestThePlanDrill(t *testing.T) {
	t.Parallel()
	b, _ := install(t)
	b.press("Practice")
	b.press("Best plan")
	b.says("dialog", "few hands have one clearly best plan")
	b.travel(-1)
	b.until(`!all("dialog")[0].open`)
	b.chooseRules("hongkong")
	b.press("Practice")
	for _, right := range []bool{false, true} {
		b.says(".asking", "What would you go for?")
		p, err := practice.Read(game.ParseQuery(evaluate[string](b, `new URLSearchParams(history.state.tab).get("puzzle")`)))
		must(t, err)
		place, verdict := p.BestPlan, "Right!"
		if !right {
			place, verdict = (place+1)%uint8(len(p.Plans)), "Not quite"
		}
		b.tap(`[data-guess-plan="` + strconv.Itoa(int(place)) + `"]`)
		b.press("Check")
		b.says(".asking", verdict)
		b.sees(".lesson.right .kept .tile")
		b.sees(".lesson.right .finished .lacking")
		b.press("Next puzzle")
	}
	b.says(".tally", "1 of 2 right")
	b.expect(`localStorage["tingpai.practice"].split("&").pop()`, "plan=1.2.1.0.0.0.0.0")
}
