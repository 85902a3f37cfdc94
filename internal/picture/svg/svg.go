// Package svg writes a picture as a file that needs nothing else. It is given the
// art, and links neither fmt nor regexp, since the wasm has it too.
package svg

import (
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/picture"
	"github.com/tingpai/tingpai/internal/text"
)

const (
	// steps is the number of the sprite's own units in one of a picture's.
	steps = 10
	// An inline tile is a little taller than the type, and hangs below the line as a g does.
	inlineEms, inlineDrop = 1.4, "-.35em"

	fonts  = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', sans-serif"
	credit = "<!-- Drawn by Tingpai. Characters on the tiles are traced from LXGW WenKai, (c) 2021-2023 LXGW and " +
		"(c) 2020 The Klee Project Authors, under the SIL Open Font License 1.1. -->"
)

// Sprite is the text of static/tiles.svg: a line of shared shapes, then a line for each cell.
type Sprite string

func (s Sprite) cell(n int) string {
	x, y := n%picture.Columns*picture.CellWidth*steps, n/picture.Columns*picture.CellHeight*steps
	return between(string(s), "\n<g transform=\"translate("+pair(x, y)+")\">", "</g>\n")
}

// sharedBy returns the shapes that some art refers to.
func (s Sprite) sharedBy(art string) (shapes string) {
	for rest := between(string(s), "<defs>", "</defs>"); rest != ""; {
		closer := "/>"
		if strings.HasPrefix(rest, "<g ") {
			closer = "</g>"
		}
		var shape string
		if shape, rest, _ = strings.Cut(rest, closer); strings.Contains(art, `href="#`+between(shape, ` id="`, `"`)+`"`) {
			shapes += shape + closer + "\n"
		}
	}
	return shapes
}

func between(all, opener, closer string) string {
	_, rest, _ := strings.Cut(all, opener)
	inside, _, _ := strings.Cut(rest, closer)
	return inside
}

// Encode returns the file. It has no style sheet, and its ids come from its
// content, so that several can stand inline in one page.
func (s Sprite) Encode(p picture.Picture, language text.Language) string {
	var art, marks string
	for _, m := range p.Marks {
		if id := `<g id="` + strconv.Itoa(m.Cell) + `">`; m.Kind == picture.Art && !strings.Contains(art, id) {
			art += id + s.cell(m.Cell) + "</g>\n"
		}
		marks += mark(m) + "\n"
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(art + marks)) // a hash takes everything
	prefix := "tp" + strconv.FormatUint(uint64(hash.Sum32()), 16) + "-"
	ownIDs := strings.NewReplacer(` id="`, ` id="`+prefix, `href="#`, `href="#`+prefix)

	// At two thirds, a tile is 40 pixels wide.
	size := number("width", p.Width*2/3) + number("height", p.Height*2/3)
	description := "<desc>" + escape(p.Description) + "</desc>\n"
	felt := "<rect" + number("width", p.Width) + number("height", p.Height) + ` rx="14" fill="` + string(picture.Felt) + "\"/>\n"
	if p.Inline {
		size = ` width="` + decimal(inlineEms*float64(p.Width)/float64(p.Height)) + `em" height="` + decimal(inlineEms) +
			`em" style="display:inline;max-width:100%;vertical-align:` + inlineDrop + `"`
		description, felt = "", ""
	}
	file := `<svg xmlns="http://www.w3.org/2000/svg"` + size + ` viewBox="0 0 ` + pair(p.Width, p.Height) + `" role="img" lang="` + language.String() +
		`" xml:lang="` + language.String() + "\">\n<title>" + escape(p.Title) + "</title>\n" + description + credit + "\n" +
		"<defs>\n" + ownIDs.Replace(s.sharedBy(art)+art) + "</defs>\n" +
		`<g stroke="none" stroke-linecap="round" stroke-linejoin="round" font-family="` + fonts + "\" font-style=\"normal\" font-weight=\"400\">\n" +
		felt + ownIDs.Replace(marks) + "</g>\n</svg>"
	if p.Inline {
		return OnOneLine(file) // Markdown would end the paragraph
	}
	return file
}

// OnOneLine takes a file's line breaks away, which changes nothing in the picture.
func OnOneLine(file string) string { return strings.ReplaceAll(file, "\n", "") }

func mark(m picture.Mark) string {
	scale, manner := float64(m.Size)/picture.CellWidth, ""
	placed := func(scale float64) string {
		return ` transform="translate(` + pair(m.X, m.Y) + `) scale(` + decimal(scale) + `)"`
	}
	switch m.Kind {
	case picture.Art:
		return `<use href="#` + strconv.Itoa(m.Cell) + `"` + placed(scale/steps) + "/>"
	case picture.Shape:
		return `<path fill="` + string(m.Ink) + `"` + placed(scale) + ` d="` + m.Content + `"/>`
	case picture.Bold:
		manner = ` font-weight="700"`
	case picture.Centred:
		manner = ` text-anchor="middle"`
	case picture.Text:
	}
	return "<text" + number("x", m.X) + number("y", m.Y) + number("font-size", m.Size) + ` fill="` + string(m.Ink) + `"` + manner + ">" + escape(m.Content) + "</text>"
}

func number(name string, n int) string { return " " + name + `="` + strconv.Itoa(n) + `"` }
func pair(x, y int) string             { return strconv.Itoa(x) + " " + strconv.Itoa(y) }
func decimal(n float64) string         { return strconv.FormatFloat(n, 'g', 4, 64) }

func escape(words string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "\n", "&#xA;").Replace(words)
}
