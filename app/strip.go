package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// strip is a run of tiles written out as markup. go-app makes a call into
// JavaScript for every element and attribute, which for thirty tiles is half
// the time of a tap; a strip takes one call. All that goes in is escaped.
type strip struct{ markup strings.Builder }

// escape stands in for package html, whose table of entities would add 23 KB to the download.
var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;").Replace

// attribute is a name and its value.
type attribute [2]string

func (s *strip) open(tag, class string, attributes ...attribute) {
	s.markup.WriteString("<" + tag + ` class="` + escape(class) + `"`)
	for _, a := range attributes {
		s.markup.WriteString(" " + a[0] + `="` + escape(a[1]) + `"`)
	}
	s.markup.WriteByte('>')
}

func (s *strip) close(tag string) { s.markup.WriteString("</" + tag + ">") }

// leaf writes an element that holds only text, or nothing.
func (s *strip) leaf(tag, class, content string, attributes ...attribute) {
	s.open(tag, class, attributes...)
	s.markup.WriteString(escape(content))
	s.close(tag)
}

func named(name string) attribute { return attribute{"aria-label", name} }

// picture names a drawing for screen readers.
func picture(name string) []attribute { return []attribute{{"role", "img"}, named(name)} }

// newStrip returns a div with what write puts in it.
func newStrip(class string, write func(*strip), attributes ...attribute) app.UI {
	var s strip
	s.open("div", class, attributes...)
	write(&s)
	s.close("div")
	return app.Raw(s.markup.String())
}
