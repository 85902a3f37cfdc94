package main

import (
	"fmt"
	"image/color"
)

// ink is an opaque colour, 0xRRGGBB.
type ink uint32

const (
	ivory     ink = 0xfffcf2
	ivorySide ink = 0xe4d9bd
	warmEdge  ink = 0x9c8f70
	jade      ink = 0x2c9c72
	jadeLight ink = 0x7fd0ac
	jadeDark  ink = 0x1b6e50
	felt      ink = 0x14533f
	feltDark  ink = 0x0c3c2d

	slate  ink = 0x39423e
	black  ink = 0x16203a
	blue   ink = 0x17469e
	green  ink = 0x0c7a3c
	red    ink = 0xc81e24
	purple ink = 0x6a2ca0

	lime   ink = 0x58ad45
	sky    ink = 0x3f93d4
	pink   ink = 0xe8578a
	blush  ink = 0xf7a8c0
	orange ink = 0xe5701a
	gold   ink = 0xf0b323
	brown  ink = 0x64402a
)

func (c ink) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

func (c ink) nrgba() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}
