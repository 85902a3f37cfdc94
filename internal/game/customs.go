package game

import "github.com/tingpai/tingpai/engine"

// Customs says which controls a table needs.
type Customs struct{ Chows, Flowers, Wild, Void bool }

var customs = [...]Customs{
	engine.Family:    {Chows: true, Flowers: true, Wild: true},
	engine.Hongzhong: {Wild: true},
	engine.Hangzhou:  {Chows: true, Wild: true},
	engine.Sichuan:   {},
	engine.Changsha:  {Chows: true},
	engine.MCR:       {Chows: true, Flowers: true},
	engine.Riichi:    {Chows: true},
	engine.HongKong:  {Chows: true, Flowers: true},
	engine.Taiwan:    {Chows: true, Flowers: true},
	engine.Free:      {Chows: true, Flowers: true, Wild: true},
}

// Customs returns the preset's customs, with whatever this game uses besides.
func (g *Game) Customs() Customs {
	c := customs[g.Preset]
	c.Wild = c.Wild || g.Flips || g.House.Wild != 0
	c.Void = g.House.TwoSuits || g.House.Void != engine.NoSuit
	return c
}
