//go:build !js

package web

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var languageTags = []string{"en", "zh-Hans", "zh-Hant"}

// adopt opens a link and makes its game the player's own, so that no guest bar takes room.
func (b *tab) adopt(h *host, fragment string) {
	b.t.Helper()
	b.open(h.URL + "/#" + fragment)
	if evaluate[bool](b, `all(".guest").length > 0`) {
		b.tap(".guest button:last-child")
	}
}

// boxOf is an expression for the box of the first such element.
func boxOf(selector string) string { return "all(" + quoted(selector) + ")[0].getBoundingClientRect()" }

// pin notes where some elements are, and returns a check that they are still there.
func (b *tab) pin(selector string) (unmoved func()) {
	b.t.Helper()
	b.until("all(" + quoted(selector) + ").length")
	places := "all(" + quoted(selector) + ").map((e) => e.getBoundingClientRect()).map((r) => [r.x, r.y, r.width, r.height]).join(' ')"
	before := evaluate[string](b, places)
	return func() {
		b.t.Helper()
		b.expect(places, before)
	}
}

// smallText lists the text under 12 px, with that which the style sheet adds.
const smallText = `all("body *").filter((e) => e.checkVisibility()).flatMap((e) => {
	const own = e.value || [...e.childNodes].filter((n) => n.nodeType == Node.TEXT_NODE).map((n) => n.data).join("");
	return [null, "::before", "::after"].flatMap((part) => {
		const {content, fontSize} = getComputedStyle(e, part), words = part ? content.match(/^"(.*)"$/)?.[1] : String(own).trim();
		return words && parseFloat(fontSize) < 12 ? [words + " " + fontSize] : [];
	});
})`

// overflow lists what reaches past the sides of the screen, or is cut off by an area that scrolls.
const overflow = `all("html, body *").filter((e) => e.checkVisibility({visibilityProperty: true})).filter((e) => {
	const box = e.getBoundingClientRect(), clips = e.matches("html") || !e.matches("input") && getComputedStyle(e).overflowX != "visible";
	return box.left < -.5 || box.right > document.documentElement.clientWidth + .5 || clips && e.scrollWidth > e.clientWidth + 1;
}).map((e) => e.localName + "." + e.getAttribute("class"))`

func (b *tab) narrowTo(width, height int64) {
	b.t.Helper()
	b.resize(width, height)
	b.expect("document.documentElement.clientWidth", fmt.Sprint(width))
}

// setTextSize is the browser's own setting, which is 16 px at 100%.
func (b *tab) setTextSize(pixels int64) {
	b.t.Helper()
	command(b, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels}})
	b.expect("getComputedStyle(document.body).fontSize", fmt.Sprint(pixels, "px"))
}

func TestNineWaitsFitWithALineToSpare(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	for _, language := range languageTags {
		b.adopt(h, nineGates+"&lang="+language)
		b.waitsFor("123456789m")
		b.sees(".headline, [data-wait], [data-wait] .left")
		b.findsNo("wait with no line under it, or too narrow for its count", `all("[data-wait]").filter((wait) => {
			const count = wait.querySelector(".left").getBoundingClientRect(), next = wait.nextElementSibling?.getBoundingClientRect();
			return count.bottom + count.height > `+boxOf(".answer")+`.bottom || count.right > innerWidth ||
				next?.top < count.top && count.right > next.left;
		}).map((wait) => wait.ariaLabel)`)
	}
}

func TestTheAnswerIsTheLargestThing(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	width := func(selector string) float64 { return evaluate[float64](b, boxOf(selector)+".width") }
	fewer := 0.0
	for _, c := range []struct{ hand, waits string }{
		{"123456789m23s55p", "14s"},
		{"2223456m123p789s", "13467m"},
		{"1112345678999m", "123456789m"},
	} {
		b.adopt(h, "hand="+c.hand)
		b.waitsFor(c.waits)
		wait, key, held := width("[data-wait] .tile"), width("[data-key] .tile"), width("[data-tile]")
		if wait <= key || wait <= held || fewer != 0 && wait >= fewer {
			t.Errorf("the waits %s are %v px wide; keys are %v, held tiles %v, and fewer waits %v", c.waits, wait, key, held, fewer)
		}
		fewer = wait
		b.findsNo("text as large as the headline", `all("body *:not(.headline, .headline *)").filter((e) => e.checkVisibility() &&
			parseFloat(getComputedStyle(e).fontSize) >= parseFloat(getComputedStyle(all(".headline")[0]).fontSize)).map((e) => e.className)`)
	}
}

