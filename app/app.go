// Package app is the calculator's page, built with go-app. It only draws: a
// tap names an action, package session carries it out, and the views here show
// the session and its report.
package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// Run starts the page or its Web Worker in the browser, and does not return. Elsewhere it does nothing.
func Run() {
	serveIfWorker()
	// One catch-all route, because the site may live at any sub-path.
	app.RouteWithRegexp("", func() app.Composer { return &page{} })
	app.RunWhenOnBrowser()
}

// Shell returns the markup that stands in for the page while the wasm loads,
// in the language with the given tag. It is a newcomer's header, hand and keypad.
func Shell(language string) string {
	lang, _ := text.Match(language)
	v := newView(session.New(session.Start{Language: lang}), device{})
	loading := el("section", "answer",
		with(el("div", "loading",
			say("p", "", v.Say(text.Loading)).ID("loading-label"),
			el("progress", "").Attr("value", "0").Aria("labelledby", "loading-label")),
			attribute{"data-room", strconv.Itoa(v.game.House.Size.Max())}, attribute{"data-copies", strconv.Itoa(engine.Copies)},
			attribute{"data-unlimited", engine.Joker.String()}),
		el("div", "load-failed",
			say("p", "problem", v.Say(text.LoadFailed)).Role("alert"),
			say("button", "button primary", v.Say(text.Retry)).Attr("data-retry", "1")),
		el("div", "tapped").Attr("data-label", v.Say(text.ToBeAdded)),
	)
	return app.HTMLString(v.layout(labelled(loading, v.Say(text.Answer)), nil))
}
