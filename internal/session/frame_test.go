package session

import (
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/session/embed"
)

func framed(fragment string) *Session { return New(Start{Address: "#embed=1&" + fragment}) }

func kinds(t *testing.T, notation string) engine.TileSet {
	t.Helper()
	tiles, err := engine.ParseTiles(notation)
	if err != nil {
		t.Fatal(err)
	}
	return engine.SetOf(tiles...)
}

func TestAViewNeedsAFrame(t *testing.T) {
	s := New(Start{Address: "#hand=23m55p&view=quiz"})
	if s.InArticle() || s.Article() != NoArticle || strings.Contains(s.Fragment()+s.EmbeddedFragment(), "view") {
		t.Errorf("the full page took the view: %s", s.EmbeddedFragment())
	}
	for _, article := range []Article{ArticleHand, ArticleAnswer, ArticleQuiz, NoArticle} {
		s.Do(ChooseArticle{article})
		frame := New(Start{Address: "#" + s.EmbeddedFragment()})
		if frame.Article() != article || frame.InArticle() != (article != NoArticle) || frame.Fragment() != s.EmbeddedFragment() {
			t.Errorf("view %d came back as %s", article, frame.Fragment())
		}
	}
}

func TestAnArticleSaysWhatIsWrong(t *testing.T) {
	for fragment, want := range map[string]string{
		"view=quizz&hand=1m":         "no view “quizz”",
		"view=hand&hand=12x":         "is not a tile",
		"view=answer&hand=1m&void=":  "",
		"view=quiz&hand=1m&void=x":   "void cannot be",
		"view=quiz&hand=1m&answer=x": "answer: ",
		"view=quiz&hand=1m&explanation=" + strings.Repeat("长", 1001): "at most 1000",
		"view=hand&hand=": "no hand",
		"view=hand":       "no hand",
	} {
		moved := framed("view=hand&hand=9s")
		moved.Do(Navigate{Address: "#embed=1&" + fragment})
		for _, s := range []*Session{framed(fragment), moved} {
			s.Do(Cancel{})
			if got := s.ArticleFault(); !strings.Contains(got, want) || (got == "") != (want == "") {
				t.Errorf("%s: got %q, want %q", fragment, got, want)
			}
		}
	}
}

func TestAQuizOffersWholeSuits(t *testing.T) {
	const m, p, s, z = "123456789m", "123456789p", "123456789s", "1234567z"
	for hand, want := range map[string]string{
		"2223456m":                   m,
		"23m55p[123s]":               m + p,
		"23m55p&wild=1z":             m + p + s + z,
		"23m5p*":                     m + p + s + z,
		"1479m":                      m + p + s + z,
		"147m258p1234567z&rules=mcr": m + p + s + z,
		"1479m&rules=sichuan":        m + p + s,
		"23m55p1z":                   "23m5p1z",
		"123m55p":                    "",
	} {
		if got := framed("view=quiz&hand=" + hand).QuizOptions(); got != kinds(t, want) {
			t.Errorf("%s offers %v, want %s", hand, got.Slice(), want)
		}
	}
}

func TestAQuizIsMarked(t *testing.T) {
	for _, c := range []struct{ hand, picks, missed, wrong string }{
		{"2223m", "134m", "", ""},
		{"2223m", "15m9s", "34m", "5m"},
		{"2223m", "13455m", "", ""},
		{"1123z", "12z", "3z", ""},
		{"123m12z", "1z", "", ""},
		{"123m12z", "1m2z", "", ""},
		{"123m12z", "1m", "", "1m"},
		{"123m12z&seen=2z", "1z", "", "1z"},
		{"123m5p1z&rules=family&void=p", "1z", "", "1z"},
	} {
		s := framed("view=quiz&hand=" + c.hand)
		picks, _ := engine.ParseTiles(c.picks)
		for _, tile := range picks {
			s.Do(PickOption{tile})
		}
		s.Do(CheckQuiz)
		if missed, wrong := s.QuizSlips(); !s.Attempt().Revealed || missed != kinds(t, c.missed) || wrong != kinds(t, c.wrong) {
			t.Errorf("%+v: missed %v, wrong %v", c, missed.Slice(), wrong.Slice())
		}
	}
}

