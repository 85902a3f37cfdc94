package app

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

func started(saved, fragment string, actions ...action) *state {
	s := newState(text.English)
	s.start(saved, fragment, "")
	for _, a := range actions {
		s.apply(a)
	}
	return s
}

func markup(s *state) string { return app.HTMLString(layout(s, newAnswer(s), renderSheet(s))) }

// released is a state as format 1 stores it, with every key in use. Every later
// release must open it whole, so it may never be edited to make a test pass.
const released = "v=1&hand=123m55p%2A%5B789s%5D%5B1111p%2C1%5D12f&rules=hangzhou&indicator=4z&indicator-mode=both&wild=5z&seen=99m" +
	"&void=m&winning-wildcards=4&distinct-pairs=1&pair-258=1&fifth-copy=0&two-suits=1&white-stands-in=1&standard=0&seven-pairs=0" +
	"&thirteen-orphans=1&all-258=1&honours-and-knitted=1&knitted-straight=1&pairs-and-triplet=1&lang=zh-Hant&theme=dark&labels=1&awake=1"

func TestFormatOneOpensWhole(t *testing.T) {
	s := started(released, "")
	if got := s.saved(); got != released || s.problemText() != "" {
		t.Errorf("it came back as %s (%s)", got, s.problemText())
	}
	want := engine.Rules{
		Forms: engine.SetOf(engine.ThirteenOrphans, engine.All258, engine.HonoursAndKnitted, engine.KnittedStraight, engine.PairsAndTriplet),
		Wild:  engine.SetOf(engine.East, engine.North, engine.White), Void: engine.Characters, WinningWildcards: 4,
		DistinctPairs: true, Pair258: true, TwoSuits: true, WhiteStandsIn: true,
	}
	if s.game.Rules() != want || s.game.Hand.String() != "123m55p*[789s][1111p,1]12f" || s.language() != text.Traditional {
		t.Errorf("it means %+v with %v in %v", s.game.Rules(), s.game.Hand, s.language())
	}
}

func TestLinksAndTheSavedGame(t *testing.T) {
	const mine = "v=1&hand=5z&rules=changsha&pair-258=0&lang=zh-Hans"
	for name, c := range map[string]struct {
		s               *state
		fragment, saved string
	}{
		"no link":           {started(mine, ""), "hand=5z&rules=changsha&pair-258=0", mine},
		"only a language":   {started(mine, "lang=en"), "hand=5z&rules=changsha&pair-258=0&lang=en", mine},
		"looked at":         {started(mine, "hand=1m"), "hand=1m&rules=family", mine},
		"played on":         {started(mine, "hand=1m", "key 2m"), "hand=12m&rules=family", "v=1&hand=12m&rules=family&lang=zh-Hans"},
		"undone":            {started(mine, "hand=1m", "undo"), "hand=5z&rules=changsha&pair-258=0", mine},
		"broken hand":       {started(mine, "hand=1&rules=mcr"), "hand=5z&rules=changsha&pair-258=0", mine},
		"a later key":       {started("", "hand=1m&score=1"), "hand=1m&rules=family", "v=1&hand=&rules=family"},
		"language switched": {started("", "hand=&lang=en", "setting lang=zh-Hant"), "hand=&rules=family", "v=1&hand=&rules=family&lang=zh-Hant"},
		"embedded":          {started(mine, "embed=1", "key 2m", "link hand=3m"), "hand=3m&rules=family&embed=1", ""},
	} {
		if c.s.fragment() != c.fragment || c.s.saved() != c.saved {
			t.Errorf("%s: the link is %q and the saved state %q", name, c.s.fragment(), c.s.saved())
		}
	}
}

