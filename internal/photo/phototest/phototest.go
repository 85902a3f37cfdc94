// Package phototest draws pictures of hands for tests, with the page's own tiles. Training never sees that art.
package phototest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/picture"
	"github.com/tingpai/tingpai/internal/text"
	"github.com/tingpai/tingpai/static"
)

// Row is some tiles on the table. A space in its notation is a gap.
type Row struct {
	Notation string
	// X and Y are its middle, and Tile a tile's width, as fractions of the picture's size.
	X, Y, Tile float64
	Degrees    float64
}

// Table returns a picture of rows on green cloth. It panics on bad notation.
func Table(width, height int, rows ...Row) *image.RGBA {
	table := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(table, table.Rect, image.NewUniform(color.RGBA{30, 110, 70, 255}), image.Point{}, draw.Src)
	for _, row := range rows {
		tiles := laidOut(row.Notation)
		scale := row.Tile * float64(width) / (picture.CellWidth * spriteScale)
		sin, cos := math.Sincos(row.Degrees * math.Pi / 180)
		sin, cos = sin*scale, cos*scale
		x, y := float64(tiles.Rect.Dx())/2, float64(tiles.Rect.Dy())/2
		place := f64.Aff3{cos, -sin, row.X*float64(width) - cos*x + sin*y, sin, cos, row.Y*float64(height) - sin*x - cos*y}
		draw.BiLinear.Transform(table, place, tiles, tiles.Rect, draw.Over, nil)
	}
	return table
}

const spriteScale = 2 // of static/tiles.png

func laidOut(notation string) *image.RGBA {
	file, _ := static.Files.ReadFile("tiles.png")
	sprite, _ := png.Decode(bytes.NewReader(file))
	words, err := engine.ParseWords(notation)
	if err != nil {
		panic(err)
	}
	p := picture.Inline(words, text.English.Plain(), false)
	cell := image.Pt(picture.CellWidth, picture.CellHeight).Mul(spriteScale)
	row, x, last := image.NewRGBA(image.Rect(0, 0, 2*p.Width*spriteScale, cell.Y)), -cell.X, -picture.CellWidth
	for _, mark := range p.Marks {
		if mark.Kind != picture.Art {
			redden(row.SubImage(image.Rect(x, 0, x+cell.X, cell.Y*9/10)).(*image.RGBA))
			continue
		}
		// The page's gap is narrower than a player's.
		x += cell.X + 2*(mark.X-last-picture.CellWidth)*spriteScale
		last = mark.X
		draw.Draw(row, image.Rect(x, 0, x+cell.X, cell.Y), sprite, image.Pt(mark.Cell%picture.Columns*cell.X, mark.Cell/picture.Columns*cell.Y), draw.Over)
	}
	row.Rect.Max.X = x + cell.X
	return row
}

// redden turns all ink red, as on a real red five.
func redden(face *image.RGBA) {
	for y := face.Rect.Min.Y; y < face.Rect.Max.Y; y++ {
		for x := face.Rect.Min.X; x < face.Rect.Max.X; x++ {
			if c := face.RGBAAt(x, y); c.A == 255 && min(c.R, c.G, c.B) < 130 {
				face.SetRGBA(x, y, color.RGBA{210, 30, 35, 255})
			}
		}
	}
}
