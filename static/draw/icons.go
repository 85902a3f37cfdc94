package main

import (
	"fmt"
	"image"
)

// iconSide is the width and height of an icon in drawing units.
const iconSide = 100

// iconLayers draws a tile bearing 听 on felt, with the felt's corners rounded
// by radius and the tile scaled about the middle by zoom.
func iconLayers(font glyphs, radius, zoom float64) []layer {
	slab := func(bottom float64) path { return box{-29, -38, 29, bottom}.rounded(8) }
	layers := []layer{{felt, box{0, 0, iconSide, iconSide}.rounded(radius)}}
	for _, l := range []layer{
		{feltDark, slab(38).moved(1.5, 2.5)},
		{jade, slab(38)},
		{ivorySide, slab(33.5)},
		{ivory, slab(30)},
		{red, font.write('听', box{-23, -29, 24, 22}, 2.2)},
	} {
		layers = append(layers, layer{l.ink, l.shape.scaled(zoom, zoom).moved(iconSide/2, iconSide/2)})
	}
	return layers
}

func icons(font glyphs) ([]asset, error) {
	const radius = 22
	// The favicon is shown tiny, so its tile is as large as the felt allows.
	var favicon []markup
	for _, l := range iconLayers(font, radius, 1.18) {
		favicon = append(favicon, fill(l.ink, l.shape))
	}
	assets := []asset{{"icons/icon.svg", document(fmt.Sprintf(`viewBox="0 0 %[1]d %[1]d"`, iconSide), favicon)}}

	for _, icon := range []struct {
		name         string
		pixels       int
		radius, zoom float64
	}{
		{"icon-192.png", 192, radius, 1},
		{"icon-512.png", 512, radius, 1},
		{"maskable-512.png", 512, 0, 0.82},
		{"apple-touch-icon.png", 180, 0, 0.98},
	} {
		size, scale := image.Pt(icon.pixels, icon.pixels), float64(icon.pixels)/iconSide
		data, err := encodePNG(rasterise(iconLayers(font, icon.radius, icon.zoom), size, scale))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", icon.name, err)
		}
		assets = append(assets, asset{"icons/" + icon.name, data})
	}
	return assets, nil
}