func TestModes(t *testing.T) {
	enter := func(m mode) action { return m.toggle(false) }
	for want, actions := range map[string][]action{
		"hand=1m&rules=family&wild=5p":            {enter(modeWild), "key 9m", enter(modeWild), "key 5p", "key 1m"},
		"hand=&rules=family":                      {enter(modeWild), "key 9m", enter(modeMoreWild), "key 9m"},
		"hand=&rules=hongzhong":                   {"preset hongzhong", enter(modeWild), "key 7z"},
		"hand=&rules=mcr&pair-258=1":              {"preset mcr", "option pair-258=1", "preset mcr", "preset taiwan", "preset mcr"},
		"hand=5z&rules=family":                    {"key 1m", "discard 1m", "load 5z"},
		"hand=&rules=family&wild=123m":            {enter(modeWild), "key 1m", enter(modeMoreWild), "key 2m", enter(modeMoreWild), "key 3m", enter(modeMoreWild), "key 4m"},
		"hand=111m&rules=family&indicator=1m":     {enter(modeIndicator), "key 1m", "key 1m", "key 1m", "key 1m", "key 1m"},
		"hand=%5B789s%5D&rules=family":            {enter(modeRun), "key 8s", "key 1z", "key *", "key 7s"},
		"hand=&rules=family&seen=11m":             {enter(modeSeen), "key 1m", "key *", "key 1m", "key 2m", "unsee 2m"},
		"hand=11m2f&rules=family":                 {enter(modeFlowers), "key 1f", "key 2f", "key 1f", "key 1m", "key 1m"},
		"hand=2m&rules=family&seen=1m":            {"key 1m", "key 2m", "discard 1m", "discard 1m"},
		"hand=&rules=sichuan&wild=1p&two-suits=0": {"option rules=sichuan", "option two-suits=0", "option wild=1p", "load 1m", enter(modeSeen), "key 2m", "clear"},
	} {
		if got := started("", "", actions...).fragment(); got != want {
			t.Errorf("%q:\n got %s\nwant %s", actions, got, want)
		}
	}
}

func TestAKeyThatStartsNoRunIsPassedOver(t *testing.T) {
	s := started("", "", modeRun.toggle(false), "key 8s", "key 1z")
	if s.toast != "" || s.mode != modeRun {
		t.Errorf("the toast is %q in mode %d", s.toast, s.mode)
	}
}

func TestWildTilesAreMarkedInADeclaredSetOfAReading(t *testing.T) {
	s := started("", "hand=11m[789s]&wild=8s")
	if answer := app.HTMLString(newAnswer(s)); !strings.Contains(answer, `class="tile s r8 wild"`) {
		t.Errorf("the 8 of bamboo is unmarked in %s", answer)
	}
}

func TestAPastedLinkBringsItsRules(t *testing.T) {
	s := started("", "")
	s.typed(" https://example.org/#hand=1m&rules=taiwan ")
	if want := "v=1&hand=1m&rules=taiwan"; s.saved() != want {
		t.Errorf("got %s, want %s", s.saved(), want)
	}
}

func TestExamplesAreReadyUnderEveryPreset(t *testing.T) {
	for _, preset := range engine.Presets() {
		for _, e := range examples(text.English, preset.Rules()) {
			a, err := engine.Analyze(engine.MustParseHand(e.hand), preset.Rules())
			if err != nil || a.Shanten != engine.Ready || a.MissingSets > 0 || engine.MustParseHand(e.sample).Len() != 3 {
				t.Errorf("%v: %s is not a whole, ready hand (%v)", preset, e.hand, err)
			}
		}
	}
}

// FuzzState starts from any saved state and link and applies any actions. The
// page must draw, and what it stores must open as the same state.
func FuzzState(f *testing.F) {
	f.Add(released, "", "sheet 1;sheet 2;explain 9;undo")
	f.Add("v=9&hand=%&theme=<x>", "hand=123456789m123p*&lang=zh", "wait 1z;expand;mode 4;key 9m;key 1m;remove *;link 100%")
	f.Add("", "hand=1358m2479p2356s11z&seen=99999m", "unsee 9m;expand;discard 1z;draw 4m;undeclare [123m];option void=s")
	f.Fuzz(func(t *testing.T, saved, fragment, script string) {
		s := started(saved, fragment)
		for step := range strings.SplitSeq(script, ";") {
			s.apply(action(step))
			if page := markup(s); strings.Contains(page, "<x") {
				t.Fatalf("text became markup: %s", page)
			}
		}
		if again := started("", s.fragment()); again.game != s.game || again.problemText() != "" {
			t.Errorf("the link %s opens as %s (%s)", s.fragment(), again.fragment(), again.problemText())
		}
		if again := started(s.saved(), ""); !s.embedded && (again.own != s.own || again.settings != s.settings) {
			t.Errorf("the state %s opens as %s", s.saved(), again.saved())
		}
	})
}