func TestDetailsTakeTheKeypadsPlace(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	for _, size := range [][2]int64{{360, 560}, {390, 844}, {640, 360}} {
		b.resize(size[0], size[1])
		b.adopt(h, nineGates)
		unmoved, place := b.pin(".headline, [data-wait], [data-tile], [data-key]"), evaluate[string](b, "JSON.stringify("+boxOf(".pad")+")")
		for rank := 1; rank <= 9; rank++ {
			b.tap(fmt.Sprintf(`[data-wait="%dm"]`, rank))
			b.until(fmt.Sprintf(`values("aria-label", ".details").includes("%d of Characters (the winning tile)")`, rank))
			unmoved()
		}
		b.expect("JSON.stringify("+boxOf(".details")+")", place)
		b.sees(".headline, [data-wait], .details-foot button")
		b.press("Keypad")
		b.sees("[data-key]")
		unmoved()
	}
}

func TestPromptsAndTheFieldMoveNoKey(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=123456789m23s55p")
	unmoved := b.pin(`[data-key$="m"], [data-key$="p"], [data-key$="s"]`)
	for _, step := range [][2]string{
		{"Pung", "Cancel"}, {"Concealed kong", "Cancel"}, {"Seen", "Done"}, {"Wild", "Cancel"}, {"Flowers", "Done"}, {"Type or paste a hand", "Cancel"},
	} {
		for _, label := range step {
			b.press(label)
			unmoved()
		}
	}
}

func TestTheLastTileMovesNothing(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	for _, hand := range []string{"hand=1379m2468p2359s1z", "hand=1379m2468p2359s1234z&rules=taiwan", "hand=1379m246p[1111s][777z]"} {
		b.adopt(h, hand)
		unmoved := b.pin(".tray, .answer, [data-key]")
		b.tapKeys("5z")
		b.says(".headline", "Discard")
		unmoved()
		b.sees("[data-tile]")
	}
	b.expect(`new Set(all("[data-tile]").map((e) => e.offsetTop)).size`, "1")
}

func TestAnErrorIsInViewAndHidesTheOldAnswer(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=1122233344m99m78p&wild=9m")
	const scrollDown = `all(".answer")[0].scrollTop = 1000`
	b.says(".headline", "A winning hand!")
	b.run(scrollDown)
	b.until(`all(".answer")[0].scrollTop > 0`)
	b.do(chromedp.KeyEvent("1x")) // a digit opens the field
	b.says(".entry .problem", "is not a tile")
	b.sees("#field, .entry .problem")
	b.says(".headline", "Your hand is unchanged")
	b.expect(`all("[data-shanten], .reading").length`, "0")

	b.do(chromedp.KeyEvent(kb.Escape))
	b.says(".headline", "A winning hand!")
	b.run(scrollDown + `; location.hash = "hand=123"`)
	b.says(".notice", "needs a suit")
	b.sees(".notice")
	b.expect(`all("[data-shanten], .reading").length`, "0")
}

func TestHalfTypedPinyinIsNoError(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	compose := func(text string) {
		command(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: int64(len(text)), SelectionEnd: int64(len(text))})
	}
	b.press("Type or paste a hand")
	compose("hongzh")
	command(b, input.InsertText, input.InsertTextParams{Text: "红中"})
	b.waitsFor("7z")
	compose("sanw")
	b.expect("field.value", "红中sanw")

	// The page's clock is wound on, as if the player had paused.
	paused := evaluate[float64](b, "performance.now()")
	command(b, emulation.SetVirtualTimePolicy, emulation.SetVirtualTimePolicyParams{Policy: emulation.VirtualTimePolicyAdvance, Budget: new(3000.0)})
	b.until(fmt.Sprint("performance.now() > ", paused+2500))
	b.expect(`complaint.textContent + field.ariaInvalid`, "false")
	b.waitsFor("7z")
}

func TestTheSeenPromptLeavesTheCountsInView(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.adopt(h, nineGates)
	b.press("Seen")
	b.says(`[data-wait="5m"]`, "3 left")
	b.tapKeys("55m")
	b.says(`[data-wait="5m"]`, "1 left")
	b.sees(".headline, [data-wait] .left, .prompt button")
}

func TestCountsLeaveTheKeysFacesClear(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=1223334444m")
	b.expect(`values("data-used")`, "1 2 3 4")
	b.findsNo("count over a face", `all("[data-used]").filter((key) => {
		const {top, height} = getComputedStyle(key, "::after"), face = key.firstElementChild;
		return !(parseFloat(height) > 0 && parseFloat(top) >= face.offsetTop + face.offsetHeight - .5);
	}).map((key) => key.ariaLabel)`)
}

func TestFlowersGoWithTheirRules(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.press("Flowers")
	b.chooseRules("sichuan")
	b.expect(`all('[data-key$="f"], .key.more').length`, "0")
	b.findsNo("overflow", overflow)
}

