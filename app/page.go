package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/text"
)

const (
	toastTime   = 5 * time.Second
	typingPause = time.Second
)

// page is the root component. It owns the state and is the only one with handlers.
type page struct {
	app.Compo
	host     host
	state    *state
	mirrored mirror
	// The counts tell a timer whether it has been overtaken.
	toasts, keystrokes uint
}

// OnInit runs before the first render, so the page is drawn only once at start.
func (p *page) OnInit() {
	p.host = findHost()
	p.state = p.host.startState()
}

func (p *page) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.change(ctx, func(*state) {})
	p.host.settle(p.state.game.Hand.String(), false, false, false) // now, since the page is drawn already
	p.host.listen(func(a action) {
		ctx.Dispatch(func(ctx app.Context) { p.act(ctx, a) })
	})
}

func (p *page) Render() app.UI {
	s := p.state
	return layout(s, newAnswer(s), renderSheet(s)).
		OnClick(p.onClick).
		OnInput(p.onInput).
		On("compositionend", p.onInput).
		On("focusout", p.onFocusOut)
}

// layout arranges the page around its answer. The shell shares it.
func layout(s *state, answer, sheet app.UI) app.HTMLElem {
	return el("div", "app",
		newHeader(s),
		el("main", "", newTray(s), answer, el("section", "pad", newNotices(s), newToolbar(s), renderKeypad(s)).
			Aria("label", s.language().Say(text.Keypad))),
		sheet)
}

func (p *page) onClick(ctx app.Context, e app.Event) {
	button := e.Get("target").Call("closest", "[data-do]")
	if !button.Truthy() {
		ctx.PreventUpdate()
		return
	}
	p.act(ctx, action(button.Call("getAttribute", "data-do").String()))
}

func (p *page) act(ctx app.Context, a action) {
	switch v, _ := a.split(); v {
	case doShare:
		p.host.copy(p.state.link())
	case doCopyEmbed:
		p.host.copy(p.state.embedCode())
	case doInstall:
		p.host.install()
	case doUpdate:
		p.host.update()
	default:
		p.change(ctx, func(s *state) { s.apply(a) })
	}
}

func (p *page) onInput(ctx app.Context, e app.Event) {
	p.change(ctx, func(s *state) {
		s.typed(e.Get("target").Get("value").String())
		if e.Get("isComposing").Truthy() {
			s.problem.early = true // half-typed pinyin is no mistake
		}
	})
	p.keystrokes++
	if last := p.keystrokes; p.state.problem.early {
		ctx.After(typingPause, func(app.Context) {
			p.state.problem.early = p.state.problem.early && p.keystrokes != last
		})
	}
}

func (p *page) onFocusOut(ctx app.Context, e app.Event) {
	if !p.state.typing || e.Get("target").Get("id").String() != fieldID {
		ctx.PreventUpdate()
		return
	}
	p.change(ctx, (*state).leaveField)
}

// change alters the state and brings the browser into step with it.
func (p *page) change(ctx app.Context, alter func(*state)) {
	s := p.state
	analysis, openWait, toast := s.analysis, s.openWait, s.toast
	alter(s)
	now := mirrorOf(s)
	p.host.reflect(p.mirrored, now)
	p.mirrored = now
	ctx.Defer(func(app.Context) {
		p.host.settle(s.game.Hand.String(), s.typing, s.analysis != analysis, s.openWait&^openWait != 0)
	})

	if s.toast != toast {
		p.toasts++
	}
	if shown := p.toasts; s.toast != "" {
		ctx.After(toastTime, func(app.Context) {
			if p.toasts == shown {
				s.toast = ""
			}
		})
	}
}
