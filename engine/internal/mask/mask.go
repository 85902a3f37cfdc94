// Package mask names sets of tiles. Each has a bit for every tile, in the order
// 1-9m, 1-9p, 1-9s, 东南西北白發中, and no type, so that it suits any package's tile set.
package mask

// Multiplying the ranks of one suit by EverySuit gives them in all three.
const (
	OneSuit   = 1<<9 - 1
	EverySuit = 1 | 1<<9 | 1<<18
)

// The families of tiles.
const (
	Characters   = OneSuit
	Dots         = OneSuit << 9
	Bamboo       = OneSuit << 18
	Numbered     = OneSuit * EverySuit
	Winds        = 0b1111 << 27
	Dragons      = 0b111 << 31
	White        = 1 << 31
	North        = 1 << 30
	Red          = 1 << 33
	Honours      = Winds | Dragons
	AllKinds     = Numbered | Honours
	Terminals    = 0b100000001 * EverySuit
	Simples      = Numbered &^ Terminals
	Orphans      = Terminals | Honours
	TwoFiveEight = 0b010010010 * EverySuit
	RunStarts    = 0b001111111 * EverySuit
	Greens       = 0b010101110<<18 | 1<<32 // 23468s and 發
)
