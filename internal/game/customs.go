package game

import "github.com/tingpai/tingpai/engine"

// Region is a heading under which players look for their game.
type Region uint8

// The regions, in the order in which they are listed.
const (
	Anywhere Region = iota
	Inland
	Coast
	South
	Competition

	// Regions is their number.
	Regions
)

// Customs says which controls a table needs, and where it is listed.
type Customs struct {
	Region                     Region
	Chows, Flowers, Wild, Void bool
	// Suggested says that the values are only our proposal, and so stay in the details.
	Suggested bool
}

var customs = [...]Customs{
	engine.Family:    {Region: Anywhere, Chows: true, Flowers: true, Wild: true, Suggested: true},
	engine.Hongzhong: {Region: Anywhere, Wild: true},
	engine.Free:      {Region: Anywhere, Chows: true, Flowers: true, Wild: true},
	engine.Sichuan:   {Region: Inland},
	engine.Changsha:  {Region: Inland, Chows: true},
	engine.Wuhan:     {Region: Inland, Chows: true, Wild: true},
	engine.Nanchang:  {Region: Inland, Chows: true, Wild: true},
	engine.Hangzhou:  {Region: Coast, Chows: true, Wild: true},
	engine.Wenzhou:   {Region: Coast, Chows: true, Wild: true},
	engine.Fuzhou:    {Region: Coast, Chows: true, Flowers: true, Wild: true},
	engine.Tianjin:   {Region: Coast, Wild: true},
	engine.Guangdong: {Region: South, Wild: true},
	engine.HongKong:  {Region: South, Chows: true, Flowers: true},
	engine.Taiwan:    {Region: South, Chows: true, Flowers: true},
	engine.MCR:       {Region: Competition, Chows: true, Flowers: true},
	engine.Riichi:    {Region: Competition, Chows: true},
}

// Presets lists the rule sets of a region.
func (r Region) Presets() (presets []engine.Preset) {
	for _, preset := range engine.Presets() {
		if customs[preset].Region == r {
			presets = append(presets, preset)
		}
	}
	return presets
}

// Customs returns the preset's customs, with whatever this game uses besides.
func (g *Game) Customs() Customs {
	c := customs[g.Preset]
	c.Wild = c.Wild || g.Flips || g.House.Wild != 0
	c.Void = g.House.TwoSuits || g.House.Void != engine.NoSuit
	c.Suggested = c.Suggested && g.Scoring == Scoring{} // values that the table has set are its own
	return c
}
