// Command draw writes the tile sprite, its corner labels and the app icons.
//
// Usage:
//
//	draw [-font FILE] [DIR]
//
// It writes tiles.svg, labels.png and icons/ into DIR, by default the current directory.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

// defaultFont is where Debian's fonts-lxgw-wenkai package puts the font.
const defaultFont = "/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf"

// asset is one generated file. Its name is relative and uses slashes.
type asset struct {
	name string
	data []byte
}

func main() {
	fontFile := flag.String("font", defaultFont, "`file` holding LXGW WenKai Bold")
	flag.Parse()
	if err := run(*fontFile, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "draw:", err)
		os.Exit(1)
	}
}

func run(fontFile string, args []string) error {
	if len(args) > 1 {
		return errors.New("usage: draw [-font FILE] [DIR]")
	}
	dir := "."
	if len(args) == 1 {
		dir = args[0]
	}
	assets, err := generate(fontFile)
	if err != nil {
		return err
	}
	for _, a := range assets {
		file := filepath.Join(dir, filepath.FromSlash(a.name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, a.data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func generate(fontFile string) ([]asset, error) {
	font, err := loadGlyphs(fontFile)
	if err != nil {
		return nil, err
	}
	assets, err := icons(font)
	if err != nil {
		return nil, err
	}
	labels, err := labelSheet(font)
	if err != nil {
		return nil, fmt.Errorf("labels.png: %w", err)
	}
	return append(assets, asset{"tiles.svg", sprite(font)}, asset{"labels.png", labels}), nil
}
