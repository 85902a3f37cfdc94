package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func shows(kind session.PanelKind) attribute {
	return does(session.Show{Panel: session.Panel{Kind: kind}})
}

func (v *view) detailsButton(kind session.PanelKind, label string) app.UI {
	return with(textButton("button", shows(kind), label), flag("aria-expanded", v.panel.Kind == kind))
}

// details take the keypad's place on a phone, and stand beside the answer on a wide screen.
func (v *view) details() app.UI {
	var body, buttons []app.UI
	switch r := v.report; v.panel.Kind {
	case session.NoPanel:
		if !v.wide() {
			return nil
		}
		body = []app.UI{v.help()}
	case session.PanelWait:
		if w := r.Wait(v.panel.Wait); w != nil {
			body, buttons = v.waitPanel(w)
		}
	case session.PanelReadings:
		if r.Kind == report.Complete {
			body = v.readings(&r.Win, v.game.WinningTile())
		}
	case session.PanelDiscards:
		if r.Kind == report.Discarding {
			body, buttons = v.discardsPanel()
		}
	case session.PanelCalls:
		if r.Kind == report.Far || r.Kind == report.Ready {
			body, buttons = v.callsPanel()
			body = append([]app.UI{v.seatCaveat()}, body...)
		}
	case session.PanelPlans:
		if r.Planning() {
			body, buttons = v.plansPanel()
		}
	case session.PanelScore:
		if r.Score != nil {
			body = []app.UI{v.wayOfWinning(), v.scoreCard(r.Score, nil), v.basis()}
		}
	case session.PanelWhy:
		if r.Answered() {
			body = v.whyPanel()
		}
	case session.PanelSafety:
		body = v.safetyPanel()
	case session.PanelSwap:
		body, buttons = v.swapPanel()
	case session.PanelFacts:
		body = v.factsPanel()
	case session.PanelSeen:
		if laid := v.game.LaidTiles(); laid != nil {
			body = append(body, v.table(text.LaidAside, laid, func(t engine.Tile) session.Action { return session.Unlay{Tile: t} }))
		}
		body = append(body,
			v.table(text.MyDiscards, v.game.Discarded.Tiles(), func(t engine.Tile) session.Action { return session.Unsee{Tile: t, Own: true} }),
			v.table(text.OthersTiles, v.game.Seen.Tiles(), func(t engine.Tile) session.Action { return session.Unsee{Tile: t} }))
		buttons = []app.UI{note("hint", v.Say(text.TapToTakeBack))}
	}
	var back app.UI
	if !v.wide() {
		back = button("button back", does(session.Show{}), iconBack.draw(), app.Text(v.Say(text.Keypad)))
	}
	// The script scrolls to the top when this changes.
	subject := attribute{"data-subject", strconv.Itoa(int(v.panel.Kind)) + v.panel.Wait.String()}
	return labelled(el("section", "details",
		with(el("div", "details-body", body...), subject, attribute{"tabindex", "0"}),
		el("div", "details-foot", append([]app.UI{back}, buttons...)...),
	), v.Say(text.Details))
}

// table lists tiles that lie on the table, for a tap to take one back.
func (v *view) table(title text.Phrase, tiles []engine.Tile, takeBack func(engine.Tile) session.Action) app.UI {
	return newStrip("table", func(s *strip) {
		s.leaf("h3", "", v.Say(title))
		for _, t := range tiles {
			s.leaf("button", v.class(t), "", does(takeBack(t)), named(v.Say(text.Remove, v.name(t))))
		}
		if tiles == nil {
			s.leaf("p", "hint", v.Say(text.NoneYet))
		}
	})
}
