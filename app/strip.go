package app

import (
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// strip is a run of tiles written out as markup. go-app makes a call into
// JavaScript for every element and attribute, which for thirty tiles is half
// the time of a tap; a strip takes one call. All that goes in is escaped.
type strip struct{ markup strings.Builder }

// attribute is a name and its value.
type attribute [2]string

func (s *strip) open(tag, class string, attributes ...attribute) {
	s.markup.WriteString("<" + tag + ` class="` + html.EscapeString(class) + `"`)
	for _, a := range attributes {
		s.markup.WriteString(" " + a[0] + `="` + html.EscapeString(a[1]) + `"`)
	}
	s.markup.WriteByte('>')
}

func (s *strip) close(tag string) { s.markup.WriteString("</" + tag + ">") }

// leaf writes an element that holds only text, or nothing.
func (s *strip) leaf(tag, class, content string, attributes ...attribute) {
	s.open(tag, class, attributes...)
	s.markup.WriteString(html.EscapeString(content))
	s.close(tag)
}

// picture names a drawing for screen readers.
func picture(name string) []attribute { return []attribute{{"role", "img"}, {"aria-label", name}} }

// newStrip returns a div with what write puts in it.
func newStrip(class string, write func(*strip)) app.UI {
	var s strip
	s.open("div", class)
	write(&s)
	s.close("div")
	return app.Raw(s.markup.String())
}
