package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
)

// view is all that one drawing of the page reads.
type view struct {
	painter
	session *session.Session
	game    *game.Game
	report  *report.Report
	device  device
	panel   session.Panel
	safe    engine.TileSet // against every opponent in riichi
}

func newView(s *session.Session, d device) *view {
	r := s.Report()
	rules := r.Game.Rules()
	v := &view{painter{r.Voice, rules.Wild, rules.Barred}, s, &r.Game, r, d, s.Panel, 0}
	v.safe, _ = r.Safety()
	if v.panel.Kind == session.NoPanel && v.wide() && !s.Problem.NoHand {
		v.panel = firstPanel(r)
	}
	return v
}

// wide reports whether the details have a place of their own, beside the answer.
func (v *view) wide() bool { return v.device.wide && !v.session.Embedded() }

func (v *view) page() app.UI {
	if v.session.InArticle() {
		return v.article().frame()
	}
	return v.layout(v.answer(), v.sheet())
}

// layout arranges the page around its answer. The shell shares it.
func (v *view) layout(answer, sheet app.UI) app.UI {
	class := ""
	if v.panel.Kind != session.NoPanel {
		class = "detailed"
	}
	return el("div", "app",
		v.header(),
		el("main", class, v.tray(), el("div", "stage", v.notices(), answer, v.toast()), v.pad(), v.details()),
		sheet)
}
