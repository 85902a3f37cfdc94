package main

import (
	"image"
	"strings"
)

const (
	// labelPixels is the number of pixels in a tile unit.
	labelPixels = 2

	suitLabels   = "1 2 3 4 5 6 7 8 9"
	honourLabels = "E S W N Wh G R J" // the joker follows the honours
)

// labelRows are the corner labels, in the order of the sprite. Flowers have none.
var labelRows = [...]string{suitLabels, suitLabels, suitLabels, honourLabels}

// labelSheet draws each label where its tile's corner is in the sprite.
func labelSheet(font glyphs) ([]byte, error) {
	var plates, letters path
	for row, labels := range labelRows {
		for column, text := range strings.Fields(labels) {
			x, y := float64(column*cellWidth), float64(row*cellHeight)
			plate, lettering := label(font, text)
			plates, letters = join(plates, plate.moved(x, y)), join(letters, lettering.moved(x, y))
		}
	}
	size := image.Pt(columns*cellWidth, len(labelRows)*cellHeight).Mul(labelPixels)
	return encodePNG(rasterise([]layer{{ivory, plates}, {slate, letters}}, size, labelPixels))
}

// label writes text in a tile's corner, on a plate that hides the art beneath.
func label(font glyphs, text string) (plate, lettering path) {
	const (
		left, top, height = 4.6, 4.6, 11
		weight, gap       = 1.15, 0.4
		margin, radius    = 1.5, 4.5
	)
	area := box{right: left - gap, top: top, bottom: top + height}
	for _, char := range text {
		low, high := font[char].bounds()
		area.left = area.right + gap
		area.right = area.left + height*(high.x-low.x)/(high.y-low.y) + weight
		lettering = join(lettering, font.write(char, area, weight))
	}
	area.left = left
	return area.inset(-margin).rounded(radius), lettering
}
