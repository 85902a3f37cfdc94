// Command empty is the yardstick of the page benchmark: a go-app page with 34
// keys and a counter, and nothing else.
package main

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

type counter struct {
	app.Compo
	taps int
}

func (c *counter) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

func (c *counter) Render() app.UI {
	keys := make([]app.UI, 34)
	for i := range keys {
		keys[i] = app.Button().DataSet("key", i).Text(strconv.Itoa(i)).OnClick(func(app.Context, app.Event) { c.taps++ })
	}
	return app.Div().Body(app.P().Text(c.taps), app.Div().Body(keys...))
}

func main() {
	app.Route("/", func() app.Composer { return &counter{} })
	app.RunWhenOnBrowser()
}
