package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// crowd is the class that sizes so many tiles: the fewer, the larger.
func crowd(tiles int) string {
	switch {
	case tiles <= 4:
		return "up-to-4"
	case tiles <= 6:
		return "up-to-6"
	case tiles <= 9:
		return "up-to-9"
	case tiles <= 14:
		return "up-to-14"
	}
	return "crowded"
}

func (v *view) waits() []app.UI {
	r := v.report
	tiles := newStrip("tiles waits "+crowd(len(r.Waits)), func(s *strip) {
		for _, d := range r.WaitDraws() {
			panel := session.Panel{Kind: session.PanelWait, Wait: d.Tile}
			v.counted(s, d, does(session.Show{Panel: panel}), attribute{"data-wait", d.Tile.String()},
				named(v.List([]string{v.name(d.Tile), v.Count(text.Left, d.Left)})), flag("aria-expanded", v.panel == panel))
		}
	})
	names := r.WaitNames()
	if len(names) == 0 && len(r.Waits) > 0 && !r.Unfinished() && !v.wide() {
		return []app.UI{tiles, note("hint", v.Say(text.TapWait))}
	}
	return []app.UI{tiles, v.chips(names)}
}

// waitPanel lays out the hand that a wait would make, and offers to take it.
func (v *view) waitPanel(w *engine.Wait) (body, buttons []app.UI) {
	take := func(class string, selfDraw bool, label text.Phrase) app.HTMLElem {
		return textButton(class, does(session.Win{Tile: w.Tile, SelfDraw: selfDraw}), v.Say(label))
	}
	if v.report.CanClaim(w) {
		buttons = append(buttons, take("button primary", false, text.OnDiscard))
	}
	if w.Left > 0 {
		buttons = append(buttons, take("button primary", true, text.SelfDraw).Attr("data-draw", w.Tile.String()))
	}
	return v.readings(&w.Win, 0, engine.SetOf(w.Tile)), buttons
}

// firstPanel is the details that a wide screen shows unasked.
func firstPanel(r *report.Report) session.Panel {
	switch {
	case r.Unfinished():
	case r.Kind == report.Ready && len(r.Waits) > 0:
		return session.Panel{Kind: session.PanelWait, Wait: r.WaitDraws()[0].Tile}
	case r.Kind == report.Discarding:
		return session.Panel{Kind: session.PanelDiscards}
	case r.Kind == report.Complete && len(r.Win.Readings) > 1:
		return session.Panel{Kind: session.PanelReadings}
	}
	if len(r.Game.OnTable()) > r.Game.Indicator.Len() {
		return session.Panel{Kind: session.PanelSeen}
	}
	return session.Panel{}
}
