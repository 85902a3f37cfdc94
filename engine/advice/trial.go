package advice

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/solver"
)

// trial is a [solver.Trial] that speaks in the engine's types.
type trial struct{ *solver.Trial }

func newTrial(p *engine.Position) trial { return trial{solver.NewTrial((*solver.Position)(p))} }

func (t trial) Hand() engine.Hand        { return engine.Hand(t.Trial.Hand()) }
func (t trial) Draw(tile engine.Tile)    { t.Trial.Draw(solver.Tile(tile)) }
func (t trial) Discard(tile engine.Tile) { t.Trial.Discard(solver.Tile(tile)) }

func (t trial) Improving() (engine.Shanten, engine.TileSet) {
	shanten, tiles := t.Trial.Improving()
	return engine.Shanten(shanten), engine.TileSet(tiles)
}

func (t trial) Keeping(most engine.Shanten, among engine.TileSet) engine.TileSet {
	return engine.TileSet(t.Trial.Keeping(solver.Shanten(most), solver.TileSet(among)))
}
