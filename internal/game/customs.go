package game

import "github.com/tingpai/tingpai/engine"

// Customs says which controls a table needs.
type Customs struct {
	Chows, Flowers, Wild, Void bool
	// Suggested says that the values are only our proposal, and so stay in the details.
	Suggested bool
}

// Customs follows the preset's, with whatever this game uses besides.
func (g *Game) Customs() Customs {
	usual := g.Preset.Customs()
	return Customs{
		Chows:   !usual.NoChows,
		Flowers: usual.Flowers,
		Wild:    usual.Generic || g.Preset.Rules().Wild != 0 || g.Preset.Flip().EveryDeal || g.Flips || g.House.Wild != 0,
		Void:    g.House.TwoSuits || g.House.Void != engine.NoSuit,
		// Values that the table has set are its own.
		Suggested: usual.Generic && g.Scoring == Scoring{} && g.Table() != nil,
	}
}
