package advice

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// Block is some tiles that belong together in a hand that is not yet complete.
type Block struct {
	Kind     BlockKind
	Group    engine.GroupKind // of a Finished block
	Declared bool
	// Tiles are the real ones. A Partial has none if its form lacks a single tile.
	Tiles []engine.Tile
	Shape score.Wait     // of a Partial
	Wants engine.TileSet // the kinds that finish a Partial
}

// BlockKind is how far a block has come.
type BlockKind uint8

// The kinds of block.
const (
	Finished BlockKind = iota // a set, a pair, or a single of a form that has them
	Partial                   // one tile short
	Loose                     // tiles that belong to nothing yet
	Wild                      // wildcards, which can finish anything
)

func tilesOf(g engine.Group) []engine.Tile {
	tiles := make([]engine.Tile, len(g.Pieces))
	for i, piece := range g.Pieces {
		tiles[i] = piece.Tile
	}
	return tiles
}

func blockOf(g engine.Group) Block {
	return Block{Group: g.Kind, Declared: g.Declared, Tiles: tilesOf(g)}
}
