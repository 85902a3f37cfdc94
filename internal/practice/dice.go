package practice

import "github.com/tingpai/tingpai/engine"

// Dice is a linear congruential generator, which spares the page math/rand. Any value seeds it.
type Dice uint64

// roll returns a number below n.
func (d *Dice) roll(n int) int {
	*d = *d*6364136223846793005 + 1442695040888963407
	return int(uint64(*d>>32) * uint64(n) >> 32)
}

// pick returns one of the tiles, of which there must be some.
func (d *Dice) pick(tiles engine.TileSet) engine.Tile { return tiles.Slice()[d.roll(tiles.Len())] }
