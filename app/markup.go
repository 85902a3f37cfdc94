package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/session"
)

// el makes any element. Each of go-app's own element types that is used adds
// its hundred methods to the wasm, so the page uses just this one.
func el(tag, class string, children ...app.UI) app.HTMLElem {
	e := app.Elem(tag)
	if class != "" {
		e = e.Attr("class", class)
	}
	if len(children) > 0 {
		e = e.Body(children...)
	}
	return e
}

// say makes an element that holds text.
func say(tag, class, content string) app.HTMLElem {
	if content == "" {
		return el(tag, class)
	}
	return el(tag, class, app.Text(content))
}

// note is a paragraph, or nothing if there is nothing to say.
func note(class, content string) app.UI {
	if content == "" {
		return nil
	}
	return say("p", class, content)
}

func with(e app.HTMLElem, attributes ...attribute) app.HTMLElem {
	for _, a := range attributes {
		e = e.Attr(a[0], a[1])
	}
	return e
}

// button makes one that carries an action or a task.
func button(class string, does attribute, children ...app.UI) app.HTMLElem {
	return with(el("button", class, children...), does)
}

func textButton(class string, does attribute, label string) app.HTMLElem {
	return button(class, does, app.Text(label))
}

// choice is a button that shows whether it is the one in force.
func choice(a session.Action, label string, chosen bool) app.HTMLElem {
	return with(textButton("choice", does(a), label), flag("aria-pressed", chosen))
}

func flag(name string, on bool) attribute { return attribute{name, strconv.FormatBool(on)} }

func labelled(e app.HTMLElem, label string) app.HTMLElem { return e.Attr("aria-label", label) }

// icon is the outline of a symbol on a grid of 24.
type icon string

const (
	iconShare    icon = "M12 15V4M8 7.5l4-4 4 4M7 11H5v9h14v-9h-2"
	iconSettings icon = "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
	iconUndo     icon = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"
	iconNext     icon = "M19.5 12a7.5 7.5 0 1 1-2.5-5.6M18 3v4h-4"
	iconHelp     icon = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.7a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2.9-1.2 1.7M12 16.6v.1"
	iconType     icon = "M3 6h18v12H3zM7 10h.1M10.3 10h.1M13.6 10h.1M17 10h.1M8 14.5h8"
	iconCamera   icon = "M3 8h4l1.5-3h7L17 8h4v11H3zM8.7 13a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0"
	iconLay      icon = "M4 5h8v12H4zM14 11h7M18 8l3 3-3 3"
	iconLedger   icon = "M6 3h13v18H6zM3.5 8H8M3.5 12H8M3.5 16H8M11 8h5M11 12h5"
	iconBack     icon = "M14 6l-6 6 6 6"
	iconClose    icon = "M6 6l12 12M18 6 6 18"
	iconDown     icon = "M7 10l5 5 5-5"
)

// draw uses raw markup, since go-app does not pass the SVG namespace on to children.
func (i icon) draw() app.UI {
	return app.Raw(`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + string(i) + `"/></svg>`)
}

func iconButton(does attribute, i icon, label string) app.HTMLElem {
	return labelled(button("icon-button", does, i.draw()), label).Attr("title", label)
}
