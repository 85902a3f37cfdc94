package session

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

const (
	undoDepth = 100
	wholeGame = game.OfTable | game.OfDeal
)

// desk is a game with its past. Games that are not in use stay as text, since
// all of them are written out at every move.
type desk struct {
	game game.Game
	past []string // the newest last
	// left has each other rule set that was used, as it was left, the latest first.
	left []table
}

// table is a rule set with its house rules, and this deal's flip, void suit and laid tiles.
type table struct {
	preset engine.Preset
	record string
}

func newDesk(g game.Game) desk { return desk{game: g} }

// decode reads a record that this package wrote. What is damaged keeps its default.
func decode(record string) game.Game {
	g, _ := game.ParseQuery(record).Game()
	return g
}

func tableOf(g game.Game) table {
	g.Play = game.Play{Facts: score.Facts{Laid: g.Laid, LaidJokers: g.LaidJokers}}
	return table{g.Preset, g.Record(wholeGame)}
}

// advance makes g the game, so that Undo can return.
func (d *desk) advance(g game.Game) {
	if g != d.game {
		d.past = append(d.past[max(0, len(d.past)+1-undoDepth):], d.game.Record(wholeGame))
		d.show(g)
	}
}

func (d *desk) undo() {
	if last := len(d.past) - 1; last >= 0 {
		d.show(decode(d.past[last]))
		d.past = d.past[:last]
	}
}

func (d *desk) show(g game.Game) {
	if g.Preset != d.game.Preset {
		d.left = slices.DeleteFunc(d.left, func(t table) bool { return t.preset == g.Preset })
		d.left = slices.Insert(d.left, 0, tableOf(d.game))
	}
	d.game = g
}

func (d *desk) find(preset engine.Preset) int {
	return slices.IndexFunc(d.left, func(t table) bool { return t.preset == preset })
}

// under returns the same tiles under another rule set, as the player left it.
func (d *desk) under(preset engine.Preset) game.Game {
	if preset == d.game.Preset {
		return d.game
	}
	g := game.New(preset)
	if at := d.find(preset); at >= 0 {
		g = decode(d.left[at].record)
	}
	laid, jokers := g.Laid, g.LaidJokers
	g.Play = d.game.Play
	g.Laid, g.LaidJokers = laid, jokers
	return g
}

// endDeal keeps an old flip or void suit from coming back with its rule set.
func (d *desk) endDeal() {
	for i, t := range d.left {
		g := decode(t.record)
		g.NextDeal()
		d.left[i] = tableOf(g)
	}
}
