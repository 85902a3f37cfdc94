package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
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

func button(class string, a action, children ...app.UI) app.HTMLElem {
	return el("button", class, children...).Attr("data-do", string(a))
}

func textButton(class string, a action, label string) app.HTMLElem {
	return button(class, a, app.Text(label))
}

// choice is a button that shows whether it is the one in force.
func choice(a action, label string, chosen bool) app.HTMLElem {
	return textButton("choice", a, label).Attr("aria-pressed", strconv.FormatBool(chosen))
}

func labelled(e app.HTMLElem, label string) app.HTMLElem { return e.Attr("aria-label", label) }

// icon is the outline of a symbol on a grid of 24.
type icon string

const (
	iconShare    icon = "M12 15V4M8 7.5l4-4 4 4M7 11H5v9h14v-9h-2"
	iconSettings icon = "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
	iconUndo     icon = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"
	iconClear    icon = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"
	iconClose    icon = "M6 6l12 12M18 6 6 18"
	iconDown     icon = "M7 10l5 5 5-5"
)

// draw uses raw markup, since go-app does not pass the SVG namespace on to children.
func (i icon) draw() app.UI {
	return app.Raw(`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + string(i) + `"/></svg>`)
}

func iconButton(a action, i icon, label string) app.HTMLElem {
	return labelled(button("icon-button", a, i.draw()), label).Attr("title", label)
}
