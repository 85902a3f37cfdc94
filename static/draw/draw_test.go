package main

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []element  `xml:",any"`
	Markup     string     `xml:",innerxml"`
}

func (e element) attribute(name string) string {
	for _, a := range e.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (e element) descendants() []element {
	all := []element{e}
	for _, child := range e.Children {
		all = append(all, child.descendants()...)
	}
	return all
}

func committed(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func committedSVG(t *testing.T, name string) element {
	t.Helper()
	var root element
	if err := xml.Unmarshal(committed(t, name), &root); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return root
}

func committedPNG(t *testing.T, name string) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(committed(t, name)))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return img
}

func TestEveryCellHoldsItsOwnDrawing(t *testing.T) {
	root := committedSVG(t, "tiles.svg")
	if got := root.attribute("viewBox"); got != "0 0 540 480" {
		t.Errorf("viewBox = %q", got)
	}
	cells := map[string]element{}
	for _, e := range root.descendants() {
		if e.XMLName.Local == "g" {
			cells[e.attribute("transform")] = e
		}
	}
	seen := map[string]bool{}
	for i := range 49 {
		if i == 44 {
			continue // there are eight flowers
		}
		cell := cells[fmt.Sprintf("translate(%d %d)", i%9*600, i/9*800)]
		if len(cell.Children) < 2 || seen[cell.Markup] {
			t.Errorf("row %d, column %d is blank or repeats another tile", i/9, i%9)
		}
		seen[cell.Markup] = true
	}
}

func TestSuitTilesShowTheirNumber(t *testing.T) {
	dotArt, bambooArt := dotTiles(), bambooTiles()
	for number := 2; number <= 9; number++ {
		if got := strings.Count(string(dotArt[number-1]), "<use"); got != number {
			t.Errorf("the %d of dots has %d dots", number, got)
		}
		// The eight's sticks lean, so it is one path instead of stamps.
		if got := strings.Count(string(bambooArt[number-1]), "<use"); got != number && number != 8 {
			t.Errorf("the %d of bamboo has %d sticks", number, got)
		}
	}
}

func TestLabelsSitInTheirTilesCorners(t *testing.T) {
	sheet := committedPNG(t, "labels.png")
	cell := image.Pt(cellWidth, cellHeight).Mul(labelPixels)
	if want := image.Rect(0, 0, 9*cell.X, 4*cell.Y); sheet.Bounds() != want {
		t.Fatalf("bounds %v, want %v", sheet.Bounds(), want)
	}
	var lettering [36][]image.Point
	for y := range 4 * cell.Y {
		for x := range 9 * cell.X {
			i, at := y/cell.Y*9+x/cell.X, image.Pt(x%cell.X, y%cell.Y)
			c := color.NRGBAModel.Convert(sheet.At(x, y))
			if c == slate.nrgba() {
				lettering[i] = append(lettering[i], at)
			}
			if _, _, _, alpha := c.RGBA(); alpha > 0 && (at.X > cell.X*2/3 || at.Y > cell.Y/4) {
				t.Fatalf("cell %d is covered at %v", i, at)
			}
		}
	}
	const honours, back = 27, 35
	for i, mine := range lettering {
		if (len(mine) == 0) != (i == back) {
			t.Errorf("cell %d has %d pixels of lettering", i, len(mine))
		}
		for j, other := range lettering[:i] {
			if sameRank := i < honours && i%9 == j%9; slices.Equal(mine, other) != sameRank {
				t.Errorf("cells %d and %d: alike is %t", j, i, !sameRank)
			}
		}
	}
}

// Anything else is slow to paint or is blocked by the content security policy.
func TestSVGsHoldOnlyFlatShapes(t *testing.T) {
	elements := strings.Fields("svg defs g path use")
	attributes := strings.Fields(`xmlns width height viewBox preserveAspectRatio id href transform
		x y d fill stroke stroke-width stroke-linecap stroke-linejoin`)
	for _, name := range []string{"tiles.svg", "icons/icon.svg"} {
		all := committedSVG(t, name).descendants()
		targets := map[string]bool{}
		for _, e := range all {
			targets["#"+e.attribute("id")] = true
		}
		for _, e := range all {
			if !slices.Contains(elements, e.XMLName.Local) {
				t.Errorf("%s: element %s", name, e.XMLName.Local)
			}
			for _, a := range e.Attributes {
				if !slices.Contains(attributes, a.Name.Local) {
					t.Errorf("%s: attribute %s", name, a.Name.Local)
				}
			}
			if href := e.attribute("href"); href != "" && !targets[href] {
				t.Errorf("%s: %s is not defined", name, href)
			}
		}
	}
}

func TestSpriteStaysSmall(t *testing.T) {
	if size := len(committed(t, "tiles.svg")); size > 60_000 {
		t.Errorf("tiles.svg is %d bytes", size)
	}
}

func TestIcons(t *testing.T) {
	total := len(committed(t, "icons/icon.svg"))
	for _, want := range []struct {
		name   string
		side   int
		opaque bool
	}{
		{"icons/icon-192.png", 192, false},
		{"icons/icon-512.png", 512, false},
		{"icons/maskable-512.png", 512, true},
		{"icons/apple-touch-icon.png", 180, true},
	} {
		total += len(committed(t, want.name))
		img, ok := committedPNG(t, want.name).(*image.Paletted)
		if !ok {
			t.Fatalf("%s has no palette", want.name)
		}
		if img.Rect != image.Rect(0, 0, want.side, want.side) || img.Opaque() != want.opaque {
			t.Errorf("%s: bounds %v, opaque %t; want %+v", want.name, img.Rect, img.Opaque(), want)
		}
	}
	if total > 30_000 {
		t.Errorf("the icons take %d bytes", total)
	}
}

func TestMaskableIconKeepsToTheSafeCircle(t *testing.T) {
	img := committedPNG(t, "icons/maskable-512.png")
	for y := range 512 {
		for x := range 512 {
			outside := math.Hypot(float64(x)-255.5, float64(y)-255.5) > 0.4*512
			if outside && color.NRGBAModel.Convert(img.At(x, y)) != felt.nrgba() {
				t.Fatalf("pixel %d,%d may be cropped but is not felt", x, y)
			}
		}
	}
}

func TestPathData(t *testing.T) {
	p := join(from(1, 2).line(3, 2).line(3, 0.5).closed(), from(2, 2).quad(1, 1, 0, 2))
	if got, want := p.data(), "m10 20l20 0 0-15zm10 0q-10-10-20 0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCommittedFilesAreCurrent(t *testing.T) {
	assets, err := generate(defaultFont)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range assets {
		if !bytes.Equal(a.data, committed(t, a.name)) {
			t.Errorf("%s is stale: run go generate ./static", a.name)
		}
	}
}
