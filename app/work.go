package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// slice is how long the report may work before the browser has its turn again.
const slice = 8 * time.Millisecond

func (p *page) work() {
	for r, start := p.session.Report(), time.Now(); r.Pending() && time.Since(start) < slice; {
		r.Step()
	}
}

// workBeforeDrawing lets a quick answer appear whole, in one drawing.
func (p *page) workBeforeDrawing() {
	if !p.session.Report().Slow() {
		p.work()
	}
}

// workLater finishes a slow answer between frames, and then draws it.
func (p *page) workLater(ctx app.Context) {
	if p.working || !p.session.Report().Pending() {
		return
	}
	p.working = true
	ctx.After(slice, func(ctx app.Context) {
		p.working = false
		if p.work(); p.session.Report().Pending() {
			ctx.PreventUpdate()
			p.workLater(ctx)
		}
	})
}
