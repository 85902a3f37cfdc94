package main

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"

	"golang.org/x/image/vector"
)

// layer is one flat colour of a bitmap.
type layer struct {
	ink   ink
	shape path
}

// rasterise paints layers, enlarged by scale, on a transparent ground.
func rasterise(layers []layer, size image.Point, scale float64) *image.NRGBA {
	// Sixteen levels of coverage look smooth and keep the colours within one palette.
	const levelStep = 0xff / 15
	canvas := image.NewNRGBA(image.Rectangle{Max: size})
	for _, l := range layers {
		mask := coverage(l.shape.scaled(scale, scale), size)
		for i, alpha := range mask.Pix {
			mask.Pix[i] = uint8((int(alpha) + levelStep/2) / levelStep * levelStep)
		}
		draw.DrawMask(canvas, canvas.Rect, image.NewUniform(l.ink.nrgba()), image.Point{}, mask, image.Point{}, draw.Over)
	}
	return canvas
}

func coverage(shape path, size image.Point) *image.Alpha {
	r := vector.NewRasterizer(size.X, size.Y)
	for _, s := range shape {
		var x, y [3]float32
		for i, p := range s.points {
			x[i], y[i] = float32(p.x), float32(p.y)
		}
		switch s.verb {
		case moveTo:
			r.MoveTo(x[0], y[0])
		case lineTo:
			r.LineTo(x[0], y[0])
		case quadTo:
			r.QuadTo(x[0], y[0], x[1], y[1])
		case cubicTo:
			r.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		case closePath:
			r.ClosePath()
		}
	}
	mask := image.NewAlpha(r.Bounds())
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// encodePNG writes src, without loss, as a paletted PNG.
func encodePNG(src *image.NRGBA) ([]byte, error) {
	dst := image.NewPaletted(src.Rect, nil)
	for y := range src.Rect.Dy() {
		for x := range src.Rect.Dx() {
			c := color.Color(src.NRGBAAt(x, y))
			index := slices.Index(dst.Palette, c)
			if index < 0 {
				index = len(dst.Palette)
				dst.Palette = append(dst.Palette, c)
			}
			if index > 0xff {
				return nil, errors.New("more than 256 colours")
			}
			dst.SetColorIndex(x, y, uint8(index))
		}
	}
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&out, dst); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
