package app

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// awaited holds the place of advice that is being worked out. Nothing in it can be tapped, so nothing changes under a finger.
func awaited(class string) app.UI { return with(el("div", "awaited "+class), flag("aria-busy", true)) }

func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// planLine names the hand to go for. A tap shows the others.
func (v *view) planLine() app.UI {
	r := v.report
	if !r.Planning() {
		return nil
	} else if r.Weighing() {
		return awaited("plan")
	}
	opens := []attribute{shows(session.PanelPlans), flag("aria-expanded", v.panel.Kind == session.PanelPlans)}
	plan := r.LeadingPlan()
	if plan == nil {
		return with(el("button", "plan", say("b", "", v.Say(text.NoPlanInReach))), opens...)
	}
	title := text.GoForPlan
	if r.Pinned(plan) {
		title = text.PinnedPlan
	}
	progress := newStrip("progress", func(s *strip) {
		if r.Kind != report.Ready {
			s.leaf("span", "", dotted(r.SoFar(), r.PlanDistance(plan)))
			return
		}
		s.leaf("span", "", dotted(r.SoFar(), v.Say(text.PlanLacks)))
		s.open("span", "pieces", picture(v.Tiles(r.Lacking(plan)))...)
		v.pictures(s, r.Lacking(plan)...)
		s.close("span")
	})
	// An attribute with no value would be left out.
	hook := attribute{"data-plan", cmp.Or(string(plan.Goal().Item), "quickest")}
	return with(el("button", "plan", say("b", "", v.Say(title, r.PlanTitle(plan))), progress), append(opens, hook)...)
}

// plansPanel shows the hand that each plan leads to, and lets the player pin one.
func (v *view) plansPanel() (body, buttons []app.UI) {
	r := v.report
	if r.Weighing() {
		return []app.UI{awaited("")}, nil
	}
	plans := r.Outlook().Plans
	if aim := v.game.PinnedAim(); aim != "" {
		buttons = append(buttons, textButton("button", does(session.Pin{}), v.Say(text.UnpinPlan)))
		if len(plans) == 0 || !r.Pinned(&plans[0]) {
			body = append(body, note("why", v.Say(text.PinOutOfReach, r.ItemName(aim))))
		}
	}
	for i := range plans {
		body = append(body, v.planCard(&plans[i], i == 0))
	}
	if len(plans) == 0 {
		return append(body, note("lead", v.Say(text.NoPlanInReach))), buttons
	}
	return append(body, note("hint", v.Say(text.PlansLegend))), buttons
}

func (v *view) planCard(p *advice.Plan, leads bool) app.UI {
	r := v.report
	return newStrip("plan-card", func(s *strip) {
		s.open("div", "about")
		s.leaf("b", "", r.PlanTitle(p))
		s.leaf("span", "", dotted(append([]string{report.Roughly(p.Prospect), r.PlanDistance(p)}, r.PlanTerms(p)...)...))
		s.close("div")
		if p.Items != nil && (!leads || !r.Pinned(p)) {
			s.leaf("button", "button", v.Say(text.PinPlan), does(session.Pin{Goal: p.Goal()}),
				attribute{"data-pin", string(p.Items[0])}, named(v.Say(text.MeldName, v.Say(text.PinPlan), r.PlanTitle(p))))
		}
		v.finishedHand(s, p)
	})
}

// finishedHand draws a plan's example, with the tiles that are still to come faded.
func (v *view) finishedHand(s *strip, p *advice.Plan) {
	tiles, lacking := p.Example.Concealed(), v.report.Lacking(p)
	for _, m := range p.Example.Melds() {
		tiles = append(tiles, m.Tiles()...)
	}
	s.open("div", "finished", picture(v.Tiles(tiles)+v.Say(text.Clauses)+v.Say(text.MeldName, v.Say(text.PlanLacks), v.Tiles(lacking)))...)
	for _, t := range tiles {
		class := v.class(t)
		if at := slices.Index(lacking, t); at >= 0 {
			class, lacking = class+" lacking", slices.Delete(lacking, at, at+1)
		}
		s.leaf("span", class, "")
	}
	s.close("div")
}

// keeps reports whether the plan shown needs the nth held copy of a tile, counted from 0.
func (v *view) keeps(t engine.Tile, nth int) bool {
	plan := v.report.LeadingPlan()
	return plan != nil && t < engine.Kinds && nth < int(plan.Keep[t])
}
