// Package app is the calculator's page, built with go-app.
//
// Data goes one way. A tap names an action, the action changes the state, the
// state asks the engine, and components draw the result from plain values.
package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/text"
)

// Run starts the page in the browser and does not return. Elsewhere it does nothing.
func Run() {
	// One catch-all route, because the site may live at any sub-path.
	app.RouteWithRegexp("", func() app.Composer { return &page{} })
	app.RunWhenOnBrowser()
}

// Shell returns the markup that stands in for the page while the wasm loads,
// in the language with the given tag. It is the real header, hand and keypad.
func Shell(language string) string {
	lang, _ := text.Match(language)
	s := newState(lang)
	loading := el("section", "answer",
		el("div", "loading",
			say("p", "", lang.Say(text.Loading)).ID("loading-label"),
			el("progress", "").Attr("value", "0").Aria("labelledby", "loading-label")),
		el("div", "load-failed",
			say("p", "problem", lang.Say(text.LoadFailed)).Role("alert"),
			say("button", "button primary", lang.Say(text.Retry)).Attr("data-retry", "1")),
	).Aria("label", lang.Say(text.Answer))
	return app.HTMLString(layout(s, loading, nil))
}