func TestAQuizStaysShutUntilTriedAndStartsAgain(t *testing.T) {
	const link = "#embed=1&view=quiz&hand=2223m"
	s, one := New(Start{Address: link}), kinds(t, "1m")
	for i, step := range []struct {
		action Action
		want   Attempt
	}{
		{CheckQuiz, Attempt{}},
		{PickOption{0}, Attempt{Picked: one}},
		{CheckQuiz, Attempt{Picked: one, Revealed: true}},
		{PickOption{1}, Attempt{Picked: one, Revealed: true}},
		{RetryQuiz, Attempt{}},
		{PickOption{0}, Attempt{Picked: one}},
		{RevealQuiz, Attempt{Revealed: true}},
		{Navigate{Address: link + "&lang=zh"}, Attempt{}},
	} {
		if s.Do(step.action); s.Attempt() != step.want {
			t.Fatalf("step %d: got %+v, want %+v", i, s.Attempt(), step.want)
		}
	}
}

func TestAQuizFollowsTheChancesWhereTheyOverruleTheCounts(t *testing.T) {
	s := framed("view=quiz&hand=556s33z[222m][888p][999m]&rules=hongkong&seat=S")
	s.Do(PickOption{s.Report().Advice[0].Tile})
	s.Do(CheckQuiz)
	s.Report().Finish()
	if _, wrong := s.QuizSlips(); wrong == 0 {
		t.Error("the discard that leads only by its counts was right")
	}
	s.Do(RetryQuiz)
	s.Do(PickOption{s.Report().Best().Tile})
	s.Do(CheckQuiz)
	if _, wrong := s.QuizSlips(); wrong != 0 {
		t.Error("the advised discard was wrong")
	}
}

func TestAnAuthorsAnswerMarksTheReader(t *testing.T) {
	for _, c := range []struct {
		link, picks string
		want        embed.Result
	}{
		{"123m12z&answer=13m", "3m", embed.Right},
		{"123m12z&answer=13m", "1z", embed.Wrong},
		{"2223m&answer=14m", "14m", embed.Right},
		{"2223m&answer=14m", "134m", embed.Wrong},
		{"2223m&explanation=why", "134m", embed.Right},
		{"2223m&answer=14m", "", embed.Open},
	} {
		s := framed("view=quiz&hand=" + c.link)
		for tile := range kinds(t, c.picks).All() {
			s.Do(PickOption{tile})
		}
		s.Do(CheckQuiz)
		if s.Report().Finish(); s.QuizResult() != c.want || New(Start{Address: "#" + s.Fragment()}).Author() != s.Author() {
			t.Errorf("%s, picking %s: %q at %s", c.link, c.picks, s.QuizResult(), s.Fragment())
		}
	}
}

func TestTheEmbedDialogWritesAnAuthorsQuiz(t *testing.T) {
	s := New(Start{Address: "#hand=2223m"})
	for _, a := range []Action{ChooseArticle{ArticleQuiz}, Write{Text: "1m"}, Write{true, "a & b #1"}} {
		s.Do(a)
	}
	if got := New(Start{Address: "#" + s.EmbeddedFragment()}).Author(); got != (embed.Author{Answer: "1m", Explanation: "a & b #1"}) {
		t.Errorf("the frame has %+v", got)
	}
	if s.Do(ChooseArticle{ArticleHand}); strings.Contains(s.EmbeddedFragment()+s.SharedFragment(), "answer") {
		t.Error("the answer is in a link that is no quiz")
	}
}

func TestAPercentSignDoesNotGarbleAnExplanation(t *testing.T) {
	if got := framed("view=quiz&hand=1m&explanation=50%%20of%20them,+or+5%").Author().Explanation; got != "50% of them, or 5%" {
		t.Errorf("got %q", got)
	}
}
