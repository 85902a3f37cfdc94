package main

import "fmt"

const (
	cellWidth, cellHeight = 60, 80
	columns, rows         = 9, 6

	// The middle of the face, which is above that of the cell because of the tile's thickness.
	midX, midY = 30.0, 38.0
)

// blankTile is the body on which every cell is painted.
func blankTile() markup {
	const radius = 7
	body := box{1.5, 1.5, 58.5, 78.5}
	return `<g id="t">` +
		fill(jade, body.rounded(radius)) +
		fill(ivorySide, box{1.5, 1.5, 58.5, 75}.rounded(radius)) +
		fill(ivory, box{1.5, 1.5, 58.5, 72.8}.rounded(radius)) +
		stroke(warmEdge, 1, box{1.5, 1.5, 58.5, 75}.rounded(radius)) +
		`</g>`
}

func sprite(font glyphs) []byte {
	grid := [rows][]markup{
		characterTiles(font),
		dotTiles(),
		bambooTiles(),
		append(honourTiles(font), joker(font), tileBack()),
		flowerTiles(font),
		animalTiles(font),
	}
	lines := []markup{"<defs>" + blankTile() + defineWan(font) + defineDot() + defineSticks() + "</defs>"}
	for row, tiles := range grid {
		for column, art := range tiles {
			lines = append(lines, markup(fmt.Sprintf(`<g transform="translate(%d %d)"><use href="#t"/>%s</g>`,
				column*cellWidth*precision, row*cellHeight*precision, art)))
		}
	}
	return document(fmt.Sprintf(`width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" preserveAspectRatio="none"`,
		columns*cellWidth, rows*cellHeight), lines)
}