func TestOnlyTheRuleSetsControlsAreShown(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=1m") // with no tile, Sichuan would ask for the void suit first
	const controls = `all(".fact, .tool, .key.more").map((e) => e.ariaLabel ?? e.innerText).join(", ")`
	for _, c := range []struct{ rules, controls, honours string }{
		{"family", "Wild, Chow, Pung, Kong, Concealed kong, Seen, Flowers", "7"},
		{"hongzhong", "Wild: Red dragon. Change, Pung, Kong, Concealed kong, Seen", "1"},
		{"sichuan", "Void, Pung, Kong, Concealed kong, Seen", "0"},
		{"changsha", "Seat?, Chow, Pung, Kong, Concealed kong, Seen", "0"},
		{"mcr", "Seat?, Chow, Pung, Kong, Concealed kong, Seen, Flowers", "7"},
		{"riichi", "Seat?, Dora, Chi, Pon, Kan, Closed kan, Seen, Defend", "7"},
	} {
		b.chooseRules(c.rules)
		b.expect(controls, c.controls)
		b.expect(`all('[data-key$="z"]').length`, c.honours)
	}
}

func TestTheTrayShowsWhatAFlipMadeWild(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=123456789m23s55p")
	const starredJoker = `all('[data-key="*"] .wild').length`
	b.press("Wild")
	b.press("By a flip")
	b.tapKeys("3p")
	b.expect(`all(".fact .tile").map((e) => e.className)`, "tile p r3,tile p r4 wild")
	b.sees(".fact")
	b.expect(starredJoker, "0")
	b.tapKeys("*")
	b.expect(starredJoker, "1")

	b.press("Next deal")
	b.says(".prompt", "Tap the tile that was flipped.")
	b.tapKeys("9s")
	b.expect(`all(".fact .tile").map((e) => e.className)`, "tile s r9,tile s r1 wild")
}

func TestNextDealAsksForTheVoidSuit(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=123456m23789p55m&rules=sichuan&void=s")
	const void = `all('.voids [aria-pressed="true"]').map((e) => e.ariaLabel)`
	b.expect(void, "No Bamboo")
	b.press("Next deal")
	b.says(".prompt", "Which suit is void")
	b.expect(void, "")
	b.press("Dots")
	b.expect(void, "No Dots")
	b.sees(".voids button")
}

func TestARefusalNamesNoKeyOfALink(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=5z&wild=12m&indicator=3p")
	b.openHouseRules()
	b.press("Both")
	b.expect(`all(".toast").map((e) => e.innerText)`, "At most 3 kinds can be wild.")
}

func TestAStandardHandIsNamedOnlyIfNothingBetter(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	for hand, names := range map[string]string{"123567m234p78s55s": "Standard hand", "111555m222p77s55z": "All triplets"} {
		b.open(h.URL + "/#hand=" + hand)
		b.tap("[data-wait]")
		b.expect(`all(".details .chip:not([data-item])").map((e) => e.innerText)`, names)
		b.expect(`all(".answer")[0].innerText.includes("Standard hand")`, "false")
		b.press("Self-draw")
		b.expect(`all(".chip").map((e) => e.innerText)`, names)
	}
}

func TestAShortHandShowsProgressFirst(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "")
	b.tapKeys("23m55p123s")
	b.expect(`all(".headline")[0].innerText`, "7 of 13 tiles 6 to go")
	b.says(".provisional", "If the rest are laid down: waiting for 1 or 4 of Characters")
	b.waitsFor("14m")
	b.sees(".headline, .provisional")
	quiet := evaluate[float64](b, boxOf("[data-wait] .tile")+".width")
	b.tapKeys("45s")
	b.says(".headline", "9 of 13 tiles")
	b.shanten("")
	b.tapKeys("6s777z")
	b.says(".headline", "Waiting for 1 or 4 of Characters")
	b.expect(`all(".provisional").length`, "0")
	b.until(fmt.Sprint(boxOf("[data-wait] .tile"), ".width > ", quiet))
}

func TestTheDrawAndTheBestDiscardAreMarked(t *testing.T) {
	t.Parallel()
	b, _ := visit(t, "hand=123456m78p239s11z")
	const marks = `all("[data-tile]").map((e) => e.dataset.tile + getComputedStyle(e, "::after").content).filter((mark) => !mark.endsWith("none"))`
	b.expect(marks, "")
	b.tap(`[data-draw="9p"]`)
	b.expect(marks, `9p"new",9s"out"`)
	b.press("Discard 9 of Bamboo (the best discard)")
	b.waitsFor("14s")
	b.expect(marks, "")

	b.press("Seen")
	b.tapKeys("5z")
	b.press("List (2)")
	b.expect(`all(".table").map((e) => e.firstChild.innerText + ": " + [...e.querySelectorAll("button")].map((t) => t.ariaLabel))`,
		"My discards: Remove 9 of Bamboo,Other tiles seen: Remove White dragon")
}

