package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/report"
)

const (
	// slice is how long the report may work before the browser has its turn again, for a breath.
	slice  = 8 * time.Millisecond
	breath = 2 * time.Millisecond
	// painting is the time left for a drawing to reach the screen before work goes on.
	painting = 40 * time.Millisecond
)

// work goes on for a slice, or until there is no more of one kind.
func (p *page) work(left func(*report.Report) bool) (done bool) {
	r := p.session.Report()
	for start := time.Now(); left(r) && time.Since(start) < slice; {
		r.Step()
	}
	return !left(r)
}

// workBeforeDrawing lets quick scores appear with their waits, in one drawing. Chances always come later.
func (p *page) workBeforeDrawing() {
	if !p.session.Report().Slow() {
		p.work((*report.Report).Pending)
	}
}

// workLater finishes the scores between frames and draws them, and then the chances.
func (p *page) workLater(ctx app.Context) { p.workAfter(ctx, painting) }

func (p *page) workAfter(ctx app.Context, pause time.Duration) {
	if p.working || !p.session.Report().Busy() {
		return
	}
	p.working = true
	ctx.After(pause, func(ctx app.Context) {
		p.working = false
		left := (*report.Report).Weighing
		if p.session.Report().Pending() {
			left = (*report.Report).Pending
		}
		if p.work(left) {
			p.workLater(ctx)
			return
		}
		ctx.PreventUpdate()
		p.workAfter(ctx, breath)
	})
}
