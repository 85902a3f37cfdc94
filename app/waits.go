package app

import (
	"slices"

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

// mostWorded is as many waits as leave room for words under each, not only figures.
const mostWorded = 4

func (v *view) waits() []app.UI {
	r, class := v.report, "tiles waits "
	valued, worded := r.Valued(), len(r.Waits) <= mostWorded
	if valued || worded && len(r.Refusals()) > 0 {
		class += "valued "
	}
	tiles := newStrip(class+crowd(len(r.Waits)), func(s *strip) {
		for _, d := range r.WaitDraws() {
			panel := session.Panel{Kind: session.PanelWait, Wait: d.Tile}
			name := []string{v.name(d.Tile), v.Count(text.Left, d.Left)}
			var lines []report.Line
			if worth, scored := r.Worth(d.Tile); scored {
				lines = r.Lines(worth)
				for i := range lines {
					lines[i].Text = r.Plainly(lines[i].Text)
				}
				spoken := lines
				if !worded {
					lines = r.Figures(worth)
					spoken = slices.Concat(lines, spoken) // a name starts with what is shown
				}
				for _, line := range spoken {
					name = append(name, line.Text)
				}
			}
			class := "counted"
			if !r.Winning().Has(d.Tile) {
				class += " barred"
			}
			v.counted(s, class, d, lines, does(session.Show{Panel: panel}), attribute{"data-wait", d.Tile.String()},
				named(v.List(name)), flag("aria-expanded", v.panel == panel))
		}
	}, flag("aria-busy", r.Pending()))
	names := r.WaitNames()
	switch {
	case !worded && r.Scores() && !r.Pending() && (valued || len(r.Refusals()) > 0):
		return []app.UI{tiles, note("hint legend", r.Legend()), note("why", v.Sentences(r.Refusals()...)), v.chips(names)}
	case len(names) > 0 || len(r.Waits) == 0 || r.Unfinished() || v.wide() || r.NeedsRiichi() || r.Planning():
		return []app.UI{tiles, v.chips(names)}
	case valued:
		return []app.UI{tiles, note("hint", v.Say(text.TapWaitScore))}
	}
	return []app.UI{tiles, note("hint", v.Say(text.TapWait))}
}

// waitPanel lays out the hand that a wait would make, and offers to take it.
func (v *view) waitPanel(w *engine.Wait) (body, buttons []app.UI) {
	worth, scored := v.report.Worth(w.Tile)
	take := func(selfDraw bool, label text.Phrase, s *report.Scored) app.HTMLElem {
		class := "button"
		if !scored || s.Wins() {
			class += " primary"
		}
		return textButton(class, does(session.Win{Tile: w.Tile, SelfDraw: selfDraw}), v.Say(label))
	}
	if v.report.CanClaim(w) {
		buttons = append(buttons, take(false, text.OnDiscard, worth.Discard))
	}
	if w.Left > 0 {
		buttons = append(buttons, take(true, text.SelfDraw, worth.SelfDraw).Attr("data-draw", w.Tile.String()))
	}
	shapes := note("hint", v.report.Shapes(w.Tile))
	if scored {
		body = append(v.worth(worth), shapes, v.basis())
		if len(w.Readings) == 1 {
			return body, buttons
		}
		return append(append(body, say("h3", "", v.Say(text.OtherWays))), v.readings(&w.Win, engine.SetOf(w.Tile))...), buttons
	}
	return slices.Insert(v.readings(&w.Win, engine.SetOf(w.Tile)), 1, shapes), buttons
}

// firstPanel is the details that a wide screen shows unasked.
func firstPanel(r *report.Report) session.Panel {
	switch {
	case r.Unfinished():
	case r.Kind == report.Ready && len(r.Waits) > 0:
		return session.Panel{Kind: session.PanelWait, Wait: r.WaitDraws()[0].Tile}
	case r.Kind == report.Far && r.Planning():
		return session.Panel{Kind: session.PanelPlans}
	case r.Kind == report.Discarding:
		return session.Panel{Kind: session.PanelDiscards}
	case r.Kind == report.Complete && r.Valued():
		return session.Panel{Kind: session.PanelFacts}
	case r.Kind == report.Complete && r.Scores():
		return session.Panel{Kind: session.PanelScore}
	case r.Kind == report.Complete && len(r.Win.Readings) > 1:
		return session.Panel{Kind: session.PanelReadings}
	}
	if r.Game.Noticed() {
		return session.Panel{Kind: session.PanelSeen}
	}
	return session.Panel{}
}
