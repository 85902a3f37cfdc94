package app

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/session"
)

func TestAQuizKeepsItsAnswerOutOfThePage(t *testing.T) {
	for hand, answer := range map[string]string{
		"23m55p":                       `data-wait="4m"`,
		"1479m":                        `data-useful="8m"`,
		"23m55p1z":                     `data-discard="1z"`,
		"123456789m12355p&rules=mcr":   "Pure Straight",
		"123456789m1235p&rules=riichi": `data-wait="5p"`,
	} {
		s := session.New(session.Start{Address: "#embed=1&view=quiz&hand=" + hand})
		s.Report().Finish()
		for _, revealed := range []bool{false, true} {
			page := strings.ToLower(markup(s, device{}))
			if strings.Contains(page, strings.ToLower(answer)) != revealed || strings.Contains(page, "data-shanten") != revealed || strings.Contains(page, "data-reveal") == revealed {
				t.Errorf("%s, revealed %v: %s", hand, revealed, page)
			}
			s.Do(session.RevealQuiz)
		}
	}
}

func TestEveryViewDrawsAnyHand(t *testing.T) {
	for _, hand := range []string{"", "1f", "123m", "[123m]", "**", "1z&rules=sichuan", "1111m", "11m[1111z]&name=<x>", "19m19p19s1234567z&wild=1m", "55z&rules=wuhan&indicator=1m"} {
		s := session.New(session.Start{Address: "#hand=" + hand})
		s.Do(session.Open{Sheet: session.SheetEmbed})
		for view := range session.ArticleQuiz + 1 {
			s.Do(session.ChooseArticle{Article: view})
			frame := session.New(session.Start{Address: "#" + s.EmbeddedFragment()})
			if page := app.HTMLString(newView(s, device{}).sheet()) + markup(frame, device{}); view != session.NoArticle && strings.Contains(page, "<x") {
				t.Errorf("text became markup: %s", page)
			}
			if p := newView(s, device{}).snapshot(); s.Game().Hand.Len() > 0 && (p.Width <= 0 || len(p.Marks) == 0) {
				t.Errorf("%s has no picture", hand)
			}
		}
	}
}