func TestADesktopShowsDetailsUnasked(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.turnToDesktop()
	b.sees(".details .help")
	b.adopt(h, "hand=123456789m23s55p")
	b.sees("[data-wait], [data-key], .details .reading, .details-foot button")
	b.until(boxOf(".details") + ".left >= " + boxOf(".answer") + ".right")
	unmoved := b.pin(".headline, [data-wait], [data-key]")
	b.tap(`[data-wait="4s"]`)
	b.until(`values("aria-label", ".details").includes("4 of Bamboo (the winning tile)")`)
	unmoved()
	b.tapKeys("1z")
	b.sees(".details .discard:first-child")
}

func TestHelpIsShortAndSettingsShowNoCode(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.press("Help")
	b.says("dialog", "Tap your tiles on the keypad.")
	b.press("Close")
	b.press("Settings")
	b.says("dialog", "Large print")
	b.expect(`all("dialog")[0].innerText.includes("<iframe")`, "false")
	for _, language := range languageTags {
		b.open(h.URL + "/#lang=" + language)
		b.tap(helpButton)
		b.sees("dialog .help > *")
		b.until(boxOf("dialog .help") + ".height < innerHeight * .6")
	}
}

func TestANarrowTallFrame(t *testing.T) {
	t.Parallel()
	b := privateTab(t)
	// The frame is of the same origin as its page, so that the test can look into it.
	h := newHost(t, intercept(".html", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, blog, `<iframe src="/#`+nineGates+`&rules=hongkong&seen=5m&embed=1" width="320" height="2000" style="border:0"></iframe>`)
	}, realSite(t).Handler()))
	inFrame := func(expression string) string { return "frames[0].eval(" + quoted(expression) + ")" }
	tap := func(selector string) {
		t.Helper()
		at := evaluate[point](b, inFrame(`((box) => ({X: box.x + box.width / 2, Y: box.y + box.height / 2}))(`+boxOf(selector)+`)`))
		b.do(chromedp.TapXY(at.X, at.Y))
	}
	b.begin(h.URL + "/post.html")
	b.until(inFrame(isReady))
	b.expect(inFrame(`all(".rules-button span").map((e) => [e.innerText, e.scrollWidth <= e.clientWidth])`), "Hong Kong,true")
	b.findsNo("overflow", inFrame(overflow))

	tap(seenTool)
	b.until(inFrame(`all(".prompt").length`))
	b.findsNo("overflow with the prompt", inFrame(overflow))
	b.until(inFrame(boxOf(".prompt") + ".bottom <= " + boxOf(".answer") + ".top"))

	tap(".rules-button")
	b.until(inFrame(`all("dialog")[0].open`))
	b.until(inFrame(boxOf(".in-force")+".bottom") + " < innerHeight")
	b.findsNo("overflow with the sheet", inFrame(overflow))
}

func TestANoticeLeavesTheAdvisedTileClear(t *testing.T) {
	t.Parallel()
	b, h := visit(t, "")
	b.open(h.URL + "/#hand=123456m789p239s11z&rules=hongkong&seat=x")
	b.sees(".notice")
	b.until(`all(".best + .buttons button").length`)
	b.until(isFinished)
	b.findsNo("button over the advised discard", `all(".best + .buttons button").filter((e) => e.getBoundingClientRect().top < `+
		boxOf(".best .thrown")+`.bottom).map((e) => e.innerText)`)
}

// crowdedTools lists those that leave the screen, or whose words come within half a letter of the next one's.
const crowdedTools = `all(".toolbar button").filter((tool) => {
	const words = (e) => { const range = new Range(); range.selectNodeContents(e); return range.getBoundingClientRect() };
	const own = words(tool), next = tool.nextElementSibling && words(tool.nextElementSibling);
	return own.left < 0 || own.right > document.documentElement.clientWidth ||
		next && tool.nextElementSibling.offsetTop < tool.offsetTop + tool.offsetHeight - 2 && next.left - own.right < parseFloat(getComputedStyle(tool).fontSize) / 2;
}).map((tool) => tool.innerText)`

func TestTheCallButtonsStayApartWithBigText(t *testing.T) {
	t.Parallel()
	// A phone enlarges text by zooming, which narrows the page, or by a least size.
	for _, flags := range [][]chromedp.ExecAllocatorOption{nil, {chromedp.Flag("blink-settings", "minimumFontSize=24")}} {
		b := newTab(t, flags...)
		b.open(newHost(t, realSite(t).Handler()).URL)
		for _, language := range languageTags {
			b.follow("hand=123m&seen=1z&lang=" + language)
			for _, width := range []int64{180, 240, 280, 320, 360} {
				b.narrowTo(width, 560)
				b.findsNo("crowded tool", crowdedTools)
			}
		}
	}
}
