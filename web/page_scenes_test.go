//go:build !js

package web

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// scene is a view of the page: a link, and the taps that lead on from it.
type scene struct {
	name, fragment string
	taps           []string
	typed          string
	shows          string // what proves that the view was reached
	fades          bool   // it goes by itself, as a toast does
}

const (
	nineGates = "hand=1112345678999m"
	midGame   = "hand=1358m2479p112z[234s]12f&seen=115m&discarded=9s&indicator=3p"

	seenTool     = ".toolbar .tool:nth-last-child(3)"
	ledgerButton = ".bar .icon-button"
	helpButton   = ".bar > .icon-button:nth-last-child(3)"
	settingsGear = ".bar > .icon-button:last-child"
)

// scenes has every view. Its taps name no label, so that they serve in any language.
var scenes = []scene{
	{name: "welcome", fragment: "hand=", shows: ".examples"},
	{name: "short hand", fragment: "hand=23m55p", shows: ".provisional"},
	{name: "guest", fragment: nineGates, shows: ".guest"},
	{name: "any tile", fragment: "hand=123456789m123p*", shows: ".waits.crowded"},
	{name: "wait", fragment: "hand=23455m1234679p*", taps: []string{"[data-wait]"}, shows: ".details .winning"},
	{name: "values", fragment: "hand=123m406p789s2223z&rules=riichi&dora=1m", taps: []string{"[data-wait]"}, shows: ".details .card"},
	{name: "facts", fragment: "hand=123567m456p78999s&rules=riichi&riichi=1&ura=1z", taps: []string{".won-on", ".fold"}, shows: ".number"},
	{name: "readings", fragment: "hand=1122233344m99m78p&wild=9m", taps: []string{".answer [aria-expanded]"}, shows: ".details .reading"},
	{name: "term", fragment: "hand=1122233344m99m78p&wild=9m", taps: []string{".chip"}, shows: "dialog .meaning"},
	{name: "marks", fragment: "hand=1379m2468p2359s1z", taps: []string{`[data-draw="2m"]`}, shows: ".drawn"},
	{name: "discards", fragment: midGame, taps: []string{".answer [aria-expanded]"}, shows: ".details .discard"},
	{name: "planned discard", fragment: "hand=1235689m19p2s1155z&rules=hongkong&seat=S", shows: ".reason"},
	{name: "plans", fragment: nearlyAFlush, taps: []string{"[data-plan]"}, shows: ".plan-card"},
	{name: "calls", fragment: "hand=234m456p23789s55m&rules=mcr", taps: []string{".ask:last-child"}, shows: ".losing"},
	{name: "ways", fragment: "hand=2223456777m123s", taps: []string{".ask"}, shows: ".partial"},
	{name: "seen prompt", fragment: midGame, taps: []string{seenTool}, shows: ".prompt"},
	{name: "seen list", fragment: midGame, taps: []string{seenTool, ".prompt .button"}, shows: ".details .table"},
	{name: "wild prompt", fragment: "hand=23m55p&wild=9m", taps: []string{".fact"}, shows: ".prompt .choices"},
	{name: "void prompt", fragment: "hand=23m55p&rules=sichuan", taps: []string{".edit:last-child"}, shows: ".prompt .choices"},
	{name: "honour runs", fragment: "hand=23m55p&rules=nanchang&indicator=1p", taps: []string{".tool"}, shows: ".runs"},
	{name: "flowers", fragment: "hand=1122m3344p556677s11z12345678f&rules=taiwan", taps: []string{".key.more"}, shows: `[data-key="1f"]`},
	{name: "toast", fragment: "hand=123456m789p2344s&rules=changsha&seen=222m", taps: []string{`[data-key="2m"]`}, shows: ".toast", fades: true},
	{name: "misfit", fragment: "hand=1z&rules=sichuan", shows: ".misfit"},
	{name: "broken link", fragment: "hand=23m55p&rules=sichuan&void=x", shows: ".notice.problem"},
	{name: "field", fragment: nineGates, taps: []string{`[data-task="type"]`}, typed: "12x", shows: ".entry .problem:not(:empty)"},
	{name: "rules", fragment: "hand=23m55p&pair-258=1", taps: []string{".rules-button"}, shows: ".presets"},
	{name: "house rules", fragment: "hand=23m55p&rules=taiwan&name=x", taps: []string{".rules-button", ".in-force .button"}, shows: "dialog .box"},
	{name: "ledger", fragment: "hand=23m55p", taps: []string{ledgerButton, "dialog .primary", "[data-answer]"}, shows: ".sheet-foot"},
	{name: "settings", fragment: "hand=23m55p", taps: []string{settingsGear}, shows: "dialog .switch"},
	{name: "embed code", fragment: "hand=23m55p", taps: []string{settingsGear, "dialog .section:last-child .button"}, shows: "dialog .code"},
	{name: "help", fragment: "hand=23m55p", taps: []string{helpButton}, shows: "dialog .help"},
	{name: "embedded", fragment: nineGates + "&embed=1", taps: []string{"[data-wait]"}, shows: ".details .reading"},
}

