package web

import (
	"bytes"
	"encoding/json"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"github.com/tingpai/tingpai/app"
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// indexData fills static/index.html.
type indexData struct {
	Wasm, Bitmap, Style, Script, Version string
	WasmSize                             int
}

func (d *indexData) render(source []byte) ([]byte, error) {
	index, err := template.New(indexName).Parse(string(source))
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = index.Execute(&page, d)
	return page.Bytes(), err
}

var (
	openingTag = regexp.MustCompile(`<\w+( [^>]*)>`)
	attribute  = regexp.MustCompile(` [\w-]+(="[^"]*")?`)
	indent     = regexp.MustCompile(`\n *`)
)

// Shells has the stand-in page in each language. go-app writes attributes in
// random order; sorting them makes one version of the site the same bytes every time.
func (*indexData) Shells() map[string]template.HTML {
	all := map[string]template.HTML{}
	for _, lang := range text.Languages {
		markup := openingTag.ReplaceAllStringFunc(indent.ReplaceAllString(app.Shell(lang.String()), ""), func(tag string) string {
			attributes := attribute.FindAllString(tag, -1)
			slices.Sort(attributes)
			name, _, _ := strings.Cut(tag, " ")
			return name + strings.Join(attributes, "") + ">"
		})
		all[lang.String()] = template.HTML(markup) // our own markup, with no user's text in it
	}
	return all
}

// articleShell is the words of the stand-in for a hand in an article.
type articleShell struct{ Loading, Failed, Retry string }

// ArticleShells has them in each language.
func (*indexData) ArticleShells() map[string]articleShell {
	all := map[string]articleShell{}
	for _, lang := range text.Languages {
		v := lang.Plain()
		all[lang.String()] = articleShell{v.Say(text.ArticleLoads), v.Say(text.ArticleFailed), v.Say(text.Retry)}
	}
	return all
}

// Presets tells the shell each rule set's size, and the keys that it lacks.
func (*indexData) Presets() (string, error) {
	type preset struct {
		ID    string        `json:"id"`
		Size  int           `json:"size"`
		Lacks []engine.Tile `json:"lacks,omitempty"`
	}
	var presets []preset
	for _, p := range engine.Presets() {
		rules := p.Rules()
		presets = append(presets, preset{p.String(), rules.Size.Max(), (engine.FullDeck.Tiles() &^ rules.Deck.Tiles()).Slice()})
	}
	listing, err := json.Marshal(presets)
	return string(listing), err
}
