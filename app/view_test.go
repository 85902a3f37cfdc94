package app

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func markup(s *session.Session, d device) string { return app.HTMLString(newView(s, d).page()) }

func TestAStripEscapesAllThatGoesIn(t *testing.T) {
	const hostile = `"><x&`
	var s strip
	s.leaf("b", hostile, hostile, named(hostile))
	const escaped = "&#34;&gt;&lt;x&amp;"
	if got, want := s.markup.String(), `<b class="`+escaped+`" aria-label="`+escaped+`">`+escaped+`</b>`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWildTilesAreMarkedInADeclaredSetOfAReading(t *testing.T) {
	v := newView(session.New(session.Start{Address: "#hand=11m[789s]&wild=8s"}), device{})
	if answer := app.HTMLString(v.answer()); !strings.Contains(answer, `class="tile s r8 wild"`) {
		t.Errorf("the 8 of bamboo is unmarked in %s", answer)
	}
}

func TestExamplesAreReadyUnderEveryPreset(t *testing.T) {
	for _, preset := range engine.Presets() {
		for _, e := range examples(text.English.Plain(), preset.Rules()) {
			a, err := engine.Analyze(engine.MustParseHand(e.hand), preset.Rules())
			if err != nil || a.Shanten != engine.Ready || a.MissingSets > 0 || engine.MustParseHand(e.sample).Len() != 3 {
				t.Errorf("%v: %s is not a whole, ready hand (%v)", preset, e.hand, err)
			}
		}
	}
}

// FuzzTaps opens any link and taps any buttons that the page shows. It must draw each time.
func FuzzTaps(f *testing.F) {
	f.Add("#hand=123456789m123p*&lang=zh", []byte{0, 9, 33, 200, 25, 90, 3, 77, 21, 22, 140}, false)
	f.Add("#hand=1358m2479p2356s11z&seen=99999m&rules=<x>", []byte{24, 25, 26, 1, 250, 27, 28, 7}, true)
	f.Fuzz(func(t *testing.T, address string, taps []byte, wide bool) {
		s := session.New(session.Start{Address: address})
		for _, tap := range taps {
			page := markup(s, device{wide: wide})
			if strings.Contains(page, "<x") {
				t.Fatalf("text became markup: %s", page)
			}
			buttons := strings.Split(page, ` data-do="`)[1:]
			id, _, _ := strings.Cut(buttons[int(tap)%len(buttons)], `"`)
			s.Do(actions[id])
		}
	})
}

func TestTheRehearsalReachesEveryKindOfAnswer(t *testing.T) {
	s, reached := session.New(session.Start{}), engine.Set[report.Kind](0)
	for _, move := range rehearsal {
		s.Do(move)
		reached = reached.With(s.Report().Kind)
	}
	if want := engine.SetOf(report.Far, report.Ready, report.Discarding, report.Complete); reached&want != want {
		t.Errorf("it reaches %v, want %v", reached.Slice(), want.Slice())
	}
}
