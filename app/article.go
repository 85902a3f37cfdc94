package app

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	drawing "github.com/tingpai/tingpai/internal/picture"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// article draws a hand without the calculator: as the page of a frame, or as the embed dialog's preview of one.
type article struct {
	*view
	subject drawing.Subject
}

func (v *view) article() article { return article{v, drawing.Of(v.report)} }

// hook is an attribute for outside scripts. In a preview it has another name, since the page behind has the real one.
func (a article) hook(name, value string) attribute {
	if !a.session.InArticle() {
		return attribute{"data-preview-" + name, value}
	}
	return attribute{"data-" + name, value}
}

func (a article) frame() app.UI {
	return el("main", "", say("h1", "unseen", a.Say(text.Brand)), a.content())
}

func (a article) content() app.UI {
	if fault := a.session.ArticleFault(); fault != "" {
		return el("div", "article", el("div", "answer", say("p", "problem", fault).Role("alert")))
	}
	shown := a.session.Article()
	felt := a.felt(shown)
	var body []app.UI
	switch fault := a.subject.Unanswerable(); {
	case shown == session.ArticleHand && a.report.Kind != report.Misfit:
		return el("div", "article", felt)
	case fault != "":
		body = []app.UI{say("p", "problem", fault).Role("alert")}
	case shown == session.ArticleQuiz:
		body = a.quiz()
	default:
		body = a.solution()
	}
	link := with(say("a", "", a.Say(text.OpenFull)), attribute{"href", a.link()}, attribute{"target", "_blank"}, attribute{"rel", "noopener"})
	return el("div", "article", felt, el("div", "answer", body...).Attr("tabindex", "-1"),
		el("p", "source", say("span", "", a.subject.RulesName()), link))
}

// mostLargeTiles is as many as are drawn larger than those of a whole hand. 3-shell.js has the same number.
const mostLargeTiles = 8

func (a article) felt(shown session.Article) app.UI {
	class := "laid"
	if held := a.game.Hand.Len(); held <= mostLargeTiles {
		class += " few"
	} else if held > engine.Fourteen.Max() {
		class += " many"
	}
	return newStrip("baize", func(s *strip) {
		s.open("div", class, a.hook("hand", "1"))
		for i, c := range a.subject.Hand() {
			if i > 0 {
				a.cluster(s, "set", c)
			} else if c.Faces != nil {
				a.cluster(s, concealedTiles, c)
			}
		}
		s.close("div")
		s.open("div", "givens")
		for _, c := range a.subject.Givens(shown != session.ArticleHand) {
			a.cluster(s, givenTiles, c)
		}
		if shown == session.ArticleQuiz && a.report.Kind == report.Complete && a.report.Scores() {
			a.cluster(s, givenTiles, a.subject.Cluster(a.Option(game.Key(score.FactWin)), []engine.Tile{a.game.ScoringFacts().Win}))
		}
		s.close("div")
	})
}

// The classes of the clusters that are more than a row of tiles.
const (
	concealedTiles = "concealed" // each is a hook
	givenTiles     = "given"     // the label is shown
)

func (a article) cluster(s *strip, role string, c drawing.Cluster) {
	s.open("div", role, picture(a.subject.Name(c))...)
	if role == givenTiles {
		s.leaf("span", "", c.Label)
	}
	for _, f := range c.Faces {
		class := a.class(f.Tile)
		if f.Down {
			class = "tile back"
		} else if f.Red {
			class += " red"
		}
		if role == concealedTiles {
			s.leaf("span", class, "", a.hook("tile", f.Tile.String()))
		} else {
			s.leaf("span", class, "")
		}
	}
	s.close("div")
}

// solution is the answer, with nothing in it to tap.
func (a article) solution() []app.UI {
	r := a.subject
	words := r.Headline()
	parts := []app.UI{with(el("h2", "headline"+tone(r.Report), say("span", "", words.Words+" "), say("span", "figure", words.Figure)),
		a.hook("shanten", strconv.Itoa(int(r.Shanten))))}
	switch {
	case r.Kind == report.Discarding && r.Weighing():
		parts = append(parts, awaited("throw"))
	case r.Kind == report.Discarding:
		parts = append(parts, a.thrown(r.Best()))
	case r.Kind == report.Complete:
		parts = append(parts, a.groups(r.Reading()))
	default:
		parts = append(parts, a.wanted())
	}
	for _, remark := range r.Remarks() {
		parts = append(parts, note("hint", remark))
	}
	return parts
}

func (a article) wanted() app.UI {
	r, hook := a.subject, "useful"
	if r.Kind == report.Ready {
		hook = "wait"
	}
	draws := r.Wanted()
	return newStrip("tiles "+crowd(len(draws)), func(s *strip) {
		for _, d := range draws {
			class, name, values := "counted", []string{a.name(d.Tile), a.Count(text.Left, d.Left)}, r.Values(d.Tile)
			if d.Left == 0 {
				class += " gone"
			} else if !r.Winning().Has(d.Tile) {
				class += " barred"
			}
			for _, value := range values {
				name = append(name, value.Text)
			}
			s.open("div", class, a.hook(hook, d.Tile.String()), attribute{"role", "img"}, named(a.List(name)))
			a.pictures(s, d.Tile)
			s.leaf("span", "left", name[1])
			for _, value := range values {
				if class = "worth"; !value.Wins {
					class += " lost"
				}
				s.leaf("span", class, value.Text)
			}
			s.close("div")
		}
	}, flag("aria-busy", r.Pending()))
}

// thrown shows a discard with the tiles that then help.
func (a article) thrown(d engine.Discard) app.UI {
	r := a.subject
	return newStrip("throw", func(s *strip) {
		a.cluster(s, "thrown", r.Cluster("", []engine.Tile{d.Tile}))
		s.leaf("span", "summary", r.Summary(d))
		if d.Improving != 0 {
			a.cluster(s, "useful", r.Cluster("", cmp.Or(r.Useful(d), d.Improving).Slice()))
		}
	}, a.hook("discard", d.Tile.String()))
}
