package web

import (
	"bytes"
	"html/template"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/tingpai/tingpai/app"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// indexData fills static/index.html.
type indexData struct {
	Wasm, Bitmap, Style, Script, RescueScript, Background, Version string
	WasmSize                                                       int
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

// Shells has the stand-in page in each language.
func (*indexData) Shells() (map[string]template.HTML, error) {
	all := map[string]template.HTML{}
	for _, lang := range text.Languages {
		markup, err := canonical(app.Shell(lang.String()))
		if err != nil {
			return nil, err
		}
		all[lang.String()] = template.HTML(markup) // our own markup, with no user's text in it
	}
	return all, nil
}

// canonical undoes go-app's indenting and its random order of attributes, so
// that one version of the site is the same bytes every time.
func canonical(element string) (string, error) {
	nodes, err := html.ParseFragment(strings.NewReader(element), &html.Node{Type: html.ElementNode})
	if err != nil {
		return "", err
	}
	for node := range nodes[0].Descendants() {
		node.Data = strings.TrimSpace(node.Data)
		slices.SortFunc(node.Attr, func(a, b html.Attribute) int { return strings.Compare(a.Key, b.Key) })
	}
	var markup strings.Builder
	err = html.Render(&markup, nodes[0])
	return markup.String(), err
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

// rescueWords is what the page says when its script cannot run.
type rescueWords struct{ Language, NotLoaded, Retry, TooOld string }

// Rescue has them in two languages at once, since nothing is there to choose one.
func (*indexData) Rescue() (both []rescueWords) {
	for _, lang := range []text.Language{text.Simplified, text.English} {
		v := lang.Plain()
		both = append(both, rescueWords{lang.String(), v.Say(text.NotLoaded), v.Say(text.Retry), v.Say(text.TooOld)})
	}
	return both
}

// languageSelector is a row of [text.Tags] in a form that the browser can match.
type languageSelector struct {
	Selector string `json:"selector"`
	Language string `json:"language"`
	Labelled bool   `json:"labelled"` // whether its tiles have corner labels at first
}

// languageSelectors does not use :lang(), by which Safari takes zh-Hans-HK for zh-HK.
func languageSelectors() (all []languageSelector) {
	for _, tag := range text.Tags {
		labelled := session.New(session.Start{Language: tag.Language}).Labelled()
		all = append(all, languageSelector{`[lang|="` + tag.Prefix + `" i]`, tag.Language.String(), labelled})
	}
	return all
}
