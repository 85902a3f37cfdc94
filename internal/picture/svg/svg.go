// Package svg writes a picture as a file that needs nothing else. It is apart
// from package picture so that the art stays out of the wasm.
package svg

import (
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"regexp"
	"strings"

	"github.com/tingpai/tingpai/internal/picture"
	"github.com/tingpai/tingpai/internal/text"
	"github.com/tingpai/tingpai/static"
)

const (
	// steps is the number of the sprite's own units in one of a picture's.
	steps = 10

	fonts  = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', sans-serif"
	credit = "<!-- Drawn by Tingpai. Characters on the tiles are traced from LXGW WenKai, (c) 2021-2023 LXGW and " +
		"(c) 2020 The Klee Project Authors, under the SIL Open Font License 1.1. -->"
)

// The sprite is written by static/draw: a line of shared shapes, then a line for each cell.
var (
	cellLine    = regexp.MustCompile(`(?m)^<g transform="translate\((\d+ \d+)\)">(.*)</g>$`)
	sharedShape = regexp.MustCompile(`<g id="(\w+)">.*?</g>|<path id="(\w+)"[^>]*>`)
)

// Encode returns the file. It has no style sheet, and its ids come from its
// content, so that several can stand inline in one page.
func Encode(p picture.Picture, language text.Language) ([]byte, error) {
	sprite, err := static.Files.ReadFile("tiles.svg")
	if err != nil {
		return nil, err
	}
	cells := map[string]string{} // by their corners
	for _, line := range cellLine.FindAllStringSubmatch(string(sprite), -1) {
		cells[line[1]] = line[2]
	}
	var art, shared, marks strings.Builder
	prefix := fmt.Sprintf("tp%.4x-", sha256.Sum256(fmt.Append(nil, p)))
	defined := map[int]bool{}
	for _, m := range p.Marks {
		scale := float64(m.Size) / picture.CellWidth
		switch m.Kind {
		case picture.Art:
			if !defined[m.Cell] {
				defined[m.Cell] = true
				corner := fmt.Sprint(m.Cell%picture.Columns*picture.CellWidth*steps, m.Cell/picture.Columns*picture.CellHeight*steps)
				fmt.Fprintf(&art, "<g id=\"%d\">%s</g>\n", m.Cell, cells[corner])
			}
			fmt.Fprintf(&marks, `<use href="#%s%d" transform="translate(%d %d) scale(%.4g)"/>`, prefix, m.Cell, m.X, m.Y, scale/steps)
		case picture.Shape:
			fmt.Fprintf(&marks, `<path fill="%s" transform="translate(%d %d) scale(%.4g)" d="%s"/>`, m.Ink, m.X, m.Y, scale, m.Content)
		case picture.Text, picture.Bold, picture.Centred:
			manner := map[picture.Kind]string{picture.Bold: ` font-weight="700"`, picture.Centred: ` text-anchor="middle"`}[m.Kind]
			fmt.Fprintf(&marks, `<text x="%d" y="%d" font-size="%d" fill="%s"%s>%s</text>`, m.X, m.Y, m.Size, m.Ink, manner, escape(m.Content))
		}
		marks.WriteByte('\n')
	}
	for _, shape := range sharedShape.FindAllStringSubmatch(string(sprite), -1) {
		if strings.Contains(art.String(), `href="#`+shape[1]+shape[2]+`"`) {
			shared.WriteString(shape[0] + "\n")
		}
	}
	definitions := strings.NewReplacer(` id="`, ` id="`+prefix, `href="#`, `href="#`+prefix).Replace(shared.String() + art.String())

	// At two thirds, a tile is 40 pixels wide.
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" role="img" lang="%s" xml:lang="%[5]s">
<title>%s</title>
<desc>%s</desc>
%s
<defs>
%s</defs>
<g stroke="none" stroke-linecap="round" stroke-linejoin="round" font-family="%s" font-style="normal" font-weight="400">
<rect width="%[3]d" height="%[4]d" rx="14" fill="%[11]s"/>
%s</g>
</svg>
`, p.Width*2/3, p.Height*2/3, p.Width, p.Height, language, escape(p.Title), escape(p.Description), credit, definitions, fonts, picture.Felt, marks.String()), nil
}

func escape(words string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(words)) // a Builder takes everything
	return escaped.String()
}