// stage brings a phone to a scene. Look is more of the link, such as its theme.
// The page is loaded again only to enter or leave a frame's layout.
func (b *tab) stage(h *host, s scene, look string) {
	b.t.Helper()
	b.resize(360, 560)
	fragment := s.fragment + "&" + look
	if strings.Contains(fragment+evaluate[string](b, "location.hash"), "embed=1") {
		b.open(h.URL + "/#" + fragment)
	} else {
		b.follow(fragment)
	}
	b.play(s)
}

func (s scene) isShown() string { return `Boolean(all(` + quoted(s.shows) + `)[0]?.checkVisibility())` }

func (b *tab) play(s scene) {
	b.t.Helper()
	for _, selector := range s.taps {
		b.tap(selector)
	}
	if s.typed != "" {
		b.do(chromedp.KeyEvent(s.typed))
	}
	b.until(s.isShown())
}

// inspect runs a check of a scene, and again if the scene faded before the check was over.
func (b *tab) inspect(s scene, check func()) {
	b.t.Helper()
	check()
	if s.fades && !evaluate[bool](b, s.isShown()) {
		b.play(s)
		check()
	}
}

// turnToDesktop widens the screen, and waits for the details that it has room for.
func (b *tab) turnToDesktop() {
	b.t.Helper()
	b.resize(1280, 800)
	b.until(`innerWidth == 1280 && (all(".embedded").length || all(".details").length && !all(".details .back.button").length)`)
}

// passesAxe runs every rule of axe-core, which it first adds to a page that lacks it.
func (b *tab) passesAxe(view string) {
	b.t.Helper()
	if evaluate[bool](b, "!window.axe") {
		axe, err := os.ReadFile(os.Getenv("TINGPAI_AXE"))
		if err != nil {
			lacking(b.t, "axe-core")
		}
		b.run(string(axe))
		// axe does not judge contrast over a gradient.
		b.run(`document.head.append(Object.assign(document.createElement("style"), {textContent: ".answer { background: none }"}))`)
	}
	b.findsNo("violation in "+view,
		`axe.run({resultTypes: ["violations"]}).then((r) => r.violations.map((v) => v.id + ": " + v.nodes.map((n) => n.html)))`)
}

func TestNoAxeViolation(t *testing.T) {
	t.Parallel()
	for _, look := range []string{"theme=light&lang=en", "theme=dark&lang=zh-Hans"} {
		t.Run(look, func(t *testing.T) {
			t.Parallel()
			b, h := visit(t, "")
			for _, s := range scenes {
				check := func() { b.passesAxe(s.name) }
				b.stage(h, s, look)
				b.inspect(s, check)
				if strings.Contains(look, "light") && !evaluate[bool](b, `all("dialog")[0].open`) { // a sheet is the same on both
					b.turnToDesktop()
					b.inspect(s, check)
				}
			}
		})
	}
}

func TestEverySceneIsLegibleAndKeepsToTheScreen(t *testing.T) {
	t.Parallel()
	for _, language := range languageTags {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			// Android enlarges text by zooming: 360 px at 150%, and 390 at 130%.
			sizes := [][2]int64{{360, 560}, {240, 373}}
			if language == "en" { // whose words are the longest
				sizes = append(sizes, [][2]int64{{300, 649}, {390, 844}, {640, 360}, {1280, 800}}...)
			}
			b, h := visit(t, "")
			for _, s := range scenes {
				check := func(how string) {
					b.inspect(s, func() {
						b.findsNo("small text in "+s.name+how, smallText)
						b.findsNo("overflow in "+s.name+how, overflow)
					})
				}
				b.stage(h, s, "lang="+language)
				for _, size := range sizes {
					b.narrowTo(size[0], size[1])
					check("")
					if size[0] >= 360 {
						b.setTextSize(24)
						check(" with text at 150%")
						b.setTextSize(16)
					}
				}
			}
		})
	}
}

func TestLargePrint(t *testing.T) {
	t.Parallel()
	b, h := visit(t, nineGates)
	const size = `parseFloat(getComputedStyle(all(".headline")[0]).fontSize)`
	plain := evaluate[float64](b, size)
	b.press("Settings")
	b.press("Large print")
	b.until(fmt.Sprint(size, " > ", 1.15*plain))
	b.reload()
	for _, s := range scenes {
		b.stage(h, s, "lang=en")
		if !evaluate[bool](b, `all(".embedded").length > 0`) { // a frame reads no settings
			b.expect("getComputedStyle(document.body).fontSize", "20px")
			b.inspect(s, func() { b.findsNo("overflow in "+s.name, overflow) })
		}
	}
}
