package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/report"
)

// whyPanel shows the ways to split a ready hand, or how an unready one is sorted.
func (v *view) whyPanel() []app.UI {
	r := v.report
	if r.Kind != report.Ready {
		caption, blocks := r.Sorted()
		var useful app.UI
		if r.Kind == report.Far && r.Planning() {
			useful = v.improving()
		}
		return []app.UI{useful, el("div", "reading", v.blocks(blocks)), note("hint", caption)}
	}
	body := []app.UI{note("lead", r.WaysLead())}
	for _, way := range r.Ways() {
		body = append(body, el("div", "reading", v.way(way)))
	}
	for _, line := range r.WaysNotes() {
		body = append(body, note("hint", line))
	}
	return body
}
